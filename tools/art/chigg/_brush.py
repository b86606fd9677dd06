"""Shading that the pub's pictures share."""

import math
from collections.abc import Sequence

from game.cartridges.chigg.art import colours as c
from game.gem.palette import BLACK, WHITE
from tools.assets.picture import Picture, Pixel

WOOD = (BLACK, c.SOOT, c.WALNUT, c.OAK, c.HONEY, c.AMBER)
BRASS = (c.WALNUT, c.OAK, c.AMBER, c.GOLD, c.CREAM)
LEATHER = (c.SOOT, c.OXBLOOD, c.RED, c.HONEY)
TIN = (c.SLATE, c.STEEL, c.PEWTER, c.CREAM, WHITE)

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def shade(ramp: Sequence[int], level: float, x: int, y: int, blend: float = 0.5) -> int:
    """The ramp's colour at a fractional index. Only `blend` of each step is dithered."""
    threshold = (_BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5
    return ramp[min(max(round(level + threshold * blend), 0), len(ramp) - 1)]


def oval(x: float, y: float, across: float, down: float) -> float:
    """Below 1 inside the ellipse with these radii around (0, 0)."""
    return math.hypot(x / across, y / down)


def gleam(across: float) -> float:
    """The light on an upright cylinder, from its left edge at -1 to its right at 1."""
    return max(0.0, -0.5 * across + 0.866 * math.sqrt(max(1 - across**2, 0)))


def outlined(picture: Picture, colour: int = BLACK) -> Picture:
    def colour_at(x: int, y: int) -> Pixel:
        if (own := picture.at(x - 1, y - 1)) is not None:
            return own
        around = ((x - 2, y - 1), (x, y - 1), (x - 1, y - 2), (x - 1, y))
        return colour if any(picture.at(*place) is not None for place in around) else None

    return Picture.painted(picture.w + 2, picture.h + 2, colour_at)
