"""What can be pressed on the table: the dice, the Roll and Undo boxes, and the scorepad."""

from functools import lru_cache

import pyxel

from game.cartridges.five_thousand.art import layout, lettering
from game.cartridges.five_thousand.art.backdrop import bevel
from game.cartridges.five_thousand.art.colours import (
    BONE,
    BRASS,
    CREAM,
    FELT,
    GOLD,
    GRAPHITE,
    OAK,
    PEWTER,
    RED,
    SKIN,
    WALNUT,
)
from game.cartridges.five_thousand.rules import BANK
from game.cartridges.five_thousand.table.dice import DIE, Place, Slot, Spread
from game.core.move import ROLL, Plan
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.script import Action
from game.gem.text import SMALL, SYSTEM
from game.gem.widgets.widget import Hotspot

ROW_OVERLAP = 8
BRACKET = 6


class DieSpot(Hotspot):
    """It follows its die between the field and the tray."""

    def __init__(self, number: int, slot: Slot, action: Action) -> None:
        super().__init__(DIE.box(*slot.home), f"Die {number}", action, shortcut=str(number))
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

    def __init__(self, box: Rect, label: str, action: Action, lacquer: int) -> None:
        super().__init__(box, label, action, shortcut=label[0].lower())
        self.lit = False
        self.note = ""
        self._lacquer = lacquer

    @property
    def looks(self) -> object:
        return self.lit, self.note, self.pressed

    def paint(self) -> None:
        x, y, w, h = self.box
        lacquer = self._lacquer if self.lit else None
        picture = _plate(w, h, self.label, self.note, lacquer, self.pressed)
        pyxel.blt(x, y, picture, 0, 0, w, h, colkey=_CLEAR)


class BankTab(Hotspot):
    """The scorepad's foot says what can be banked, and takes the focus. All of the pad banks."""

    def __init__(self, action: Action) -> None:
        super().__init__(layout.PAD, "Bank", action, shortcut="b")
        self.bankable = 0
        self.whole_pad = Hotspot(layout.PAD, "Scorepad", action)
        self.whole_pad.pointer_only = True

    @property
    def outline(self) -> Rect:
        return layout.PAD_FOOT.grown(-1)

    @property
    def looks(self) -> object:
        return self.bankable, self.pressed or self.whole_pad.pressed

    def paint(self) -> None:
        if self.bankable:
            x, y, w, h = self.outline
            down = self.pressed or self.whole_pad.pressed
            picture = _plate(w, h, f"Bank {self.bankable}", "", RED, down)
            pyxel.blt(x, y, picture, 0, 0, w, h, colkey=_CLEAR)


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


_CLEAR = FELT
_RAMPS = {RED: (SKIN, WALNUT), GRAPHITE: (BONE, BLACK), OAK: (BRASS, WALNUT)}
"""Each lacquer's light and shade."""
_THICKNESS = 2
_NOTE_ROOM = 44
"""A label is written large if that leaves this much for a note."""


@lru_cache(maxsize=32)
def _plate(w: int, h: int, label: str, note: str, lacquer: int | None, down: bool) -> pyxel.Image:
    image, colour = pyxel.Image(w, h), lacquer or OAK
    light, shade = _RAMPS[colour]
    sunk = _THICKNESS if down else 0
    top = Rect(1, 1 + sunk, w - 2, h - 2 - _THICKNESS)
    image.cls(_CLEAR)
    image.rect(1, sunk, w - 2, h - sunk, BLACK)
    image.rect(0, sunk + 1, w, h - sunk - 2, BLACK)
    image.rect(*top._replace(h=h - 2 - sunk), shade)
    image.rect(*top, colour)
    image.dither(0.25)
    image.rect(top.x, top.bottom - top.h // 4, top.w, top.h // 4, shade)
    image.dither(1)
    bevel(image, top, light, colour)
    (x, y), ink = top.centre, (WHITE if lacquer else BRASS)
    if lettering.PITCH * len(label) <= w - _NOTE_ROOM:
        left = top.x + 4 if note else x - lettering.PITCH * len(label) // 2
        lettering.write(label, left, y - 9, image, dull=not lacquer)
        SMALL.draw_right(top.right - 4, y - 2, note, CREAM, image)
    else:
        SYSTEM.draw_centred(x + 1, y - 2, label, shade, image)
        SYSTEM.draw_centred(x, y - 3, label, ink, image)
    return image
