"""The round things on the table, which are lit by formula: cup, pot and beer mat."""

import math
from functools import partial

from game.cartridges.chigg.art import colours as c
from game.gem.palette import BLACK
from tools.art.chigg._brush import LEATHER, TIN, gleam, outlined, oval, shade
from tools.assets.picture import Picture, Pixel

CUP_W, CUP_H = 37, 46
POT_W, POT_H = 70, 23
MAT_W, MAT_H = 62, 31
SEAM = 0.42
"""How far round from the front the cup is laced up."""


def sprites() -> dict[str, Picture]:
    return {
        "CUP": outlined(Picture.painted(CUP_W, CUP_H, _cup)),
        "POT": outlined(Picture.painted(POT_W, POT_H, _pot), c.SOOT),
        "MAT_1": Picture.painted(MAT_W, MAT_H, partial(_mat, c.BOTTLE)),
        "MAT_2": Picture.painted(MAT_W, MAT_H, partial(_mat, c.OXBLOOD)),
    }


def _cup(x: int, y: int) -> Pixel:
    across, lip = x - CUP_W // 2, 6
    if oval(across, y - lip, 18.4, 6.6) < 1:
        if oval(across, y - lip, 15.4, 4.3) < 1:  # the far wall inside catches a little light
            return shade((BLACK, c.SOOT, c.WALNUT), 1 + across / 14 - (y - 4) / 4, x, y, 1)
        return shade((c.WALNUT, c.OAK, c.HONEY, c.CREAM), 1.7 - across / 22, x, y)
    radius = 18.4 - 4.2 * (y - lip) / (CUP_H - lip)
    side = across / radius
    if abs(side) >= 1:
        return None
    # Bands round the cup sag towards the viewer, as its lip does.
    depth = y - lip - 5.6 * math.sqrt(1 - side**2)
    light = gleam(side)
    if not -6 < depth < 34 or y < lip:
        return None
    if depth < 2 or depth > 31:
        return shade((c.SOOT, c.WALNUT, c.OAK), 0.3 + 1.8 * light, x, y)
    if depth < 3 or depth > 30:
        return c.SOOT
    from_seam = round(across - SEAM * radius)
    if abs(from_seam) <= 2 and abs(from_seam) == abs((y % 6) - 2) and 4 < depth < 29:
        return c.AMBER if from_seam > 0 else c.GOLD
    if from_seam == 0:
        return c.SOOT
    if 5 <= depth < 6 and x % 3 and from_seam < -2:
        return c.AMBER
    return shade(LEATHER, 0.35 + 0.8 * light + 1.15 * light**24, x, y, 0.8)


def _pot(x: int, y: int) -> Pixel:
    across, down = x - (POT_W - 1) / 2, y - 9.5
    if oval(across, down, 30.5, 7.6) < 1:
        in_shadow = oval(across - 2, down - 2, 30.5, 7.6) >= 1
        return c.SLATE if in_shadow else shade(TIN, 1 + across / 90 + down / 30, x, y, 0.8)
    if oval(across, down, 35, 10) < 1:
        glint = math.cos(2 * math.atan2(down * 3.5, across) - 1.9)
        return shade(TIN, 2.7 + 0.8 * glint, x, y)
    if oval(across, down - 3, 33.5, 10) < 1:
        return shade(TIN, 1.9 * gleam(across / 34), x, y)
    return None


def _mat(ink: int, x: int, y: int) -> Pixel:
    across, down = x - (MAT_W - 1) / 2, y - 14
    if oval(across, down, 31, 14.5) >= 1:
        if oval(across, down - 1, 31, 14.5) < 1:
            return c.PEWTER
        return c.SOOT if oval(across, down - 2, 31, 14.5) < 1 else None
    if oval(across, down, 28.6, 13) >= 1:
        return c.CREAM
    return ink
