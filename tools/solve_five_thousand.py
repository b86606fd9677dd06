"""Solve 5000 for one and for two players, by value iteration over all scores at once."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from game.cartridges.five_thousand.chances import LEADS, SCORES, Chances
from game.cartridges.five_thousand.odds import DICE_COUNTS, odds
from game.cartridges.five_thousand.rules import DICE, GOAL, OPENING, STEP
from game.cartridges.five_thousand.scoring import STRAIGHT_POINTS

Values = NDArray[np.float64]
TOLERANCE = 1e-9
_SCORES = np.array(SCORES)


def solve() -> Chances:
    chase = _solve_chase()
    first, second = _solve_duel(chase)
    runs = (first, second, chase, _solve_solo())
    return Chances(*(run.ravel().tolist() for run in runs))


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


def _banked(gain: int) -> NDArray[np.int64]:
    """Every score after banking, unchanged where that would not open."""
    return np.where(_SCORES + gain >= OPENING, _SCORES + gain, _SCORES)


def _solve_chase() -> Values:
    leads = np.array(LEADS)
    return _turn(np.zeros(len(leads)), lambda gain: (np.sign(gain - leads) + 1) / 2, ceiling=1)


def _solve_duel(chase: Values) -> tuple[Values, Values]:
    """Rows are the mover's score, and columns the other's."""

    def sweep(others_turn: Values, at_goal: Callable[[NDArray[np.int64]], Values]) -> Values:
        reached = np.arange(GOAL, GOAL + LEADS.stop, STEP)
        totals = np.concatenate([_SCORES, reached])
        worth = np.vstack([1 - others_turn.T, at_goal(reached[:, None] - _SCORES)])
        return _turn(
            1 - others_turn.T.copy(),
            lambda gain: worth[np.searchsorted(totals, _banked(gain))],
            ceiling=1,
        )

    first = second = np.full((len(SCORES), len(SCORES)), 0.5)
    while True:
        before = first
        second = sweep(first, lambda leads: np.ones(leads.shape))
        first = sweep(second, lambda leads: 1 - chase.take(leads // STEP, mode="clip"))
        if np.abs(first - before).max() < TOLERANCE:
            return first, second


def _solve_solo() -> Values:
    def sweep(turns: Values) -> Values:
        worth = np.append(-turns, 0.0)  # the last entry stands for every score from the goal on
        return 1 - _turn(-turns, lambda gain: worth[np.searchsorted(_SCORES, _banked(gain))], 0)

    turns = np.zeros(len(SCORES))
    while True:
        before, turns = turns, sweep(turns)
        if np.abs(turns - before).max() < TOLERANCE:
            return turns
