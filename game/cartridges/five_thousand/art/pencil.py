"""Numbers in handwriting, stroke by stroke."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import pyxel

Line = tuple[int, int, int, int]

# A script gives the pencil's path through each figure as pixels, across and down. It lifts at a
# comma. The x is the cross of a bust.
_FIGURES = "0123456789x-"
_ROUND = (
    "30 20 02 05 16 26 44 41 30",
    "02 20 26",
    "01 10 30 41 42 06 46",
    "10 30 41 23 33 44 45 36 16 05",
    "20 02 04 44, 32 36",
    "40 10 12 02 32 43 44 26 16 05",
    "30 20 02 05 16 36 45 44 33 13",
    "00 40 41 23 24 15 16, 13 43",
    "30 10 01 02 13 33 44 45 36 16 05 04 13 33 42 41 30",
    "41 30 10 01 02 13 33 41 44 26 16",
    "01 45, 41 05",
    "13 43",
)
_CRAMPED = (
    "20 10 01 03 14 24 33 31 20",
    "11 20 24",
    "00 20 31 04 34",
    "00 30 12 22 33 24 04",
    "10 01 03 33, 22 24",
    "30 00 02 22 33 24 04",
    "20 10 01 03 14 24 33 22 12",
    "00 30 31 13 14",
    "10 20 31 22 12 03 14 24 33 22 12 01",
    "22 12 01 10 20 31 33 24 14",
    "01 34, 31 04",
    "02 32",
)


@dataclass(frozen=True)
class Hand:
    """One size of handwriting."""

    script: tuple[str, ...]
    pitch: int
    h: int
    scale: int = 1
    slant: float = 0
    heavy: bool = False

    def width(self, text: str) -> int:
        return len(text) * self.pitch

    def write(
        self, image: pyxel.Image, x: int, y: int, text: str, colour: int, progress: float = 1
    ) -> tuple[int, int]:
        """Write so much of the text, and return where the pencil's point has got to."""
        lines, point = _lines(self, text), (x, y)
        for x1, y1, x2, y2 in lines[: round(len(lines) * progress)]:
            point = x + x2, y + y2
            image.line(x + x1, y + y1, *point, colour)
            if self.heavy:
                image.line(x + x1 + 1, y + y1, x + x2 + 1, y + y2, colour)
        return point


@lru_cache(maxsize=256)
def _lines(hand: Hand, text: str) -> list[Line]:
    lines = []
    for place, char in enumerate(text):
        for stroke in hand.script[_FIGURES.index(char)].split(","):
            path = [(int(at[0]) * hand.scale, int(at[1]) * hand.scale) for at in stroke.split()]
            points = [(place * hand.pitch + x + int((hand.h - y) * hand.slant), y) for x, y in path]
            lines += [(*start, *end) for start, end in pairwise(points)]
    return lines


TINY = Hand(_CRAMPED, pitch=5, h=5)
NEAT = Hand(_ROUND, pitch=6, h=7)
BOLD = Hand(_ROUND, pitch=7, h=7, heavy=True)
LARGE = Hand(_ROUND, pitch=12, h=13, scale=2, slant=0.12, heavy=True)
