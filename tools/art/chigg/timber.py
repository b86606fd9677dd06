"""One oak plank, which repeats sideways. The table is laid from it and lit when the game runs."""

import math

from game.cartridges.chigg.art import colours as c
from tools.assets.picture import Picture, Pixel

W, H = 192, 28
KNOT = (60, 13)


def sprites() -> dict[str, Picture]:
    return {"PLANK": Picture.painted(W, H, _grain)}


def _grain(x: int, y: int) -> Pixel:
    turn = math.tau * x / W
    across, down = x - KNOT[0], y - KNOT[1]
    from_knot = math.hypot(across / 2.6, down)
    if from_knot < 3.6:
        return c.HONEY if 1.4 < from_knot < 2.4 else c.OAK
    # Growth rings part around the knot, and wander with waves that fit the width.
    parting = math.copysign(4.2, down) * math.exp(-((across / 19) ** 2) - abs(down) / 9)
    wander = 1.5 * math.sin(turn + y / 7) + 0.7 * math.sin(3 * turn + y / 4)
    ring, within = divmod(y - parting + wander, 3.6)
    strength = math.sin(2 * turn + 2.4 * ring) + 0.6 * math.sin(5 * turn + 5 * ring)
    drawn = strength > 0.1 or (strength > -0.4 and x % 2)
    return c.OAK if within < 1 and drawn else c.HONEY
