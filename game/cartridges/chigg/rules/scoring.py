"""How three dice are counted, called and answered in Chigg."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from game.core.move import Faces

CHIGG = (1, 1, 1)
RAISED = {1: 100, 6: 60}
"""The faces that may count for more, and what they count then."""
_FACE_OF = {value: face for face, value in RAISED.items()}
_ABOVE_ANY_NUMBER = 1000

Rank = tuple[int, int]
"""Of two hands in one round, the one with the greater rank is better."""


class Direction(StrEnum):
    MORE = "more"
    LESS = "less"
    CHIGG = "chigg"


@dataclass(frozen=True, slots=True)
class Call:
    direction: Direction
    values: tuple[int, ...]
    """What each die counts for, such as 60 60 3."""
    throws: int

    @property
    def number(self) -> int:
        return sum(self.values)

    @property
    def bars_hundreds(self) -> bool:
        two_sixties = self.values.count(RAISED[6]) >= 2
        return self.direction is Direction.MORE and two_sixties and RAISED[1] not in self.values

    def rank(self, values: tuple[int, ...], throws: int) -> Rank:
        """Of a hand under this call: a chigg, then the number, then the fewer throws."""
        if values == CHIGG:
            return _ABOVE_ANY_NUMBER, -throws
        return -sum(values) if self.direction is Direction.LESS else sum(values), -throws

    def __str__(self) -> str:
        return "chigg" if self.direction is Direction.CHIGG else f"{self.direction} {self.number}"


class Shown(NamedTuple):
    """A hand that has been played out: a call, or an answer."""

    seat: int
    values: tuple[int, ...]
    throws: int

    @property
    def number(self) -> int:
        return sum(self.values)

    @property
    def dice(self) -> Faces:
        return tuple(_FACE_OF.get(value, value) for value in self.values)


def readings(dice: Faces) -> dict[int, tuple[int, ...]]:
    """Every number that the dice can be called as, with each die's value in it."""
    options = [(face, RAISED[face]) if face in RAISED else (face,) for face in dice]
    return {sum(values): values for values in product(*options)}


def calls(dice: Faces, throws: int) -> list[Call]:
    """Every call that these dice allow."""
    if dice == CHIGG:
        return [Call(Direction.CHIGG, CHIGG, throws)]
    ways = (Direction.MORE, Direction.LESS)
    return [Call(way, values, throws) for values in readings(dice).values() for way in ways]


def answer_values(call: Call, dice: Faces) -> tuple[int, ...]:
    """What each die of an answer counts for, in its player's favour."""
    if call.direction is Direction.LESS or dice == CHIGG:
        return dice
    return tuple(
        face if face == 1 and call.bars_hundreds else RAISED.get(face, face) for face in dice
    )


def in_order(call: Call, hands: Sequence[Shown]) -> list[Shown]:
    """The best first. They come in the order of play, and of two equals the later is worse."""
    return sorted(hands, key=lambda hand: call.rank(hand.values, hand.throws), reverse=True)
