"""Solve Chigg backwards: the last answer, then each one before it, then the game for two."""

from functools import partial

from game.cartridges.chigg.ai.chances import KINDS, Chances, ladder
from game.cartridges.chigg.ai.planner import TIE_BREAK, Aim, Finish, solve_turn
from game.cartridges.chigg.rules import MOST_THROWS, RULES, SEATS, State
from game.cartridges.chigg.rules.scoring import Call, Rank, answer_values
from game.core.game import think
from game.core.move import Faces
from game.core.solved import Row

BITS_FOR_TWO = 40
"""So fine that moves which are equally good come out equal."""
BITS = 20
SWEEPS = 200
"""A coin can pass to and fro for ever, but each sweep shrinks the error by a quarter or more."""
BELOW_ALL = (-1000, 0)


def solve() -> list[Row]:
    rows: dict[str, list[float]] = {}
    for kind, example in KINDS.items():
        for throws in range(1, MOST_THROWS + 1):
            call, worsts = Call(*example, throws), [BELOW_ALL, *ladder(kind, throws)]
            for answers in range(1, SEATS[-1]):
                stay = partial(stays_worst, Chances(rows), call, answers=answers)
                rows[f"{kind} {throws} {answers}"] = list(map(stay, worsts))
    game = _solve_game(_before_throwing(partial(Aim(1).finish, chances=Chances(rows)), MOST_THROWS))
    return [
        *(
            Row(name, row, BITS_FOR_TWO if name.endswith(" 1") else BITS)
            for name, row in rows.items()
        ),
        *(Row(f"calling {own} {other}", [game[own, other]], BITS_FOR_TWO) for own, other in game),
    ]


def stays_worst(chances: Chances, call: Call, worst: Rank, answers: int) -> float:
    """The next player must pass it, and then all the others. He plays for his own safety alone.

    A tiny bonus for passing leaves his play as it is, and raises its worth by the chance to pass.
    """
    worth = partial(Aim(answers - 1, call, worst).finish, chances=chances)

    def with_bonus(dice: Faces, throws: int) -> float:
        passes = call.rank(answer_values(call, dice), throws) > worst
        return worth(dice, throws) + TIE_BREAK * passes

    passes = safe = _before_throwing(worth, call.throws)
    if answers > 1:  # for the last, to pass is to be safe
        passes = (_before_throwing(with_bonus, call.throws) - safe) / TIE_BREAK
    return passes * chances.stays_worst(call, worst, answers - 1)


def _before_throwing(finish: Finish, limit: int) -> float:
    return think(solve_turn(finish, 0, limit))[(), 0]


def _solve_game(caller_wins: float) -> dict[tuple[int, ...], float]:
    coins = RULES.start(seats=2).all_coins
    values: dict[tuple[int, ...], float] = {
        (a, b): 0.5 for a in range(coins) for b in range(coins) if a + b <= coins
    }

    def after_losing(own: int, other: int) -> float:
        return values.get(State((own, other)).after_round(best=1, worst=0).coins, 0.0)

    for _ in range(SWEEPS):
        for own, other in values:
            won, lost = 1 - after_losing(other, own), after_losing(own, other)
            values[own, other] = caller_wins * won + (1 - caller_wins) * lost
    return values
