"""The kinds of error in Chigg, each with what to do instead."""

from game.cartridges.chigg.ai.chances import shipped
from game.cartridges.chigg.rules import FLIP, RULES, STAND, State
from game.cartridges.chigg.rules.scoring import Call
from game.core.game import Choice
from game.core.habits import Deed, Habit
from game.core.language import mark, tr
from game.core.move import ROLL
from game.core.odds import percent
from game.core.skill import Yardstick

YARDSTICK = Yardstick(easy=0.018, steady=0.0016, recent=25)
"""A game has only about five decisions."""

_BETTER_CALL = mark("{best}: it holds {holds} of the time, not {played_holds}.")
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
        mark("{best} now: each throw that you take, the answer gets too."),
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
            mark("{times} you threw a winning answer away."),
            mark("{times} {name} threw a winning answer away."),
        ),
        mark("Stand: these dice have won the round already."),
    ),
    "saves-too-many": (
        Deed(mark("{times} you saved too many dice."), mark("{times} {name} saved too many dice.")),
        mark("{best}. A middling die is better thrown again."),
    ),
    "saves-wrong-dice": (
        Deed(
            mark("{times} you threw dice that were worth saving."),
            mark("{times} {name} threw dice that were worth saving."),
        ),
        mark("{best}. That leaves more throws that win."),
    ),
}
"""By kind: the deed, and the advice."""


def habit(state: State, played: Choice, best: Choice) -> Habit:
    made, better = _call(state, played), _call(state, best)
    kind = _kind(played, best, made, better)
    deed, advice = _WORDS[kind]
    figures = {"holds": _holds(better), "played_holds": _holds(made)}
    return Habit(kind, deed, tr(advice, best=best.words, **figures))


def _kind(played: Choice, best: Choice, made: Call | None, better: Call | None) -> str:
    if unturned := best.plan.count(FLIP) - played.plan.count(FLIP):
        return "leaves-a-six" if unturned > 0 else "turns-a-six"
    if made and better:
        return "calls-wrong-number" if made.direction is better.direction else "calls-wrong-way"
    if made or better:
        return "calls-weak-dice" if made else "throws-past-a-call"
    if STAND in (*played.plan, *best.plan):
        return "gives-up" if STAND in played.plan else "throws-past-a-win"
    return "saves-too-many" if _saved(played) > _saved(best) else "saves-wrong-dice"


def _call(state: State, choice: Choice) -> Call | None:
    """The call that a plan ends with, if it does."""
    if choice.plan[-1] in {ROLL, STAND}:
        return None
    for move in choice.plan:
        state, _ = RULES.apply(state, move)
    return state.call


def _holds(call: Call | None) -> str:
    return percent(shipped().call_holds(call), decimals=0) if call else ""


def _saved(choice: Choice) -> int:
    return sum(len(move.numbers) for move in choice.plan)
