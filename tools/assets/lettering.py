"""The system font at twice its size, with its steps smoothed."""

from functools import cache
from pathlib import Path

from tools.assets.grids import read_grids
from tools.assets.picture import Picture, Pixel

_SYSTEM_FONT = Path(__file__).parent.parent / "art" / "fonts" / "system.txt"


@cache
def _glyphs() -> dict[str, Picture]:
    return read_grids(_SYSTEM_FONT)


def big_letter(char: str) -> Picture:
    """Each pixel becomes four, and each of those follows its two outer neighbours on a slope.

    The picture has a margin of one pixel.
    """
    glyph = _glyphs()["O" if char == "0" else char]  # a slash would clog it
    columns = [x for x in range(glyph.w) if any(row[x] is not None for row in glyph.rows)]
    rows = [y for y in range(glyph.h) if any(pixel is not None for pixel in glyph.rows[y])]

    def colour_at(big_x: int, big_y: int) -> Pixel:
        (x, right), (y, lower) = divmod(big_x - 1 + 2 * columns[0], 2), divmod(big_y - 1, 2)
        across, down = 2 * right - 1, 2 * lower - 1
        here, beside = glyph.at(x, y), glyph.at(x + across, y)
        if beside != glyph.at(x, y + down):
            return here
        # A square corner stays square, or D would turn into O.
        square = glyph.at(x + across, y - down) == glyph.at(x - across, y + down) == beside
        return here if square else beside

    return Picture.painted(2 * (columns[-1] - columns[0]) + 4, 2 * rows[-1] + 4, colour_at)


def big_word(word: str) -> Picture:
    letters = [big_letter(char) for char in word]
    rows = zip(*(letter.rows for letter in letters), strict=True)
    return Picture(tuple(sum(parts, ()) for parts in rows))
