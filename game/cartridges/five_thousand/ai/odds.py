"""What a roll can bring in 5000, and how often."""

from dataclasses import dataclass

from game.cartridges.five_thousand.rules import State
from game.cartridges.five_thousand.rules.house import ORIGINAL, HouseRules
from game.cartridges.five_thousand.rules.scoring import wins_at_once, worth
from game.core.game import Thinking, remembered, think
from game.core.move import Faces
from game.core.odds import throws

_ROLLS_PER_SLICE = 35

Options = tuple[tuple[int, int], ...]
"""What a roll offers: the points of each selection worth making, and the dice that it leaves."""


@dataclass(frozen=True)
class Odds:
    bust: float
    wins: float
    """At once, under `all-alike wins`."""
    offers: dict[Options, float]
    """The chance of every kind of roll that scores."""


def odds(dice: int, house: HouseRules = ORIGINAL) -> Odds:
    return think(all_odds(house))[dice - 1]


def bust_chance(state: State, in_hand: int, dice: int) -> float:
    """Of the mover's rolling so many dice, with so many points in hand."""
    room, roll = state.house.room(state.scores[state.mover] + in_hand), odds(dice, state.house)
    too_much = (chance for options, chance in roll.offers.items() if min(options)[0] > room)
    return min(1.0, round(roll.bust + sum(too_much), 12))


@remembered(most=16)
def all_odds(house: HouseRules) -> Thinking[list[Odds]]:
    """Those of one die, two dice and so on."""
    found = []
    keeps: dict[Faces, frozenset[tuple[int, int]]] = {(): frozenset()}
    """The points and the size of every selection from a roll."""
    for dice in range(1, house.dice + 1):
        kinds: dict[frozenset[tuple[int, int]], float] = {}
        wins = 0.0
        for roll, chance in throws(dice):
            # A selection is either the whole roll, or one from the roll without some die.
            whole = frozenset([(gain, dice)] if (gain := worth(roll, house)) else [])
            kind = keeps[roll] = whole.union(
                *(keeps[roll[:n] + roll[n + 1 :]] for n in range(dice))
            )
            if wins_at_once(roll, house):
                wins += chance
            else:
                kinds[kind] = kinds.get(kind, 0) + chance
            if len(keeps) % _ROLLS_PER_SLICE == 0:
                yield
        offers: dict[Options, float] = {}
        for kind, chance in kinds.items():
            options = _worth_making(kind, dice, house)
            offers[options] = offers.get(options, 0) + chance
        found.append(Odds(offers.pop((), 0.0), wins, offers))
    return found


def _worth_making(keeps: frozenset[tuple[int, int]], dice: int, house: HouseRules) -> Options:
    options = sorted((gain, dice - size or house.dice) for gain, size in keeps)
    if not house.more_is_better:
        return tuple(options)
    # Of the selections that leave as many dice, only the most valuable can be right.
    return tuple(sorted({left: (gain, left) for gain, left in options}.values()))
