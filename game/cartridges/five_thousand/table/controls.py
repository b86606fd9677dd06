"""What can be pressed on the table: the dice, the Roll and Undo boxes, and the scorepad."""

import pyxel

from game.cartridges.five_thousand import words
from game.cartridges.five_thousand.art import layout
from game.cartridges.five_thousand.art.colours import (
    GOLD,
    PEWTER,
    RED,
)
from game.cartridges.five_thousand.art.plates import Lacquered
from game.cartridges.five_thousand.rules import BANK
from game.cartridges.five_thousand.table.dice import DIE, Place, Slot, Spread
from game.core.move import ROLL, Plan
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.script import Action
from game.gem.text import SMALL, SYSTEM
from game.gem.widgets.widget import Hotspot

ROW_OVERLAP = 8
BRACKET = 6


class DieSpot(Hotspot):
    """It follows its die between the field and the tray."""

    def __init__(self, number: int, slot: Slot, action: Action) -> None:
        label = words.DIE.format(number=number)
        super().__init__(DIE.box(*slot.home), label, action, str(number), f"die-{number}")
        self.slot = slot

    @property
    def outline(self) -> Rect:
        return DIE.box(*self.slot.home).grown(1)

    def follow(self) -> None:
        # Field and tray reach towards each other, so that the arrow keys take them for one row.
        x, y, w, h = self.outline
        up = 0 if self.slot.place is Place.FIELD else ROW_OVERLAP
        self.box = Rect(x, y - up, w, h + ROW_OVERLAP)
        self.visible = self.slot.in_roll


class Plate(Hotspot):
    """A lacquered button, which is dull while it would be refused."""

    def __init__(self, box: Rect, label: str, action: Action, lacquer: int, key: str = "") -> None:
        super().__init__(box, label, action, (key or label)[0].lower(), key)
        self.lit = False
        self.note = ""
        self._lacquer = lacquer

    @property
    def looks(self) -> Lacquered:
        lacquer = self._lacquer if self.lit else None
        return Lacquered(self.box, self.label, self.note, lacquer, self.pressed)


class BankTab(Hotspot):
    """The scorepad's foot says what can be banked, and takes the focus. All of the pad banks."""

    def __init__(self, action: Action) -> None:
        super().__init__(layout.PAD, words.BANK, action, shortcut="b", key="bank")
        self.bankable = 0
        self.whole_pad = Hotspot(layout.PAD, words.SCOREPAD, action, key="scorepad")
        self.whole_pad.pointer_only = True

    @property
    def outline(self) -> Rect:
        return layout.PAD_FOOT.grown(-1)

    @property
    def looks(self) -> Lacquered:
        label = words.BANK_POINTS.format(points=self.bankable) if self.bankable else ""
        return Lacquered(self.outline, label, "", RED, self.pressed or self.whole_pad.pressed)


def draw_counter(box: Rect, points: int) -> None:
    face = SYSTEM if points < 10_000 else SMALL
    y = box.y + (box.h - face.cell + 1) // 2
    face.draw_right(box.right - 2, y, str(points), GOLD if points else PEWTER)


def draw_advice(plan: Plan, spread: Spread) -> None:
    for move in plan:
        if move in {ROLL, BANK}:
            _draw_brackets(layout.ROLL_BOX if move == ROLL else layout.PAD_FOOT.grown(-2))
        for slot in spread.showing(move.numbers):
            _draw_brackets(DIE.box(*slot.pose[:2]))


def _draw_brackets(box: Rect) -> None:
    """Four gold corners, to point something out."""
    x, y, w, h = box.grown(3)
    arms = [
        arm
        for left, right in ((x, x), (x + w - BRACKET, x + w - 2))
        for top, bottom in ((y, y), (y + h - BRACKET, y + h - 2))
        for arm in (Rect(left, bottom, BRACKET, 2), Rect(right, top, 2, BRACKET))
    ]
    for margin, ink in ((1, BLACK), (0, GOLD)):
        for arm in arms:
            pyxel.rect(*arm.grown(margin), ink)
