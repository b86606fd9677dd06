"""The table's lacquered buttons, and the big gold capitals that they share with its ribbons."""

from functools import lru_cache
from string import ascii_uppercase

import pyxel

from game.cartridges.five_thousand.art.backdrop import bevel
from game.cartridges.five_thousand.art.colours import (
    BONE,
    BRASS,
    CREAM,
    FELT,
    GOLD,
    GRAPHITE,
    OAK,
    RED,
    SKIN,
    WALNUT,
)
from game.cartridges.five_thousand.art.sprites import LETTER
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import CELL, SMALL, draw_fitted

PITCH = 15
"""Of the capitals."""
_CAPITALS = dict(zip(ascii_uppercase, LETTER, strict=True))
_CLEAR = FELT
_RAMPS = {RED: (SKIN, WALNUT), GRAPHITE: (BONE, BLACK), OAK: (BRASS, WALNUT)}
"""Each lacquer's light and shade."""
_THICKNESS = 2
_NOTE_ROOM = 44
"""A label is written large if that leaves this much for a note."""


def fits_in_capitals(text: str, width: int) -> bool:
    """There is room for them, and they have all its letters."""
    return PITCH * len(text) <= width and set(text.upper()) <= {" ", *_CAPITALS}


def write_capitals(
    text: str, x: int, y: int, onto: pyxel.Image | None = None, dull: bool = False
) -> None:
    target = onto or pyxel.screen
    for bright in (WHITE, CREAM, GOLD) if dull else ():
        target.pal(bright, BRASS)
    for place, char in enumerate(text.upper()):
        if char != " ":
            _CAPITALS[char].draw(x + place * PITCH, y, target)
    target.pal()


def draw(box: Rect, label: str, note: str, lacquer: int | None, down: bool) -> None:
    """Without lacquer it is dull."""
    x, y, w, h = box
    pyxel.blt(x, y, _plate(w, h, label, note, lacquer, down), 0, 0, w, h, colkey=_CLEAR)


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
    if fits_in_capitals(label, w - _NOTE_ROOM):
        left = top.x + 4 if note else x - PITCH * len(label) // 2
        write_capitals(label, left, y - 9, image, dull=not lacquer)
        SMALL.draw_right(top.right - 4, y - 2, note, CREAM, image)
        return image
    line = Rect(top.x, y - 3 - 4 * bool(note), top.w, CELL)
    draw_fitted(line.moved(1, 1), label, shade, onto=image)
    draw_fitted(line, label, ink, onto=image)
    SMALL.draw_centred(x, line.bottom + 2, note, CREAM, image)
    return image
