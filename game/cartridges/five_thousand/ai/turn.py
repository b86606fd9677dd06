"""One turn of 5000, solved backwards for whatever its end is worth.

Points only grow within a turn, so the value of rolling with some points in hand follows from the
values of having more. Each strategy is this one solver with different `Stakes`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import NamedTuple

from game.cartridges.five_thousand.ai.odds import all_odds
from game.cartridges.five_thousand.rules import BANK, INHERIT, State, plan_of
from game.cartridges.five_thousand.rules.house import ORIGINAL, STEP, HouseRules
from game.core.game import Thinking, remembered, think
from game.core.move import ROLL, Faces, Plan

HORIZON = 15_000
"""How many more points are looked at, unless the stakes say otherwise."""
ROWS_PER_SLICE = 24
_RARE = 1e-7


@dataclass(frozen=True)
class Stakes:
    """What each end of a turn is worth to the mover."""

    bust: float
    bank: Callable[[int, int], float]
    """By the points banked and the dice left to roll. Those matter only under `piggyback`."""
    least: int
    """The fewest points that are banked."""
    win: float
    """Of a roll that wins at once."""
    house: HouseRules = ORIGINAL
    ceiling: float = inf
    """No end is worth more."""
    room: float = inf
    """More points than these are a bust."""
    rises_from: float = 0
    """From so many points on, `bank` never falls."""
    horizon: int = HORIZON


class Ends(NamedTuple):
    """How often a turn ends in each way. What is missing from 1 wins at once."""

    bust: float
    banks: list[float]
    """Of 50, 100 and so on."""


@dataclass(frozen=True)
class Option:
    """A way to go on: dice to keep, unless they are kept already, and then to bank or to roll."""

    kept: Faces
    banks: bool
    points: int
    """Of the whole turn, with the dice kept."""
    dice: int
    """Left to roll."""
    value: float
    inherits: bool = False

    @property
    def plan(self) -> Plan:
        last = BANK if self.banks else ROLL
        return (INHERIT, last) if self.inherits else plan_of(self.kept, last)


class _Throw(NamedTuple):
    """The odds of so many dice, laid out for a turn's values."""

    bust: float
    wins: float
    kinds: list[tuple[float, int, tuple[int, ...]]]
    """For each kind of roll: its chance, the cell of one option, and the cells of the others."""
    reach: int
    """No option has more points."""

    def expect(self, stakes: Stakes, ahead: list[float]) -> float:
        """The value of rolling, where `ahead` begins with the row of the points in hand."""
        total = self.bust * stakes.bust + self.wins * stakes.win
        for chance, first, others in self.kinds:
            best = ahead[first]
            for cell in others:  # the solver's inner loop: this is much faster than max()
                if ahead[cell] > best:
                    best = ahead[cell]
            total += chance * best
        return total


@dataclass(frozen=True)
class Turn:
    stakes: Stakes
    floor: int
    """The points in hand at the first row."""
    values: list[float] = field(default_factory=list)
    """With best play after a keep: a row for every 50 points, a column for the dice left."""
    _banked: dict[int, list[float]] = field(default_factory=dict)

    def banking(self, in_hand: int) -> list[float]:
        """By the dice left."""
        if in_hand not in self._banked:
            stakes, dice = self.stakes, self.stakes.house.dice
            if not stakes.least <= in_hand <= stakes.room:
                row = [stakes.bust] * dice
            elif stakes.house.piggyback == "yes":
                row = [stakes.bank(in_hand, left + 1) for left in range(dice)]
            else:
                row = [stakes.bank(in_hand, dice)] * dice
            self._banked[in_hand] = row
        return self._banked[in_hand]

    def rolling(self, in_hand: int, dice: int) -> float:
        throw, columns = self._throws[dice - 1], self.stakes.house.dice
        start, cells = (in_hand - self.floor) // STEP * columns, (throw.reach // STEP + 1) * columns
        ahead = self.values[start : start + cells]
        while len(ahead) < cells:
            ahead += self._last_row(in_hand + len(ahead) // columns * STEP)
        return throw.expect(self.stakes, ahead)

    def options(self, state: State) -> list[Option]:
        """All that the stakes allow, the best first. Among equals: to roll, with more points."""
        options = []
        for kept in state.selections or [()]:
            in_hand, dice = state.in_hand(kept), state.dice_after(kept)
            if in_hand >= self.stakes.least and not state.must_roll(kept):
                options.append(Option(kept, True, in_hand, dice, self.banking(in_hand)[dice - 1]))
            options.append(Option(kept, False, in_hand, dice, self.rolling(in_hand, dice)))
        if offer := state.offer:
            options.append(Option((), False, *offer, self.rolling(*offer), inherits=True))
        return sorted(options, key=lambda option: (-option.value, option.banks))

    def ends(self) -> Thinking[Ends]:
        """Follow best play forwards, from the first roll. The floor must be 0."""
        stakes, values, columns = self.stakes, self.values, self.stakes.house.dice
        reached, bust, banks = [0.0] * len(values), 0.0, [0.0] * (len(values) // columns)
        reached[columns - 1] = 1
        solved = len(banks) - self._throws[-1].reach // STEP - 1
        for cell, chance in enumerate(reached):
            if chance < _RARE:
                continue
            row, column = divmod(cell, columns)
            in_hand, start, throw = row * STEP, cell - column, self._throws[column]
            stops = in_hand >= stakes.least and values[cell] == self.banking(in_hand)[column]
            if in_hand > stakes.room:
                bust += chance
            elif stops or row >= solved:
                banks[row] += chance
            else:
                bust += chance * throw.bust
                for often, best, others in throw.kinds:
                    for other in others:
                        best = other if values[start + other] > values[start + best] else best
                    reached[start + best] += chance * often
                if column == columns - 1:
                    yield from _pause(in_hand, every=ROWS_PER_SLICE // 2)
        while banks and banks[-1] < _RARE:
            banks.pop()
        return Ends(bust, banks[1:])

    @cached_property
    def _throws(self) -> list[_Throw]:
        return think(_lay_out(self.stakes.house))

    def _must_roll_all(self, in_hand: int) -> bool:
        return self.stakes.house.hot_dice == "must" and in_hand < self.stakes.room

    def _last_row(self, in_hand: int) -> list[float]:
        """Beyond the solved rows one banks, or else after the one roll that the rules demand."""
        *row, all_dice = self.banking(in_hand)
        if self._must_roll_all(in_hand):
            all_dice += self._throws[-1].bust * (self.stakes.bust - all_dice)
        return [*row, all_dice]

    def _prepend_row(self, in_hand: int) -> None:
        values, columns = self.values, self.stakes.house.dice
        values[:0] = banked = self.banking(in_hand)
        rolled = [throw.expect(self.stakes, values) for throw in self._throws]
        values[:columns] = map(max, banked, rolled)
        if self._must_roll_all(in_hand):
            values[columns - 1] = rolled[-1]


def solve_turn(stakes: Stakes, floor: int = 0) -> Thinking[Turn]:
    """Solve a turn from `floor` points in hand upwards."""
    all_dice = (yield from _lay_out(stakes.house))[-1]
    turn, top = Turn(stakes, floor), floor
    banks_a_slice = ROWS_PER_SLICE * (1 if stakes.house.piggyback == "yes" else 4)
    # From here on, not even the best end of all would pay for the smallest risk of a bust.
    enough = all_dice.bust * stakes.bust + (1 - all_dice.bust) * stakes.ceiling
    while top < min(floor + stakes.horizon, stakes.room + STEP):
        if top >= stakes.rises_from and min(turn.banking(top)) >= enough:
            break
        top += STEP
        yield from _pause(top, every=banks_a_slice)
    for in_hand in range(top, top + all_dice.reach + STEP, STEP):
        turn.values.extend(turn._last_row(in_hand))
        yield from _pause(in_hand, every=banks_a_slice)
    for in_hand in reversed(range(floor, top, STEP)):
        turn._prepend_row(in_hand)
        yield from _pause(in_hand - floor, every=ROWS_PER_SLICE)
    return turn


def _pause(in_hand: int, every: int) -> Thinking[None]:
    if in_hand // STEP % every == 0:
        yield


@remembered(most=16)
def _lay_out(house: HouseRules) -> Thinking[list[_Throw]]:
    laid_out = []
    for odds in (yield from all_odds(house)):
        kinds = []
        for options, chance in odds.offers.items():
            first, *others = (gain // STEP * house.dice + dice - 1 for gain, dice in options)
            kinds.append((chance, first, tuple(others)))
        reach = max(gain for options in odds.offers for gain, _ in options)
        laid_out.append(_Throw(odds.bust, odds.wins, kinds, reach))
    return laid_out
