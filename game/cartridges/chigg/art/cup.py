"""The leather cup's movements, each a function of its progress."""

import math
from typing import NamedTuple

from game.cartridges.chigg.art import layout, sprites
from game.cartridges.chigg.art.backdrop import draw_centred

RATTLE_TICKS = 24
SHAKES = 3
LIFT, REACH = 14, 8
POURING_TILT = -78
POURED = 0.3
"""The share of a throw for which the cup stays tipped."""


class Cup(NamedTuple):
    """How far the cup is from where it stands."""

    across: float = 0
    up: float = 0
    tilt: float = 0

    def draw(self) -> None:
        x, y = layout.CUP
        draw_centred(sprites.CUP, x + round(self.across), y - round(self.up), tilt=self.tilt)


def rattling(progress: float) -> Cup:
    raised, swing = min(progress * 4, 1), math.sin(progress * SHAKES * math.tau)
    return Cup(raised * (3 * swing - REACH), raised * (LIFT + 4 * swing), 16 * raised * swing)


def pouring(progress: float) -> Cup:
    tipped = min((1 - progress) / (1 - POURED), 1) ** 3
    return Cup(-REACH * tipped, LIFT * tipped, round(POURING_TILT * tipped))
