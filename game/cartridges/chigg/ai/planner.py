"""Every way to go on in a round of Chigg, with its chance to win that round.

Winning a round is always better than losing it, although the loser calls next. So the best play
for the round is the best play for the game, whatever the coins.
"""

from dataclasses import dataclass
from functools import cache, partial

from game.cartridges.chigg.ai.chances import calls, shipped
from game.cartridges.chigg.ai.turn import Turn, flips, holds, solve_turn
from game.cartridges.chigg.rules import CALL_CHIGG, FLIP, STAND, State, call, hold
from game.cartridges.chigg.rules.scoring import Call, Direction, judge
from game.core.game import Thinking, remembered
from game.core.move import ROLL, Faces, Move, Plan

SIGNIFICANT_DECIMALS = 9
"""Chances that differ only beyond this are equal, and the simpler plan comes first."""
_REMEMBERED_TURNS = 256


@dataclass(frozen=True)
class Option:
    plan: Plan
    chance: float


def answer_wins(made: Call, dice: Faces, throws: int) -> float:
    return float(judge(made, dice, throws).answer_wins)


def call_move(made: Call) -> Move:
    return CALL_CHIGG if made.direction is Direction.CHIGG else call(made.direction, made.number)


class Planner:
    """Ranks options, and remembers the latest turns that it has solved."""

    def __init__(self) -> None:
        self._solve = remembered(_REMEMBERED_TURNS)(_solve)

    def options(self, state: State, throws_ahead: int) -> Thinking[list[Option]]:
        """The best first, for a player who reckons with at most so many more throws."""
        key = state.call, state.throws, state.throws + min(throws_ahead, state.throws_left)
        throwing = (yield from self._solve(key)).throwing
        if not state.thrown:
            held = tuple(sorted(state.saved))
            return [Option((ROLL,), throwing[held, state.throws])]
        stops, throws = [], []
        for turned, dice in enumerate(flips(state.saved, state.thrown)):
            first = (FLIP,) * turned
            stops += [Option((*first, move), chance) for move, chance in _stops(state, dice)]
            for held in holds(dice) if state.throws_left else ():
                plan = (*first, hold(held), ROLL) if held else (*first, ROLL)
                throws.append(Option(plan, throwing[held, state.throws]))
        return sorted(stops + throws, key=lambda each: -round(each.chance, SIGNIFICANT_DECIMALS))


def _solve(key: tuple[Call | None, int, int]) -> Thinking[Turn]:
    answered, made, limit = key
    return solve_turn(partial(answer_wins, answered) if answered else _best_call_holds, made, limit)


def _stops(state: State, dice: Faces) -> list[tuple[Move, float]]:
    if state.call:
        return [(STAND, answer_wins(state.call, dice, state.throws))]
    return [(call_move(made), shipped().call_holds(made)) for made in calls(dice, state.throws)]


@cache
def _best_call_holds(dice: Faces, throws: int) -> float:
    return max(map(shipped().call_holds, calls(dice, throws)))
