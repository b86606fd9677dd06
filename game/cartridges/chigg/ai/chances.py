"""The solved round of Chigg, as tools/solve.py ships it: how often a hand stays the worst."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from pathlib import Path

from game.cartridges.chigg.rules import DICE
from game.cartridges.chigg.rules.scoring import Call, Direction, Rank, answer_values
from game.core.move import FACES
from game.core.solved import Rows

PATH = Path(__file__).with_name("chances.bin")
_DECIMALS = 12
"""Beyond these the solver's sums are noise, which would make a certainty read ">99%"."""

HANDS = tuple(combinations_with_replacement(FACES, DICE))
KINDS = {
    "more": (Direction.MORE, (2, 2, 2)),
    "barred": (Direction.MORE, (60, 60, 2)),
    "less": (Direction.LESS, (2, 2, 2)),
}
"""A call of each kind. Its kind and its throws are all that the answers go by."""


@dataclass(frozen=True)
class Chances:
    """Its rows are:

    "less 2 4"     the chance that all 4 answers to come beat the worst hand so far, under a call
                   of less in 2 throws, by how many of `ladder`'s ranks that hand is not below
    "calling 2 1"  the chance to win the original game before calling, on two coins against one
    """

    rows: Mapping[str, Sequence[float]]

    def stays_worst(self, call: Call, rank: Rank, to_come: int) -> float:
        if not to_come:
            return 1.0
        kind = kind_of(call)
        row = self.rows[f"{kind} {call.throws} {to_come}"]
        return round(row[bisect_right(ladder(kind, call.throws), rank)], _DECIMALS)

    def call_holds(self, call: Call, to_come: int = 1) -> float:
        """The chance that one of the answers turns out worse."""
        return 1 - self.stays_worst(call, call.rank(call.values, call.throws), to_come)

    def stays_best(self, call: Call, rank: Rank, to_come: int) -> float:
        """An estimate: it takes every answer to play for nothing but beating this hand."""
        return (1 - self.stays_worst(call, rank, 1)) ** to_come

    def before_calling(self, own: int, other: int) -> float:
        return self.rows[f"calling {own} {other}"][0]


def kind_of(call: Call) -> str:
    if call.direction is Direction.LESS:
        return "less"
    return "barred" if call.bars_hundreds else "more"


@cache
def ladder(kind: str, throws: int) -> list[Rank]:
    """Every rank that an answer can have, from the worst up."""
    call = Call(*KINDS[kind], throws)
    counts = {answer_values(call, hand) for hand in HANDS}
    return sorted({call.rank(values, made + 1) for values in counts for made in range(throws)})


@cache
def shipped() -> Chances:
    return Chances(Rows(PATH))
