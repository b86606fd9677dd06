"""Playing a turn for the most points in the long run, as `steady` does.

Two rules make a turn's end matter beyond its points. Where a third bust in a row is punished, the
first two bring it nearer. And under `piggyback` a bank is a gift to the next player.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf

from game.cartridges.five_thousand.ai.turn import Stakes, Turn, solve_turn
from game.cartridges.five_thousand.rules import Offer
from game.cartridges.five_thousand.rules.house import STEP, HouseRules
from game.core.game import Thinking, remembered

_SHORT_HORIZON = 2000
"""What lies beyond adds nearly the same to every turn."""
_HALVINGS = 24
_GIFT_ROUNDS = 5
_FOR_THE_HIT = 1000
"""What hitting the target exactly is worth, beside its points."""


@dataclass(eq=False)
class Gifts:
    """How many points an offer brings its heir, less what the heir's own bank gives away."""

    rows: list[list[float]]
    """By the points and the dice. The first row's last is a fresh turn."""

    def worth(self, offer: Offer) -> float:
        """Beyond a fresh turn. It is negative for an offer that is better declined."""
        if offer.dice == len(self.rows[0]):  # all the dice are no offer
            return 0
        row = min(offer.points // STEP, len(self.rows) - 1)
        return self.rows[row][offer.dice - 1] * offer.points / (row * STEP) - self.rows[0][-1]


@dataclass(frozen=True)
class Points:
    """What a bank brings, less what it gives away."""

    room: float = inf
    gifts: Gifts | None = None

    def __call__(self, gain: int, dice: int) -> float:
        gift = max(0, self.gifts.worth(Offer(gain, dice))) if self.gifts else 0
        return gain - gift + _FOR_THE_HIT * (gain == self.room)


def for_points(
    house: HouseRules, least: int, bust: float = 0, gifts: Gifts | None = None, room: float = inf
) -> Stakes:
    return Stakes(bust, Points(room, gifts), least, win=house.target, house=house, room=room)


def short_turn(stakes: Stakes) -> Thinking[Turn]:
    return solve_turn(replace(stakes, horizon=_SHORT_HORIZON))


@remembered(most=16)
def average_turn(house: HouseRules) -> Thinking[float]:
    """Roughly, the points that an open player's turn brings."""
    turn = yield from short_turn(for_points(house, house.least_bank(is_open=True)))
    return turn.rolling(0, house.dice)


@remembered(most=16)
def gifts_of(house: HouseRules) -> Thinking[Gifts | None]:
    """An heir's own bank is a gift again, so each guess is played for the next."""
    if house.piggyback == "no":
        return None
    gifts = Gifts([[0.0] * house.dice for _ in range(0, _SHORT_HORIZON, STEP)])
    for rounds in range(_GIFT_ROUNDS):
        turn = yield from short_turn(for_points(house, house.least_bank(True), gifts=gifts))
        share = 0.7 if rounds else 1  # or the guesses would swing
        for row, known in enumerate(gifts.rows):
            for column in range(house.dice):
                known[column] += share * (turn.rolling(row * STEP, column + 1) - known[column])
        yield
    return gifts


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
            turn = yield from short_turn(for_points(house, house.least_bank(True), bust))
            averages[bust] = turn.rolling(0, house.dice)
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
