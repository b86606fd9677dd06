"""Every way to go on in a round of Chigg, with its chance to avoid the worst hand.

That is the whole aim while the pot has coins, or between two. After that the best hand gives a coin
away, so of two ways that are equally safe, the one with more hope of it comes first.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.cartridges.chigg.ai.chances import KINDS, Chances, kind_of, shipped
from game.cartridges.chigg.ai.turn import Turn, flips, holds, solve_turn
from game.cartridges.chigg.rules import FLIP, MOST_THROWS, STAND, State, calling, hold
from game.cartridges.chigg.rules.scoring import Call, Rank, answer_values, calls
from game.core.game import Thinking, remembered
from game.core.move import ROLL, Faces, Plan

SIGNIFICANT_DECIMALS = 9
"""Chances that differ only beyond this are equal, and the simpler plan comes first."""
TIE_BREAK = 1e-6
_REMEMBERED_TURNS = 256


@dataclass(frozen=True)
class Option:
    plan: Plan
    worth: float


class Aim(NamedTuple):
    """What the mover plays for. A hand is worth its chance to be safe, and perhaps a bonus."""

    to_come: int
    call: Call | None = None
    worst: Rank = (0, 0)
    best: Rank = (0, 0)
    """Of the hands so far, once there is a call."""
    bonus: float = 0
    """For ending with the best hand."""

    @classmethod
    def of(cls, state: State, bonus: float = TIE_BREAK) -> "Aim":
        aim = cls(state.to_come, bonus=bonus if state.best_hand_counts else 0)
        if not state.call:
            return aim
        # Only what matters is kept, so that a turn once solved serves many rounds.
        alike = Call(*KINDS[kind_of(state.call)], state.call.throws)
        aim = aim._replace(call=alike, worst=min(state.ranks))
        return aim._replace(best=max(state.ranks)) if aim.bonus else aim

    def stops(self, dice: Faces, throws: int, chances: Chances) -> Iterator[tuple[Call, float]]:
        """The call under which these dice can end the turn, or each of them, with the worth."""
        for made in [self.call] if self.call else calls(dice, throws):
            rank = made.rank(answer_values(made, dice) if self.call else made.values, throws)
            passes = self.call and rank > self.worst
            worth = 1.0 if passes else 1 - chances.stays_worst(made, rank, self.to_come)
            if self.bonus and not (self.call and rank <= self.best):
                worth += self.bonus * chances.stays_best(made, rank, self.to_come)
            yield made, worth

    def finish(self, dice: Faces, throws: int, chances: Chances | None = None) -> float:
        return max(worth for _, worth in self.stops(dice, throws, chances or shipped()))


def options(state: State, aim: Aim, throws_ahead: int = MOST_THROWS) -> Thinking[list[Option]]:
    """The best first, for a player who reckons with at most so many more throws."""
    key = aim, state.throws, state.throws + min(throws_ahead, state.throws_left)
    throwing = yield from _solve(key)
    if not state.thrown:
        held = tuple(sorted(state.saved))
        return [Option((ROLL,), throwing[held, state.throws])]
    stops, throws = [], []
    for turned, dice in enumerate(flips(state.saved, state.thrown)):
        first = (FLIP,) * turned
        for made, worth in aim.stops(dice, state.throws, shipped()):
            stops.append(Option((*first, STAND if state.call else calling(made)), worth))
        for held in holds(dice) if state.throws_left else ():
            plan = (*first, hold(held), ROLL) if held else (*first, ROLL)
            throws.append(Option(plan, throwing[held, state.throws]))
    return sorted(stops + throws, key=lambda each: -round(each.worth, SIGNIFICANT_DECIMALS))


@remembered(_REMEMBERED_TURNS)
def _solve(key: tuple[Aim, int, int]) -> Thinking[Turn]:
    aim, made, limit = key
    return solve_turn(aim.finish, made, limit)
