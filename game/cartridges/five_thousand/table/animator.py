"""Each kind of step, acted out on the view."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.cartridges.five_thousand.art import moments, sounds
from game.cartridges.five_thousand.art.notices import headline_for
from game.cartridges.five_thousand.art.scoreboard import Scorepad, Turn
from game.cartridges.five_thousand.rules import (
    STEP,
    AllAlike,
    AllDiceScored,
    Banked,
    Busted,
    LastRoundBegan,
    State,
)
from game.cartridges.five_thousand.rules.scoring import points, reading
from game.cartridges.five_thousand.table import remarks, report
from game.cartridges.five_thousand.table.dice import SETTLING, Spread
from game.cartridges.five_thousand.table.view import View
from game.core.language import mark, tr, tr_count
from game.core.match import Step
from game.core.move import ROLL
from game.core.rules import spell
from game.gem.script import Script
from game.gem.sound import Effect
from game.shell import sounds as shell_sounds
from game.shell.dice.motion import TOSS_TICKS, tossing
from game.shell.opponent import LOSES, RIVAL_DOES_WELL, WINS, Occasion
from game.shell.options import LEVEL_NAMES
from game.shell.table.scene import Table

MOMENT_TICKS, WIN_TICKS = 84, 170
SWEEP_TICKS, PENCIL_TICKS = 14, 34
GLANCE_TICKS, _LOOK_TICKS, _READ_TICKS = 8, 30, 120
BUST_LEAST_TICKS = 30
"""No click hurries a bust away sooner."""
_BOMBS_TICKS = 30
_FLIGHT = 0.45
"""The part of a throw that the fast speed leaves out: so quick, it would be a flash."""
_KEEP = "keep"
_RIBBONS = {
    "three-pairs": mark("THREE PAIRS"),
    "two-triples": mark("TWO TRIPLES"),
    "six": mark("SIX ALIKE"),
}


class Animator:
    """It lays a view out afresh for each jump in the match, and from there follows step by step."""

    def __init__(
        self, table: Table[State], spread: Spread, teach: Callable[[Iterable[tuple[str, str]]], str]
    ) -> None:
        self._teach = teach
        self._table = table
        self._pace = table.pace
        self._house = table.state.house
        self._names = table.match.header.names
        self.view = View(Scorepad(self._names, _tags(table)), spread)
        self.caption = ""
        """What the mover has just done."""
        self._lay_out(table.match.steps[: table.play.shown])
        self._hand_to(table.state)

    def step(self, step: Step[State]) -> Script[None]:
        if step.move.verb == ROLL.verb:
            yield from self._throw(step)
        elif step.move.verb == _KEEP:
            yield from self._keep(step)
        self._tell(report.outcome(step, self._names))
        for event in step.events:
            if isinstance(event, Busted):
                yield from self._bust(event)
            elif isinstance(event, Banked):
                yield from self._bank(event, _clears_the_table(step))
            elif isinstance(event, AllDiceScored):
                yield from self._all_scored(step)
            elif isinstance(event, LastRoundBegan):
                yield from self._last_round(step.before.mover, max(step.after.scores))
            elif isinstance(event, AllAlike):
                ribbon = partial(moments.combination, tr("ALL ALIKE"))
                yield from self._cheer(ribbon, sounds.STRAIGHT)
            else:
                yield from self._note_change(step)
        self._hand_to(step.after)
        if _is_between_turns(step.after) and not step.after.winners:
            self.caption = report.outcome(step, self._names)

    def celebrate(self) -> Script[None]:
        table = self._table
        seats, winners = table.match.header.seats, table.state.winners
        computers = [seat for seat in winners if seats[seat].level]
        own = WINS if len(computers) == len(winners) else remarks.SHARES
        self._react((computers or winners)[0], own, LOSES)
        self._play(shell_sounds.LOSE if table.play.is_bad_news(winners) else shell_sounds.WIN)
        yield from self._unfold(partial(moments.win, len(winners) > 1), WIN_TICKS)

    def _lay_out(self, steps: Sequence[Step[State]]) -> None:
        spread, turn_began = self.view.spread, 0
        for number, step in enumerate(steps, start=1):
            for event in step.events:
                if isinstance(event, Turn):
                    self.view.pad.note(event)
            if _clears_the_table(step):
                turn_began = number
        spread.gather()
        for number, step in enumerate(steps[turn_began:], start=turn_began):
            if step.move.verb == ROLL.verb:
                spread.throw(step.move.numbers, seed=number)
            elif step.move.verb == _KEEP:
                spread.keep(step.move.numbers)
        spread.seek(1.0)

    def _hand_to(self, state: State) -> None:
        self.view.temporary = state.temporary
        self.caption = ""
        self.view.pad.mark(state)
        if state.to_move is not None:
            whose = tr("{name}'s last turn") if state.last_round else tr("{name}'s turn")
            self._announce(state.to_move, whose)
        elif len(state.winners) > 1:
            self.view.headline = tr("A shared win!")
        else:
            self._announce(state.winners[0], tr("{name} wins!"))

    def _throw(self, step: Step[State]) -> Script[None]:
        """Through a turn's first throw, the caption goes on saying how the last turn ended."""
        spread, faces = self.view.spread, step.move.numbers
        spread.throw(faces, seed=self._table.play.shown)
        rolling = tr_count("Rolling {n} die…", "Rolling {n} dice…", len(faces))
        self.caption = self.caption or rolling
        self._play(shell_sounds.RATTLE)
        rarity = _rarity(step.after)
        unseen = _FLIGHT if self._pace.length(TOSS_TICKS) < TOSS_TICKS else 0
        for share in tossing(self._table.pace.animation, self._table.machine.speaker):
            progress = 1 - (1 - unseen) * (1 - share)
            spread.seek(progress)
            if progress >= SETTLING and step.after.roll and not rarity:
                break
            yield
        self.caption = ""
        self._tell(report.dice(step, self._names))
        if rarity:
            own = remarks.STRAIGHT if rarity is moments.straight else remarks.ALL_SCORE
            self._react(step.before.mover, own, RIVAL_DOES_WELL)
            yield from self._cheer(rarity, sounds.STRAIGHT)

    def _keep(self, step: Step[State]) -> Script[None]:
        """Whoever chose the dice here has seen them already. Others' are set aside one by one."""
        faces = step.move.numbers
        self._tell(report.dice(step, self._names))
        if unseen := self.view.spread.changes(faces):
            self._pace.hurried = False
            gain = points(faces, self._house)
            self.caption = tr("Keeps {faces} for {points}.", faces=spell(faces), points=gain)
            for slot in unseen:
                slot.toggle()
                self.view.in_roll = points(self.view.spread.chosen, self._house)
                self._play(shell_sounds.SELECT)
                for _ in self._pace.animation(GLANCE_TICKS):
                    yield
            yield from self._pace.pause(_LOOK_TICKS)
        self.view.spread.keep(faces)
        self.view.in_roll, self.view.temporary = 0, step.after.temporary

    def _all_scored(self, step: Step[State]) -> Script[None]:
        if not _rarity(step.before):  # which has had its moment
            self._react(step.before.mover, remarks.ALL_SCORE, RIVAL_DOES_WELL)
            yield from self._cheer(
                partial(moments.all_five, dice=self._house.dice), sounds.ALL_SCORED
            )

    def _bust(self, bust: Busted) -> Script[None]:
        view = self.view
        view.headline = tr("Bust! {points} lost", points=bust.lost) if bust.lost else tr("Bust!")
        self.caption = (
            tr("That would go past the target.") if bust.overshot else tr("Not one die scores.")
        )
        if bust.seat in self._table.play.people_here and not bust.overshot:
            view.tip = self._teach([("bust", tr("No die scores, so this turn brings no points."))])
        self._note(bust)
        self._play(sounds.BUST)
        view.spread.lose_kept()
        for _ in self._unfold(partial(moments.bust, bust.lost), _BOMBS_TICKS):
            self._drain(bust.lost, view.progress)
            yield
        yield from self._pace.pause(_READ_TICKS if view.tip else 0, least=BUST_LEAST_TICKS)
        view.moment, view.tip = None, ""
        if bust.penalty:
            self._announce(bust.seat, tr("{name} loses {points}"), bust.penalty)
            self.caption = tr("That is the third bust in a row.")
            yield from self._flourish(moments.penalty, sounds.PENCIL)
        yield from self._sweep()

    def _bank(self, bank: Banked, sweeps: bool) -> Script[None]:
        view = self.view
        self._announce(bank.seat, tr("{name} banks {points}"), points=bank.points)
        self._play(sounds.PENCIL)
        self._note(bank)
        self.caption = tr("That makes {points}.", points=view.pad.entries[bank.seat].score)
        view.pad.footnote = ""
        for progress in self._pace.animation(PENCIL_TICKS):
            view.pad.writing = (bank.seat, progress) if progress < 1 else None
            self._drain(bank.points, progress)
            yield
        self._play(sounds.BANK)
        if sweeps:
            yield from self._sweep()
        if bank.opened and self._house.opening:
            self._announce(bank.seat, tr("{name} is open"))
            yield from self._flourish(moments.opened, sounds.OPENED)
        elif self._table.stage.calm:  # there was no writing to watch
            yield from self._pace.pause(PENCIL_TICKS)

    def _note_change(self, step: Step[State]) -> Script[None]:
        """Somebody has come or gone, or has taken over a banked turn."""
        self.caption = report.outcome(step, self._names)
        self.view.pad.mark(step.after)
        yield from self._pace.pause(_LOOK_TICKS)
        if _clears_the_table(step):
            yield from self._sweep()

    def _last_round(self, seat: int, score: int) -> Script[None]:
        self.view.headline = tr("{points} to beat", points=score)
        self.caption = tr("The seats still to play get one more turn.")
        self._react(seat, remarks.LEADS_HOME, remarks.RIVAL_LEADS_HOME)
        yield from self._flourish(moments.last_round, sounds.LAST_ROUND)

    def _sweep(self) -> Script[None]:
        for progress in self._pace.animation(SWEEP_TICKS):
            self.view.spread.swept = progress
            yield
        self.view.spread.gather()

    def _cheer(self, moment: moments.Moment, fanfare: Effect) -> Script[None]:
        """A moment in which the dice jump for joy."""
        for _ in self._flourish(moment, fanfare):
            self.view.spread.cheer = 0 if self._table.stage.calm else self.view.progress
            yield
        self.view.spread.cheer = 0

    def _flourish(self, moment: moments.Moment, fanfare: Effect) -> Script[None]:
        self._play(fanfare)
        yield from self._unfold(moment, MOMENT_TICKS)
        self.view.moment = None

    def _unfold(self, moment: moments.Moment, ticks: int) -> Script[None]:
        """With reduced motion, its last picture stands for as long."""
        self.view.moment, self._pace.hurried = moment, False
        for progress in self._pace.animation(ticks):
            self.view.progress = progress
            yield
        if self._table.stage.calm:
            yield from self._pace.pause(ticks)

    def _drain(self, turn_points: int, progress: float) -> None:
        self.view.temporary = int(turn_points * (1 - progress)) // STEP * STEP

    def _note(self, turn: Turn) -> None:
        self.view.pad.note(turn)
        own, rivals = (remarks.occasion_of(turn, own, self._house) for own in (True, False))
        if own and rivals:
            self._react(turn.seat, own, rivals)

    def _react(self, seat: int, to_own: Occasion, to_a_rivals: Occasion) -> None:
        speaker = opponent_for(self._table, seat)
        if speaker is not None:
            self._table.company.remark(speaker, to_own if speaker == seat else to_a_rivals)

    def _announce(self, seat: int, sentence: str, points: int = 0) -> None:
        self.view.headline = headline_for(self._names, seat, sentence, points)

    def _tell(self, news: str) -> None:
        if news:
            self._table.machine.stage.announce(news)

    def _play(self, effect: Effect) -> None:
        self._table.machine.speaker.play(effect)


def opponent_for(table: Table[State], seat: int | None) -> int | None:
    """One computer's seat has the frame at a time: this seat if it is one, or else the last."""
    seats = table.match.header.seats
    if seat is not None and seats[seat].level:
        return seat
    for number in reversed(range(len(seats))):
        if seats[number].level:
            return number
    return None


def _rarity(state: State) -> moments.Moment | None:
    """The moment for a throw that deserves one."""
    for part in reading(state.best_selection, state.house):
        if part.kind.endswith("straight"):
            return moments.straight
        if ribbon := _RIBBONS.get(part.kind):
            return partial(moments.combination, tr(ribbon))
    return None


def _is_between_turns(state: State) -> bool:
    return not (state.roll or state.temporary)


def _clears_the_table(step: Step[State]) -> bool:
    """The dice stay while the next player may carry on with them, and when they have just won."""
    won_at_once = any(isinstance(event, AllAlike) for event in step.events)
    return _is_between_turns(step.after) and not (step.after.left_behind or won_at_once)


def _tags(table: Table[State]) -> list[str]:
    """For each seat: the level at which the computer plays it, or that it alone is played here."""
    seats = table.match.header.seats
    here = [table.play.mode.decides(number) for number in range(len(seats))]
    return [
        tr(LEVEL_NAMES[seat.level])
        if seat.level
        else tr("you")
        if is_here and not all(here)
        else ""
        for seat, is_here in zip(seats, here, strict=True)
    ]
