"""What a game's rules must offer. They are pure: a state goes in, a new state comes out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from game.core.move import Faces, IllegalMoveError, Move, Plan


class State(Protocol):
    """A frozen position. Seats count from 0."""

    @property
    def to_move(self) -> int | None:
        """Whose move it is; None when it is nobody's, as after the game."""

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""


S = TypeVar("S", bound=State)

Events = tuple[object, ...]
"""What a move brought about, as each game's own small dataclasses."""


@dataclass(frozen=True)
class Operands:
    """The numbers that follow a verb in a record."""

    fewest: int = 0
    most: int = 0
    are_faces: bool = True


@dataclass(frozen=True)
class Throw:
    """A move of chance: its verb, and how many dice it takes."""

    verb: str
    dice: int


class Rules(Protocol[S]):
    name: str
    seats: range
    verbs: Mapping[str, Operands]

    def start(self, seats: int, handicap: tuple[int, ...] | None = None) -> S:
        """The first position. Raises IllegalMoveError for a handicap that cannot occur."""

    def apply(self, state: S, move: Move) -> tuple[S, Events]:
        """Check a move, and return the position after it. Raises IllegalMoveError."""

    def legal_moves(self, state: S) -> list[Move]:
        """Every move that is allowed now, a throw as its bare request."""

    def next_throw(self, state: S) -> Throw | None:
        """The throw that is allowed now, if any."""

    def standing(self, state: S) -> dict[str, object]:
        """The game's own keys of `replay --json`."""

    def describe(self, state: S, names: Sequence[str]) -> list[str]:
        """The position as lines for a person."""


def throw_made_by(rules: Rules[S], state: S, move: Move) -> Throw | None:
    """The throw that `move` is, with its faces or without, if it is the one that is allowed."""
    throw = rules.next_throw(state)
    return throw if throw and move.verb == throw.verb else None


def requested_throw(rules: Rules[S], state: S, move: Move) -> Throw | None:
    """The throw that `move` asks for, if it is the bare request for one that is allowed."""
    return None if move.numbers else throw_made_by(rules, state, move)


def require_legal(rules: Rules[S], state: S, plan: Plan) -> None:
    """Check a whole plan before any of it is played. Any faces will do for its throw."""
    for move in plan:
        throw = requested_throw(rules, state, move)
        state, _ = rules.apply(state, Move(throw.verb, (1,) * throw.dice) if throw else move)


def require(condition: object, reason: str) -> None:
    if not condition:
        raise IllegalMoveError(reason)


def require_dice(faces: Faces, count: int) -> None:
    wanted = "1 die" if count == 1 else f"{count} dice"
    require(len(faces) == count, f"this throw takes {wanted}, not {len(faces)}")
    require(all(1 <= face <= 6 for face in faces), "a die shows 1 to 6")


def require_among(chosen: Faces, faces: Faces) -> None:
    if Counter(chosen) - Counter(faces):
        raise IllegalMoveError(f"{spell(chosen)} is not among the dice {spell(faces)}")


def spell(faces: Faces) -> str:
    return " ".join(map(str, faces))
