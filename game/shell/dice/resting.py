"""A die lying on the table, seen from above and a little from the front."""

import math
from functools import lru_cache
from typing import NamedTuple

import pyxel

from game.gem.geometry import Rect
from game.shell.dice.model import PIP_RADIUS, PIP_STEP, PIPS, DieColours

SHADOW = (3, 2)
"""How far the shadow of a die at rest falls across and down."""
BLANK = 0
"""The face of a die that has not been thrown yet."""


class Die(NamedTuple):
    """One make of die. Its places are the centre of its picture, at rest and in flight."""

    size: int
    """The width with the outline. Pips are centred at odd sizes from 23 up, and even ones below."""
    colours: DieColours

    @property
    def depth(self) -> int:
        """The rows of the front side that show below the top."""
        return self.size // 7

    @property
    def radius(self) -> int:
        return max(self.size // 5, 2)

    def box(self, x: int, y: int) -> Rect:
        height = self.size + self.depth
        return Rect(x - self.size // 2, y - height // 2, self.size, height)

    def draw(
        self, x: int, y: int, face: int, lift: int = 0, onto: pyxel.Image | None = None
    ) -> None:
        """Draw it with its shadow, held `lift` pixels above the table."""
        blt, w, clear = (onto or pyxel.screen).blt, self.size, self.colours.clear
        body, shadow, both = _pictures(w, self.colours, face)
        h = body.height
        left, top = x - w // 2, y - h // 2
        if lift:
            blt(left + SHADOW[0], top + SHADOW[1], shadow, 0, 0, w, h, colkey=clear)
            blt(left, top - lift, body, 0, 0, w, h, colkey=clear)
        else:
            blt(left, top, both, 0, 0, w + SHADOW[0], h + SHADOW[1], colkey=clear)


@lru_cache(maxsize=128)
def _pictures(size: int, colours: DieColours, face: int) -> tuple[pyxel.Image, ...]:
    """The die, its shadow, and the one lying on the other."""
    die, clear = Die(size, colours), colours.clear
    w, h = size, size + die.depth
    body, shadow = pyxel.Image(w, h), pyxel.Image(w, h)
    both = pyxel.Image(w + SHADOW[0], h + SHADOW[1])
    for image in (body, shadow, both):
        image.cls(clear)
    _rounded(shadow, Rect(0, 0, w, h), die.radius, colours.shadow)
    _paint(body, die, face)
    both.blt(*SHADOW, shadow, 0, 0, w, h)
    both.blt(0, 0, body, 0, 0, w, h, colkey=clear)
    return body, shadow, both


def _paint(image: pyxel.Image, die: Die, face: int) -> None:
    size, colours, radius = die.size, die.colours, die.radius
    deep, side, top, gleam = colours.shades[-4:]
    whole = Rect(0, 0, size, size + die.depth)
    _rounded(image, whole, radius, colours.outline)
    body = whole.grown(-1)
    _rounded(image, body, radius - 1, deep)
    _rounded(image, body._replace(h=body.w + die.depth // 2), radius - 1, side)
    lid = body._replace(w=body.w - 1, h=body.w - 1)
    _rounded(image, lid, radius - 1, gleam)
    _rounded(image, Rect(lid.x + 1, lid.y + 1, lid.w - 1, lid.h - 1), radius - 1, top)
    step = math.ceil(size * PIP_STEP - 0.5)
    pip = max(min(round(size * PIP_RADIUS - 0.3), (step - 2) // 2), 1)  # pips never touch
    for across, up in PIPS.get(face, ()):
        _pip(image, size // 2 + across * step, size // 2 - up * step, pip, colours)


def _pip(image: pyxel.Image, x: int, y: int, radius: int, colours: DieColours) -> None:
    if radius < 2:  # too small to be round
        image.rect(x - radius, y - radius, radius + 1, radius + 1, colours.pip)
        return
    # A pip is a hollow, so its far rim catches the light.
    image.circ(x + 1, y + 1, radius, colours.shades[-1])
    image.circ(x, y, radius, colours.pip)


def _rounded(image: pyxel.Image, box: Rect, radius: int, colour: int) -> None:
    for x in (box.x + radius, box.right - radius - 1):
        for y in (box.y + radius, box.bottom - radius - 1):
            image.circ(x, y, radius, colour)
    image.rect(box.x + radius, box.y, box.w - 2 * radius, box.h, colour)
    image.rect(box.x, box.y + radius, box.w, box.h - 2 * radius, colour)
