"""The three coins: in the pot, on the players' beer mats, or in the air between them."""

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


def places(held: tuple[int, ...]) -> list[Place]:
    """Where the coins lie when each player holds so many."""
    on_mats = [
        (x + across, y + down)
        for (x, y), count in zip(layout.MATS, held, strict=True)
        for across, down in layout.COINS_ON_MAT[:count]
    ]
    return [*layout.COINS_IN_POT[: COINS - sum(held)], *on_mats]


def draw_lying(lying: list[Place]) -> None:
    for place in lying:
        draw_centred(sprites.COIN[0], *place)


class Flight(NamedTuple):
    start: Place
    end: Place

    @classmethod
    def between(cls, before: tuple[int, ...], after: tuple[int, ...]) -> "Flight":
        """The one coin that moves when a round ends."""
        was, now = set(places(before)), set(places(after))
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
