"""The big gold letters of the table's banners: the system font doubled, rounded and gilded."""

from pathlib import Path

from game.cartridges.five_thousand.art.colours import BRASS, CREAM, GOLD, WALNUT
from game.gem.palette import BLACK, WHITE
from tools.assets.grids import read_grids
from tools.assets.picture import Picture, Pixel

FONT = Path(__file__).parent.parent / "fonts" / "system.txt"
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
WIDTH, HEIGHT = 17, 18
GILDING = (WHITE, *[CREAM] * 3, *[GOLD] * 6, *[BRASS] * 4)
"""The colour of each row of a letter, from the top."""
DEPTH = 2


def sprites() -> dict[str, Picture]:
    glyphs = read_grids(FONT)
    letters = {f"LETTER_{index + 1}": glyphs[char] for index, char in enumerate(ALPHABET)}
    return {name: _gilded(_doubled(glyph)) for name, glyph in letters.items()}


def _doubled(glyph: Picture) -> Picture:
    """Twice the size, with the steps of diagonals filled in."""

    def colour_at(x: int, y: int) -> Pixel:
        column, row = x // 2, y // 2
        across, down = x % 2 * 2 - 1, y % 2 * 2 - 1
        beside, above = glyph.at(column + across, row), glyph.at(column, row + down)
        own = glyph.at(column, row)
        is_step = beside == above != own and glyph.at(column + across, row + down) != beside
        is_corner = beside == above != own and own is not None
        return beside if is_corner or (is_step and own is None) else own

    return Picture.painted(glyph.w * 2, glyph.h * 2, colour_at)


def _gilded(glyph: Picture) -> Picture:
    def face(x: int, y: int) -> bool:
        return glyph.at(x - 1, y - 1) is not None

    def solid(x: int, y: int) -> bool:
        return any(face(x, y - depth) for depth in range(DEPTH + 1))

    def colour_at(x: int, y: int) -> Pixel:
        if face(x, y):
            return GILDING[min(y - 1, len(GILDING) - 1)]
        if solid(x, y):
            return WALNUT
        touches = any(solid(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1))
        return BLACK if touches else None

    return Picture.painted(WIDTH, HEIGHT, colour_at)
