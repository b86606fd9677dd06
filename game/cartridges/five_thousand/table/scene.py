"""The table of 5000: it turns presses into plans, and draws the scenery."""

from functools import partial
from typing import TYPE_CHECKING

from game.cartridges.five_thousand.art import backdrop, layout, notices, portrait
from game.cartridges.five_thousand.art.colours import GRAPHITE, PALETTE, RED
from game.cartridges.five_thousand.art.notices import Notice, Voice
from game.cartridges.five_thousand.art.portrait import Mood
from game.cartridges.five_thousand.rules import BANK, State
from game.cartridges.five_thousand.rules.scoring import points
from game.cartridges.five_thousand.table import controls
from game.cartridges.five_thousand.table.animator import Scenery
from game.cartridges.five_thousand.table.decision import Decision
from game.cartridges.five_thousand.table.dice import Place, Slot, Spread
from game.cartridges.five_thousand.table.remarks import Occasion, Remarks
from game.core.match import Match, Step
from game.core.move import ROLL, Faces, Plan
from game.core.odds import count_dice
from game.gem.input import Input, Key
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.script import Script
from game.gem.still import Still
from game.gem.text import ELLIPSIS, fit
from game.gem.widgets.widget import Hotspot
from game.shell import sounds
from game.shell.cartridge import Cartridge
from game.shell.dice.motion import SLIDE_TICKS
from game.shell.table.dealer import Dealer
from game.shell.table.scene import Table

if TYPE_CHECKING:
    from game.shell.machine import Machine

TAKE_ALL, BANK_ANYWAY, CANCEL = "Take all", "Bank", "Cancel"
PODIUM = 3


class FiveThousandTable(Table[State]):
    palette = PALETTE
    verdict_area = layout.ALERTS

    def __init__(
        self, machine: "Machine", cartridge: Cartridge, match: Match[State], dealer: Dealer
    ) -> None:
        super().__init__(machine, cartridge, match, dealer)
        self.spread = Spread()
        self.patter = Remarks(machine.chatter)
        self.scenery = Scenery(self, self.spread, self.patter)
        self._advice: Plan = ()
        self._guidance = ""
        self._dice = [
            controls.DieSpot(number, slot, partial(self._toggle, slot))
            for number, slot in enumerate(self.spread.slots, start=1)
        ]
        self._roll_box = controls.Plate(layout.ROLL_BOX, "Roll", self._roll, RED)
        self._undo_box = controls.Plate(layout.UNDO_BOX, "Undo", self._undo, GRAPHITE)
        self._bank_tab = controls.BankTab(self._bank)
        everything = Hotspot(layout.ROLL_POINTS, "All", self._choose_all, shortcut="a")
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
        self._still = Still()
        self.form.default = self._roll_box

    @property
    def decision(self) -> Decision:
        return Decision(self.state, self.spread.chosen)

    def settle(self) -> None:
        self.scenery = Scenery(self, self.spread, self.patter)
        self._advice = ()
        self.patter.hush()
        if not self.director.shown:
            self.patter.remark(Occasion.GREETING)
        self._refresh()

    def show(self, step: Step[State]) -> Script[None]:
        self._advice, self.message = (), ""
        self._refresh()
        yield from self.scenery.show(step)

    def automatic(self) -> Plan:
        return () if self.state.roll or self.state.temporary else (ROLL,)

    def prompt(self) -> None:
        self._refresh()
        scoring = self.spread.showing(self.decision.all_that_score)
        self.form.focus = next((die for die in self._dice if die.slot in scoring), None)

    def celebrate(self) -> Script[None]:
        self._refresh()
        return self.scenery.celebrate()

    def summary(self) -> str:
        standing = sorted(
            zip(self.state.scores, self.match.header.names, strict=True), key=lambda seat: -seat[0]
        )
        lines = [f"{fit(name, 16):<16}{score:>6}" for score, name in standing[:PODIUM]]
        return "\n".join([self.match.result(), *lines])

    def mark(self, plan: Plan) -> None:
        self._advice = plan

    def selection(self) -> Faces:
        return self.spread.chosen

    def mirror(self, selection: Faces) -> None:
        if self.director.caught_up and self.state.roll:
            self._slide(self.spread.changes(selection))

    def update(self, frame: Input) -> None:
        self.patter.tick()
        for slot in self.spread.sliding:
            slot.progress += 1 / max(self.pace.length(SLIDE_TICKS), 1)
        super().update(frame)

    def spare_key(self, key: Key) -> None:
        if key is Key.ERASE:
            self.activate(self._undo_box)
        else:
            super().spare_key(key)

    def draw_picture(self) -> None:
        scenery, spread, pad = self.scenery, self.spread, self.scenery.pad
        bob, notice = self._bob_and_notice()
        resting = spread.at_rest

        def paint() -> None:
            backdrop.draw()
            if bob:
                bob.draw()
            notices.draw(scenery.headline, notice, with_bob=bool(bob))
            controls.draw_counter(layout.ROLL_POINTS, points(spread.chosen))
            controls.draw_counter(layout.TEMPORARY_POINTS, scenery.temporary)
            pad.draw()
            for plate in self._plates:
                plate.paint()
            if resting:
                spread.draw()

        words = (bob, notice, scenery.headline, scenery.temporary)
        scores = (tuple(pad.entries), pad.footnote, pad.writing)
        plates = [plate.looks for plate in self._plates]
        self._still.draw((words, scores, plates, resting, spread.looks), paint)
        if not resting:
            spread.draw()
        if scenery.moment:
            scenery.moment(scenery.progress)
        controls.draw_advice(self._advice, spread)

    def _bob_and_notice(self) -> tuple[portrait.Face | None, Notice]:
        with_bob = any(seat.level for seat in self.match.header.seats)
        if self.message:
            notice = Notice(Voice.URGENT, self.message)
        elif with_bob and self.patter.line:
            notice = Notice(Voice.BOB, self.patter.line)
        elif self.director.thinking:
            notice = Notice(Voice.QUIET, f"Thinking{ELLIPSIS}")
        else:
            notice = Notice(
                Voice.QUIET, self._guidance if self.director.awaiting else self.scenery.caption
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
        talking = notice.voice is Voice.BOB and self.patter.talking
        return portrait.face(self.patter.mood or idle, tick, talking), notice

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
            self.patter.hush()
            self.message = self.message if self._advice else ""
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
            self.refuse("Nothing to put back. A roll cannot be undone.")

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
        if decision.shortfall > decision.left_behind:
            text = f"That leaves you {decision.shortfall} behind, and this is your last turn."
            alert = Alert(QUESTION, text, (BANK_ANYWAY, CANCEL), CANCEL, area=layout.ALERTS)
            if (yield from self.ask(alert)) == CANCEL:
                return
        elif decision.left_behind:
            some, most = decision.turn_points, decision.turn_points + decision.left_behind
            text = f"Scoring dice are left. Take all and bank {most}, or bank just {some}?"
            self.spread.seek(1.0)
            buttons = (TAKE_ALL, BANK_ANYWAY, CANCEL)
            answer = yield from self.ask(Alert(QUESTION, text, buttons, area=layout.ALERTS))
            if answer == CANCEL:
                return
            if answer == TAKE_ALL:
                self._choose_all()
        yield from self.submit(self.decision.plan(BANK))
