"""Big letters, and the scroll text without which no screen of 1988 was complete.

They are made from the system font as they are needed, so that any language has them.
"""

from bisect import bisect_right
from collections.abc import Sequence, Set
from functools import cache
from itertools import product
from typing import NamedTuple

import pyxel

from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK
from game.gem.text import CELL, SYSTEM, draw_fitted
from game.shell.titlefx import swing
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


_BETWEEN_LINES = "    "
_PIXELS_A_TICK = 2
_FIRST_X = SCREEN.w * 2 // 3
"""Where the text starts, so that the first frame already has something to read."""
_WAVE_LENGTH = 190
_WAVE_TICKS = 150
CALM_TICKS_A_LINE = 180


class Scroller:
    """Lines in big capitals that run past for ever. When calm, they stand one at a time."""

    def __init__(self, lines: Sequence[str], y: int, inks: Ramp, wave: int = 0) -> None:
        """There is one ink for each of the letters' BANDS. The wave's height is in pixels."""
        self._lines, self._y, self._inks, self._wave = lines, y, inks, wave
        self._text = "".join(line.upper() + _BETWEEN_LINES for line in lines)
        self._starts = [0]
        """Where each letter begins, as far as the text has been shown."""

    def draw(self, tick: int, calm: bool) -> None:
        if calm:
            line = self._lines[tick // CALM_TICKS_A_LINE % len(self._lines)]
            draw_fitted(Rect(0, self._y + CELL // 2, SCREEN.w, CELL), line, self._inks[1])
        else:
            with swapped(zip(BANDS, self._inks, strict=True)):
                self._draw_running(tick)

    def _draw_running(self, tick: int) -> None:
        offset, text, starts = tick * _PIXELS_A_TICK - _FIRST_X, self._text, self._starts
        while starts[-1] <= offset and len(starts) <= len(text):
            starts.append(starts[-1] + letter(text[len(starts) - 1]).w)
        if offset > 0:
            offset %= starts[-1]
        index = max(bisect_right(starts, offset) - 1, 0)
        x = starts[index] - offset
        while x < SCREEN.w:
            shown = letter(text[index % len(text)])
            rise = self._wave * swing(tick, _WAVE_TICKS, lag=x / _WAVE_LENGTH)
            shown.draw(x, self._y - round(rise))
            x += shown.w
            index += 1
