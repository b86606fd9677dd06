"""What can be pressed on the table: the dice, the plates, and the points card."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from game.cartridges.five_thousand.art import layout, plates
from game.cartridges.five_thousand.art.colours import GRAPHITE, RED
from game.cartridges.five_thousand.rules import BANK, INHERIT
from game.cartridges.five_thousand.table.decision import Decision
from game.cartridges.five_thousand.table.dice import DIE, Place, Slot, Spread, Worth
from game.core.language import mark, tr, tr_as, tr_count
from game.core.move import Move
from game.gem.account import Control
from game.gem.geometry import Rect
from game.gem.input import Device, Input
from game.gem.script import Action, Script
from game.gem.widgets.widget import Hotspot, Widget

ROW_OVERLAP = 8
_DIE_SHOWS = (
    mark("Die {number}: not in play"),
    mark("Die {number}: one"),
    mark("Die {number}: two"),
    mark("Die {number}: three"),
    mark("Die {number}: four"),
    mark("Die {number}: five"),
    mark("Die {number}: six"),
)


class DieSpot(Hotspot):
    """It follows its die between the field and the tray."""

    def __init__(self, number: int, slot: Slot, action: Action) -> None:
        label = tr("Die {number}", number=number)
        super().__init__(DIE.box(*slot.home), label, action, str(number), key=f"die-{number}")
        self.slot = slot
        self.worth: Worth | None = None
        self._number = number

    @property
    def outline(self) -> Rect:
        return DIE.box(*self.slot.home).grown(1)

    def follow(self) -> None:
        # Field and tray reach towards each other, so that the arrow keys take them for one row.
        x, y, w, h = self.outline
        up = 0 if self.slot.place is Place.FIELD else ROW_OVERLAP
        self.box = Rect(x, y - up, w, h + ROW_OVERLAP)
        self.visible = self.slot.in_roll

    def controls(self) -> list[Control]:
        slot = self.slot
        face = slot.face if slot.is_readable else 0
        label = tr(_DIE_SHOWS[face], number=self._number)
        aside = slot.place in {Place.CHOSEN, Place.KEPT}
        die = Control(self.key, "die", label, slot.in_roll, aside, face, self._state, "dice")
        return [die._replace(figure=str(self.worth.points) if self.worth else "")]

    @property
    def _state(self) -> str:
        if self.worth and self.worth.together > 1:
            count, points = self.worth.together, self.worth.points
            return tr("all {count} score {points}", count=count, points=points)
        if self.worth:
            return tr("scores {points}", points=self.worth.points)
        return {Place.CHOSEN: tr("set aside"), Place.KEPT: tr("kept")}.get(self.slot.place, "")


class Plate(Hotspot):
    """A lacquered button, which is dull while it would be refused."""

    def __init__(self, box: Rect, label: str, action: Action, lacquer: int, key: str) -> None:
        super().__init__(box, label, action, key[0], key=key)
        self.lit = False
        self.note = ""
        self._lacquer = lacquer

    def paint(self) -> None:
        """It is part of the table's still picture, and so is not drawn at every frame."""
        if self.visible:
            lacquer = self._lacquer if self.lit else None
            plates.draw(self.box, self.label, self.note, lacquer, self.pressed)

    def controls(self) -> list[Control]:
        group = "moves" if self.final else "choices"
        return [Control(self.key, "button", self.label, self.lit, value=self.note, group=group)]


class BankTab(Plate):
    """It shows at the scorepad's foot while there is something to bank. Its note is the points."""

    def __init__(self, action: Action) -> None:
        # Its box reaches up beside Roll, so that the arrow keys take them for one row.
        super().__init__(layout.PAD_FOOT.grown(ROW_OVERLAP), "", action, RED, "bank")

    @property
    def outline(self) -> Rect:
        return layout.PAD_FOOT.grown(-1)

    def paint(self) -> None:
        if self.lit:
            plates.draw(self.outline, tr("Bank {points}", points=self.note), "", RED, self.pressed)


class _Counter(Hotspot):
    """Points in roll, which brings up the points card."""

    def controls(self) -> list[Control]:
        return [Control(self.key, "button", self.label, group="choices")]


class _Table(Protocol):
    """What the controls do."""

    def toggle(self, slot: Slot) -> None: ...
    def choose_all(self) -> None: ...
    def undo(self) -> None: ...
    def roll(self) -> Script[None]: ...
    def bank(self) -> Script[None]: ...
    def inherit(self) -> Script[None]: ...
    def show_points(self) -> Script[str]: ...


class Controls:
    def __init__(self, table: _Table, spread: Spread) -> None:
        self._spread = spread
        self.dice = [
            DieSpot(number, slot, partial(table.toggle, slot))
            for number, slot in enumerate(spread.slots, start=1)
        ]
        self.all = Plate(layout.ALL_PLATE, "", table.choose_all, GRAPHITE, "all")
        self.undo = Plate(layout.UNDO_PLATE, "", table.undo, GRAPHITE, "undo")
        self.roll = Plate(layout.ROLL_PLATE, "", table.roll, RED, "roll")
        self.inherit = Plate(layout.INHERIT_PLATE, "", table.inherit, RED, "inherit")
        self.inherit.shortcut, self.inherit.visible = "c", False
        self.bank = BankTab(table.bank)
        self.pad = Hotspot(layout.PAD, "", table.bank, key="scorepad")
        """As in 1988, a click anywhere in it banks."""
        self.pad.pointer_only = self.pad.final = True
        self.card = _Counter(layout.ROLL_POINTS, "", table.show_points, "p", key="points")
        self.roll.once = self.roll.final = self.inherit.final = self.bank.final = True
        self.plates = (self.all, self.undo, self.inherit, self.roll, self.bank)
        choices, moves = (self.all, self.undo, self.card), (self.roll, self.inherit, self.bank)
        self.widgets = (*self.dice, self.pad, *choices, *moves)

    def arrange(self, decision: Decision, deciding: bool, worths: Sequence[Worth]) -> None:
        """Bring the controls into line with the dice, and with the language."""
        for die in self.dice:
            die.follow()
            die.worth = next((each for each in worths if each.x == die.slot.tray[0]), None)
        self.all.label, self.undo.label = tr("All"), tr("Undo")
        self.roll.label, self.bank.label = tr_as("button", "Roll"), tr("Bank")
        self.inherit.label, self.card.label = tr("Carry on"), tr("Points table")
        self.pad.label = tr("Scorepad")
        offer = decision.state.offer if deciding else None
        self.inherit.visible = self.inherit.lit = bool(offer)
        self.inherit.note = tr_count("{n} die", "{n} dice", offer.dice) if offer else ""
        self.all.visible = self.undo.visible = not offer
        self.all.lit = deciding and decision.chosen != decision.all_that_score
        self.undo.lit = deciding and bool(decision.chosen)
        self.roll.lit = deciding and not decision.why_not_roll()
        dice = tr_count("{n} die", "{n} dice", decision.dice_to_roll)
        self.roll.note = dice if self.roll.lit else ""
        self.bank.lit = deciding and not decision.why_not_bank()
        self.bank.note = str(decision.turn_points) if self.bank.lit else ""

    def follow_pointer(self, frame: Input) -> bool:
        """Whether the scorepad lights up. A finger on its binding has just missed the menus."""
        self.pad.box = layout.PAD_SHEET if frame.device is Device.TOUCH else layout.PAD
        hovers = frame.device is Device.MOUSE and self.pad.box.contains(frame.x, frame.y)
        return self.bank.lit and (hovers or self.pad.pressed)

    def for_move(self, move: Move) -> Widget:
        return {BANK: self.bank, INHERIT: self.inherit}.get(move, self.roll)

    def wanted(self, decision: Decision) -> Widget | None:
        """Where a stick's focus saves most presses."""
        if not decision.why_not_roll():
            return self.for_move(decision.usual_move)
        usual = decision.all_that_score if decision.chosen else decision.usual_choice
        return self.all if usual == decision.all_that_score else self.first_of(usual)

    def first_of(self, faces: tuple[int, ...]) -> Widget | None:
        """The leftmost die of these that is yet to be chosen."""
        slots = [slot for slot in self._spread.showing(faces) if slot.place is Place.FIELD]
        return next((die for die in self.dice if die.slot in slots), None)
