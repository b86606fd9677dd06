"""What hangs on the pub's wall: a leaded window with the moon in it, and a dartboard."""

import math

from game.cartridges.chigg.art import colours as c
from game.gem.palette import BLACK, WHITE
from tools.art.chigg._brush import outlined, shade
from tools.assets.picture import Picture, Pixel

WINDOW_W, WINDOW_H = 37, 40
MOON = (25, 12)
BOARD = 27


def sprites() -> dict[str, Picture]:
    return {
        "WINDOW": outlined(Picture.painted(WINDOW_W, WINDOW_H, _window)),
        "DARTBOARD": Picture.painted(BOARD, BOARD, _dartboard),
    }


def _window(x: int, y: int) -> Pixel:
    across = x - WINDOW_W // 2
    from_edge = 18.5 - math.hypot(across, max(16 - y, 0) * 1.12)
    if from_edge < 0:
        return None
    if y >= WINDOW_H - 3:
        return (c.HONEY, c.OAK, c.WALNUT)[y - WINDOW_H + 3]
    if from_edge < 3:
        return c.SOOT if from_edge > 2 else c.OAK if across > 0 else c.WALNUT
    if abs(across) < 1 or y == 21:
        return BLACK
    return _night(x, y)


def _night(x: int, y: int) -> Pixel:
    from_moon = math.dist((x, y), MOON)
    if from_moon < 4.4:
        return c.PEWTER if (x - MOON[0], y - MOON[1]) in {(-1, -1), (1, 2), (2, 1)} else c.CREAM
    if (x, y) in {(7, 29), (8, 29), (7, 30), (8, 30), (27, 33), (27, 34)}:
        return c.GOLD  # somebody else is up late
    roofs = min(23 + abs(x - 8), 29 + abs(x - 27) * 0.7, 22 + abs(x - 14) * 5)
    if y > roofs:
        return BLACK
    if (x, y) in {(8, 11), (13, 6), (12, 16), (5, 18)}:
        return WHITE
    glow = max(1.25 - from_moon / 8, (y - 22) / 14)
    return shade((c.SLATE, c.STEEL), glow, x, y, 1)


def _dartboard(x: int, y: int) -> Pixel:
    across, down = x - BOARD // 2, y - BOARD // 2
    radius = math.hypot(across, down)
    odd = round(math.atan2(down, across) / math.tau * 12) % 2
    if radius > 13.4:
        return None
    if radius > 11.4:
        return BLACK
    if radius < 2.3:
        return c.RED if radius < 1.2 else c.BOTTLE
    if radius > 9.8 or 5.2 < radius < 6.6:
        return c.BOTTLE if odd else c.RED
    return c.PEWTER if odd else BLACK
