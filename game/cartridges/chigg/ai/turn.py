"""One player's throws in a round of Chigg, solved backwards for whatever the last dice are worth.

Dice are sorted throughout. A value is what planner.py's `Aim` makes of them.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement

from game.cartridges.chigg.rules import DICE
from game.core.game import Thinking
from game.core.move import FACES, Faces
from game.core.odds import throws

HANDS = tuple(combinations_with_replacement(FACES, DICE))
HANDS_PER_SLICE = 20

Finish = Callable[[Faces, int], float]
"""The value of stopping with these dice after so many throws."""
Turn = dict[tuple[Faces, int], float]
"""The value of throwing, by the dice held and the throws made before."""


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
