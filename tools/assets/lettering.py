"""The system font at twice its size, with its steps smoothed."""

from functools import cache
from itertools import product
from pathlib import Path

from game.gem.palette import BLACK
from game.shell.titlefx.letters import doubled
from tools.assets.grids import read_grids
from tools.assets.picture import Picture

_SYSTEM_FONT = Path(__file__).parent.parent / "art" / "fonts" / "system.txt"


@cache
def _glyphs() -> dict[str, Picture]:
    return read_grids(_SYSTEM_FONT)


def big_letter(char: str) -> Picture:
    """The picture has a margin of one pixel."""
    glyph = _glyphs()[char]
    places = product(range(glyph.w), range(glyph.h))
    ink = doubled({place for place in places if glyph.at(*place) is not None})
    w, h = (max(along) + 2 for along in zip(*ink, strict=True))
    return Picture.painted(w, h, lambda x, y: BLACK if (x, y) in ink else None)


def big_word(word: str) -> Picture:
    letters = [big_letter(char) for char in word]
    rows = zip(*(letter.rows for letter in letters), strict=True)
    return Picture(tuple(sum(parts, ()) for parts in rows))
