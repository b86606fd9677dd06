"""5000, after "A Dice Game" for the Atari ST."""

from game.cartridges.five_thousand.rules import RULES, State
from game.cartridges.five_thousand.rules.feats import feats
from game.core.game import Coach, Computer, Game


def _computer() -> Computer[State]:
    from game.cartridges.five_thousand.ai.computer import Bob

    return Bob()


def _coach() -> Coach[State]:
    from game.cartridges.five_thousand.ai.coach import FiveThousandCoach

    return FiveThousandCoach()


GAME = Game(RULES, _computer, _coach, feats)
