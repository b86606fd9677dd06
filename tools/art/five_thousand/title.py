"""The title's chrome digits with their gold bevels, and its plaque."""

import math

from game.cartridges.five_thousand.art.title_colours import (
    BLUE,
    BROWN,
    COPPER,
    GOLD,
    ICE,
    LEMON,
    NAVY,
    NIGHT,
    ROSE,
    SKY,
    VIOLET,
)
from game.gem.palette import BLACK, WHITE
from tools.assets.picture import Picture, Pixel
from tools.assets.relief import Knot, Relief, banded, dithered, outlined, rounded_box, slanted

WIDTH, HEIGHT = 84, 70
TOP, BASELINE = 0.5, 62.5
SLANT = 0.22
BEVEL = 3.2
THICKNESS = 6
HORIZON = 34

FIVE: list[Knot] = [
    *((3, TOP, 0), (64, TOP, 0), (64, 16.5, 0), (23, 16.5, 0), (23, 22.5, 0), (65, 22.5, 19)),
    *((65, BASELINE, 19), (1, BASELINE, 12), (1, 46.5, 0), (44, 46.5, 4), (44, 38.5, 4)),
    (3, 38.5, 0),
]
ZERO: list[Knot] = [(1, TOP, 22), (65, TOP, 22), (65, BASELINE, 22), (1, BASELINE, 22)]
ZERO_HOLE: list[Knot] = [(23, 16.5, 7), (43, 16.5, 7), (43, 46.5, 7), (23, 46.5, 7)]

EDGE = (BROWN, COPPER, COPPER, GOLD, GOLD, LEMON, LEMON, WHITE)
MIRRORED_SKY = (NAVY, BLUE, SKY, ICE, WHITE)
MIRRORED_GROUND = (NIGHT, VIOLET, ROSE, GOLD, LEMON)


def sprites() -> dict[str, Picture]:
    return {
        "TITLE_FIVE": _digit(FIVE),
        "TITLE_ZERO": _digit(ZERO, ZERO_HOLE),
        "TITLE_PLAQUE": _plaque(),
    }


def _digit(*contours: list[Knot]) -> Picture:
    shape = Relief(WIDTH, HEIGHT)
    shape.add_outline(*(slanted(contour, SLANT, BASELINE) for contour in contours))

    def face(x: int, y: int) -> Pixel:
        depth = shape.depth(x, y)
        if depth <= 0:
            return None
        if depth < BEVEL:
            return _gold_rim(shape, x, y, BEVEL)
        if depth < BEVEL + 1:
            return BLACK if shape.light(x, y) > 0 else NIGHT
        return _chrome(x, y)

    def side(x: int, y: int) -> Pixel:
        for back in range(1, THICKNESS + 1):
            if shape.covers(x - back * 2 // 3, y - back):
                return dithered((NAVY, NAVY, NIGHT), back / THICKNESS, x, y)
        return None

    front = outlined(Picture.painted(WIDTH, HEIGHT, face), BLACK)
    return outlined(Picture.painted(WIDTH, HEIGHT, side), BLACK).with_overlay(front)


def _gold_rim(shape: Relief, x: int, y: int, width: float) -> int:
    """A rounded bead: steepest at the outside, and just past level at the inside."""
    slope = 1.1 - 1.3 * shape.depth(x, y) / width
    return banded(EDGE, 0.55 + 0.5 * slope * shape.light(x, y))


def _chrome(x: int, y: int) -> int:
    """Chrome is whatever it mirrors: by tradition a sky, and under it a desert."""
    horizon = HORIZON + round(1.6 * math.sin(x / 6.5) + math.sin(x / 2.9))
    if y < horizon:
        return dithered(MIRRORED_SKY, (y - BEVEL) / (horizon - BEVEL - 2), x, y)
    return dithered(MIRRORED_GROUND, (y - horizon) / (BASELINE - BEVEL - horizon), x, y)


def _plaque() -> Picture:
    w, h = 104, 28
    shape = Relief(w, h)
    shape.add_outline(rounded_box(1, 1, w - 2, h - 2, radius=8))

    def plate(x: int, y: int) -> Pixel:
        depth = shape.depth(x, y)
        if depth <= 0:
            return None
        if depth < 3:
            return _gold_rim(shape, x, y, 3)
        return BLACK if depth < 4 else dithered((BLUE, NAVY, NIGHT), y / h, x, y)

    return outlined(Picture.painted(w, h, plate), BLACK)
