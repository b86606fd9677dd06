"""What a turn of 5000 is played for: the most points, or the game."""

from dataclasses import dataclass, field, replace

from game.cartridges.five_thousand.ai.average import bust_values, for_points, gifts_of
from game.cartridges.five_thousand.ai.chances import Outlook, Rival, Standing, shipped
from game.cartridges.five_thousand.ai.forecast import forecast
from game.cartridges.five_thousand.ai.turn import HORIZON, Stakes, Turn, solve_turn
from game.cartridges.five_thousand.rules import Offer, State
from game.cartridges.five_thousand.rules.house import SOLVED, HouseRules
from game.core.game import Thinking, in_strides, remembered
from game.core.odds import EXACT_SEATS

REMEMBERED_TURNS = 128
_STRIDE = 5
"""New rules need several turns solved: slice by slice, the first move would take too long."""
_FLOORS_APART = HORIZON // 3
"""So a decision always sees twice as many points ahead, which one turn in 80,000 brings."""


class Planner:
    """Solves the turn that a position is in, and remembers it for the turn's later rolls."""

    def __init__(self) -> None:
        self._solve = remembered(REMEMBERED_TURNS)(_solve_from)

    def solve(self, stakes: Stakes, state: State) -> Thinking[Turn]:
        return self._solve((stakes, state.temporary - state.temporary % _FLOORS_APART))

    def play_for_points(self, state: State) -> Thinking[Turn]:
        """The most on average, except that a total that loses for sure is never banked."""
        house, seat = state.house, state.mover
        busts = yield from in_strides(bust_values(house), lambda: _STRIDE)
        gifts = yield from in_strides(gifts_of(house), lambda: _STRIDE)
        stakes = for_points(
            house,
            worth_banking(state),
            busts[state.busts_of(seat)],
            gifts if rivals_of(state, seat) and not state.last_round else None,
            house.room(state.scores[seat]),
        )
        return (yield from self.solve(stakes, state))

    def play_for_the_game(self, state: State) -> Thinking[Turn]:
        return (yield from self.solve(for_the_game(state, (yield from outlook_of(state))), state))


def for_the_game(state: State, outlook: Outlook) -> Stakes:
    """The chance to win; for a lone player, the fewest turns, counted as a loss."""
    house, own = state.house, Standing.of(state, state.mover)
    rivals = tuple(rival._replace(waits=False) for rival in rivals_of(state, state.mover))
    worth, best = _Worth(house, own, rivals, outlook), 1 if rivals else 0
    rises_from = 0 if house.more_is_better else house.target - own.score
    bust, room = worth(0, house.dice), house.room(own.score)
    return Stakes(bust, worth, state.least_bank, best, house, best, room, rises_from)


def rivals_of(state: State, seat: int) -> tuple[Rival, ...]:
    """As this seat sees them before the mover's turn, beginning with the one after it."""
    seats, later = len(state.scores), set(replace(state, to_move=seat).later_seats())
    turns_until = [(other - state.mover) % seats for other in range(seats)]
    return tuple(
        Rival(Standing.of(state, other), other in later, turns_until[other] > turns_until[seat])
        for other in (*range(seat + 1, seats), *range(seat))
        if other not in state.away
    )


def worth_banking(state: State) -> int:
    """The fewest points that the mover can bank without losing the game by it."""
    behind = max(state.scores) - state.scores[state.mover] if state.last_round else 0
    return max(state.least_bank, behind)


def outlook_of(state: State) -> Thinking[Outlook]:
    is_solved = state.house in SOLVED and len(state.scores) - len(state.away) <= EXACT_SEATS
    return _table(state.house) if is_solved else in_strides(forecast(state.house), lambda: _STRIDE)


@remembered(most=16)
def _table(house: HouseRules) -> Thinking[Outlook]:
    table = shipped(house)
    yield
    return table


def _solve_from(start: tuple[Stakes, int]) -> Thinking[Turn]:
    return solve_turn(*start)


@dataclass(frozen=True)
class _Worth:
    """What the game is worth to a player who ends a turn with so many more points."""

    house: HouseRules
    own: Standing
    rivals: tuple[Rival, ...]
    outlook: Outlook = field(hash=False)

    def __call__(self, gain: int, dice: int) -> float:
        own = self.own.after(gain, self.house)
        if not self.rivals:
            return -self.outlook.alone(own)
        left = Offer(gain, dice) if dice < self.house.dice else None
        return self.outlook.chance(own, self.rivals, left)
