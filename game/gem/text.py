"""The two system fonts. Both are monospaced, and show what they lack as a replacement glyph."""

import textwrap
import unicodedata
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain, count
from os.path import commonprefix
from pathlib import Path

import pyxel

from game.gem.geometry import Rect
from game.gem.palette import BLACK

CELL = 8
CHECK_MARK = "\u2713"
LEFT, UP, RIGHT, DOWN = "\u2190\u2191\u2192\u2193"
ELLIPSIS = "\u2026"
REPLACEMENT = "\ufffd"
_ALPHABETS = [
    *range(0x20, 0x7F),
    *range(0xA0, 0x180),  # Latin-1 and Latin Extended-A
    *range(0x218, 0x21C),  # Romanian
    *{*range(0x386, 0x3CF)} - {0x387, 0x38B, 0x38D, 0x3A2},  # Greek
    *range(0x400, 0x460),  # Cyrillic
    *range(0x490, 0x492),
]
_SIGNS = (CHECK_MARK, LEFT, UP, RIGHT, DOWN, ELLIPSIS, REPLACEMENT, *"€–—‘’‚“”„\u202f")
GLYPHS = frozenset([*map(chr, _ALPHABETS), *_SIGNS])


@lru_cache(maxsize=512)
def drawable(text: str) -> str:
    """The text as the fonts can show it, one character a cell."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(char if char in GLYPHS else REPLACEMENT for char in composed)


def fit(text: str, columns: int) -> str:
    """The text, cut with an ellipsis if it is longer than the columns."""
    shown = drawable(text)
    return shown if len(shown) <= columns else shown[: columns - 1] + ELLIPSIS


def fit_apart(names: Sequence[str], columns: int) -> list[str]:
    """Each one fitted, but so that names which differ still do.

    >>> fit_apart(["Grandma Rose", "Grandma Lily", "Bartholomew", "Ann"], 8)
    ['Gra…Rose', 'Gra…Lily', 'Barthol…', 'Ann']
    """
    whole = list(dict.fromkeys(map(drawable, names)))
    shown = {name: name for name in whole if len(name) <= columns}
    for name in (name for name in whole if name not in shown):
        alike = [
            other
            for other in whole
            if other != name and other[: columns - 1] == name[: columns - 1]
        ]
        short = fit(name, columns)
        if alike:
            fork = max(len(commonprefix([name, other])) for other in alike)  # noqa: RUF071
            word = name.rfind(" ", 0, fork) + 1
            room = columns - 1 - max(columns // 3, 1)
            tail = name[word if 0 <= fork - word < room else min(fork, len(name) - 1) :][:room]
            short = name[: columns - 1 - len(tail)].rstrip() + ELLIPSIS + tail
        numbered = (fit(name, columns - len(str(n))) + str(n) for n in count(2))
        shown[name] = next(each for each in chain([short], numbered) if each not in shown.values())
    return [shown[drawable(name)] for name in names]


def wrap(text: str, columns: int) -> list[str]:
    """Lines of at most this many columns. A line break in the text is kept."""
    return [line for part in text.split("\n") for line in textwrap.wrap(part, columns) or [""]]


def cut(lines: list[str], rows: int, columns: int) -> list[str]:
    """At most this many lines. An ellipsis tells that there were more."""
    if len(lines) <= rows:
        return lines
    return [*lines[: rows - 1], fit(lines[rows - 1] + ELLIPSIS, columns)]


class Typeface:
    def __init__(self, file_name: str, cell: int) -> None:
        self._path = Path(__file__).with_name("fonts") / file_name
        self.cell = cell

    @cached_property
    def _font(self) -> pyxel.Font:
        return pyxel.Font(str(self._path))

    def width(self, text: str) -> int:
        return len(drawable(text)) * self.cell

    def draw(
        self, x: int, y: int, text: str, colour: int = BLACK, onto: pyxel.Image | None = None
    ) -> None:
        (onto or pyxel.screen).text(x, y, drawable(text), colour, font=self._font)

    def draw_centred(
        self, x: int, y: int, text: str, colour: int = BLACK, onto: pyxel.Image | None = None
    ) -> None:
        self.draw(x - self.width(text) // 2, y, text, colour, onto)

    def draw_right(
        self, x: int, y: int, text: str, colour: int = BLACK, onto: pyxel.Image | None = None
    ) -> None:
        self.draw(x - self.width(text), y, text, colour, onto)


SYSTEM = Typeface("system.bdf", CELL)
SMALL = Typeface("small.bdf", 6)


def face_for(text: str, width: int) -> Typeface:
    """The system font, or the small one if only that has a chance to fit, as in a translation."""
    return SYSTEM if max(map(SYSTEM.width, text.split("\n"))) <= width else SMALL


def draw_fitted(
    box: Rect,
    text: str,
    colour: int = BLACK,
    align: float = 0.5,
    onto: pyxel.Image | None = None,
) -> None:
    """One line, never wider than the box. `align` is 0 for its left edge and 1 for its right."""
    face = face_for(text, box.w)
    shown = fit(text, max(box.w // face.cell, 1))
    x = box.x + int((box.w - face.width(shown)) * align)
    face.draw(x, box.y + (box.h - face.cell) // 2, shown, colour, onto)


@lru_cache(maxsize=64)
def set_in(box: Rect, text: str, leading: int = 0) -> tuple[Typeface, int, list[str]]:
    """The largest font in which a text wraps into a box, its line height, and the lines."""
    for face, height in ((SYSTEM, CELL + leading), (SMALL, CELL + leading), (SMALL, CELL - 1)):
        lines, rows = wrap(text, box.w // face.cell), (box.h + leading + 1) // height
        if len(lines) <= rows:
            return face, height, lines
    return face, height, cut(lines, rows, box.w // face.cell)


def draw_wrapped(
    box: Rect,
    text: str,
    colour: int = BLACK,
    align: float = 0,
    leading: int = 0,
    onto: pyxel.Image | None = None,
) -> None:
    """A paragraph that stays inside the box. `leading` is the space between its lines."""
    face, height, lines = set_in(box, text, leading)
    for row, line in enumerate(lines):
        x = box.x + int((box.w - face.width(line)) * align)
        face.draw(x, box.y + row * height + (CELL - face.cell) // 2, line, colour, onto)
