"""The solved game of 5000: its values at the start of every turn, as tools/solve.py ships them."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.cartridges.five_thousand.rules import GOAL, OPENING, STEP

PATH = Path(__file__).with_name("chances.bin")
SIGNATURE = b"dice-st 5000 chances 1\n"
SCORES = (0, *range(OPENING, GOAL, STEP))
"""Every score from which a turn can start."""
LEADS = range(0, 20_000, STEP)
"""The leads that the last turn of a game may have to make up. A longer one is safe."""

_PLACE = {score: place for place, score in enumerate(SCORES)}
_LENGTHS = (len(SCORES) ** 2, len(SCORES) ** 2, len(LEADS), len(SCORES))


@dataclass(frozen=True)
class Chances:
    """The file is the signature, then these four runs of little-endian 32-bit floats."""

    first: Sequence[float]
    """The first of two seats is to move: its chance, by its own score and then the other's."""
    second: Sequence[float]
    """The same for the second seat."""
    chase: Sequence[float]
    """The second seat's chance in the last turn of the game, by the lead against it."""
    solo: Sequence[float]
    """The turns that a lone player still needs on average, by score."""

    def after_turn(self, own: int, other: int, *, sits_first: bool) -> float:
        """The chance of a seat that has just ended its turn, with two at the table."""
        if max(own, other) < GOAL:
            others_table = self.second if sits_first else self.first
            return 1 - others_table[_PLACE[other] * len(SCORES) + _PLACE[own]]
        if not sits_first:
            return 0.5 if own == other else float(own > other)
        lead = (own - other) // STEP
        return 1 - self.chase[lead] if lead < len(LEADS) else 1.0

    def turns_left(self, score: int) -> float:
        return self.solo[_PLACE[score]] if score < GOAL else 0.0

    def to_bytes(self) -> bytes:
        values = [*self.first, *self.second, *self.chase, *self.solo]
        return SIGNATURE + struct.pack(f"<{sum(_LENGTHS)}f", *values)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Chances":
        layout = struct.Struct(f"<{sum(_LENGTHS)}f")
        if not data.startswith(SIGNATURE) or len(data) != len(SIGNATURE) + layout.size:
            raise ValueError(f"{PATH.name} is damaged: install dice-st again")
        values, runs = layout.unpack_from(data, len(SIGNATURE)), []
        for length in _LENGTHS:
            runs.append(values[:length])
            values = values[length:]
        return cls(*runs)


@cache
def shipped() -> Chances:
    return Chances.from_bytes(PATH.read_bytes())
