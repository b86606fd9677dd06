"""The solved games of 5000: their values at the start of every turn, as tools/solve.py ships them.

A file is its signature, then the four runs of `Chances`. Those of 1988 are all 32-bit floats. The
others are deflated, and have the two large runs in 16 bits.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from game.cartridges.five_thousand.ai.outlook import Standing, final_share
from game.cartridges.five_thousand.ai.packing import (
    WORD_BYTES,
    PackedRows,
    pack_floats,
    pack_rows,
    unpack_floats,
)
from game.cartridges.five_thousand.rules.house import ORIGINAL, SOLVED, STEP, HouseRules

PATH = Path(__file__).with_name("chances.bin")
SIGNATURE = b"dice-st 5000 chances 1\n"
SCORES = (0, *ORIGINAL.head_starts)
"""Every score from which a turn can start under the rules of 1988."""
LEADS = range(0, 20_000, STEP)
"""The leads that the last turn of a game may have to make up. A longer one is safe."""

_DEFLATED_SIGNATURE = b"dice-st 5000 chances 2\n"


@dataclass(frozen=True)
class Chances:
    first: Sequence[float]
    """The first of two seats is to move: its chance, by its own score and then the other's."""
    second: Sequence[float]
    """The same for the second seat. It differs only where the round is played out."""
    chase: Sequence[float]
    """The chance of whoever has the last turn of the game, by the lead against them."""
    solo: Sequence[float]
    """The turns that a lone player still needs on average, by score."""
    house: HouseRules = ORIGINAL

    def after_turn(self, own: int, other: int, *, sits_first: bool) -> float:
        """The chance of a seat that has just ended its turn, with two at the table."""
        if max(own, other) < self.house.target:
            others_table = self.second if sits_first else self.first
            return 1 - others_table[self._places[other] * len(self._places) + self._places[own]]
        if not sits_first:
            return final_share(own, other)
        lead = (own - other) // STEP
        return 1 - self.chase[lead] if lead < len(LEADS) else 1.0

    def turns_left(self, score: int) -> float:
        return self.solo[self._places[score]] if score < self.house.target else 0.0

    def duel(self, own: Standing, other: Standing, answered: bool) -> float:
        return self.after_turn(own.score, other.score, sits_first=answered)

    def alone(self, own: Standing) -> float:
        return self.turns_left(own.score)

    def to_bytes(self) -> bytes:
        if self.house == ORIGINAL:
            return SIGNATURE + pack_floats([*self.first, *self.second, *self.chase, *self.solo])
        tables = (self.first, self.second)[: _tables(self.house)]
        runs = [pack_rows(table, len(self.solo)) for table in tables]
        data = b"".join([*runs, pack_floats([*self.chase, *self.solo])])
        return _DEFLATED_SIGNATURE + zlib.compress(data, level=9)

    @classmethod
    def from_bytes(cls, data: bytes, house: HouseRules = ORIGINAL) -> "Chances":
        width = 1 + len(house.head_starts)
        cells, tables = width**2, _tables(house)
        body = _body(data, house)
        if len(body) != (tables * cells + len(LEADS) + width) * WORD_BYTES:
            raise ValueError(f"{path_of(house).name} is damaged: install dice-st again")
        runs: list[Sequence[float]]
        if house == ORIGINAL:
            values = unpack_floats(body)
            runs, rest = [values[:cells], values[cells : 2 * cells]], values[2 * cells :]
        else:
            size = cells * WORD_BYTES
            runs = [PackedRows(body[n * size : (n + 1) * size], width) for n in range(tables)]
            rest = unpack_floats(body[tables * size :])
        return cls(runs[0], runs[-1], rest[: len(LEADS)], rest[len(LEADS) :], house)

    @cached_property
    def _places(self) -> dict[int, int]:
        return {score: place for place, score in enumerate((0, *self.house.head_starts))}


def path_of(house: HouseRules) -> Path:
    return PATH if house == ORIGINAL else PATH.with_stem(f"chances-{SOLVED.get(house, 'custom')}")


def shipped(house: HouseRules = ORIGINAL) -> Chances:
    """The table of rules that are among the `SOLVED`."""
    return _load(house)


@cache
def _load(house: HouseRules) -> Chances:
    return Chances.from_bytes(path_of(house).read_bytes(), house)


def _tables(house: HouseRules) -> int:
    return 2 if house.ending == "round" else 1


def _body(data: bytes, house: HouseRules) -> bytes:
    """Nothing, if the file is damaged."""
    signature = SIGNATURE if house == ORIGINAL else _DEFLATED_SIGNATURE
    body = data.removeprefix(signature) if data.startswith(signature) else b""
    try:
        return body if house == ORIGINAL else zlib.decompress(body)
    except zlib.error:
        return b""
