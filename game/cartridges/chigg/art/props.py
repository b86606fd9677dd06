"""What moves on the table besides the dice: the coins, and the leather cup."""

import math
from typing import NamedTuple

import pyxel

from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art import layout, sprites
from game.cartridges.chigg.art.backdrop import draw_centred
from game.cartridges.chigg.art.layout import Place
from game.cartridges.chigg.rules import COINS

FLIGHT_TICKS = 44
LANDS = 0.8
"""The share of a flight that is over before the coin's last little hop."""
HEIGHT, HOP = 46, 4
SPIN = (0, 2, 3, 2, 0, 1)
TURNS = 3

RATTLE_TICKS = 24
SHAKES = 3
LIFT, REACH = 14, 8
POURING_TILT = -78
POURED = 0.3
"""The share of a throw for which the cup stays tipped."""


def coin_places(held: tuple[int, ...]) -> list[Place]:
    """Where the coins lie when each player holds so many."""
    on_mats = [
        (x + across, y + down)
        for (x, y), count in zip(layout.MATS, held, strict=True)
        for across, down in layout.COINS_ON_MAT[:count]
    ]
    return [*layout.COINS_IN_POT[: COINS - sum(held)], *on_mats]


def draw_coins(lying: list[Place]) -> None:
    for place in lying:
        draw_centred(sprites.COIN[0], *place)


class Flight(NamedTuple):
    start: Place
    end: Place

    @classmethod
    def between(cls, before: tuple[int, ...], after: tuple[int, ...]) -> "Flight":
        """The one coin that moves when a round ends."""
        was, now = set(coin_places(before)), set(coin_places(after))
        return cls(*(was - now), *(now - was))

    def draw(self, progress: float) -> None:
        along = min(progress / LANDS, 1)
        x, y = (round(a + (b - a) * along) for a, b in zip(self.start, self.end, strict=True))
        if along < 1:
            lift = HEIGHT * 4 * along * (1 - along)
        else:
            lift = HOP * math.sin(math.pi * (progress - LANDS) / (1 - LANDS))
        pyxel.dither(0.5)
        pyxel.elli(x - 6, y - 2, 15, 8, c.SOOT)
        pyxel.dither(1)
        turn = SPIN[int(along * TURNS * len(SPIN)) % len(SPIN)]
        draw_centred(sprites.COIN[turn], x, y - round(lift))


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
