"""What the end of a turn is worth for the rest of the game, and the tables that know it exactly."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

from game.cartridges.five_thousand.rules import Offer, State
from game.cartridges.five_thousand.rules.house import BUSTS_TO_PENALTY, SOLVED, STEP, HouseRules
from game.core.solved import Rows

LEADS = range(0, 20_000, STEP)
"""The leads that the last turn of a game may have to make up. A longer one is safe."""
MOST_PENALTIES = 3
"""A score is taken to fall no further below 0 than so many penalties."""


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


def standings(house: HouseRules) -> list[Standing]:
    """Every one from which a turn can start, the lowest first."""
    if not house.penalty:
        return [Standing(0, False), *(Standing(score, True) for score in house.head_starts)]
    lowest = -MOST_PENALTIES * house.penalty
    return sorted(
        Standing(score, is_open, busts)
        for is_open, scores in (
            (False, range(lowest, 1, house.penalty)),
            (True, range(lowest, house.target, STEP)),
        )
        for score in scores
        for busts in range(BUSTS_TO_PENALTY)
    )


class Rival(NamedTuple):
    standing: Standing
    answers: bool
    """This rival still plays when the player reaches the target."""
    waits: bool = False
    """This rival's next turn comes only after the player's."""


class Outlook(Protocol):
    """`Chances` knows it exactly, and forecast.py estimates it for any rules and seats."""

    def chance(self, own: Standing, rivals: tuple[Rival, ...], left: Offer | None = None) -> float:
        """Of a player between turns. Rivals are in order of play, and the first may inherit."""

    def alone(self, own: Standing) -> float:
        """The turns that a lone player still needs on average."""


def final_share(own: int, other: int) -> float:
    """Of the win, when neither has another turn."""
    return 0.5 if own == other else float(own > other)


class Chances:
    """The game for two, solved at the start of every turn. Its rows are:

    "0 500"  the first seat is to move with 500: its chance, by the other's score
    "1 500"  the same for the second seat, where the round is played out and seats differ
    "chase"  the chance of whoever has the last turn of the game, by the lead against them
    "alone"  one over the turns that a lone player still needs on average, by score
    """

    def __init__(self, house: HouseRules, rows: Mapping[str, Sequence[float]]) -> None:
        self.house, self.rows = house, rows
        self._places = {score: place for place, score in enumerate((0, *house.head_starts))}

    def chance(self, own: Standing, rivals: tuple[Rival, ...], left: Offer | None = None) -> float:
        [(other, answered, _)] = rivals
        if max(own.score, other.score) < self.house.target:
            seat = int(answered and self.house.ending == "round")
            return 1 - self.rows[f"{seat} {other.score}"][self._places[own.score]]
        if not answered:
            return final_share(own.score, other.score)
        lead = (own.score - other.score) // STEP
        return 1 - self.rows["chase"][lead] if lead < len(LEADS) else 1.0

    def alone(self, own: Standing) -> float:
        if own.score >= self.house.target:
            return 0.0
        return 1 / self.rows["alone"][self._places[own.score]]


def path_of(house: HouseRules) -> Path:
    return Path(__file__).with_name(f"chances-{SOLVED[house]}.bin")


@cache
def shipped(house: HouseRules) -> Chances:
    """The table of rules that are among the `SOLVED`."""
    return Chances(house, Rows(path_of(house)))
