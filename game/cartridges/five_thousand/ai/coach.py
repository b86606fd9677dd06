"""The coach of 5000: every option with its chance, and the reason in words."""

from game.cartridges.five_thousand.ai import habits
from game.cartridges.five_thousand.ai.odds import odds
from game.cartridges.five_thousand.ai.planner import Planner
from game.cartridges.five_thousand.ai.turn import Option
from game.cartridges.five_thousand.rules import State
from game.cartridges.five_thousand.rules.house import BUSTS_TO_PENALTY, SOLVED
from game.cartridges.five_thousand.rules.scoring import all_that_score, points
from game.core.game import Choice, Thinking
from game.core.language import mark, tr, tr_count
from game.core.odds import EXACT_SEATS, name_dice, percent


class FiveThousandCoach:
    habit = staticmethod(habits.habit)
    yardstick = habits.YARDSTICK

    def __init__(self) -> None:
        self._planner = Planner()

    def rank(self, state: State) -> Thinking[list[Choice]]:
        exact = _is_exact(state)
        options = yield from self._options(state)
        return [
            Choice(each.plan, each.value if exact else None, _words(each), _reason(state, each))
            for each in options
        ]

    def first_seat_chance(self, state: State) -> Thinking[float | None]:
        if not _is_exact(state):
            return None
        if state.winners:
            return (0 in state.winners) / len(state.winners)
        best, *_ = yield from self._options(state)
        return 1 - best.value if state.mover else best.value

    def _options(self, state: State) -> Thinking[list[Option]]:
        turn = yield from self._planner.play_for_the_game(state)
        return turn.options(state)


def _is_exact(state: State) -> bool:
    return len(state.scores) == EXACT_SEATS and not state.away and state.house in SOLVED


def _words(option: Option) -> str:
    kept = name_dice(option.kept)
    if option.banks and option.kept:
        return tr("Keep {kept}, bank {points}", kept=kept, points=option.points)
    if option.banks:
        return tr("Bank {points}", points=option.points)
    if option.kept:
        return tr_count(
            "Keep {kept}, roll {n} die", "Keep {kept}, roll {n} dice", option.dice, kept=kept
        )
    return tr_count("Roll {n} die", "Roll {n} dice", option.dice)


def _reason(state: State, option: Option) -> str:
    if option.banks:
        return " ".join([_why_bank(state, option), *_risk(state, option.dice)])
    risk, *penalty = _risk(state, option.dice)
    return " ".join([risk, _why_roll(state, option), *penalty])


def _risk(state: State, dice: int) -> list[str]:
    if not odds(dice, state.house).bust:
        return [tr("With six dice there is no risk of a bust.")]
    sentences = [
        tr_count(
            "The risk of a bust with {n} die is {chance}.",
            "The risk of a bust with {n} dice is {chance}.",
            dice,
            chance=_bust(state, dice),
        )
    ]
    if state.busts_of(state.mover) == BUSTS_TO_PENALTY - 1 and not state.last_round:
        sentences.append(
            tr(
                "A bust would be the third in a row, and cost {penalty}.",
                penalty=state.house.penalty,
            )
        )
    return sentences


def _bust(state: State, dice: int) -> str:
    return percent(odds(dice, state.house).bust, decimals=0)


def _lead(state: State, gain: int) -> int:
    """Over the best rival, after banking so much."""
    others = {*range(len(state.scores))} - {state.mover} - state.away
    return state.scores[state.mover] + gain - max((state.scores[s] for s in others), default=0)


def _why_bank(state: State, option: Option) -> str:
    house, own = state.house, state.scores[state.mover]
    total, lead = own + option.points, _lead(state, option.points)
    if total >= house.target and lead >= 0:
        if list(state.later_seats()):
            return tr("That sets {total} to beat in the last round.", total=total)
        return tr("That wins the game.") if lead else tr("That shares the win.")
    if state.last_round:
        return tr("That loses the game.")
    most = own + state.temporary + points(all_that_score(state.roll, house), house)
    if most >= house.target and house.ending == "last-turn" and list(state.later_seats()):
        return tr(
            "That stays short of {target}, so nobody gets the last word yet.", target=house.target
        )
    template = (
        mark("That makes {points} points safe.")
        if state.is_open(state.mover)
        else mark("That makes {points} points safe and opens.")
    )
    return tr(template, points=option.points)


def _why_roll(state: State, option: Option) -> str:
    if not option.points:
        return tr("A turn begins with a roll.")
    fewer = state.dice_after(all_that_score(state.roll, state.house))
    if fewer < option.dice < state.house.dice:
        return tr("Keeping all that scores would raise it to {chance}.", chance=_bust(state, fewer))
    if state.must_roll(option.kept):
        return tr("Every die has scored, so the rules demand a roll.")
    if option.points < (least := state.least_bank):
        template = (
            mark("Opening takes {least}, so {points} cannot be banked.")
            if least > state.house.least
            else mark("The least bank is {least}, so {points} cannot be banked.")
        )
        return tr(template, least=least, points=option.points)
    return _why_not_bank(state, option.points)


def _why_not_bank(state: State, gain: int) -> str:
    lead = _lead(state, gain)
    if state.last_round and lead < 0:
        return tr("Banking would lose the game by {behind}.", behind=-lead)
    if state.scores[state.mover] + gain >= state.house.target:
        if list(state.later_seats()):
            return tr("Banking would leave a lead of {lead} to catch.", lead=lead)
        return (
            tr("Banking would win the game.") if lead else tr("Banking would only share the win.")
        )
    template = (
        mark("{points} points are at stake, and banking leaves you {behind} behind.")
        if lead < 0
        else mark("{points} points are at stake.")
    )
    return tr(template, points=gain, behind=-lead)
