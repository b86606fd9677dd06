"""The third stars. They read only a record's moves and `standing`, and the player is seat 0."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple, cast

from game.core.match import Match
from game.core.move import Move

Feat = Callable[[Match[Any]], bool]


class Turn(NamedTuple):
    """The player's moves in a turn of 5000, or in a round of Chigg."""

    moves: list[Move]
    gain: int
    """In points, or in coins."""

    def times(self, verb: str) -> int:
        return sum(move.verb.startswith(verb) for move in self.moves)


def banks(points: int) -> Feat:
    return lambda match: any(turn.gain >= points for turn in _turns(match))


def rolls_fresh_dice(match: Match[Any]) -> bool:
    for turn in _turns(match):
        rolls = [len(move.numbers) for move in turn.moves if move.verb == "roll"]
        if rolls[0] in rolls[1:]:
            return True
    return False


def leaves_a_five(match: Match[Any]) -> bool:
    return any(
        kept.verb == "keep" and kept.numbers.count(5) < rolled.numbers.count(5)
        for turn in _turns(match)
        for rolled, kept in pairwise(turn.moves[:-2])
        if turn.gain > 0
    )


def banks_an_inheritance(match: Match[Any]) -> bool:
    return any(turn.times("inherit") and turn.gain > 0 for turn in _turns(match))


def never_busts_twice(match: Match[Any]) -> bool:
    return all(one.gain > 0 or other.gain > 0 for one, other in pairwise(_turns(match)))


def wins_from(points: int) -> Feat:
    return lambda match: 0 in match.state.winners and [*_turns(match)][-1].gain >= points


def wins_by(points: int) -> Feat:
    def leads(match: Match[Any]) -> bool:
        own, *others = _figures(match, match.state, "scores")
        return own - max(others) >= points

    return leads


def holds_an_early_call(match: Match[Any]) -> bool:
    return any(each.times("call") and each.times("roll") == 1 for each in _rounds_won(match))


def wins_a_round_with(verb: str) -> Feat:
    return lambda match: any(each.times(verb) for each in _rounds_won(match))


def takes_no_coin(match: Match[Any]) -> bool:
    return not any(_figures(match, step.after, "coins")[0] for step in match.steps)


def _turns(match: Match[Any]) -> Iterator[Turn]:
    for seat, run in groupby(match.steps, lambda step: step.before.to_move):
        if seat == 0:
            steps = list(run)
            before, after = (
                _figures(match, s, "scores") for s in (steps[0].before, steps[-1].after)
            )
            yield Turn([step.move for step in steps], after[0] - before[0])


def _rounds_won(match: Match[Any]) -> Iterator[Turn]:
    """A round ends when a coin moves."""
    moves: list[Move] = []
    for step in match.steps:
        moves += [step.move] * (step.before.to_move == 0)
        before, after = (_figures(match, state, "coins") for state in (step.before, step.after))
        if before != after:
            if after[0] <= before[0]:
                yield Turn(moves, after[0] - before[0])
            moves = []


def _figures(match: Match[Any], state: object, key: str) -> Sequence[int]:
    return cast("Sequence[int]", match.rules.standing(state)[key])
