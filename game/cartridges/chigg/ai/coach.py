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
from game.cartridges.chigg.words import throws
from game.core.game import Choice, Thinking
from game.core.move import ROLL
from game.core.odds import count_dice, name_dice, percent

FLIP_WORDS = ("", "turn a 6, ", "turn two 6s, ")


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
    if move.verb == "hold":
        then = f"save {name_dice(move.numbers)}, throw"
    elif move == ROLL:
        then = f"throw {count_dice(DICE if state.thrown else DICE - len(state.saved))}"
    else:
        then = str(move)
    return (FLIP_WORDS[turned] + then).capitalize()


def _reason(state: State, option: Option) -> str:
    last, chance = option.plan[-1], percent(option.chance, decimals=0)
    if last == STAND:
        if option.chance:
            return "These dice win the round."
        return "These dice lose the round."
    if last != ROLL:
        allowed = throws(state.throws)
        return f"The answer gets {allowed}, and this call wins the round {chance} of the time."
    if state.call:
        return f"That beats the call, with the throws left, {chance} of the time."
    return f"That wins the round {chance} of the time, though the answer gets each throw too."
