"""The coach of Chigg: every option with its chance, and the reason in words."""

from game.cartridges.chigg.ai import habits
from game.cartridges.chigg.ai.chances import shipped
from game.cartridges.chigg.ai.planner import Option, Planner
from game.cartridges.chigg.rules import (
    COINS,
    DICE,
    FLIP,
    MOST_THROWS,
    STAND,
    State,
    coins_after_losing,
)
from game.core.game import Choice, Thinking
from game.core.language import mark, tr, tr_count
from game.core.move import ROLL
from game.core.odds import percent
from game.core.rules import spell

_PLANS = {
    "stand": (mark("Stand"), mark("Turn a 6, stand"), mark("Turn two 6s, stand")),
    "call chigg": (mark("Call chigg"),),
    "call more": (
        mark("Call more {numbers}"),
        mark("Turn a 6, call more {numbers}"),
        mark("Turn two 6s, call more {numbers}"),
    ),
    "call less": (
        mark("Call less {numbers}"),
        mark("Turn a 6, call less {numbers}"),
        mark("Turn two 6s, call less {numbers}"),
    ),
    "hold": (
        mark("Save {numbers}, throw"),
        mark("Turn a 6, save {numbers}, throw"),
        mark("Turn two 6s, save {numbers}, throw"),
    ),
    "hold one": (
        mark("Save a {numbers}, throw"),
        mark("Turn a 6, save a {numbers}, throw"),
        mark("Turn two 6s, save a {numbers}, throw"),
    ),
    "roll": (
        mark("Throw 3 dice"),
        mark("Turn a 6, throw 3 dice"),
        mark("Turn two 6s, throw 3 dice"),
    ),
}
"""Each kind of plan in words, with no six turned first, with one, and with two."""


class ChiggCoach:
    habit = staticmethod(habits.habit)
    yardstick = habits.YARDSTICK

    def __init__(self) -> None:
        self._planner = Planner()

    def rank(self, state: State) -> Thinking[list[Choice]]:
        options = yield from self._planner.options(state, MOST_THROWS)
        return [
            Choice(each.plan, _game_chance(state, each), _words(state, each), _reason(state, each))
            for each in options
        ]

    def first_seat_chance(self, state: State) -> Thinking[float | None]:
        if state.winners:
            return float(0 in state.winners)
        if state.to_move is None:
            chances, (first, second) = shipped(), state.coins
            calling = chances.before_calling(first, second)
            return (calling + 1 - chances.before_calling(second, first)) / 2
        best, *_ = yield from self._planner.options(state, MOST_THROWS)
        chance = _game_chance(state, best)
        return 1 - chance if state.mover else chance


def _game_chance(state: State, option: Option) -> float:
    own, other = state.coins[state.mover], state.coins[1 - state.mover]
    won, lost = 1 - _after_losing(other, own), _after_losing(own, other)
    return option.chance * won + (1 - option.chance) * lost


def _after_losing(own: int, other: int) -> float:
    """The chance to win the game of a player who loses the round that is being played."""
    if own + 1 == COINS:
        return 0.0
    return shipped().before_calling(*coins_after_losing(own, other))


def _words(state: State, option: Option) -> str:
    turned = option.plan.count(FLIP)
    move = option.plan[turned]
    if state.saved and not state.thrown:
        return tr_count("Throw {n} die", "Throw {n} dice", DICE - len(state.saved))
    # A lone face gets an article, or "save 5" would read as a count.
    kind = "hold one" if move.verb == "hold" and len(move.numbers) == 1 else move.verb
    return tr(_PLANS[kind][turned], numbers=spell(move.numbers))


def _reason(state: State, option: Option) -> str:
    last, chance = option.plan[-1], percent(option.chance, decimals=0)
    if last == STAND and option.chance:
        return tr("These dice win the round.")
    if last == STAND:
        return tr("These dice lose the round.")
    if last != ROLL:
        return tr_count(
            "The answer gets {n} throw, and this call wins the round {chance} of the time.",
            "The answer gets {n} throws, and this call wins the round {chance} of the time.",
            state.throws,
            chance=chance,
        )
    if state.call:
        return tr("That beats the call, with the throws left, {chance} of the time.", chance=chance)
    return tr(
        "That wins the round {chance} of the time, though the answer gets each throw too.",
        chance=chance,
    )
