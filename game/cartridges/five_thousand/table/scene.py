"""The table of 5000: it turns presses into plans, and draws the scenery."""

from functools import partial
from typing import TYPE_CHECKING

from game.cartridges.five_thousand import words
from game.cartridges.five_thousand.art import layout, portrait
from game.cartridges.five_thousand.art.colours import GRAPHITE, PALETTE, RED
from game.cartridges.five_thousand.art.notices import Notice, Voice
from game.cartridges.five_thousand.art.portrait import Mood
from game.cartridges.five_thousand.rules import BANK, State
from game.cartridges.five_thousand.rules.scoring import points
from game.cartridges.five_thousand.table import controls
from game.cartridges.five_thousand.table.animator import Animator
from game.cartridges.five_thousand.table.decision import Decision
from game.cartridges.five_thousand.table.dice import Place, Slot, Spread
from game.cartridges.five_thousand.table.picture import TablePicture
from game.cartridges.five_thousand.table.remarks import Occasion
from game.cartridges.five_thousand.table.view import View
from game.core.match import Match, Step
from game.core.move import ROLL, Faces, Plan
from game.core.odds import count_dice
from game.gem.input import Input, Key
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.script import Script
from game.gem.text import fit
from game.gem.widgets.widget import Hotspot
from game.shell import sounds
from game.shell.cartridge import Cartridge
from game.shell.dice.motion import SLIDE_TICKS
from game.shell.table.dealer import Dealer
from game.shell.table.remarks import Remarks
from game.shell.table.scene import Table

if TYPE_CHECKING:
    from game.shell.machine import Machine

PODIUM = 3


class FiveThousandTable(Table[State]):
    palette = PALETTE
    verdict_area = layout.ALERTS

    def __init__(
        self, machine: "Machine", cartridge: Cartridge, match: Match[State], dealer: Dealer
    ) -> None:
        super().__init__(machine, cartridge, match, dealer)
        self.spread = Spread()
        self.remarks = Remarks[Mood](machine.chatter)
        self._lay_out()
        self._guidance = ""
        self._dice = [
            controls.DieSpot(number, slot, partial(self._toggle, slot))
            for number, slot in enumerate(self.spread.slots, start=1)
        ]
        self._roll_box = controls.Plate(layout.ROLL_BOX, words.ROLL, self._roll, RED, "roll")
        self._undo_box = controls.Plate(layout.UNDO_BOX, words.UNDO, self._undo, GRAPHITE, "undo")
        self._bank_tab = controls.BankTab(self._bank)
        everything = Hotspot(layout.ROLL_POINTS, words.ALL, self._choose_all, "a", "all")
        everything.pointer_only = self._roll_box.once = True
        self.add(
            *self._dice,
            self._roll_box,
            self._undo_box,
            self._bank_tab.whole_pad,
            self._bank_tab,
            everything,
        )
        self._plates = (self._roll_box, self._undo_box, self._bank_tab)
        self.form.default = self._roll_box

    @property
    def decision(self) -> Decision:
        return Decision(self.state, self.spread.chosen)

    def settle(self) -> None:
        self._lay_out()
        self.remarks.hush()
        if not self.director.shown:
            self.remarks.remark(Occasion.GREETING)
        self._refresh()

    def show(self, step: Step[State]) -> Script[None]:
        self.view.advice, self.message = (), ""
        self._refresh()
        yield from self.animator.step(step)

    def automatic(self) -> Plan:
        return () if self.state.roll or self.state.temporary else (ROLL,)

    def prompt(self) -> None:
        self._refresh()
        scoring = self.spread.showing(self.decision.all_that_score)
        self.form.focus = next((die for die in self._dice if die.slot in scoring), None)

    def celebrate(self) -> Script[None]:
        self._refresh()
        return self.animator.celebrate()

    def summary(self) -> str:
        standing = sorted(
            zip(self.state.scores, self.match.header.names, strict=True), key=lambda seat: -seat[0]
        )
        lines = [f"{fit(name, 16):<16}{score:>6}" for score, name in standing[:PODIUM]]
        return "\n".join([self.match.result(), *lines])

    def mark(self, plan: Plan) -> None:
        self.view.advice = plan

    def selection(self) -> Faces:
        return self.spread.chosen

    def mirror(self, selection: Faces) -> None:
        if self.director.caught_up and self.state.roll:
            self._slide(self.spread.changes(selection))

    def update(self, frame: Input) -> None:
        self.remarks.tick()
        for slot in self.spread.sliding:
            slot.progress += 1 / max(self.pace.length(SLIDE_TICKS), 1)
        super().update(frame)

    def spare_key(self, key: Key) -> None:
        if key is Key.ERASE:
            self.activate(self._undo_box)
        else:
            super().spare_key(key)

    def draw_picture(self) -> None:
        view = self.view
        view.bob, view.notice = self._bob_and_notice()
        view.lying = view.spread.looks if view.spread.at_rest else ()
        view.in_roll = points(view.spread.chosen)
        view.plates = tuple(plate.looks for plate in self._plates)
        self._picture.draw()

    def _lay_out(self) -> None:
        self.animator = Animator(self, self.spread, self.remarks)
        self.view: View = self.animator.view
        self._picture = TablePicture(self.view)

    def _bob_and_notice(self) -> tuple[portrait.Face | None, Notice]:
        with_bob = any(seat.level for seat in self.match.header.seats)
        if self.message:
            notice = Notice(Voice.URGENT, self.message)
        elif with_bob and self.remarks.line:
            notice = Notice(Voice.BOB, self.remarks.line)
        elif self.director.thinking:
            notice = Notice(Voice.QUIET, words.THINKING)
        else:
            notice = Notice(
                Voice.QUIET, self._guidance if self.director.awaiting else self.animator.caption
            )
        if not with_bob:
            return None, notice
        idle = (
            Mood.THINKING
            if self.director.thinking
            else Mood.CALM
            if self.director.level
            else Mood.WATCHING
        )
        tick = 0 if self.stage.calm else self.stage.ticks
        talking = notice.voice is Voice.BOB and self.remarks.talking
        return portrait.face(self.remarks.mood or idle, tick, talking), notice

    def _refresh(self) -> None:
        """Bring the controls into line with the dice."""
        decision, deciding = self.decision, self.director.awaiting
        for die in self._dice:
            die.follow()
        self._roll_box.lit = deciding and not decision.why_not_roll()
        self._roll_box.note = count_dice(decision.dice_to_roll) if self._roll_box.lit else ""
        self._undo_box.lit = deciding and bool(decision.chosen)
        self._bank_tab.bankable = (
            decision.turn_points if deciding and not decision.why_not_bank() else 0
        )
        self._guidance = decision.guidance() if deciding else ""

    def _slide(self, slots: list[Slot]) -> None:
        for slot in slots:
            slot.toggle()
            chosen = slot.place is Place.CHOSEN
            self.machine.speaker.play(sounds.SELECT if chosen else sounds.UNSELECT)
            self.remarks.hush()
            self.message = self.message if self.view.advice else ""
        self._refresh()

    def _toggle(self, slot: Slot) -> None:
        if slot.place is Place.FIELD and (reason := self.decision.why_not_add(slot.face)):
            self.refuse(reason)
        else:
            self._slide([slot])

    def _choose_all(self) -> None:
        self._slide(self.spread.changes(self.decision.all_that_score))

    def _undo(self) -> None:
        if self.spread.chosen:
            self._slide(self.spread.changes(()))
        else:
            self.refuse(words.NOTHING_TO_UNDO)

    def _roll(self) -> Script[None]:
        if reason := self.decision.why_not_roll():
            self.refuse(reason)
        else:
            yield from self.submit(self.decision.plan(ROLL))

    def _bank(self) -> Script[None]:
        decision = self.decision
        if reason := decision.why_not_bank():
            self.refuse(reason)
            return
        buttons, text = {"bank": words.BANK, "cancel": words.CANCEL}, ""
        default = None
        if decision.shortfall > decision.left_behind:
            text, default = words.BANK_BEHIND.format(points=decision.shortfall), "cancel"
        elif decision.left_behind:
            most = decision.turn_points + decision.left_behind
            text = words.BANK_LESS.format(most=most, points=decision.turn_points)
            buttons = {"take-all": words.TAKE_ALL, **buttons}
        if text:
            self.spread.seek(1.0)
            answer = yield from self.ask(
                Alert(QUESTION, text, buttons, default, area=layout.ALERTS)
            )
            if answer == "cancel":
                return
            if answer == "take-all":
                self._choose_all()
        yield from self.submit(self.decision.plan(BANK))
