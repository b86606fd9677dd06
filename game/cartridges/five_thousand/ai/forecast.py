"""The chance to win under rules that nobody has solved, from a few figures of their turns.

The last turn of a game is worked out exactly. Before it, the game is a race in which a lead counts
for more, the fewer turns remain.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import sqrt, tanh

from game.cartridges.five_thousand.ai.chances import Standing, final_share
from game.cartridges.five_thousand.ai.turn import Stakes, solve_turn
from game.cartridges.five_thousand.rules.house import STEP, HouseRules
from game.core.game import Thinking, remembered

_KNOWN_NEED = 4000
"""The chance to make more than this in one turn is taken to go on falling as it did before."""
_SURENESS = 0.7
"""How safe a lead is, given the spread of turns. Fitted to rules that were solved exactly."""
_SHORT_HORIZON = 2000
"""What lies beyond adds nearly the same to a turn whatever a bust costs."""
_HALVINGS = 24


@dataclass(frozen=True, eq=False)
class Forecast:
    house: HouseRules
    average: float
    """The points of a turn."""
    reach: list[float]
    """The best chance to have at least 0, 50, 100 and so on in hand, and to be free to bank."""
    bust_values: tuple[float, float, float]

    def duel(self, own: Standing, other: Standing, answered: bool) -> float:
        target = self.house.target
        if max(own.score, other.score) < target:
            return self._race(self._to_go(own), self._to_go(other), answered)
        if not answered:
            return final_share(own.score, other.score)
        lead, least = own.score - other.score, self.house.least_bank(other.is_open)
        return 1 - (self._reach(max(lead, least)) + self._reach(max(lead + STEP, least))) / 2

    def alone(self, own: Standing) -> float:
        return 1 + self._to_go(own) if own.score < self.house.target else 0

    def _race(self, own: float, other: float, answered: bool) -> float:
        # The other moves next. Where rounds are played out, he is a whole turn behind, or none.
        turn_in_hand = answered if self.house.ending == "round" else 0.5
        return (1 + tanh(_SURENESS * (other - own - turn_in_hand) / sqrt(own + other + 1))) / 2

    def _to_go(self, player: Standing) -> float:
        """The way to the target in average turns, with what the busts and the opening will cost."""
        way = self.house.target - player.score - (0, *self.bust_values)[player.busts]
        if player.is_open:
            return way / self.average
        opening, least = self.house.least_bank(False), self.house.least_bank(True)
        tries = 1 / self._reach(opening) - 1 / self._reach(least)
        return way / self.average + max(0, tries - (opening - least) / self.average)

    def _reach(self, need: int) -> float:
        known, half = len(self.reach) - 1, len(self.reach) // 2
        if (row := need // STEP) <= known:
            return self.reach[max(row, 0)]
        fall: float = (self.reach[known] / self.reach[half]) ** ((row - known) / (known - half))
        return self.reach[known] * fall


@remembered(most=16)
def forecast(house: HouseRules) -> Thinking[Forecast]:
    # Only the points still wanting matter, so one turn answers for every need.
    chase = Stakes(0, lambda _: 1, _KNOWN_NEED, ceiling=1, house=house, horizon=_KNOWN_NEED)
    turn = yield from solve_turn(chase)
    reach = []
    for need in range(0, _KNOWN_NEED, STEP):
        reach.append(turn.values[((_KNOWN_NEED - need) // STEP + 1) * house.dice - 1])
    return Forecast(house, (yield from average_turn(house)), reach, (yield from bust_values(house)))


def average_turn(house: HouseRules, bust: float = 0) -> Thinking[float]:
    """Roughly, what an open player's turn brings when a bust is worth so much."""
    stakes = Stakes(bust, float, house.least_bank(is_open=True), house=house)
    turn = yield from solve_turn(replace(stakes, horizon=_SHORT_HORIZON))
    return turn.rolling(0, house.dice)


@remembered(most=16)
def bust_values(house: HouseRules) -> Thinking[tuple[float, float, float]]:
    """What the first, second and third bust in a row are worth in points, against a bank of 0.

    Where the third is punished, the first two cost something too: they bring it nearer.
    """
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
