"""The table of 5000: it turns clicks and keys into plans."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game.cartridges.five_thousand.art import layout
from game.cartridges.five_thousand.art.colours import FELT, FELT_DARK, FELT_LIGHT, PALETTE, TRIM
from game.cartridges.five_thousand.art.notices import Notice, Voice, drip
from game.cartridges.five_thousand.art.scoreboard import Turn
from game.cartridges.five_thousand.points_card import PointsCard
from game.cartridges.five_thousand.rules import BANK, INHERIT, State
from game.cartridges.five_thousand.rules.scoring import points
from game.cartridges.five_thousand.table import report
from game.cartridges.five_thousand.table.animator import Animator, opponent_for
from game.cartridges.five_thousand.table.controls import Controls
from game.cartridges.five_thousand.table.decision import Decision
from game.cartridges.five_thousand.table.dice import DIE, KEPT_DIE, Place, Slot, Spread, Worth
from game.cartridges.five_thousand.table.remarks import GREETING_WITH_SIX
from game.cartridges.five_thousand.table.view import View
from game.core.language import tr, tr_as
from game.core.match import Match, Step
from game.core.move import FACES, ROLL, Move, Plan
from game.core.play import Mode
from game.gem.account import Account
from game.gem.input import Device, Input, Key
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.script import Script
from game.gem.text import fit_apart
from game.shell import sounds
from game.shell.cartridge import Cartridge
from game.shell.opponent import GREETING, Face
from game.shell.options import LEVEL_NAMES
from game.shell.setup import NAME_PLACES
from game.shell.table.result import Score
from game.shell.table.scene import Table

if TYPE_CHECKING:
    from game.shell.machine import Machine


class FiveThousandTable(Table[State]):
    palette, trim = PALETTE, TRIM
    verdict_area = layout.ALERTS
    entry_area = layout.ENTRY

    def __init__(
        self, machine: "Machine", cartridge: Cartridge, match: Match[State], mode: Mode[Table[Any]]
    ) -> None:
        super().__init__(machine, cartridge, match, mode)
        self.palette = machine.looks.laid(PALETTE, (FELT_LIGHT, FELT, FELT_DARK))
        self.spread = Spread(match.opening.house.dice)
        self.controls = Controls(self, self.spread)
        self._tips_shown: set[str] = set()
        self._guidance = ""
        self._worths: tuple[Worth, ...] = ()
        self._lay_out()
        self.add(*self.controls.widgets)
        self.form.default = self.controls.roll

    @property
    def decision(self) -> Decision:
        return Decision(self.state, self.spread.chosen)

    # Showing the match.

    def settle(self) -> None:
        spread, looks = self.spread, self.machine.looks
        spread.die, spread.kept_die = (looks.die(die, self.palette) for die in (DIE, KEPT_DIE))
        self._lay_out()
        self.company.hush()
        if not self.play.shown and (host := opponent_for(self, None)) is not None:
            with_six = self.state.house.dice == 6
            self.company.remark(host, GREETING_WITH_SIX if with_six else GREETING)
        self._refresh()

    def show(self, step: Step[State]) -> Script[None]:
        self.view.advice, self.message = (), ""
        self._learn_tips()
        self._refresh()
        yield from self.animator.step(step)
        if self.ends_turn(step):
            self.missed = ""

    def ends_turn(self, step: Step[State]) -> bool:
        return super().ends_turn(step) or any(isinstance(each, Turn) for each in step.events)

    def recap(self, steps: Sequence[Step[State]]) -> str:
        names = fit_apart(self.match.header.names, NAME_PLACES)
        return report.outcome(replace(steps[-1], events=steps[-1].events[:1]), names)

    def celebrate(self) -> Script[None]:
        self._refresh()
        return self.animator.celebrate()

    def scores(self) -> list[Score]:
        return [report.score(self.state, seat) for seat in range(len(self.state.scores))]

    def mark(self, plan: Plan) -> None:
        self.view.advice = plan

    def selection(self) -> tuple[int, ...]:
        """The chosen faces, and then the dice's places if those cannot be told from the record."""
        return self.spread.chosen + self.spread.arrangement

    def mirror(self, selection: tuple[int, ...]) -> None:
        if self.play.caught_up:
            slots = self.spread.rearrange(tuple(each for each in selection if each not in FACES))
            if slots is None:
                slots = self.spread.changes(selection)
            self._slide(slots if self.state.roll else [])

    def update(self, frame: Input) -> None:
        self.spread.advance(self.pace.length)
        self.view.pad_lit = self.controls.follow_pointer(frame) and self.listening
        super().update(frame)

    def draw_picture(self) -> None:
        view, tick = self.view, 0 if self.stage.calm else self.stage.ticks
        view.notice = self._notice()
        view.face = self._face(view.notice, tick)
        view.drip = drip(view.face, tick)
        view.worths = self._worths if self.spread.landed else ()
        view.shows_keys = self.stage.input.device is Device.KEYS
        view.draw(self.controls.plates, self.palette)

    def account(self) -> Account:
        account, view = super().account(), self.view
        counters = tr(
            "In roll {in_roll}, temporary {temporary}",
            in_roll=view.in_roll,
            temporary=self.state.temporary,
        )
        dice = [each for die in self.controls.dice for each in die.controls()]  # hidden ones too
        return account._replace(
            controls=[
                *(die._replace(enabled=die.enabled and self.play.awaiting) for die in dice),
                *(each for each in account.controls if each.role != "die"),
            ],
            heading=view.headline,
            sentence=" ".join(self._words.split()),
            text=[self.missed or view.pad.footnote, counters, *self._levels(), *account.text],
        )

    def stamp(self) -> object:
        dice = [slot.is_readable and slot.place for slot in self.spread.slots]
        return super().stamp(), self.view.headline, self.view.pad.footnote, self._words, dice

    # A person's decision.

    def automatic(self) -> Plan:
        state = self.state
        has_a_choice = state.roll or state.offer or (state.temporary and not state.inherited)
        return () if has_a_choice else (ROLL,)

    def prompt(self) -> None:
        if len(self.play.people_here) > 1:
            self.company.hush()  # or a remark would hide whose turn it is
        self._refresh()
        if self.stage.input.device is Device.STICK:
            self.form.focus = self.controls.wanted(self.decision)
        else:
            self.form.focus = self.controls.first_of(self.decision.all_that_score)

    def spare_key(self, key: Key) -> None:
        if key is Key.ERASE:
            self.activate(self.controls.undo)
        else:
            super().spare_key(key)

    def toggle(self, slot: Slot) -> None:
        if slot.place is Place.FIELD and (reason := self.decision.why_not_add(slot.face)):
            self.refuse(reason)
        else:
            self._choose([slot], leads_on=slot.place is Place.FIELD)

    def choose_all(self) -> None:
        self._choose(self.spread.changes(self.decision.all_that_score))

    def undo(self) -> None:
        if self.spread.chosen:
            self._choose(self.spread.changes(()))
        else:
            self.refuse(tr("Nothing to put back. A roll cannot be undone."))

    def roll(self) -> Script[None]:
        return self._end_choice(ROLL, self.decision.why_not_roll())

    def bank(self) -> Script[None]:
        return self._end_choice(BANK, self.decision.why_not_bank())

    def inherit(self) -> Script[None]:
        return self.submit((INHERIT, ROLL))

    def show_points(self) -> Script[str]:
        return self.ask(PointsCard(self.state.house), origin=layout.ROLL_POINTS)

    def _end_choice(self, move: Move, refusal: str) -> Script[None]:
        if refusal:
            self.refuse(refusal)
            return
        advised = self.decision.plan(move) == self.view.advice
        answer = move.verb
        if not advised and (alert := _second_thoughts(self.decision, move)):
            self.spread.seek(1.0)
            answer = yield from self.ask(alert)
        if answer == "take-all" and move == ROLL:
            self.choose_all()  # with so much more at stake, it is a new decision
        elif answer in {"take-all", move.verb}:
            if answer == "take-all":
                self._slide(self.spread.changes(self.decision.most_to_bank))
            yield from self.submit(self.decision.plan(move))

    def _choose(self, slots: list[Slot], leads_on: bool = True) -> None:
        self._slide(slots)
        if leads_on and self.stage.input.device is Device.STICK:
            self.form.focus = self.controls.wanted(self.decision)

    def _slide(self, slots: list[Slot]) -> None:
        for slot in slots:
            slot.toggle()
            chosen = slot.place is Place.CHOSEN
            self.machine.speaker.play(sounds.SELECT if chosen else sounds.UNSELECT)
            self.company.hush()
            self.message = self.message if self.view.advice else ""
        self._refresh()

    # The view.

    def _lay_out(self) -> None:
        self.animator = Animator(self, self.spread, self._first_new)
        self.view: View = self.animator.view

    def _refresh(self) -> None:
        """Bring the controls, the figures and the words into line with the dice."""
        decision, deciding, view = self.decision, self.play.awaiting, self.view
        self._worths = self.spread.worths(decision.combinations) if deciding else ()
        view.in_roll = points(decision.chosen, self.state.house)
        self.controls.arrange(decision, deciding, self._worths)
        self._guidance = decision.guidance() if deciding else ""
        tip = self._first_new(decision.tips(self.machine.stage.input.device)) if deciding else ""
        if tip and tip != view.tip:
            self.machine.stage.announce(tip)
        view.tip = tip

    @property
    def _words(self) -> str:
        """The one thing that has to be read just now."""
        if self.message and self.message != self.missed:
            return self.message
        if self.view.tip and self.teaches:
            return self.view.tip
        if self.play.awaiting:
            return self._guidance
        return tr("Thinking…") if self.play.thinking else self.animator.caption

    def _notice(self) -> Notice:
        text, remark = self._words, self.company.line
        if text and text == self.message != self.missed:
            return Notice(Voice.URGENT, text)
        if text and text == self.view.tip:
            return Notice(Voice.TEACHING, text, remark, self.missed)
        if remark and not (self.play.awaiting or self.missed):
            return Notice(Voice.SPOKEN, remark)
        return Notice(Voice.QUIET, text, remark, self.missed)

    def _first_new(self, tips: Iterable[tuple[str, str]]) -> str:
        """The first of these that was never given, in this game or any before."""
        for key, tip in tips if self.teaches else ():
            if self.machine.options.teaches(self.cartridge.name, key):
                self._tips_shown.add(key)
                return tip
        return ""

    def _learn_tips(self) -> None:
        """Only once a move is made, so that a tip stays for as long as its decision lasts."""
        for key in sorted(self._tips_shown):
            self.machine.set_options(self.machine.options.with_tip_given(self.cartridge.name, key))
        self._tips_shown.clear()

    def _levels(self) -> list[str]:
        """Only of the opponent in the frame, since a phone has no room for nine."""
        shown = opponent_for(self, self.state.to_move)
        seat = None if shown is None else self.match.header.seats[shown]
        if not (seat and seat.level):
            return []
        level = tr(LEVEL_NAMES[seat.level])
        return [tr("{name} plays at level {level}.", name=seat.name, level=level)]

    def _face(self, notice: Notice, tick: int) -> Face | None:
        speaker = self.company.speaker
        seat = opponent_for(self, self.state.to_move if speaker is None else speaker)
        heard = bool(notice.voice is Voice.SPOKEN or notice.aside)
        return None if seat is None else self.company.face(seat, tick, heard)


def _second_thoughts(decision: Decision, move: Move) -> Alert | None:
    """The question before a move that loses the game, or leaves points on the table."""
    label = tr_as("button", "Roll") if move == ROLL else tr("Bank")
    buttons, points = {move.verb: label, "cancel": tr("Cancel")}, decision.turn_points
    if move == ROLL and decision.is_exactly_there:
        text = tr("You are exactly there, so any roll is a bust.")
        return Alert(QUESTION, text, buttons, "cancel", area=layout.ALERTS)
    if move == ROLL and decision.throws_a_set_away:
        text = tr(
            "Scoring dice are left. Take all for {most}, or roll with just {points}?",
            most=decision.with_all.turn_points,
            points=points,
        )
    elif move == BANK and decision.shortfall > decision.left_behind:
        behind = decision.shortfall
        text = tr("That leaves you {points} behind, and this is your last turn.", points=behind)
        return Alert(QUESTION, text, buttons, "cancel", area=layout.ALERTS)
    elif move == BANK and decision.left_behind:
        text = tr(
            "Scoring dice are left. Take all and bank {most}, or bank just {points}?",
            most=points + decision.left_behind,
            points=points,
        )
    else:
        return None
    return Alert(QUESTION, text, {"take-all": tr("Take all"), **buttons}, area=layout.ALERTS)
