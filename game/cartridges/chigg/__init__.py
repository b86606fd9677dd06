"""Chigg, after the iPhone game of that name."""

from game.cartridges.chigg.rules import RULES, State, feats, rules_for
from game.core.game import Coach, Computer, Game
from game.core.language import mark


def _computer() -> Computer[State]:
    from game.cartridges.chigg.ai.computer import ChiggComputer

    return ChiggComputer()


def _coach() -> Coach[State]:
    from game.cartridges.chigg.ai.coach import ChiggCoach

    return ChiggCoach()


GAME = Game(
    RULES,
    _computer,
    _coach,
    feats,
    feat_names=(mark("Best number"), mark("Rounds lost")),
    rules_for=rules_for,
    estimates=True,
)
