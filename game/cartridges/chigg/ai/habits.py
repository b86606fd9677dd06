"""The kinds of error in Chigg, each with what to do instead."""

from game.cartridges.chigg.ai.chances import shipped
from game.cartridges.chigg.rules import FLIP, RULES, STAND, State
from game.cartridges.chigg.rules.scoring import Call
from game.core.game import Choice
from game.core.habits import Habit
from game.core.move import ROLL
from game.core.odds import percent
from game.core.skill import Yardstick

YARDSTICK = Yardstick(easy=0.018, steady=0.0016, recent=25)
"""A game has only about five decisions."""

_BETTER_CALL = "{best}: it holds {holds} of the time, not {played_holds}."
_WORDS = {
    "leaves-a-six": (
        "{times} {who} left a 6 unturned.",
        "{best}. Of two 6s thrown, one may become a 1.",
    ),
    "turns-a-six": (
        "{times} {who} turned a 6 too many.",
        "{best}. Here the 6 serves better than a 1.",
    ),
    "calls-wrong-way": ("{times} {who} called the wrong way.", _BETTER_CALL),
    "calls-wrong-number": ("{times} {who} called the wrong number.", _BETTER_CALL),
    "calls-weak-dice": (
        "{times} {who} called on weak dice.",
        "{best}: that call holds only {played_holds} of the time.",
    ),
    "throws-past-a-call": (
        "{times} {who} threw a good call away.",
        "{best} now: each throw that you take, the answer gets too.",
    ),
    "gives-up": (
        "{times} {who} gave up with throws left.",
        "{best}. These dice lose, so a throw risks nothing.",
    ),
    "throws-past-a-win": (
        "{times} {who} threw a winning answer away.",
        "Stand: these dice have won the round already.",
    ),
    "saves-too-many": (
        "{times} {who} saved too many dice.",
        "{best}. A middling die is better thrown again.",
    ),
    "saves-wrong-dice": (
        "{times} {who} threw dice that were worth saving.",
        "{best}. That leaves more throws that win.",
    ),
}
"""By kind: the deed, and the advice."""


def habit(state: State, played: Choice, best: Choice) -> Habit:
    made, better = _call(state, played), _call(state, best)
    kind = _kind(played, best, made, better)
    deed, advice = _WORDS[kind]
    figures = {"holds": _holds(better), "played_holds": _holds(made)}
    return Habit(kind, deed, advice.format(best=best.words, **figures))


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
