"""Solve 5000 for one and for two players, by value iteration over all scores at once."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.cartridges.five_thousand.ai.chances import LEADS, SCORES, Chances
from game.cartridges.five_thousand.ai.odds import DICE_COUNTS, odds
from game.cartridges.five_thousand.rules import DICE, GOAL, OPENING, STEP
from game.cartridges.five_thousand.rules.scoring import STRAIGHT_POINTS

Values = NDArray[np.float64]
Integers = NDArray[np.int64]
TOLERANCE = 1e-8
_SCORES = np.array(SCORES)


def solve() -> Chances:
    even = [0.5] * len(SCORES) ** 2
    chances = Chances(even, even, chase=[0.0] * len(LEADS), solo=[0.0] * len(SCORES))
    while True:
        before, chances = chances, improve(chances)
        if distance(before, chances) < TOLERANCE:
            return chances


def improve(chances: Chances) -> Chances:
    """Play one more round in front of these values. The solution is what this leaves unchanged."""
    chase = _last_turn()
    first = np.reshape(chances.first, (len(SCORES), len(SCORES)))
    second = _duel_turn(first, lambda leads: np.ones(leads.shape))
    first = _duel_turn(second, lambda leads: 1 - chase.take(leads // STEP, mode="clip"))
    solo = _solo_turn(np.array(chances.solo))
    return Chances(*(run.ravel().tolist() for run in (first, second, chase, solo)))


def distance(one: Chances, other: Chances) -> float:
    pairs = zip(vars(one).values(), vars(other).values(), strict=True)
    return max(float(np.abs(np.subtract(*pair)).max()) for pair in pairs)


def _turn(bust: Values, bank: Callable[[int], Values], ceiling: float) -> Values:
    """The value of a turn before its first roll, for an array of positions.

    Where points cannot be banked, `bank` gives the value of a bust, which rolling always equals.
    """
    # From `top` on, not even the best end of all would pay for the smallest risk of a bust.
    enough = odds(DICE).bust * bust + (1 - odds(DICE).bust) * ceiling
    top = STEP
    while (bank(top) < enough - TOLERANCE).any():
        top += STEP
    values: dict[tuple[int, int], Values] = {}
    for in_hand in range(top + STRAIGHT_POINTS, 0, -STEP):
        banked = bank(in_hand)
        for dice in DICE_COUNTS:
            rolled = _roll(values, bust, in_hand, dice) if in_hand < top else banked
            values[in_hand, dice] = np.maximum(banked, rolled)
    return _roll(values, bust, 0, DICE)


def _roll(values: dict[tuple[int, int], Values], bust: Values, in_hand: int, dice: int) -> Values:
    total = odds(dice).bust * bust
    for options, chance in odds(dice).offers.items():
        best, *others = (values[in_hand + gain, left] for gain, left in options)
        for other in others:
            best = np.maximum(best, other)
        total += chance * best
    return total


def _banked(gain: int) -> Integers:
    """Every score after banking, unchanged where that would not open."""
    return np.where(_SCORES + gain >= OPENING, _SCORES + gain, _SCORES)


@cache
def _last_turn() -> Values:
    leads = np.array(LEADS)
    return _turn(np.zeros(len(leads)), lambda gain: (np.sign(gain - leads) + 1) / 2, ceiling=1)


def _duel_turn(others_turn: Values, at_goal: Callable[[Integers], Values]) -> Values:
    """Rows are the mover's score and columns the other's. `at_goal` takes the mover's lead."""
    reached = np.arange(GOAL, GOAL + LEADS.stop, STEP)
    totals = np.concatenate([_SCORES, reached])
    worth = np.vstack([1 - others_turn.T, at_goal(reached[:, None] - _SCORES)])
    bust = worth[: len(SCORES)]
    return _turn(bust, lambda gain: worth[np.searchsorted(totals, _banked(gain))], ceiling=1)


def _solo_turn(turns: Values) -> Values:
    worth = np.append(-turns, 0.0)  # the last entry stands for every score from the goal on
    return 1 - _turn(-turns, lambda gain: worth[np.searchsorted(_SCORES, _banked(gain))], ceiling=0)
