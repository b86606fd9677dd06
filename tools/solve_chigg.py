"""Solve Chigg: the best answer to every call, then the round, then the game."""

from functools import partial

from game.cartridges.chigg.ai.chances import Chances, calls
from game.cartridges.chigg.ai.planner import answer_wins
from game.cartridges.chigg.ai.turn import HANDS, Finish, solve_turn
from game.cartridges.chigg.rules import COINS, MOST_THROWS, coins_after_losing
from game.core.game import think
from game.core.move import Faces
from game.core.solved import Row

BITS = 40
"""So fine that moves which are equally good come out equal."""
SWEEPS = 200
"""A coin can pass to and fro for ever, but each sweep shrinks the error by a quarter or more."""


def solve() -> list[Row]:
    rows: dict[str, list[float]] = {}
    for throws in range(1, MOST_THROWS + 1):
        distinct = {str(call): call for hand in HANDS for call in calls(hand, throws)}
        for name, call in distinct.items():
            rows.setdefault(name, []).append(_before_throwing(partial(answer_wins, call), throws))

    def best_call_holds(dice: Faces, throws: int) -> float:
        return max(map(Chances(rows).call_holds, calls(dice, throws)))

    game = _solve_game(_before_throwing(best_call_holds, MOST_THROWS))
    rows.update({f"calling {own} {other}": [value] for (own, other), value in game.items()})
    return [Row(name, rows[name], BITS) for name in sorted(rows)]


def _before_throwing(finish: Finish, limit: int) -> float:
    return think(solve_turn(finish, 0, limit)).throwing[(), 0]


def _solve_game(caller_wins: float) -> dict[tuple[int, int], float]:
    values = {(a, b): 0.5 for a in range(COINS) for b in range(COINS) if a + b <= COINS}

    def after_losing(own: int, other: int) -> float:
        return values.get(coins_after_losing(own, other), 0.0)

    for _ in range(SWEEPS):
        for own, other in values:
            won, lost = 1 - after_losing(other, own), after_losing(own, other)
            values[own, other] = caller_wins * won + (1 - caller_wins) * lost
    return values
