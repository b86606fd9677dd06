"""The coach of 5000: every option with its chance, and the reason in words."""

from game.cartridges.five_thousand.ai import habits, words
from game.cartridges.five_thousand.ai.odds import odds
from game.cartridges.five_thousand.ai.planner import Planner
from game.cartridges.five_thousand.ai.turn import Option
from game.cartridges.five_thousand.rules import State
from game.cartridges.five_thousand.rules.house import BUSTS_TO_PENALTY, SOLVED
from game.cartridges.five_thousand.rules.scoring import all_that_score, points
from game.core.game import Choice, Thinking
from game.core.odds import EXACT_SEATS, count_dice, name_dice, percent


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
    if option.kept:
        template = words.KEEP_AND_BANK if option.banks else words.KEEP_AND_ROLL
    else:
        template = words.BANK if option.banks else words.ROLL
    kept, dice = name_dice(option.kept), count_dice(option.dice)
    return template.format(kept=kept, points=option.points, dice=dice)


def _reason(state: State, option: Option) -> str:
    if option.banks:
        return " ".join([_why_bank(state, option), *_risk(state, option.dice)])
    risk, *penalty = _risk(state, option.dice)
    return " ".join([risk, _why_roll(state, option), *penalty])


def _risk(state: State, dice: int) -> list[str]:
    if not odds(dice, state.house).bust:
        return [words.NO_RISK.format(dice=count_dice(dice))]
    sentences = [words.RISK.format(dice=count_dice(dice), chance=_bust(state, dice))]
    if state.busts_of(state.mover) == BUSTS_TO_PENALTY - 1 and not state.last_round:
        sentences.append(words.PENALTY_LOOMS.format(penalty=state.house.penalty))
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
            return words.BANK_SETS_THE_MARK.format(total=total)
        return words.BANK_WINS if lead else words.BANK_SHARES
    if state.last_round:
        return words.BANK_LOSES
    most = own + state.temporary + points(all_that_score(state.roll, house), house)
    if most >= house.target and house.ending == "last-turn" and list(state.later_seats()):
        return words.BANK_STAYS_SHORT.format(target=house.target)
    template = words.BANK_SAVES if state.is_open(state.mover) else words.BANK_OPENS
    return template.format(points=option.points)


def _why_roll(state: State, option: Option) -> str:
    if not option.points:
        return words.TURN_BEGINS
    fewer = state.dice_after(all_that_score(state.roll, state.house))
    if fewer < option.dice < state.house.dice:
        return words.KEEPING_ALL_IS_RISKIER.format(chance=_bust(state, fewer))
    if state.must_roll(option.kept):
        return words.MUST_ROLL
    if option.points < (least := state.least_bank):
        template = words.CANNOT_OPEN if least > state.house.least else words.CANNOT_BANK
        return template.format(least=least, points=option.points)
    return _why_not_bank(state, option.points)


def _why_not_bank(state: State, gain: int) -> str:
    lead = _lead(state, gain)
    if state.last_round and lead < 0:
        return words.WOULD_LOSE.format(behind=-lead)
    if state.scores[state.mover] + gain >= state.house.target:
        if list(state.later_seats()):
            return words.WOULD_LEAD.format(lead=lead)
        return words.WOULD_WIN if lead else words.WOULD_SHARE
    template = words.AT_STAKE_AND_BEHIND if lead < 0 else words.AT_STAKE
    return template.format(points=gain, behind=-lead)
