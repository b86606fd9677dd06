"""Bob, the computer's player of 5000."""

from game.cartridges.five_thousand.ai.planner import (
    Planner,
    for_points,
    for_the_game,
    worth_banking,
)
from game.cartridges.five_thousand.rules import BANK, DICE, GOAL, State, dice_after, keep
from game.cartridges.five_thousand.rules.scoring import all_that_score, points
from game.core.game import Thinking
from game.core.header import Level
from game.core.move import ROLL, Plan

BEGINNER_BANKS_AT = 300


class Bob:
    def __init__(self) -> None:
        self._planner = Planner()

    def choose(self, state: State, level: Level) -> Thinking[Plan]:
        if not state.roll and not state.temporary:
            return (ROLL,)
        scoring = all_that_score(state.roll)
        keep_all = (keep(scoring),) if scoring else ()
        in_hand = state.temporary + points(state.roll)
        if _wins_outright(state, in_hand):
            return (*keep_all, BANK)
        if level is Level.EASY:
            content = in_hand >= max(BEGINNER_BANKS_AT, worth_banking(state))
            fresh_dice = dice_after(state.dice_left, scoring) == DICE  # no beginner resists those
            return (*keep_all, BANK if content and not fresh_dice else ROLL)
        stakes = for_the_game(state) if level is Level.MASTER else for_points(state)
        turn = yield from self._planner.solve(stakes, state)
        return turn.options(state)[0].plan


def _wins_outright(state: State, in_hand: int) -> bool:
    total = state.scores[state.mover] + in_hand
    plays_last = state.mover == len(state.scores) - 1
    return plays_last and total >= GOAL and total > max(state.scores)
