"""Playing for the most points in the long run.

Where a third bust in a row is punished, the first two cost something too: they bring it nearer.
"""

from dataclasses import replace
from itertools import pairwise

from game.cartridges.five_thousand.ai.turn import Stakes, solve_turn
from game.cartridges.five_thousand.rules.house import HouseRules
from game.core.game import Thinking, remembered

_SHORT_HORIZON = 2000
"""What lies beyond adds nearly the same to a turn whatever a bust costs."""
_HALVINGS = 24


def average_turn(house: HouseRules, bust: float = 0) -> Thinking[float]:
    """Roughly, what an open player's turn brings when a bust is worth so much."""
    stakes = Stakes(bust, float, house.least_bank(is_open=True), house=house)
    turn = yield from solve_turn(replace(stakes, horizon=_SHORT_HORIZON))
    return turn.rolling(0, house.dice)


@remembered(most=16)
def bust_values(house: HouseRules) -> Thinking[tuple[float, float, float]]:
    """What the first, second and third bust in a row are worth in points, against a bank of 0."""
    third = -house.penalty
    if not third:
        return 0, 0, 0
    averages: dict[float, float] = {}
    first, second = 0.0, float(third)
    for _ in range(2):  # the second time with the averages at the first answer
        for bust in (first, second):
            averages[bust] = yield from average_turn(house, bust)
        first, second = _balance(averages, third)
    return first, second, third


def _balance(averages: dict[float, float], third: int) -> tuple[float, float]:
    """A bust is worth what the next turn then brings, less the long-run average of a turn."""
    low, high = averages[third], averages[0]
    for _ in range(_HALVINGS):
        long_run = (low + high) / 2
        second = averages[third] - long_run
        first = _between(averages, second) - long_run
        low, high = (long_run, high) if _between(averages, first) > long_run else (low, long_run)
    return first, second


def _between(known: dict[float, float], at: float) -> float:
    spans = list(pairwise(sorted(known)))
    left, right = next((span for span in spans if at <= span[1]), spans[-1])
    return known[left] + (known[right] - known[left]) * (at - left) / (right - left)
