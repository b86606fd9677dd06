"""The solved game of 5000: its values at the start of every turn, as tools/solve.py ships them."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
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
_FLOATS = struct.Struct(f"<{sum(_LENGTHS)}f")
_WORDS = struct.Struct(f"<{sum(_LENGTHS)}i")
_WORD_BYTES = 4


@dataclass(frozen=True)
class Chances:
    """The file is the signature, then these four runs of 32-bit floats, as `_pack` has them."""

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
        return SIGNATURE + _pack(values)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Chances":
        if not data.startswith(SIGNATURE) or len(data) != len(SIGNATURE) + _FLOATS.size:
            raise ValueError(f"{PATH.name} is damaged: install dice-st again")
        values, runs = _unpack(data.removeprefix(SIGNATURE)), []
        for length in _LENGTHS:
            runs.append(values[:length])
            values = values[length:]
        return cls(*runs)


def _pack(values: Sequence[float]) -> bytes:
    """The differences between the floats' bit patterns: all first bytes, all second, and so on.

    Neighbours are alike, so this deflates to little more than half in the web export.
    """
    words = _WORDS.unpack(_FLOATS.pack(*values))
    steps = _WORDS.pack(*(word - previous for previous, word in pairwise((0, *words))))
    return b"".join(steps[plane::_WORD_BYTES] for plane in range(_WORD_BYTES))


def _unpack(planes: bytes) -> Sequence[float]:
    steps, count = bytearray(len(planes)), len(planes) // _WORD_BYTES
    for plane in range(_WORD_BYTES):
        steps[plane::_WORD_BYTES] = planes[plane * count : (plane + 1) * count]
    return _FLOATS.unpack(_WORDS.pack(*accumulate(_WORDS.unpack(steps))))


@cache
def shipped() -> Chances:
    return Chances.from_bytes(PATH.read_bytes())
