"""5000, after "A Dice Game" for the Atari ST."""

from game.cartridges.five_thousand.feats import feats
from game.cartridges.five_thousand.rules import RULES, State
from game.core.game import Coach, Computer, Game


def _computer() -> Computer[State]:
    from game.cartridges.five_thousand.bob import Bob

    return Bob()


def _coach() -> Coach[State]:
    from game.cartridges.five_thousand.coach import FiveThousandCoach

    return FiveThousandCoach()


GAME = Game(RULES, _computer, _coach, feats)
