"""Each kind of step, acted out on the view."""

from collections.abc import Sequence
from functools import partial

from game.cartridges.five_thousand import words
from game.cartridges.five_thousand.art import moments, sounds
from game.cartridges.five_thousand.art.notices import headline_for
from game.cartridges.five_thousand.art.portrait import Mood
from game.cartridges.five_thousand.art.scoreboard import Scorepad, Turn
from game.cartridges.five_thousand.rules import (
    STEP,
    AllDiceScored,
    Banked,
    Busted,
    LastRoundBegan,
    State,
)
from game.cartridges.five_thousand.rules.scoring import STRAIGHT, points
from game.cartridges.five_thousand.table.dice import Spread
from game.cartridges.five_thousand.table.remarks import Occasion, occasion_of
from game.cartridges.five_thousand.table.view import View
from game.core.match import Step
from game.core.move import ROLL
from game.core.odds import count_dice
from game.core.rules import spell
from game.gem.script import Script
from game.gem.sound import Effect
from game.shell import sounds as shell_sounds
from game.shell.dice.motion import SLIDE_TICKS
from game.shell.dice.tossing import tossing
from game.shell.table.remarks import Remarks
from game.shell.table.scene import Table

MOMENT_TICKS, WIN_TICKS = 84, 170
SWEEP_TICKS, PENCIL_TICKS = 14, 34
GLANCE_TICKS, LOOK_TICKS = 8, 36
BUST_LEAST_TICKS = 30
"""No click hurries a bust away sooner."""


class Animator:
    """It lays a view out afresh for each jump in the match, and from there follows step by step."""

    def __init__(self, table: Table[State], spread: Spread, patter: Remarks[Mood]) -> None:
        self._table = table
        self._pace = table.pace
        self._remarks = patter
        self.view = View(Scorepad(table.match.header.names, table.match.opening.scores), spread)
        self.caption = ""
        """What the mover has just done."""
        self._lay_out(table.match.steps[: table.director.shown])
        self._hand_to(table.state)

    def step(self, step: Step[State]) -> Script[None]:
        if step.move.verb == ROLL.verb:
            yield from self._throw(step)
        elif step.move.numbers:
            yield from self._keep(step)
        for event in step.events:
            if isinstance(event, Busted):
                yield from self._bust(event)
            elif isinstance(event, Banked):
                yield from self._bank(event)
            elif isinstance(event, AllDiceScored) and not _is_straight(step):
                self._react(step.before.mover, Occasion.HIS_ALL_FIVE, Occasion.RIVAL_IS_LUCKY)
                yield from self._cheer(moments.all_five, sounds.ALL_SCORED)
            elif isinstance(event, LastRoundBegan):
                yield from self._last_round(step.before.mover, max(step.after.scores))
        self._hand_to(step.after)

    def celebrate(self) -> Script[None]:
        table = self._table
        seats, winners = table.match.header.seats, table.state.winners
        bob_won = [bool(seats[seat].level) for seat in winners]
        if any(bob_won):
            self._remarks.remark(Occasion.HE_WINS if all(bob_won) else Occasion.HE_SHARES)
        else:
            self._remarks.remark(Occasion.RIVAL_WINS)
        self._play(shell_sounds.LOSE if table.director.is_bad_news(winners) else shell_sounds.WIN)
        yield from self._unfold(partial(moments.win, len(winners) > 1), WIN_TICKS)

    def _lay_out(self, steps: Sequence[Step[State]]) -> None:
        turn_began = 0
        for number, step in enumerate(steps, start=1):
            for event in step.events:
                if isinstance(event, Turn):
                    self.view.pad.note(event)
                    turn_began = number
        self.view.spread.gather()
        for number, step in enumerate(steps[turn_began:], start=turn_began):
            if step.move.verb == ROLL.verb:
                self.view.spread.throw(step.move.numbers, seed=number)
            else:
                self.view.spread.keep(step.move.numbers)
        self.view.spread.seek(1.0)

    def _hand_to(self, state: State) -> None:
        self.view.temporary = state.temporary
        self.caption = ""
        self.view.pad.mark(state)
        if state.to_move is not None:
            self._announce(state.to_move, words.LAST_TURN if state.last_round else words.TURN)
        elif len(state.winners) > 1:
            self.view.headline = words.SHARED_WIN
        else:
            self._announce(state.winners[0], words.WINS)

    def _throw(self, step: Step[State]) -> Script[None]:
        self.view.spread.throw(step.move.numbers, seed=self._table.director.shown)
        self.caption = words.ROLLING.format(dice=count_dice(len(step.move.numbers)))
        self._play(shell_sounds.RATTLE)
        for progress in tossing(self._table):
            self.view.spread.seek(progress)
            yield
        self.caption = ""
        if _is_straight(step):
            self._react(step.before.mover, Occasion.HIS_STRAIGHT, Occasion.RIVAL_IS_LUCKY)
            yield from self._cheer(moments.straight, sounds.STRAIGHT)

    def _keep(self, step: Step[State]) -> Script[None]:
        """Whoever chose the dice here has seen them already. Others' are set aside one by one."""
        if unseen := self.view.spread.changes(step.move.numbers):
            self._pace.hurried = False
            self.caption = words.KEEPS.format(
                faces=spell(step.move.numbers), points=points(step.move.numbers)
            )
            for slot in unseen:
                slot.toggle()
                self._play(shell_sounds.SELECT)
                for _ in self._pace.animation(SLIDE_TICKS + GLANCE_TICKS):
                    yield
            yield from self._pace.pause(LOOK_TICKS)
        self.view.spread.keep(step.move.numbers)
        self.view.temporary = step.after.temporary

    def _bust(self, bust: Busted) -> Script[None]:
        self.view.headline = words.BUST_LOSING.format(points=bust.lost) if bust.lost else words.BUST
        self.caption = words.NOTHING_SCORES
        self._note(bust)
        self._play(sounds.BUST)
        self.view.spread.lose_kept()
        for _ in self._unfold(partial(moments.bust, bust.lost), MOMENT_TICKS):
            self._drain(bust.lost, self.view.progress)
            yield
        yield from self._pace.pause(LOOK_TICKS, least=BUST_LEAST_TICKS)
        self.view.moment = None
        yield from self._sweep()

    def _bank(self, bank: Banked) -> Script[None]:
        self._announce(bank.seat, words.BANKS, points=bank.points)
        self._play(sounds.PENCIL)
        self._note(bank)
        self.caption = words.THAT_MAKES.format(points=self.view.pad.entries[bank.seat].score)
        self.view.pad.footnote = ""
        for progress in self._pace.animation(PENCIL_TICKS):
            self.view.pad.writing = (bank.seat, progress) if progress < 1 else None
            self._drain(bank.points, progress)
            yield
        self._play(sounds.BANK)
        yield from self._sweep()
        if bank.opened:
            self._announce(bank.seat, words.IS_OPEN)
            yield from self._flourish(moments.opened, sounds.OPENED)
        else:
            yield from self._pace.pause(LOOK_TICKS)

    def _last_round(self, seat: int, score: int) -> Script[None]:
        self.view.headline = words.TO_BEAT.format(points=score)
        self.caption = words.ONE_MORE_TURN
        self._react(seat, Occasion.HE_LEADS_HOME, Occasion.RIVAL_LEADS_HOME)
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
        if occasion := occasion_of(turn, self._is_bobs(turn.seat)):
            self._remarks.remark(occasion)

    def _react(self, seat: int, to_his_own: Occasion, to_a_rivals: Occasion) -> None:
        self._remarks.remark(to_his_own if self._is_bobs(seat) else to_a_rivals)

    def _is_bobs(self, seat: int) -> bool:
        return self._table.match.header.seats[seat].level is not None

    def _announce(self, seat: int, template: str, points: int = 0) -> None:
        name = self._table.match.header.names[seat]
        self.view.headline = headline_for(name, template.format(name="{name}", points=points))

    def _play(self, effect: Effect) -> None:
        self._table.machine.speaker.play(effect)


def _is_straight(step: Step[State]) -> bool:
    return tuple(sorted(step.move.numbers)) == STRAIGHT
