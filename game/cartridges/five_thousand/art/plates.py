"""The table's lacquered buttons."""

from functools import lru_cache
from typing import NamedTuple

import pyxel

from game.cartridges.five_thousand.art import lettering
from game.cartridges.five_thousand.art.backdrop import bevel
from game.cartridges.five_thousand.art.colours import (
    BONE,
    BRASS,
    CREAM,
    FELT,
    GRAPHITE,
    OAK,
    RED,
    SKIN,
    WALNUT,
)
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import SMALL, SYSTEM

_CLEAR = FELT
_RAMPS = {RED: (SKIN, WALNUT), GRAPHITE: (BONE, BLACK), OAK: (BRASS, WALNUT)}
"""Each lacquer's light and shade."""
_THICKNESS = 2
_NOTE_ROOM = 44
"""A label is written large if that leaves this much for a note."""


class Lacquered(NamedTuple):
    """How a plate looks. Without lacquer it is dull, and without a label it is not there."""

    box: Rect
    label: str
    note: str
    lacquer: int | None
    down: bool

    def draw(self) -> None:
        if self.label:
            x, y, w, h = self.box
            pyxel.blt(x, y, _plate(w, h, *self[1:]), 0, 0, w, h, colkey=_CLEAR)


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
