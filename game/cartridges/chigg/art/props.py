"""What moves on the table: the dice, the coins and the leather cup."""

import math
from typing import NamedTuple

import pyxel

from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art import layout, sprites
from game.cartridges.chigg.art.backdrop import draw_centred
from game.cartridges.chigg.art.layout import Place
from game.cartridges.chigg.rules import RoundEnded, State
from game.gem.palette import WHITE
from game.shell.dice.model import DieColours
from game.shell.dice.resting import Die

IVORY = DieColours((c.STEEL, c.PEWTER, c.CREAM, WHITE), shadow=c.WALNUT)
DIE = Die(33, IVORY)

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


def _heaps(state: State) -> list[list[Place]]:
    """Where the coins lie: each seat's, and last the pot's."""
    if state.is_original:
        on_mats = [
            [(x + across, y + down) for across, down in layout.COINS_ON_MAT[:count]]
            for (x, y), count in zip(layout.MATS, state.coins, strict=True)
        ]
        return [*on_mats, list(layout.COINS_IN_POT[: state.pot])]
    rows = map(_row, layout.columns(len(state.coins)), state.coins)
    return [*rows, list(layout.HEAP[: state.pot])]


def _row(column: int, count: int) -> list[Place]:
    """Along a mat's near edge. More than five overlap."""
    mat, width = layout.mat(column), sprites.SMALL_COIN.w
    pitch = min(width, (mat.w - width) / max(count - 1, 1))
    return [(column + round(pitch * (n - (count - 1) / 2)), mat.bottom) for n in range(count)]


def draw_coins(state: State, flying: "Flight | None") -> None:
    *held, pot = _heaps(state)
    for heap in (pot, *held):
        coin = sprites.COIN[0] if heap is pot or state.is_original else sprites.SMALL_COIN
        for place in heap:
            if not (flying and place == flying.start):
                draw_centred(coin, *place)


class Flight(NamedTuple):
    start: Place
    end: Place

    @classmethod
    def of(cls, ended: RoundEnded, before: State, after: State) -> "Flight":
        source = -1 if ended.from_pot else ended.best.seat
        return cls(_heaps(before)[source][-1], _heaps(after)[ended.worst.seat][-1])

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
