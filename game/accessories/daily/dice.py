"""The dice of a day. They must never change: people compare their results on them."""

from datetime import date
from hashlib import sha256
from typing import Any

from game.core.game import Game, Thinking
from game.core.header import Assistance, Header, Level, Seat
from game.core.match import Match, is_throw
from game.core.move import Faces, Move
from game.core.rules import requested_throw


def faces(day: date, turn: int, throw: int, count: int) -> Faces:
    """Turns and throws count from 1. Fewer dice show the first of the same faces.

    >>> faces(date(1988, 6, 15), turn=1, throw=1, count=5)
    (4, 3, 1, 5, 3)
    """
    # Not `random`, which may give other numbers in another version of Python.
    number = int.from_bytes(sha256(f"dice-st {day.isoformat()} {turn} {throw}".encode()).digest())
    return tuple(number // 6**place % 6 + 1 for place in range(count))


def new_match(game: Game[Any], day: date, seat: Seat) -> Match[Any]:
    return Match(game.rules, Header((seat,), assisted=frozenset({Assistance.DAILY}), date=day))


def day_of(game: Game[Any], match: Match[Any]) -> date | None:
    """The day whose dice this match is played with, if any."""
    header = match.header
    return header.date if game.ends_turn and Assistance.DAILY in header.assisted else None


def turns_played(game: Game[Any], match: Match[Any]) -> int:
    return len(_turn_ends(game, match))


def complete(game: Game[Any], match: Match[Any], move: Move) -> Move:
    """Give a bare throw the faces that its day has for it. Any other move comes back as it is."""
    day, throw = day_of(game, match), requested_throw(match.rules, match.state, move)
    if not (day and throw):
        return move
    ends = _turn_ends(game, match)
    thrown = sum(is_throw(match.rules, step) for step in match.steps[max(ends, default=0) :])
    return Move(throw.verb, faces(day, len(ends) + 1, thrown + 1, throw.dice))


def masters_game(game: Game[Any], day: date, name: str) -> Thinking[Match[Any]]:
    """`master` on that day's dice. He sees no further ahead than anybody else."""
    match, computer = new_match(game, day, Seat(name, Level.MASTER)), game.computer()
    while not match.over:
        for move in (yield from computer.choose(match.state, Level.MASTER)):
            match.play(complete(game, match, move))
    return match


def _turn_ends(game: Game[Any], match: Match[Any]) -> list[int]:
    assert game.ends_turn
    return [moves for moves, step in enumerate(match.steps, start=1) if game.ends_turn(step)]
