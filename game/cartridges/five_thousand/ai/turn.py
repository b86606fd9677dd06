"""One turn of 5000, solved backwards for whatever its end is worth.

Points only grow within a turn, so the value of rolling with some points in hand follows from the
values of having more. Each strategy is this one solver with different `Stakes`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from math import inf

from game.cartridges.five_thousand.ai.odds import DICE_COUNTS, odds, work_out_odds
from game.cartridges.five_thousand.rules import BANK, DICE, STEP, State, dice_after, keep
from game.cartridges.five_thousand.rules.scoring import STRAIGHT_POINTS, points, selections
from game.core.game import Thinking
from game.core.move import ROLL, Faces, Plan

HORIZON = 15_000
"""How many more points are looked at, at most. Not one turn in a billion gets there."""
ROWS_PER_SLICE = 24


@dataclass(frozen=True)
class Stakes:
    """What each end of a turn is worth to the mover."""

    bust: float
    bank: Callable[[int], float]
    """By the points banked. It never falls as they grow."""
    least: int
    """The fewest points that are banked."""
    ceiling: float = inf
    """No end is worth more."""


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

    @property
    def plan(self) -> Plan:
        last = BANK if self.banks else ROLL
        return (keep(self.kept), last) if self.kept else (last,)


@dataclass(frozen=True)
class Turn:
    stakes: Stakes
    floor: int
    """The points in hand at the first row."""
    values: list[float] = field(default_factory=list)
    """With best play after a keep: a row for every 50 points, a column for the dice left."""
    _banked: dict[int, float] = field(default_factory=dict)

    def banking(self, in_hand: int) -> float:
        if in_hand < self.stakes.least:
            return self.stakes.bust
        if in_hand not in self._banked:
            self._banked[in_hand] = self.stakes.bank(in_hand)
        return self._banked[in_hand]

    def rolling(self, in_hand: int, dice: int) -> float:
        start = _cell(in_hand - self.floor)
        ahead = self.values[start : start + _REACH]
        while len(ahead) < _REACH:  # beyond the last row, banking is best
            ahead += [self.banking(in_hand + len(ahead) // DICE * STEP)] * DICE
        return _expect(dice, self.stakes.bust, ahead)

    def options(self, state: State) -> list[Option]:
        """All that the stakes allow, the best first. Among equals: to roll, with more points."""
        options = []
        for kept in selections(state.roll) or [()]:
            in_hand, dice = state.temporary + points(kept), dice_after(state.dice_left, kept)
            options.append(Option(kept, False, in_hand, dice, self.rolling(in_hand, dice)))
            if in_hand >= self.stakes.least:
                options.append(Option(kept, True, in_hand, dice, self.banking(in_hand)))
        return sorted(options, key=lambda option: (-option.value, option.banks))


def solve_turn(stakes: Stakes, floor: int = 0) -> Thinking[Turn]:
    """Solve a turn from `floor` points in hand upwards."""
    for dice in DICE_COUNTS:
        yield from work_out_odds(dice)
    turn = Turn(stakes, floor)
    # From here on, not even the best end of all would pay for the smallest risk of a bust.
    risk = odds(DICE).bust
    enough = risk * stakes.bust + (1 - risk) * stakes.ceiling
    banked: list[float] = []
    for in_hand in range(floor, floor + HORIZON, STEP):
        if (value := turn.banking(in_hand)) >= enough:
            break
        banked.append(value)
        if len(banked) % (2 * ROWS_PER_SLICE) == 0:
            yield
    top = floor + len(banked) * STEP
    for in_hand in range(top, top + STRAIGHT_POINTS + STEP, STEP):
        turn.values.extend([turn.banking(in_hand)] * DICE)
    for row, value in enumerate(reversed(banked)):
        if row % ROWS_PER_SLICE == 0:
            yield
        turn.values[:0] = [value] * DICE
        turn.values[:DICE] = [max(value, _expect(n, stakes.bust, turn.values)) for n in DICE_COUNTS]
    yield
    return turn


def _cell(gain: int, dice: int = 1) -> int:
    return gain // STEP * DICE + dice - 1


_REACH = _cell(STRAIGHT_POINTS + STEP)
"""One roll leads no further than this many cells."""


@cache
def _leads(dice: int) -> list[tuple[float, int, tuple[int, ...]]]:
    """For each kind of roll: its chance, the cell of one option, and the cells of the others."""
    kinds = [
        (chance, [_cell(*option) for option in options])
        for options, chance in odds(dice).offers.items()
    ]
    return [(chance, cells[0], tuple(cells[1:])) for chance, cells in kinds]


def _expect(dice: int, bust: float, ahead: list[float]) -> float:
    """The value of rolling, where `ahead` begins with the row of the points in hand."""
    total = odds(dice).bust * bust
    for chance, first, others in _leads(dice):
        best = ahead[first]
        for cell in others:  # the solver's inner loop: this is much faster than max()
            if ahead[cell] > best:
                best = ahead[cell]
        total += chance * best
    return total
