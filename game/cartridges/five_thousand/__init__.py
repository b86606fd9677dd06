"""5000, after "A Dice Game" for the Atari ST."""

from game.cartridges.five_thousand.rules import RULES, Banked, Busted, State
from game.cartridges.five_thousand.rules.feats import feats
from game.core.game import Coach, Computer, Game
from game.core.match import Step


def _computer() -> Computer[State]:
    from game.cartridges.five_thousand.ai.computer import Bob

    return Bob()


def _coach() -> Coach[State]:
    from game.cartridges.five_thousand.ai.coach import FiveThousandCoach

    return FiveThousandCoach()


def _ends_turn(step: Step[State]) -> bool:
    return any(isinstance(event, Banked | Busted) for event in step.events)


GAME = Game(RULES, _computer, _coach, feats, ends_turn=_ends_turn, estimates=True)
