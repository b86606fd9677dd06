"""Who is at the table: the moves by which players go, come, are skipped or get a head start.

In these moves, as in a record, seats count from 1. A latecomer's seat is away from the start.
"""

from dataclasses import dataclass, replace

from game.cartridges.five_thousand.rules.house import HouseRules
from game.cartridges.five_thousand.rules.state import State, with_entry
from game.core.language import mark, tr
from game.core.move import IllegalMoveError
from game.core.rules import Events, require


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int


@dataclass(frozen=True, slots=True)
class Left:
    seat: int


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int


@dataclass(frozen=True, slots=True)
class HeadStart:
    seat: int
    points: int


def require_start(house: HouseRules, score: int) -> None:
    allowed = house.head_starts
    if score and score not in allowed:
        refusal = (
            mark("a starting score is 0, or a multiple of 50 from {least} to {most}, not {score}")
            if allowed
            else mark("under these rules a starting score is 0, not {score}")
        )
        most = allowed.stop - allowed.step
        raise IllegalMoveError(tr(refusal, least=allowed.start, most=most, score=score))


def skip(state: State) -> tuple[State, Events]:
    """The turn ends without its points. It is no bust."""
    return state.passed(), (Skipped(state.mover),)


def leave(state: State, number: int) -> tuple[State, Events]:
    seat = _seat(state, number)
    require(seat not in state.away, tr("this player is away already"))
    require(len(state.away) + 1 < len(state.scores), tr("the last player cannot go home"))
    require(
        state.scores[seat] < state.house.target,
        tr("this player has reached the target, and has only the result to wait for"),
    )
    after = replace(state, away=state.away | {seat})
    return after.passed() if seat == state.mover else after, (Left(seat),)


def join(state: State, number: int) -> tuple[State, Events]:
    seat = _seat(state, number)
    require(seat in state.away, tr("this player is at the table already"))
    require(not state.last_round, tr("the last round has begun"))
    return replace(state, away=state.away - {seat}), (Joined(seat),)


def head_start(state: State, number: int, score: int) -> tuple[State, Events]:
    seat = _seat(state, number)
    require(not state.last_round, tr("the last round has begun"))
    require_start(state.house, score)
    if state.house.overshoot == "bust" and seat == state.mover and (state.roll or state.temporary):
        raise IllegalMoveError(tr("the target must be hit exactly, so wait until this turn ends"))
    after = replace(state, scores=with_entry(state.scores, seat, score), sunk=state.sunk - {seat})
    return after, (HeadStart(seat, score),)


def _seat(state: State, number: int) -> int:
    seats = len(state.scores)
    require(
        1 <= number <= seats,
        tr("there is no seat {seat}; they count from 1 to {seats}", seat=number, seats=seats),
    )
    return number - 1
