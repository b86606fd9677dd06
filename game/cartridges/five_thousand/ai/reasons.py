"""An option of 5000 in words, and why one would take it. Each sentence is true of its position."""

from game.cartridges.five_thousand.ai.odds import bust_chance
from game.cartridges.five_thousand.ai.turn import Option
from game.cartridges.five_thousand.rules import State
from game.cartridges.five_thousand.rules.house import BUSTS_TO_PENALTY
from game.core.language import mark, tr, tr_count
from game.core.odds import name_dice, percent

_NEAR = 1000
"""Within so many points of a target that must be hit exactly, what is left matters most."""


def words(option: Option) -> str:
    kept, gain, dice = name_dice(option.kept), option.points, option.dice
    if option.inherits:
        return tr_count(
            "Inherit {points}, roll {n} die", "Inherit {points}, roll {n} dice", dice, points=gain
        )
    if option.banks and option.kept:
        return tr("Keep {kept}, bank {points}", kept=kept, points=gain)
    if option.banks:
        return tr("Bank {points}", points=gain)
    if option.kept:
        return tr_count("Keep {kept}, roll {n} die", "Keep {kept}, roll {n} dice", dice, kept=kept)
    return tr_count("Roll {n} die", "Roll {n} dice", dice)


def reason(state: State, option: Option) -> str:
    risk, *penalty = _risk(state, option)
    if not option.banks:
        return " ".join([risk, _why_roll(state, option), *penalty])
    if option.points == state.house.room(state.scores[state.mover]):  # nothing is left to roll for
        return why_bank(state, option)
    return " ".join([why_bank(state, option), risk, *penalty])


def bust_percent(state: State, option: Option) -> str:
    return percent(bust_chance(state, option.points, option.dice), decimals=0)


def lead_after(state: State, gain: int) -> int:
    """Over the best rival, after banking so much."""
    others = {*range(len(state.scores))} - {state.mover} - state.away
    return state.scores[state.mover] + gain - max((state.scores[s] for s in others), default=0)


def why_bank(state: State, option: Option) -> str:
    house, own = state.house, state.scores[state.mover]
    total, lead = own + option.points, lead_after(state, option.points)
    if total >= house.target and lead >= 0:
        if not list(state.later_seats()):
            return tr("That wins the game.") if lead else tr("That shares the win.")
        if house.overshoot == "bust":
            return tr("That hits {total}, which others can only equal.", total=total)
        return tr("That sets {total} to beat in the last round.", total=total)
    if state.last_round:
        return tr("That loses the game.")
    if house.overshoot == "bust" and house.target - total <= _NEAR:
        return tr("That leaves exactly {points} to make.", points=house.target - total)
    most = own + state.in_hand(state.best_selection)
    if most >= house.target and house.ending == "last-turn" and list(state.later_seats()):
        short = mark("That stays short of {target}, so nobody gets the last word yet.")
        return tr(short, target=house.target)
    if state.is_open(state.mover):
        return tr("That makes {points} points safe.", points=option.points)
    return tr("That makes {points} points safe and opens.", points=option.points)


def _risk(state: State, option: Option) -> list[str]:
    if not bust_chance(state, option.points, option.dice):
        return [tr("With six dice there is no risk of a bust.")]
    sentences = [
        tr_count(
            "The risk of a bust with {n} die is {chance}.",
            "The risk of a bust with {n} dice is {chance}.",
            option.dice,
            chance=bust_percent(state, option),
        )
    ]
    if state.busts_of(state.mover) == BUSTS_TO_PENALTY - 1 and not state.last_round:
        looms = mark("A bust would be the third in a row, and cost {penalty}.")
        sentences.append(tr(looms, penalty=state.house.penalty))
    return sentences


def _why_roll(state: State, option: Option) -> str:
    if option.inherits or state.inherited:
        return tr("Inherited points count only after a roll that scores.")
    if offer := state.offer:
        return tr("A fresh turn passes up {points} points.", points=offer.points)
    if not option.points:
        return tr("A turn begins with a roll.")
    most = state.best_selection
    greedy = bust_chance(state, state.in_hand(most), state.dice_after(most))
    if greedy > bust_chance(state, option.points, option.dice) and len(most) > len(option.kept):
        return tr("Keeping all that scores would raise it to {chance}.", chance=percent(greedy, 0))
    if state.must_roll(option.kept):
        return tr("Every die has scored, so the rules demand a roll.")
    if option.points < (least := state.least_bank):
        if least == state.house.room(state.scores[state.mover]):
            refusal = mark("Only {least} exactly will do, so {points} cannot be banked.")
        elif least > state.house.least:
            refusal = mark("Opening takes {least}, so {points} cannot be banked.")
        else:
            refusal = mark("The least bank is {least}, so {points} cannot be banked.")
        return tr(refusal, least=least, points=option.points)
    return _why_not_bank(state, option.points)


def _why_not_bank(state: State, gain: int) -> str:
    lead = lead_after(state, gain)
    if state.last_round and lead < 0:
        return tr("Banking would lose the game by {behind}.", behind=-lead)
    if state.scores[state.mover] + gain >= state.house.target:
        if list(state.later_seats()):
            return tr("Banking would leave a lead of {lead} to catch.", lead=lead)
        return (
            tr("Banking would win the game.") if lead else tr("Banking would only share the win.")
        )
    if lead < 0 and len(state.scores) > 1:
        at_stake = mark("{points} points are at stake, and banking leaves you {behind} behind.")
        return tr(at_stake, points=gain, behind=-lead)
    return tr("{points} points are at stake.", points=gain)
