"""Bob, the computer's player of 5000."""

from game.cartridges.five_thousand.ai.planner import Planner, worth_banking
from game.cartridges.five_thousand.rules import BANK, INHERIT, State, plan_of
from game.core.game import Thinking
from game.core.header import Level
from game.core.move import ROLL, Faces, Plan

BEGINNER_BANKS_AT = 300


class Bob:
    def __init__(self) -> None:
        self._planner = Planner()

    def choose(self, state: State, level: Level) -> Thinking[Plan]:
        if not (state.roll or state.temporary or state.offer) or state.inherited:
            return (ROLL,)
        for kept in state.selections or [()]:
            if _wins_outright(state, kept):
                return plan_of(kept, BANK)
        if level is Level.EASY:
            return _as_a_beginner(state)
        if level is Level.MASTER:
            turn = yield from self._planner.play_for_the_game(state)
        else:
            turn = yield from self._planner.play_for_points(state)
        return turn.options(state)[0].plan


def _as_a_beginner(state: State) -> Plan:
    if state.offer:
        return (INHERIT, ROLL) if state.offer.points >= BEGINNER_BANKS_AT else (ROLL,)
    kept = state.best_selection
    in_hand = state.in_hand(kept)
    content = in_hand >= max(BEGINNER_BANKS_AT, worth_banking(state))
    fresh_dice = state.dice_after(kept) == state.house.dice  # no beginner resists those
    hits_the_target = in_hand == state.house.room(state.scores[state.mover])
    return plan_of(kept, BANK if hits_the_target or (content and not fresh_dice) else ROLL)


def _wins_outright(state: State, kept: Faces) -> bool:
    total = state.scores[state.mover] + state.in_hand(kept)
    leads_home = total >= state.house.target and total > max(state.scores)
    return leads_home and state.may_bank(kept) and not list(state.later_seats())
