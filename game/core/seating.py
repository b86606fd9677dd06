"""Changes of who plays, in the middle of a game. Each raises IllegalMoveError or is saved.

Coming, going and a head start are moves, which a game's rules may offer. A name or a level is
part of the header, and changes there. The header always lists every seat.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.core.header import Assistance, Level, Seat, same_person
from game.core.language import tr
from game.core.match import Match, Step
from game.core.move import HEAD_START, JOIN, LEAVE, RESIGN, SKIP, IllegalMoveError, Move
from game.core.rules import Rules, require, scorepad

VERBS = frozenset({SKIP, LEAVE, JOIN, HEAD_START})


def is_offered(rules: Rules[Any]) -> bool:
    return VERBS.issubset(scorepad(rules).table_verbs)


def away(match: Match[Any]) -> frozenset[int]:
    """The seats that get no turns."""
    return scorepad(match.rules).away(match.state)


def score_of(match: Match[Any], seat: int) -> int:
    score: int = match.state.scores[seat]
    return score


def head_starts(rules: Rules[Any]) -> list[int]:
    """The scores that `give_head_start` takes, the lowest first."""
    return [0, *scorepad(rules).head_starts]


def skip(match: Match[Any]) -> None:
    match.play(Move(SKIP))


def leave(match: Match[Any], seat: int) -> None:
    match.play(Move(LEAVE, (seat + 1,)))


def join(match: Match[Any], seat: int) -> None:
    match.play(Move(JOIN, (seat + 1,)))


def give_up(match: Match[Any], seat: int) -> None:
    """In any game. It ends at once, and the others win."""
    match.play(Move(RESIGN, (seat + 1,)))


def give_head_start(match: Match[Any], seat: int, points: int) -> None:
    match.play(Move(HEAD_START, (seat + 1, points)))


def add_seat(match: Match[Any], newcomer: Seat) -> int:
    """A latecomer has the last seat, and has been away since the first move."""
    header, seat = match.header, len(match.header.seats)
    require(seat + 1 in match.rules.seats, tr("every seat is taken"))
    _require_free(match, newcomer.name)
    longer = replace(
        header,
        seats=(*header.seats, newcomer),
        handicap=header.handicap and (*header.handicap, 0),
        tally=header.tally and (*header.tally, 0),
    )
    moves = [step.move for step in match.steps]
    match.replay(longer, [Move(LEAVE, (seat + 1,)), *moves, Move(JOIN, (seat + 1,))])
    return seat


def is_arrival(step: Step[Any]) -> bool:
    """Somebody comes, or gets a head start before they have scored."""
    verb, numbers = step.move.verb, step.move.numbers
    return verb == JOIN or (verb == HEAD_START and not step.before.scores[numbers[0] - 1])


def rewind(match: Match[Any], moves: int) -> None:
    """Keep only the first moves. Whoever has arrived since stays at the table."""
    arrivals = [step.move for step in match.steps[moves:] if is_arrival(step)]
    match.rewind(moves)
    for move in arrivals:
        with suppress(IllegalMoveError):  # their leaving may have been taken back too
            match.play(move)


def rename(match: Match[Any], seat: int, name: str) -> None:
    _require_free(match, name, but=seat)
    _put(match, seat, replace(match.header.seats[seat], name=name))


def hand_over(match: Match[Any], seat: int, level: Level | None) -> None:
    """To the computer, or with None to a person. The seat keeps its name."""
    if level != match.header.seats[seat].level:
        match.mark_assisted(Assistance.STAND_IN)
        _put(match, seat, replace(match.header.seats[seat], level=level))


def rematch(match: Match[Any]) -> Match[Any]:
    """The next game at one screen: whoever went home stays there, and the next seat begins."""
    following = match.rematch()
    if not is_offered(match.rules):
        return following
    header = following.header
    everybody = [*range(1, len(header.seats)), 0]
    order = [seat for seat in everybody if seat not in away(match)]
    if all(header.seats[seat].level for seat in order):  # but somebody has asked for this game
        order = everybody
    seats = tuple(header.seats[seat] for seat in order)
    tally = tuple(following.tally[seat] for seat in order)
    return Match(match.rules, replace(header, seats=seats, tally=tally))


def _require_free(match: Match[Any], name: str, but: int | None = None) -> None:
    for seat, other in enumerate(match.header.names):
        require(
            seat == but or not same_person(name, other), tr("{name} has a seat already", name=other)
        )


def _put(match: Match[Any], index: int, seat: Seat) -> None:
    seats = match.header.seats
    match.amend(replace(match.header, seats=(*seats[:index], seat, *seats[index + 1 :])))
