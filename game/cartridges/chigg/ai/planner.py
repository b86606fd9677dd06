"""Every way to go on in a round of Chigg, with its chance to avoid the worst hand.

That is the whole aim while the pot has coins, or between two. After that the best hand gives a coin
away, so of two ways that are equally safe, the one with more hope of it comes first.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from game.cartridges.chigg.ai.chances import HANDS, KINDS, Chances, kind_of, shipped
from game.cartridges.chigg.rules import DICE, FLIP, MOST_THROWS, STAND, State, calling, hold
from game.cartridges.chigg.rules.scoring import Call, Rank, answer_values, calls
from game.core.game import Thinking, remembered
from game.core.move import FACES, ROLL, Faces, Plan
from game.core.odds import throws

SIGNIFICANT_DECIMALS = 9
"""Chances that differ only beyond this are equal, and the simpler plan comes first."""
TIE_BREAK = 1e-6
_REMEMBERED_TURNS = 256
HANDS_PER_SLICE = 20

Finish = Callable[[Faces, int], float]
"""The value of stopping with these dice after so many throws."""
Turn = dict[tuple[Faces, int], float]
"""The value of throwing, by the dice held and the throws made before."""


class Option(NamedTuple):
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
    stops, going_on = [], []
    for turned, dice in enumerate(flips(state.saved, state.thrown)):
        first = (FLIP,) * turned
        for made, worth in aim.stops(dice, state.throws, shipped()):
            stops.append(Option((*first, STAND if state.call else calling(made)), worth))
        for held in holds(dice) if state.throws_left else ():
            plan = (*first, hold(held), ROLL) if held else (*first, ROLL)
            going_on.append(Option(plan, throwing[held, state.throws]))
    return sorted(stops + going_on, key=lambda each: -round(each.worth, SIGNIFICANT_DECIMALS))


@remembered(_REMEMBERED_TURNS)
def _solve(key: tuple[Aim, int, int]) -> Thinking[Turn]:
    aim, made, limit = key
    return solve_turn(aim.finish, made, limit)


# One turn, solved backwards for whatever the last dice are worth. Dice are sorted throughout.


def flips(saved: Faces, thrown: Faces) -> Iterator[Faces]:
    """The dice as they lie, and after each six that may be turned."""
    others, sixes = [face for face in thrown if face != 6], thrown.count(6)
    for turned in range(max(sixes, 1)):
        yield tuple(sorted([*saved, *others, *[1] * turned, *[6] * (sixes - turned)]))


@cache
def holds(dice: Faces) -> tuple[Faces, ...]:
    """What can sit out the next throw, most dice first, and last of all none."""
    sizes = reversed(range(DICE))
    return tuple(dict.fromkeys(held for size in sizes for held in combinations(dice, size)))


def solve_turn(finish: Finish, made: int, limit: int) -> Thinking[Turn]:
    """Solve the throws that follow the first `made`, up to `limit` in all."""
    turn: Turn = {}
    for count in range(limit, made, -1):
        values = {}
        for hand in HANDS:
            again = [turn[held, count] for held in holds(hand) if count < limit]
            values[hand] = max([finish(hand, count), *again])
            if len(values) % HANDS_PER_SLICE == 0:
                yield
        for size in range(DICE):
            yield
            for held in combinations_with_replacement(FACES, size):
                turn[held, count - 1] = sum(
                    chance * max(map(values.__getitem__, hands)) for chance, hands in _results(held)
                )
    return turn


@cache
def _results(held: Faces) -> list[tuple[float, tuple[Faces, ...]]]:
    """Each throw beside these dice: its chance, and the hands that it lets the player choose."""
    return [(chance, tuple(flips(held, thrown))) for thrown, chance in throws(DICE - len(held))]
