"""What a turn of 5000 is played for: the most points, or the game."""

from dataclasses import dataclass

from game.cartridges.five_thousand.ai.chances import shipped
from game.cartridges.five_thousand.ai.turn import Stakes, Turn, solve_turn
from game.cartridges.five_thousand.rules import GOAL, OPENING, STEP, State
from game.core.game import Thinking

REMEMBERED_TURNS = 128


class Planner:
    """Solves the turn that a position is in, and remembers it for the turn's later rolls."""

    def __init__(self) -> None:
        self._turns: dict[tuple[Stakes, int], Turn] = {}

    def solve(self, stakes: Stakes, state: State) -> Thinking[Turn]:
        key = stakes, state.temporary - state.temporary % GOAL
        if key not in self._turns:
            turn = yield from solve_turn(*key)
            if len(self._turns) >= REMEMBERED_TURNS:
                self._turns.clear()
            self._turns[key] = turn
        return self._turns[key]


def for_points(state: State) -> Stakes:
    """The most points on average, except that a total that loses for sure is never banked."""
    return Stakes(bust=0, bank=float, least=worth_banking(state))


def for_the_game(state: State) -> Stakes:
    """The chance to win; for a lone player, the fewest turns, counted as a loss."""
    alone = len(state.scores) == 1
    worth = _Worth(state.scores, state.mover)
    return Stakes(bust=worth(0), bank=worth, least=_least(state), ceiling=0 if alone else 1)


def worth_banking(state: State) -> int:
    """The fewest points that the mover can bank without losing the game by it."""
    behind = max(state.scores) - state.scores[state.mover] if state.last_round else 0
    return max(_least(state), behind)


def _least(state: State) -> int:
    return STEP if state.is_open(state.mover) else OPENING


@dataclass(frozen=True)
class _Worth:
    """What the game is worth to a seat that ends its turn with so many more points."""

    scores: tuple[int, ...]
    seat: int

    def __call__(self, gain: int) -> float:
        chances, own = shipped(), self.scores[self.seat] + gain
        if len(self.scores) == 1:
            return -chances.turns_left(own)
        # Each rival is met in a two-player game, and the odds against are added up. That is exact
        # for one rival, and an estimate for more.
        odds_against = 0.0
        for rival, score in enumerate(self.scores):
            if rival != self.seat:
                chance = chances.after_turn(own, score, sits_first=self.seat < rival)
                if not chance:
                    return 0.0
                odds_against += (1 - chance) / chance
        return 1 / (1 + odds_against)
