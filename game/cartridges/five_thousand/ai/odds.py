"""What a roll of one to five dice can bring in 5000, and how often."""

from dataclasses import dataclass
from functools import cache

from game.cartridges.five_thousand.rules import DICE, dice_after
from game.cartridges.five_thousand.rules.scoring import idle_dice, points, selections
from game.core.game import Thinking, think
from game.core.move import Faces
from game.core.odds import throws

DICE_COUNTS = range(1, DICE + 1)
ROLLS_PER_SLICE = 28

Options = tuple[tuple[int, int], ...]
"""What a roll offers: the points of each selection worth making, and the dice that it leaves."""


@dataclass(frozen=True)
class Odds:
    bust: float
    offers: dict[Options, float]
    """The chance of every kind of roll that scores."""


_known: dict[int, Odds] = {}


def work_out_odds(dice: int) -> Thinking[Odds]:
    if dice not in _known:
        offers: dict[Options, float] = {}
        for count, (roll, chance) in enumerate(throws(dice), start=1):
            options = _options(roll)
            offers[options] = offers.get(options, 0) + chance
            if count % ROLLS_PER_SLICE == 0:
                yield
        _known[dice] = Odds(offers.pop(()), offers)
    return _known[dice]


@cache
def odds(dice: int) -> Odds:
    return think(work_out_odds(dice))


def _options(roll: Faces) -> Options:
    idle = idle_dice(roll)
    # Many rolls share their scoring dice, whose selections are then found only once.
    scoring = tuple(face for face in roll if face not in idle or roll.count(face) >= 3)
    # Of the selections that leave as many dice, only the most valuable can be right.
    best = {dice_after(len(roll), kept): points(kept) for kept in reversed(selections(scoring))}
    return tuple(sorted((gain, dice) for dice, gain in best.items()))
