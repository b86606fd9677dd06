"""The kinds of error in 5000, each with what to do instead."""

from fractions import Fraction
from typing import NamedTuple

from game.cartridges.five_thousand.ai.odds import odds
from game.cartridges.five_thousand.rules import BANK, State
from game.cartridges.five_thousand.rules.house import ORIGINAL
from game.cartridges.five_thousand.rules.scoring import points
from game.core.game import Choice
from game.core.habits import Deed, Habit
from game.core.language import mark, tr, tr_count
from game.core.odds import count_dice, name_dice
from game.core.skill import Yardstick

YARDSTICK = Yardstick(
    easy=0.0037,
    steady=0.00033,
    most=0.02,
    length=lambda opening: opening.house.target / ORIGINAL.target,
)

_FAR = 0.2
"""A lead of this share of the target changes how to play."""
_WORDS = {
    "leaves-points": (
        Deed(
            mark("{times} you banked and left points lying."),
            mark("{times} {name} banked and left points lying."),
        ),
        mark("Take all that scores first: {points}, not {played_points}."),
    ),
    "banks-fresh-dice": (
        Deed(
            mark("{times} you banked with five fresh dice."),
            mark("{times} {name} banked with five fresh dice."),
        ),
        mark("Roll them: only {risk}."),
    ),
    "banks-near-the-end": (
        Deed(
            mark("{times} you banked too little near the end."),
            mark("{times} {name} banked too little near the end."),
        ),
        mark("Roll on: this bank is unlikely to be enough, and {risk}."),
    ),
    "banks-far-behind": (
        Deed(
            mark("{times} you played safe while far behind."),
            mark("{times} {name} played safe while far behind."),
        ),
        mark("Roll on: {played_points} does little against a lead of {behind}."),
    ),
    "banks-too-soon": (
        Deed(mark("{times} you banked too soon."), mark("{times} {name} banked too soon.")),
        mark("Roll {dice}: {risk}, and {played_points} is too little to stop for."),
    ),
    "risks-a-win": (
        Deed(
            mark("{times} you rolled on with the game won."),
            mark("{times} {name} rolled on with the game won."),
        ),
        mark("Bank: {points} is enough to win."),
    ),
    "rolls-too-long": (
        Deed(
            mark("{times} you rolled when it was time to bank."),
            mark("{times} {name} rolled when it was time to bank."),
        ),
        mark("Bank the {points}: with {played_dice}, {played_risk}."),
    ),
    "keeps-too-many": (
        Deed(mark("{times} you kept too many dice."), mark("{times} {name} kept too many dice.")),
        mark("Keep just {kept} and roll {dice}: {risk}, not {played_odds}."),
    ),
    "keeps-too-little": (
        Deed(
            mark("{times} you left dice that were worth keeping."),
            mark("{times} {name} left dice that were worth keeping."),
        ),
        mark("Keep {kept}: it makes {points}, not {played_points}."),
    ),
}
"""By kind: the deed, and the advice."""


class _Course(NamedTuple):
    """Where a plan leads."""

    kept: tuple[int, ...]
    banks: bool
    points: int
    dice: int

    @classmethod
    def of(cls, state: State, choice: Choice) -> "_Course":
        kept = choice.plan[0].numbers
        in_hand = state.temporary + points(kept, state.house)
        return cls(kept, choice.plan[-1] == BANK, in_hand, state.dice_after(kept))


def habit(state: State, played: Choice, best: Choice) -> Habit:
    made, better = _Course.of(state, played), _Course.of(state, best)
    kind = _kind(state, made, better, wins=best.win_chance == 1)
    deed, advice = _WORDS[kind]
    advice = tr(
        advice,
        kept=name_dice(better.kept),
        points=better.points,
        dice=count_dice(better.dice),
        risk=_risk(state, better.dice),
        played_points=made.points,
        played_dice=count_dice(made.dice),
        played_risk=_risk(state, made.dice),
        played_odds=_odds(_bust(state, made.dice)),
        behind=_behind(state),
    )
    if kind == "banks-fresh-dice" and state.house.dice == 6:
        deed = Deed(
            mark("{times} you banked with six fresh dice."),
            mark("{times} {name} banked with six fresh dice."),
        )
    return Habit(kind, deed, advice)


def _kind(state: State, made: _Course, better: _Course, wins: bool) -> str:
    if better.banks:
        return "leaves-points" if made.banks else "risks-a-win" if wins else "rolls-too-long"
    if not made.banks:
        return "keeps-too-many" if len(made.kept) > len(better.kept) else "keeps-too-little"
    if better.dice == state.house.dice:
        return "banks-fresh-dice"
    far = _FAR * state.house.target
    if max(state.scores) >= state.house.target - far and _behind(state) > 0:
        return "banks-near-the-end"
    return "banks-far-behind" if _behind(state) - made.points >= far else "banks-too-soon"


def _behind(state: State) -> int:
    return max(state.scores) - state.scores[state.mover]


def _bust(state: State, dice: int) -> Fraction:
    """The risk in small numbers: 1 in 13, or 4 in 9."""
    risk = odds(dice, state.house).bust
    return Fraction(1, round(1 / risk)) if 0 < risk < 0.2 else Fraction(risk).limit_denominator(9)


def _odds(risk: Fraction) -> str:
    return tr("{some} in {all}", some=risk.numerator, all=risk.denominator)


def _risk(state: State, dice: int) -> str:
    risk = _bust(state, dice)
    return (
        tr_count("{odds} busts", "{odds} bust", risk.numerator, odds=_odds(risk))
        if risk
        else tr("no roll busts")
    )
