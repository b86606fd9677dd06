"""The coach of 5000: every option with its chance, and the reason in words."""

from game.cartridges.five_thousand.ai.odds import odds
from game.cartridges.five_thousand.ai.planner import Planner, for_the_game
from game.cartridges.five_thousand.ai.turn import Option
from game.cartridges.five_thousand.rules import GOAL, OPENING, State, dice_after
from game.cartridges.five_thousand.rules.scoring import all_that_score
from game.core.game import Choice, Thinking
from game.core.odds import EXACT_SEATS, count_dice, name_dice, percent


class FiveThousandCoach:
    def __init__(self) -> None:
        self._planner = Planner()

    def rank(self, state: State) -> Thinking[list[Choice]]:
        exact = len(state.scores) == EXACT_SEATS
        options = yield from self._options(state)
        return [
            Choice(each.plan, each.value if exact else None, _words(each), _reason(state, each))
            for each in options
        ]

    def first_seat_chance(self, state: State) -> Thinking[float | None]:
        if len(state.scores) != EXACT_SEATS:
            return None
        if state.winners:
            return (0 in state.winners) / len(state.winners)
        best, *_ = yield from self._options(state)
        return 1 - best.value if state.mover else best.value

    def _options(self, state: State) -> Thinking[list[Option]]:
        turn = yield from self._planner.solve(for_the_game(state), state)
        return turn.options(state)


def _words(option: Option) -> str:
    then = f"bank {option.points}" if option.banks else f"roll {count_dice(option.dice)}"
    return f"Keep {name_dice(option.kept)}, {then}" if option.kept else then.capitalize()


def _reason(state: State, option: Option) -> str:
    risk = f"The risk of a bust with {count_dice(option.dice)} is {_bust(option.dice)}."
    if option.banks:
        return f"{_why_bank(state, option)} {risk}"
    return f"{risk} {_why_roll(state, option)}"


def _bust(dice: int) -> str:
    return percent(odds(dice).bust, decimals=0)


def _best_rival(state: State) -> int:
    return max((s for seat, s in enumerate(state.scores) if seat != state.mover), default=0)


def _why_bank(state: State, option: Option) -> str:
    total = state.scores[state.mover] + option.points
    lead = total - _best_rival(state)
    if total < GOAL or lead < 0:
        if state.last_round:
            return "That loses the game."
        opens = "" if state.is_open(state.mover) else " and opens"
        return f"That makes {option.points} points safe{opens}."
    if state.mover == len(state.scores) - 1:
        return "That wins the game." if lead else "That shares the win."
    return f"That sets {total} to beat in the last round."


def _why_roll(state: State, option: Option) -> str:
    if not option.points:
        return "A turn begins with a roll."
    fewer = dice_after(state.dice_left, all_that_score(state.roll))
    if fewer < option.dice:
        return f"Keeping all that scores would raise it to {_bust(fewer)}."
    if not state.may_bank(option.points):
        return f"Opening takes {OPENING}, so {option.points} cannot be banked."
    total = state.scores[state.mover] + option.points
    behind = _best_rival(state) - total
    if state.last_round and behind > 0:
        return f"Banking would lose the game by {behind}."
    if total >= GOAL and state.mover == len(state.scores) - 1:
        return "Banking would win the game." if behind else "Banking would only share the win."
    if total >= GOAL:
        return f"Banking would leave a lead of {-behind} to catch."
    standing = f", and banking leaves you {behind} behind" if behind > 0 else ""
    return f"{option.points} points are at stake{standing}."
