"""What a turn of 5000 is played for: the most points, or the game."""

from dataclasses import dataclass, field

from game.cartridges.five_thousand.ai.chances import Outlook, Standing, shipped
from game.cartridges.five_thousand.ai.forecast import bust_values, forecast
from game.cartridges.five_thousand.ai.turn import HORIZON, Stakes, Turn, solve_turn
from game.cartridges.five_thousand.rules import State
from game.cartridges.five_thousand.rules.house import SOLVED, HouseRules
from game.core.game import Thinking, in_strides, remembered, think

REMEMBERED_TURNS = 128
_STRIDE = 3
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
        yield from in_strides(bust_values(state.house), lambda: _STRIDE)
        return (yield from self.solve(for_points(state), state))

    def play_for_the_game(self, state: State) -> Thinking[Turn]:
        outlook = yield from _outlook(state.house)
        return (yield from self.solve(for_the_game(state, outlook), state))


def for_points(state: State) -> Stakes:
    """The most points on average, except that a total that loses for sure is never banked."""
    bust = think(bust_values(state.house))[state.busts_of(state.mover)]
    return Stakes(bust, bank=float, least=worth_banking(state), house=state.house)


def for_the_game(state: State, outlook: Outlook | None = None) -> Stakes:
    """The chance to win; for a lone player, the fewest turns, counted as a loss."""
    house, own, later = state.house, Standing.of(state, state.mover), set(state.later_seats())
    rivals = tuple(
        (Standing.of(state, seat), seat in later)
        for seat in range(len(state.scores))
        if seat != state.mover and seat not in state.away
    )
    worth = _Worth(house, own, rivals, outlook or think(_outlook(house)))
    # Whoever reaches the target first gives up the last word, so a little less can be worth more.
    rises_from = house.target - own.score if house.ending == "last-turn" else 0
    return Stakes(worth(0), worth, state.least_bank, 1 if rivals else 0, house, rises_from)


def worth_banking(state: State) -> int:
    """The fewest points that the mover can bank without losing the game by it."""
    behind = max(state.scores) - state.scores[state.mover] if state.last_round else 0
    return max(state.least_bank, behind)


def _solve_from(start: tuple[Stakes, int]) -> Thinking[Turn]:
    return solve_turn(*start)


@remembered(most=16)
def _outlook(house: HouseRules) -> Thinking[Outlook]:
    if house in SOLVED:
        outlook: Outlook = shipped(house)
    else:
        outlook = yield from in_strides(forecast(house), lambda: _STRIDE)
    yield
    return outlook


@dataclass(frozen=True)
class _Worth:
    """What the game is worth to a player who ends a turn with so many more points."""

    house: HouseRules
    own: Standing
    rivals: tuple[tuple[Standing, bool], ...]
    """Each with whether they still play when this player reaches the target."""
    outlook: Outlook = field(hash=False)

    def __call__(self, gain: int) -> float:
        own = self.own.after(gain, self.house)
        if not self.rivals:
            return -self.outlook.alone(own)
        # Each rival is met in a two-player game, and the odds against are added up. That is exact
        # for one rival, and an estimate for more.
        odds_against = 0.0
        for rival, answered in self.rivals:
            if not (chance := self.outlook.duel(own, rival, answered)):
                return 0.0
            odds_against += (1 - chance) / chance
        return 1 / (1 + odds_against)
