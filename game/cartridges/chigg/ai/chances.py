"""The solved game of Chigg: how often each call is beaten, as tools/solve.py ships it."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.cartridges.chigg.rules.scoring import CHIGG, Call, Direction, readings
from game.core.move import Faces

PATH = Path(__file__).with_name("chances.json")
VERSION = 1


@dataclass(frozen=True)
class Chances:
    beaten: dict[str, list[float]]
    """The best answer's chance against a call, such as "more 123", made on throw 1, 2 and 3."""
    calling: dict[str, float]
    """The chance to win the game before calling, by the coins: "2 1" has the caller on two."""

    def call_holds(self, call: Call) -> float:
        return 1 - self.beaten[str(call)][call.throws - 1]

    def before_calling(self, own: int, other: int) -> float:
        return self.calling[f"{own} {other}"]


def calls(dice: Faces, throws: int) -> list[Call]:
    """Every call that these dice allow."""
    if dice == CHIGG:
        return [Call(Direction.CHIGG, CHIGG, throws)]
    ways = (Direction.MORE, Direction.LESS)
    return [Call(way, values, throws) for values in readings(dice).values() for way in ways]


@cache
def shipped() -> Chances:
    table = json.loads(PATH.read_bytes())
    if table.pop("version") != VERSION:
        raise ValueError(f"{PATH.name} is from another version: install dice-st again")
    return Chances(**table)
