"""Solve 5000 for one and for two players, under any rules.

Without a penalty no score ever falls, so positions are solved from the end of the game backwards,
all those with one sum of scores at once. A penalty leads back, and then that sweep is repeated.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.cartridges.five_thousand.ai.chances import LEADS, Chances, Standing, final_share
from game.cartridges.five_thousand.ai.odds import all_odds
from game.cartridges.five_thousand.rules.house import BUSTS_TO_PENALTY, ORIGINAL, STEP, HouseRules
from game.core.game import think
from game.core.solved import Row

Values = NDArray[np.float64]
Integers = NDArray[np.int64]
TOLERANCE = 1e-8
_BITS, _FINE_BITS = 16, 24
_PENALTY_TOLERANCE = 1e-5
_MOST_PENALTIES = 3
"""A score is taken to fall no further below 0 than so many penalties."""
_MOST_CELLS = 400
"""Positions to a call of NumPy: more would not fit the processor's cache."""
_STEEPEST = 0.98
"""A slope is the chance to bust. One of 1 would leave its line without an end."""
_STEPS_ALONG_A_LINE = 100
_ANSWERED = {"round": (True, False), "last-turn": (True,), "first": (False,)}
"""For each seat: whether the other still plays when it reaches the target."""


def solution(house: HouseRules) -> "Solution":
    game = Solution(house)
    while game.sweep() > _PENALTY_TOLERANCE and house.penalty:
        pass
    return game


class Solution:
    """The value of every start of a turn. It is an `Outlook`, also for rules with a penalty."""

    def __init__(self, house: HouseRules) -> None:
        self.house = house
        self._standings = standings = _standings(house)
        self._places = {standing: place for place, standing in enumerate(standings)}
        self.size = len(standings)
        self._scores = np.array([standing.score for standing in standings])
        self._least = np.array([house.least_bank(standing.is_open) for standing in standings])
        self._busted = np.array([self._place(standing.after(0, house)) for standing in standings])
        scores = range(standings[0].score, house.target + STEP, STEP)
        self._banked = np.array([self._place(Standing(score, True)) for score in scores])
        """The place of a player who has just banked, by score. From the target on it is `size`."""
        self._answered = np.array(_ANSWERED[house.ending])
        self.tables = np.full((len(self._answered), self.size, self.size), 0.5)
        """The mover's chance by seat, own place and the other's. Some endings treat seats alike."""
        self.solo = np.zeros(self.size + 1)
        self._chase = _last_turn(house)

    def rows(self) -> list[Row]:
        """As `Chances` reads them."""
        if self.house.penalty:
            raise ValueError("a table has no room for the busts that count towards a penalty")
        bits = _FINE_BITS if self.house == ORIGINAL else _BITS
        return [
            *(
                Row(f"{seat} {score}", row.tolist(), bits)
                for seat, table in enumerate(self.tables)
                for score, row in zip(self._scores, table, strict=True)
            ),
            Row("chase", self._chase.tolist(), 40),
            Row("alone", (1 / self.solo[:-1]).tolist(), 28),
        ]

    def error_of(self, chances: Chances) -> float:
        """How far one more turn in front of a table moves it. The solution stays where it is."""
        for seat, table in enumerate(self.tables):
            table[:] = [chances.rows[f"{seat} {score}"] for score in self._scores]
        self.solo[:-1] = np.reciprocal(chances.rows["alone"])
        cells = np.indices(self.tables.shape).reshape(3, -1)
        errors = (
            self.turns(*cells) - self.tables.ravel(),
            self.solo_turns(np.arange(self.size)) - self.solo[:-1],
            self._chase - chances.rows["chase"],
        )
        return float(np.abs(np.concatenate(errors)).max())

    def duel(self, own: Standing, other: Standing, answered: bool) -> float:
        if max(own.score, other.score) < self.house.target:
            others_table = self.tables[-1 if answered else 0]
            return float(1 - others_table[self._place(other), self._place(own)])
        if not answered:
            return final_share(own.score, other.score)
        return float(1 - self._caught(np.array(own.score - other.score)))

    def alone(self, own: Standing) -> float:
        return float(self.solo[self._place(own)])

    def sweep(self) -> float:
        """Solve every position from those nearer the end. Returns the largest change."""
        before = self.tables.copy()
        for score in np.unique(self._scores)[::-1]:
            self._settle_solo(np.flatnonzero(self._scores == score))
        sums = np.broadcast_to(self._scores[:, None] + self._scores, self.tables.shape)
        for total in np.unique(sums)[::-1]:
            self._settle_duels(*np.nonzero(sums == total))
        return float(np.abs(self.tables - before).max())

    def turns(self, seat: Integers, own: Integers, other: Integers) -> Values:
        """The mover's chance in these positions, by the values that the tables now have."""
        if len(own) > _MOST_CELLS:
            halves = zip(*(np.array_split(each, 2) for each in (seat, own, other)), strict=True)
            return np.concatenate([self.turns(*half) for half in halves])

        def bank(gains: Integers) -> Values:
            totals = self._scores[own] + gains
            place = np.minimum(self._banked_place(totals), self.size - 1)
            at_target = 1 - self._answered[seat] * self._caught(totals - self._scores[other])
            goes_on = 1 - self.tables[(seat + 1) % len(self.tables), other, place]
            worth: Values = np.where(totals < self.house.target, goes_on, at_target)
            return worth

        bust = 1 - self.tables[self._after_bust(seat, own, other)]
        return _turn(self.house, bust, bank, self._least[own], ceiling=1)

    def solo_turns(self, own: Integers) -> Values:
        def bank(gains: Integers) -> Values:
            worth: Values = -self.solo[self._banked_place(self._scores[own] + gains)]
            return worth

        bust = -self.solo[self._busted[own]]
        return 1 - _turn(self.house, bust, bank, self._least[own], ceiling=0)

    def _settle_duels(self, seat: Integers, own: Integers, other: Integers) -> None:
        if not self.house.penalty:  # a good first guess: the same lead, one step nearer the end
            nearer = (np.minimum(place + 1, self.size - 1) for place in (own, other))
            self.tables[seat, own, other] = self.tables[seat, *nearer]
        cells, busted = (seat, own, other), self._after_bust(seat, own, other)
        _settle(self.tables, cells, busted, lambda: self.turns(*cells), self._tolerance)

    def _settle_solo(self, own: Integers) -> None:
        if not self.solo[own].any():  # a first guess
            self.solo[own] = self.solo[own[-1] + 1] + 1
        busted = (self._busted[own],)
        _settle(self.solo, (own,), busted, lambda: self.solo_turns(own), self._tolerance)

    @property
    def _tolerance(self) -> float:
        return _PENALTY_TOLERANCE if self.house.penalty else 100 * TOLERANCE

    def _after_bust(self, seat: Integers, own: Integers, other: Integers) -> tuple[Integers, ...]:
        return (seat + 1) % len(self.tables), other, self._busted[own]

    def _caught(self, leads: Integers) -> Values:
        return self._chase.take(leads // STEP, mode="clip") * (leads < LEADS.stop)

    def _banked_place(self, totals: Integers) -> Integers:
        rows: Integers = (totals - self._scores[0]) // STEP
        return self._banked.take(rows, mode="clip")

    def _place(self, standing: Standing) -> int:
        score = max(standing.score, self._standings[0].score)
        return self._places.get(standing._replace(score=score), self.size)


def _standings(house: HouseRules) -> list[Standing]:
    """Every one from which a turn can start, the lowest first."""
    if not house.penalty:
        return [Standing(0, False), *(Standing(score, True) for score in house.head_starts)]
    lowest = -_MOST_PENALTIES * house.penalty
    return sorted(
        Standing(score, is_open, busts)
        for is_open, scores in (
            (False, range(lowest, 1, house.penalty)),
            (True, range(lowest, house.target, STEP)),
        )
        for score in scores
        for busts in range(BUSTS_TO_PENALTY)
    )


def _settle(
    table: Values,
    cells: tuple[Integers, ...],
    busted: tuple[Integers, ...],
    turns: Callable[[], Values],
    tolerance: float,
) -> None:
    """Solve cells that depend on each other through a bust, by the secant method.

    A turn's value is nearly linear in that of a bust, and the line is cheap to follow to its end.
    """
    slope = np.zeros(len(cells[0]))
    bust, value = table[busted], turns()
    while True:
        for _ in range(_STEPS_ALONG_A_LINE):
            table[cells] = value + slope * (table[busted] - bust)
        step, bust = table[busted] - bust, table[busted]
        if np.abs(step).max() < tolerance:
            return
        before, value = value, turns()
        np.divide(value - before, step, out=slope, where=np.abs(step) > tolerance / 1000)
        slope = slope.clip(-_STEEPEST, _STEEPEST)


@dataclass(frozen=True)
class _Rolls:
    """The odds of every number of dice, as arrays."""

    busts: Values
    chances: Values
    """By the dice rolled and the kind of roll."""
    cells: list[Integers]
    """Each kind's first option, then the second of those that have one, and so on."""
    reach: int
    """In rows."""


@cache
def _rolls(house: HouseRules) -> _Rolls:
    odds = think(all_odds(house))
    kinds = sorted({kind for each in odds for kind in each.offers}, key=lambda k: (-len(k), k))
    places = [[gain // STEP * house.dice + dice - 1 for gain, dice in kind] for kind in kinds]
    return _Rolls(
        np.array([[each.bust] for each in odds]),
        np.array([[each.offers.get(kind, 0) for kind in kinds] for each in odds]),
        [np.array([p[n] for p in places if n < len(p)]) for n in range(len(places[0]))],
        max(map(max, places)) // house.dice,
    )


def _turn(
    house: HouseRules,
    bust: Values,
    bank: Callable[[Integers], Values],
    least: Integers,
    ceiling: float,
) -> Values:
    """The value of a turn before its first roll, for an array of positions: ai/turn.py in NumPy."""
    rolls, must = _rolls(house), house.hot_dice == "must"
    gains = np.arange(0, house.target + LEADS.stop, STEP)[:, None]
    banked = np.where(gains >= least, bank(gains), bust)
    # From `top` on, not even the best end of all would pay for the smallest risk of a bust.
    risk = rolls.busts[-1]
    unsettled = (banked < risk * bust + (1 - risk) * ceiling - TOLERANCE).any(axis=1)
    top = 1 + int(np.flatnonzero(unsettled).max(initial=0))
    rows = banked.take(np.arange(top + rolls.reach + 1), axis=0, mode="clip")
    values = np.repeat(rows, house.dice, axis=0)
    if must:
        values[house.dice - 1 :: house.dice] += risk * (bust - rows)
    for row in reversed(range(top)):
        ahead = values[row * house.dice :]
        best = ahead[rolls.cells[0]]
        for cells in rolls.cells[1:]:
            np.maximum(best[: len(cells)], ahead[cells], out=best[: len(cells)])
        rolled: Values = rolls.chances @ best + rolls.busts * bust
        np.maximum(rolled, banked[row], out=ahead[: house.dice])
        if must:
            ahead[house.dice - 1] = rolled[-1]
    first_roll: Values = rolled[-1]
    return first_roll


@cache
def _last_turn(house: HouseRules) -> Values:
    """Whoever is not open has the whole target to make up, which is enough to open."""
    leads, least = np.array(LEADS), np.array(house.least_bank(is_open=True))
    return _turn(
        house, np.zeros(len(leads)), lambda gains: (np.sign(gains - leads) + 1) / 2, least, 1
    )
