"""Big letters, made from the system font as they are needed, so that any language has them."""

from collections.abc import Set
from functools import cache
from itertools import product
from typing import NamedTuple

import pyxel

from game.gem.palette import BLACK
from game.gem.text import CELL, SYSTEM
from game.shell.titlefx.shading import Ramp, swapped

Ink = Set[tuple[int, int]]

BANDS = (1, 2, 3, 4, 5, 6, 7)
"""A letter's stand-in colours, from its top down. Each title swaps them for its own."""
_SPACE, _HEADROOM, _CLEAR = 10, 2, 0


class Letter(NamedTuple):
    w: int
    image: pyxel.Image | None

    def draw(self, x: int, y: int, onto: pyxel.Image | None = None) -> None:
        if image := self.image:
            size = image.width, image.height
            (onto or pyxel.screen).blt(x, y - 2 * _HEADROOM, image, 0, 0, *size, colkey=_CLEAR)


@cache
def letter(char: str) -> Letter:
    small = pyxel.Image(CELL, _HEADROOM + CELL)
    SYSTEM.draw(0, _HEADROOM, "O" if char == "0" else char, BLACK, small)  # a slash would clog it
    ink = doubled({at for at in product(range(CELL), range(small.height)) if small.pget(*at)})
    if not ink:
        return Letter(_SPACE, None)
    image = pyxel.Image(max(x for x, _ in ink) + 2, 2 * small.height + 2)
    for x, y in ink:
        image.circ(x, y, 1, BLACK)
    for x, y in ink:
        image.pset(x, y, BANDS[min(max((y - 1) // 2 - _HEADROOM, 0), len(BANDS) - 1)])
    return Letter(image.width, image)


def doubled(ink: Ink) -> Ink:
    """Each pixel becomes four, and each of those follows its two outer neighbours on a slope.

    The result has a margin of one pixel, on the left and above.
    """
    columns, rows = {x for x, _ in ink}, {y for _, y in ink}
    left, big = min(columns, default=0), set()
    for x, y, across, down in product(columns, rows, (-1, 1), (-1, 1)):
        beside = (x + across, y) in ink
        slope = beside == ((x, y + down) in ink)
        # A square corner stays square, or D would turn into O.
        square = ((x + across, y - down) in ink) == ((x - across, y + down) in ink) == beside
        if beside if slope and not square else (x, y) in ink:
            big.add((2 * (x - left) + 1 + (across > 0), 2 * y + 1 + (down > 0)))
    return big


def word_width(text: str) -> int:
    return sum(letter(char).w for char in text)


def draw_word(x: int, y: int, text: str, inks: Ramp, onto: pyxel.Image | None = None) -> None:
    """There is one ink for each of the BANDS."""
    with swapped(zip(BANDS, inks, strict=True), onto):
        for each in map(letter, text):
            each.draw(x, y, onto)
            x += each.w
