"""What the end of a turn is worth for the rest of the game."""

from typing import NamedTuple, Protocol

from game.cartridges.five_thousand.rules import State
from game.cartridges.five_thousand.rules.house import BUSTS_TO_PENALTY, HouseRules


class Standing(NamedTuple):
    """All that matters about one player between turns."""

    score: int
    is_open: bool
    busts: int = 0

    @staticmethod
    def of(state: State, seat: int) -> "Standing":
        return Standing(state.scores[seat], state.is_open(seat), state.busts_of(seat))

    def after(self, gain: int, house: HouseRules) -> "Standing":
        """When a turn has brought so many points. A bust brings 0."""
        if gain:
            return Standing(self.score + gain, True)
        if not house.penalty:
            return self
        busts = (self.busts + 1) % BUSTS_TO_PENALTY
        return Standing(self.score - (0 if busts else house.penalty), self.is_open, busts)


class Outlook(Protocol):
    """Known exactly in chances.py, and estimated for any rules in forecast.py."""

    def duel(self, own: Standing, other: Standing, answered: bool) -> float:
        """The chance of a player who has just ended a turn, against one other.

        `answered` says whether the other still plays when this player reaches the target.
        """

    def alone(self, own: Standing) -> float:
        """The turns that a lone player still needs on average."""


def final_share(own: int, other: int) -> float:
    """Of the win, when neither has another turn."""
    return 0.5 if own == other else float(own > other)
