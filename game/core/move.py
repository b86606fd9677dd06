"""Moves: the only way to change a game."""

from dataclasses import dataclass

FACES = range(1, 7)
Faces = tuple[int, ...]


class IllegalMoveError(ValueError):
    """The rules forbid this move now. The message says why, in words for the player."""


class UnreadableError(ValueError):
    """This text is not a line of a record."""


@dataclass(frozen=True, slots=True)
class Move:
    """One line of a record, such as `keep 1 5` or `call more 123`.

    A throw without faces, such as a bare `roll`, is the request to throw.
    """

    verb: str
    numbers: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.numbers)])


Plan = tuple[Move, ...]
"""One decision: the moves up to the next throw or the end of the turn."""

ROLL = Move("roll")

SKIP, LEAVE, JOIN, HEAD_START = "skip", "leave", "join", "head-start"
"""The verbs of seating.py. Their seats count from 1."""
TURN = "turn"
"""A whole turn in points, without its dice."""
RESIGN = "resign"
"""Every game has this verb: `Match` itself ends the game with it."""
