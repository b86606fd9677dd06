"""What stands on the title's bar: a tankard of beer and a leather dice cup."""

import math

from game.cartridges.chigg.art.title_colours import (
    AMBER,
    BRASS,
    CREAM,
    MAHOGANY,
    OAK,
    PEAT,
    RED,
    SOOT,
    STRAW,
    TAN,
)
from game.gem.palette import BLACK, WHITE
from tools.assets.picture import Picture, Pixel
from tools.assets.relief import Relief, banded, dithered, outlined

MUG_SIZE = 56, 62
GLASS_X, GLASS_RADIUS, GLASS_TOP, GLASS_FOOT = 35.5, 17, 12, 56
GLASS = (OAK, TAN, CREAM, WHITE)
BEER = (OAK, TAN, AMBER, AMBER, STRAW)
FOAM = ((22, 13, 6), (28, 8, 6), (37, 7, 6), (45, 9, 6), (50, 14, 4.4), (31, 15, 6), (42, 15, 6))
DRIP = ((25, 15, 3.6), (24, 22, 2), (24, 28, 2.8))
HANDLE = ((19, 23, 3), (8, 22, 3), (4, 30, 3), (6, 42, 3), (19, 48, 3))

CUP_SIZE = 44, 52
CUP_X, CUP_MOUTH, CUP_FOOT = 21.5, 7, 45
LEATHER = (SOOT, PEAT, MAHOGANY, RED, RED, TAN)


def sprites() -> dict[str, Picture]:
    glass = _tube(HANDLE).with_overlay(Picture.painted(*MUG_SIZE, _glass))
    return {
        "TITLE_MUG": outlined(glass.with_overlay(_foam()), SOOT),
        "TITLE_CUP": outlined(Picture.painted(*CUP_SIZE, _cup), BLACK),
    }


def _round_light(across: float) -> float:
    """From 0 to 1 on an upright cylinder, whose sides are at -1 and 1."""
    return max(1 - abs(across + 0.35) / 1.35, 0)


def _sag(across: float, depth: float) -> float:
    """How much lower a level ring around a cylinder looks here than at its sides."""
    return depth * math.sqrt(max(1 - across * across, 0))


def _glass(x: int, y: int) -> Pixel:
    across = (x - GLASS_X) / GLASS_RADIUS
    level = y - _sag(across, 4)
    if abs(across) > 1 or y < GLASS_TOP or level > GLASS_FOOT:
        return None
    light = _round_light(across)
    if level > GLASS_FOOT - 4:
        return banded(GLASS, light - 0.3 * (GLASS_FOOT - 3 < level < GLASS_FOOT - 1))
    if abs(across) > 0.92:
        return CREAM if across < 0 else TAN
    flute = (math.asin(across) * 1.9 + 0.5) % 1
    if level - 12 * (flute - 0.5) ** 2 > 23 and level + 12 * (flute - 0.5) ** 2 < GLASS_FOOT - 6:
        if flute < 0.14:
            return OAK if across > 0 else TAN
        if flute > 0.84:
            return WHITE if across < 0 else STRAW
    return dithered(BEER, 0.1 + 0.85 * light, x, y)


def _tube(path: tuple[tuple[float, float, float], ...]) -> Picture:
    shape = Relief(*MUG_SIZE)
    shape.add_stroke(path)
    return _lit(shape, GLASS, 0.55)


def _foam() -> Picture:
    shape = Relief(*MUG_SIZE)
    shape.add_stroke(DRIP)
    for bubble in FOAM:
        shape.add_disc(*bubble)
    return _lit(shape, (TAN, CREAM, CREAM, WHITE, WHITE), 0.65)


def _lit(shape: Relief, ramp: tuple[int, ...], level: float) -> Picture:
    def colour_at(x: int, y: int) -> Pixel:
        return banded(ramp, level + shape.light(x, y) / 2) if shape.covers(x, y) else None

    return Picture.painted(shape.w, shape.h, colour_at)


def _cup(x: int, y: int) -> Pixel:
    radius = 20.5 - 5 * max(y - CUP_MOUTH, 0) / (CUP_FOOT - CUP_MOUTH)
    across = (x - CUP_X) / radius
    level, light = y - _sag(across, 5), _round_light(across)
    mouth = math.hypot(across, (y - CUP_MOUTH) / 6)
    if mouth < 0.8:
        return dithered((BLACK, BLACK, SOOT, PEAT), (1 + across) / 2, x, y)
    if mouth < 1:
        return CREAM if y > CUP_MOUTH and light > 0.7 else TAN
    if abs(across) > 1 or y < CUP_MOUTH or level > CUP_FOOT:
        return None
    if CUP_FOOT - 5 < level < CUP_FOOT - 1:
        return banded(BRASS, light * 0.9)
    if int(level) in {CUP_MOUTH + 5, CUP_FOOT - 9}:
        return banded((OAK, TAN, CREAM), light) if x % 3 else SOOT
    if abs(x - CUP_X) / 5 + abs(y - 29) / 7.5 < 1:
        return STRAW if x < CUP_X and y < 29 else AMBER
    return dithered(LEATHER, 0.82 * light, x, y)
