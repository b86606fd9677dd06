"""Solve 5000 for one and for two players, under any rules.

Without a penalty no score ever falls, so positions are solved from the end of the game backwards,
all those with one sum of scores at once. A penalty leads back, and then that sweep is repeated.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.cartridges.five_thousand.ai.chances import (
    LEADS,
    MOST_PENALTIES,
    Chances,
    Rival,
    Standing,
    final_share,
    standings,
)
from game.cartridges.five_thousand.ai.odds import all_odds
from game.cartridges.five_thousand.rules import Offer
from game.cartridges.five_thousand.rules.house import ORIGINAL, STEP, HouseRules
from game.core.game import think
from game.core.solved import Row

Values = NDArray[np.float64]
Integers = NDArray[np.int64]
TOLERANCE = 1e-8
_BITS, _FINE_BITS = 16, 24
_PENALTY_TOLERANCE = 1e-5
_LONGEST_CHAIN = 6000
"""Under `piggyback` no bank is ever safe, so a turn is followed only so far past the target."""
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
    """The value of every start of a turn. It is an `Outlook`, also for rules that have no table."""

    def __init__(self, house: HouseRules) -> None:
        self.house = house
        self._standings = places = standings(house)
        self._places = {standing: place for place, standing in enumerate(places)}
        self.size = len(places)
        self._scores = np.array([standing.score for standing in places])
        self._least = np.array([house.least_bank(standing.is_open) for standing in places])
        self._open = np.array([standing.is_open for standing in places])
        self._rooms = np.array([house.room(standing.score) for standing in places])
        self._busted = np.array([self._place(standing.after(0, house)) for standing in places])
        scores = range(places[0].score, house.target + STEP, STEP)
        self._banked = np.array([self._place(Standing(score, True)) for score in scores])
        """The place of a player who has just banked, by score. From the target on it is `size`."""
        self._answered = np.array(_ANSWERED[house.ending])
        self.tables = np.full((len(self._answered), self.size, self.size), 0.5)
        """The mover's chance by seat, own place and the other's. Some endings treat seats alike."""
        self.solo = np.zeros(self.size + 1)
        self._chase = last_turn(house, house.least_bank(is_open=True))[:, -1]
        if house.piggyback == "yes":
            self._heirs = np.zeros((*self.tables.shape, len(scores), house.dice))
            """The mover's chance on rolling with points in hand: also by those, and the dice."""

    def rows(self) -> list[Row]:
        """As `Chances` reads them."""
        if self.house.penalty or self.house.piggyback == "yes":
            raise ValueError("a table has no room for a count of busts, or for an offer")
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

    def chance(self, own: Standing, rivals: tuple[Rival, ...], left: Offer | None = None) -> float:
        [(other, answered, _)] = rivals
        if other.score >= self.house.target:
            return final_share(own.score, other.score)
        house, lead = self.house, own.score - other.score
        if left and not (other.is_open and left.points < house.room(other.score)):
            left = None
        if own.score < house.target:
            cell = -1 if answered else 0, self._place(other), self._place(own)
            fresh = self.tables[cell]
            heir = self._heirs[*cell, left.points // STEP, left.dice - 1] if left else 0
        elif answered and lead in LEADS:
            fresh, need = self._chase[lead // STEP], max(0, lead - left.points) if left else 0
            heir = last_turn(house, STEP)[need // STEP, left.dice - 1] if left else 0
        else:
            return 1
        return float(1 - max(fresh, heir))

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
            return self._after_turn(seat, self._banked_place(totals), totals, other, gains)

        bust = 1 - self.tables[self._after_bust(seat, own, other)]
        rolling = turn(self.house, bust, bank, self._least[own], self._rooms[own], best=1)
        if self.house.piggyback == "yes":
            self._heirs[seat, own, other] = rolling[: self._heirs.shape[3]].transpose(2, 0, 1)
        first_roll: Values = rolling[0, -1]
        return first_roll

    def solo_turns(self, own: Integers) -> Values:
        def bank(gains: Integers) -> Values:
            return -self.solo[self._banked_place(self._scores[own] + gains)][:, None]

        bust = -self.solo[self._busted[own]]
        rolling = turn(self.house, bust, bank, self._least[own], self._rooms[own], best=0)
        first_roll: Values = 1 - rolling[0, -1]
        return first_roll

    def _after_turn(
        self, seat: Integers, own: Integers, totals: Integers, other: Integers, gains: Integers
    ) -> Values:
        """The chance of a seat that has gained so much: by gain, dice left and position."""
        goes_on, leads = totals < self.house.target, totals - self._scores[other]
        cells = (seat + 1) % len(self.tables), other, np.minimum(own, self.size - 1)
        caught = self._chase.take(leads // STEP, mode="clip") * (leads < LEADS.stop)
        others = np.where(goes_on, self.tables[cells], caught)[:, None]
        if self.house.piggyback == "yes":
            rows = np.minimum(gains // STEP, self._heirs.shape[3] - 1)
            last = last_turn(self.house, STEP).take((leads - gains) // STEP, axis=0, mode="clip")
            heirs = np.where(goes_on[..., None], self._heirs[*cells, rows], last)
            heirs *= (self._open[other] & (gains < self._rooms[other]))[..., None]
            heirs[..., -1] = 0  # all the dice are no offer
            others = np.maximum(others, heirs.transpose(0, 2, 1))
        worth: Values = 1 - others * (goes_on | self._answered[seat])[:, None]
        return worth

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

    def _banked_place(self, totals: Integers) -> Integers:
        rows: Integers = (totals - self._scores[0]) // STEP
        return self._banked.take(rows, mode="clip")

    def _place(self, standing: Standing) -> int:
        score = max(standing.score, self._standings[0].score)
        return self._places.get(standing._replace(score=score), self.size)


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
    wins: Values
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
        np.array([[each.wins] for each in odds]),
        np.array([[each.offers.get(kind, 0) for kind in kinds] for each in odds]),
        [np.array([p[n] for p in places if n < len(p)]) for n in range(len(places[0]))],
        max(map(max, places)) // house.dice,
    )


def turn(
    house: HouseRules,
    bust: Values,
    bank: Callable[[Integers], Values],
    least: Integers,
    room: Values,
    best: float,
    horizon: int = LEADS.stop,
) -> Values:
    """ai/turn.py in NumPy, for an array of positions. `best` is what a won game is worth.

    Both `bank` and the result, the value of rolling, go by points in hand, dice and position.
    """
    rolls, dice, chained = _rolls(house), house.dice, house.piggyback == "yes"
    gains = np.arange(0, house.target + (_LONGEST_CHAIN if chained else horizon), STEP)[:, None]
    may_bank = (gains >= np.minimum(least, room)) & (gains <= room)
    banked = np.where(may_bank[:, None], bank(gains), bust)
    # From `top` on, not even the best end of all would pay for the smallest risk of a bust.
    risk = rolls.busts[-1]
    enough = risk * bust.real + (1 - risk) * best - TOLERANCE
    unsettled = ((banked.real < enough) & (gains <= room)[:, None]).any(axis=(1, 2))
    top = 1 + int(np.flatnonzero(unsettled).max(initial=0))
    if chained:  # an heir may begin with any points
        top = max(top, (house.target + MOST_PENALTIES * house.penalty) // STEP + 1)
    rows = np.minimum(np.arange(top + rolls.reach + 1), len(gains) - 1)
    values = np.broadcast_to(banked[rows], (len(rows), dice, len(bust))).copy()
    must = (gains[rows] < room) & (house.hot_dice == "must")
    values[:, -1] += must * risk * (bust - values[:, -1])
    rolling, sure = np.empty_like(values[:top]), rolls.busts * bust + rolls.wins * best
    for row in reversed(range(top)):
        ahead = values[row:].reshape(-1, len(bust))
        most = ahead[rolls.cells[0]]
        for cells in rolls.cells[1:]:
            np.maximum(most[: len(cells)], ahead[cells], out=most[: len(cells)])
        rolled = rolling[row] = rolls.chances @ most + sure
        np.maximum(rolled, banked[rows[row]], out=values[row])
        np.copyto(values[row, -1], rolled[-1], where=must[row])
        np.copyto(values[row], bust, where=gains[rows[row]] > room)
    return rolling


@cache
def last_turn(house: HouseRules, least: int, tie: float = 0.5) -> Values:
    """The chance to make up a lead, by that lead and the dice to begin with.

    Whoever is not open has the whole target to make up, which is enough to open.
    """
    leads = np.array(LEADS)
    room = np.array([house.room(house.target - lead) for lead in LEADS])

    def bank(gains: Integers) -> Values:
        return np.where(gains == leads, tie, gains > leads)[:, None]

    chances: Values = turn(house, np.zeros(len(leads)), bank, np.array(least), room, best=1)[0].T
    return chances
