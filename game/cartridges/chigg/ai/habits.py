"""The kinds of error in Chigg, each with what to do instead."""

from game.cartridges.chigg.ai.chances import shipped
from game.cartridges.chigg.rules import COINS, FLIP, RULES, STAND, State
from game.cartridges.chigg.rules.scoring import Call
from game.core.game import Choice
from game.core.habits import Deed, Habit
from game.core.language import mark, tr
from game.core.move import ROLL, Faces
from game.core.odds import percent
from game.core.skill import Yardstick


def _length(opening: State) -> float:
    """A full table is harder, and its errors count so that each level gets its own name."""
    return opening.all_coins / COINS[0] if len(opening.coins) == 2 else 0.6


YARDSTICK = Yardstick(easy=0.018, steady=0.0016, recent=25, length=_length)
"""A game for two has only about five decisions."""

_BETTER_CALL = mark("{best}: it holds {holds} of the time, not {played_holds}.")
_WITH_ITS_REASON = mark("{best}. {reason}")
_WORDS = {
    "leaves-a-six": (
        Deed(mark("{times} you left a 6 unturned."), mark("{times} {name} left a 6 unturned.")),
        mark("{best}. Of two 6s thrown, one may become a 1."),
    ),
    "turns-a-six": (
        Deed(mark("{times} you turned a 6 too many."), mark("{times} {name} turned a 6 too many.")),
        mark("{best}. Here the 6 serves better than a 1."),
    ),
    "calls-wrong-way": (
        Deed(
            mark("{times} you called the wrong way."), mark("{times} {name} called the wrong way.")
        ),
        _BETTER_CALL,
    ),
    "calls-wrong-number": (
        Deed(
            mark("{times} you called the wrong number."),
            mark("{times} {name} called the wrong number."),
        ),
        _BETTER_CALL,
    ),
    "calls-weak-dice": (
        Deed(mark("{times} you called on weak dice."), mark("{times} {name} called on weak dice.")),
        mark("{best}: that call holds only {played_holds} of the time."),
    ),
    "throws-past-a-call": (
        Deed(
            mark("{times} you threw a good call away."),
            mark("{times} {name} threw a good call away."),
        ),
        mark("{best} now: each throw that you take, an answer gets too."),
    ),
    "gives-up": (
        Deed(
            mark("{times} you gave up with throws left."),
            mark("{times} {name} gave up with throws left."),
        ),
        mark("{best}. These dice lose, so a throw risks nothing."),
    ),
    "throws-past-a-win": (
        Deed(
            mark("{times} you threw a safe answer away."),
            mark("{times} {name} threw a safe answer away."),
        ),
        mark("{best}: these dice are safe already."),
    ),
    "stands-too-low": (
        Deed(
            mark("{times} you stood on a poor hand."), mark("{times} {name} stood on a poor hand.")
        ),
        mark("{best}. Those still to throw will too often do better."),
    ),
    "throws-past-a-fair-hand": (
        Deed(
            mark("{times} you threw a fair hand away."),
            mark("{times} {name} threw a fair hand away."),
        ),
        mark("{best}. Let those still to throw do worse."),
    ),
    "settles-for-safe": (
        Deed(
            mark("{times} you settled for a safe hand."),
            mark("{times} {name} settled for a safe hand."),
        ),
        mark("{best}. That is as safe, and the best hand gives a coin away."),
    ),
    "saves-too-many": (
        Deed(mark("{times} you saved too many dice."), mark("{times} {name} saved too many dice.")),
        _WITH_ITS_REASON,
    ),
    "saves-wrong-dice": (
        Deed(
            mark("{times} you threw dice that were worth saving."),
            mark("{times} {name} threw dice that were worth saving."),
        ),
        _WITH_ITS_REASON,
    ),
}
"""By kind: the deed, and the advice."""


def habit(state: State, played: Choice, best: Choice) -> Habit:
    made, better = _call(state, played), _call(state, best)
    kind = _kind(state, played, best)
    deed, advice = _WORDS[kind]
    figures = {"holds": _holds(state, better), "played_holds": _holds(state, made)}
    return Habit(kind, deed, tr(advice, best=best.words, reason=best.reason, **figures))


def _kind(state: State, played: Choice, best: Choice) -> str:
    made, better = _call(state, played), _call(state, best)
    kept, best_kept = _before_last(state, played), _before_last(state, best)
    turned = played.plan.count(FLIP) - best.plan.count(FLIP)
    if turned < 0:
        return "leaves-a-six"
    if turned and _kept(state, played).count(6) < _kept(state, best).count(6):
        return "turns-a-six"
    if made and better:
        return "calls-wrong-number" if made.direction is better.direction else "calls-wrong-way"
    if made or better:
        return "calls-weak-dice" if made else "throws-past-a-call"
    if STAND in played.plan and kept.is_safe:
        return "settles-for-safe"
    if STAND in played.plan:
        return "stands-too-low" if state.to_come else "gives-up"
    if STAND in best.plan:
        return "throws-past-a-win" if best_kept.is_safe else "throws-past-a-fair-hand"
    too_many = len(_kept(state, played)) > len(_kept(state, best))
    return "saves-too-many" if too_many else "saves-wrong-dice"


def _call(state: State, choice: Choice) -> Call | None:
    """The call that a plan ends with, if it does."""
    if choice.plan[-1] in {ROLL, STAND}:
        return None
    return RULES.apply(_before_last(state, choice), choice.plan[-1])[0].call


def _before_last(state: State, choice: Choice) -> State:
    for move in choice.plan[:-1]:
        state, _ = RULES.apply(state, move)
    return state


def _kept(state: State, choice: Choice) -> Faces:
    """The dice that a plan does not throw."""
    before = _before_last(state, choice)
    return () if choice.plan[-1] == ROLL and before.thrown else before.dice


def _holds(state: State, call: Call | None) -> str:
    return percent(shipped().call_holds(call, state.to_come), decimals=0) if call else ""
