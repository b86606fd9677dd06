"""The kinds of error in 5000. The deed is what was done, and the advice is the whole best move."""

from dataclasses import replace

from game.cartridges.five_thousand.ai.average import average_turn
from game.cartridges.five_thousand.ai.odds import bust_chance
from game.cartridges.five_thousand.ai.reasons import bust_percent, lead_after, why_bank, words
from game.cartridges.five_thousand.ai.turn import Option
from game.cartridges.five_thousand.rules import BANK, INHERIT, State
from game.cartridges.five_thousand.rules.house import ORIGINAL
from game.core.game import Choice, think
from game.core.habits import Deed, Habit
from game.core.language import mark, tr, tr_count
from game.core.skill import Yardstick

_AVERAGE_IN_1988 = 316
_FAR = 0.2
"""A lead of this share of the target changes how to play."""
DEEDS = {
    "leaves-points": Deed(
        mark("{times} you banked and left points lying."),
        mark("{times} {name} banked and left points lying."),
    ),
    "banks-too-much": Deed(
        mark("{times} you banked more than was wise."),
        mark("{times} {name} banked more than was wise."),
    ),
    "banks-fresh-dice": Deed(
        mark("{times} you banked with fresh dice to roll."),
        mark("{times} {name} banked with fresh dice to roll."),
    ),
    "banks-near-the-end": Deed(
        mark("{times} you banked too little near the end."),
        mark("{times} {name} banked too little near the end."),
    ),
    "banks-far-behind": Deed(
        mark("{times} you played safe while far behind."),
        mark("{times} {name} played safe while far behind."),
    ),
    "banks-too-soon": Deed(
        mark("{times} you banked too soon."), mark("{times} {name} banked too soon.")
    ),
    "risks-a-win": Deed(
        mark("{times} you rolled on with the game won."),
        mark("{times} {name} rolled on with the game won."),
    ),
    "rolls-too-long": Deed(
        mark("{times} you rolled when it was time to bank."),
        mark("{times} {name} rolled when it was time to bank."),
    ),
    "keeps-too-many": Deed(
        mark("{times} you kept too many dice."), mark("{times} {name} kept too many dice.")
    ),
    "keeps-too-little": Deed(
        mark("{times} you left dice that were worth keeping."),
        mark("{times} {name} left dice that were worth keeping."),
    ),
    "keeps-wrong-dice": Deed(
        mark("{times} you kept the wrong dice."), mark("{times} {name} kept the wrong dice.")
    ),
    "inherits-a-risk": Deed(
        mark("{times} you inherited too great a risk."),
        mark("{times} {name} inherited too great a risk."),
    ),
    "declines-a-gift": Deed(
        mark("{times} you passed up a turn worth inheriting."),
        mark("{times} {name} passed up a turn worth inheriting."),
    ),
}


def _length(opening: State) -> float:
    """A game is short if its target is low or its turns are rich. The figures are measured."""
    richness: float = (think(average_turn(opening.house)) / _AVERAGE_IN_1988) ** 0.7
    by_seats = {1: 1.5, 2: 1}.get(len(opening.scores), 0.8)
    all_endgame = 0.7 if opening.house.overshoot == "bust" else 1
    return by_seats * all_endgame * opening.house.target / ORIGINAL.target / richness


YARDSTICK = Yardstick(easy=0.0037, steady=0.00033, most=0.02, length=_length)


def habit(state: State, played: Choice, best: Choice) -> Habit:
    made, better = _option(state, played), _option(state, best)
    kind = _kind(state, made, better)
    move = words(replace(better, kept=()) if made.kept == better.kept else better)
    advice = tr("{move}. {reason}", move=move, reason=_why(state, kind, made, better))
    return Habit(kind, DEEDS[kind], advice, degree=len(made.kept) * (kind == "keeps-too-many"))


def _option(state: State, choice: Choice) -> Option:
    if choice.plan[0] == INHERIT and state.offer:
        return Option((), False, *state.offer, value=0, inherits=True)
    kept, banks = choice.plan[0].numbers, choice.plan[-1] == BANK
    return Option(kept, banks, state.in_hand(kept), state.dice_after(kept), value=0)


def _kind(state: State, made: Option, better: Option) -> str:
    if made.inherits or better.inherits:
        return "inherits-a-risk" if made.inherits else "declines-a-gift"
    if made.banks and not better.banks:
        return _kind_of_early_bank(state, made, better)
    if better.banks and not made.banks:
        reaches = state.scores[state.mover] + better.points >= state.house.target
        wins = reaches and lead_after(state, better.points) > 0 and not list(state.later_seats())
        return "risks-a-win" if wins else "rolls-too-long"
    if made.banks and made.points != better.points:
        return "leaves-points" if made.points < better.points else "banks-too-much"
    if not made.banks and len(made.kept) > len(better.kept):
        return "keeps-too-many"
    return "keeps-too-little" if made.points < better.points else "keeps-wrong-dice"


def _kind_of_early_bank(state: State, made: Option, better: Option) -> str:
    house = state.house
    if made.dice == house.dice:
        return "banks-fresh-dice"
    if better.dice == house.dice and made.points < better.points:
        return "leaves-points"
    far = _FAR * house.target
    if max(state.scores) >= house.target - far and lead_after(state, 0) < 0:
        return "banks-near-the-end"
    return "banks-far-behind" if -lead_after(state, made.points) >= far else "banks-too-soon"


def _why(state: State, kind: str, made: Option, better: Option) -> str:
    """What sets the best move apart from the one that was made."""
    risk, made_risk = bust_percent(state, better), bust_percent(state, made)
    safer = bust_chance(state, better.points, better.dice) < bust_chance(
        state, made.points, made.dice
    )
    if better.points > made.points and kind in {"leaves-points", "keeps-too-little"}:
        return tr("That makes {points}, not {fewer}.", points=better.points, fewer=made.points)
    if kind == "rolls-too-long":
        return tr_count(
            "A roll of {n} die busts {risk} of the time.",
            "A roll of {n} dice busts {risk} of the time.",
            made.dice,
            risk=made_risk,
        )
    if better.banks and made.banks and better.dice < made.dice and state.house.piggyback == "yes":
        return tr("That leaves fewer dice to inherit.")
    if better.banks:
        return why_bank(state, better)
    if safer and not made.banks and risk != made_risk:
        return tr("That busts {risk} of the time, not {more}.", risk=risk, more=made_risk)
    if kind == "banks-far-behind":
        behind = -lead_after(state, made.points)
        return tr("Banking {points} leaves you {behind} behind.", points=made.points, behind=behind)
    return tr("That busts {risk} of the time.", risk=risk)
