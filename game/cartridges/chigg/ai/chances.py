"""The solved game of Chigg: how often each call is beaten, as tools/solve.py ships it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.cartridges.chigg.rules.scoring import CHIGG, Call, Direction, readings
from game.core.move import Faces
from game.core.solved import Rows

PATH = Path(__file__).with_name("chances.bin")


@dataclass(frozen=True)
class Chances:
    """Its rows are:

    "more 123"     the best answer's chance against this call, made on throw 1, 2 and 3
    "calling 2 1"  the chance to win the game before calling, on two coins against one
    """

    rows: Mapping[str, Sequence[float]]

    def call_holds(self, call: Call) -> float:
        return 1 - self.rows[str(call)][call.throws - 1]

    def before_calling(self, own: int, other: int) -> float:
        return self.rows[f"calling {own} {other}"][0]


def calls(dice: Faces, throws: int) -> list[Call]:
    """Every call that these dice allow."""
    if dice == CHIGG:
        return [Call(Direction.CHIGG, CHIGG, throws)]
    ways = (Direction.MORE, Direction.LESS)
    return [Call(way, values, throws) for values in readings(dice).values() for way in ways]


@cache
def shipped() -> Chances:
    return Chances(Rows(PATH))
