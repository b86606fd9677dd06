"""The chance to win under rules that nobody has solved, from a few figures of their turns.

The last turn of a game is worked out exactly. Before it, the game is a race in which a lead counts
for more, the fewer turns remain.
"""

from dataclasses import dataclass
from math import sqrt, tanh

from game.cartridges.five_thousand.ai.average import average_turn, bust_values
from game.cartridges.five_thousand.ai.outlook import Standing, final_share
from game.cartridges.five_thousand.ai.turn import Stakes, solve_turn
from game.cartridges.five_thousand.rules.house import STEP, HouseRules
from game.core.game import Thinking, remembered

_KNOWN_NEED = 4000
"""The chance to make more than this in one turn is taken to go on falling as it did before."""
_SURENESS = 0.7
"""How safe a lead is, given the spread of turns. Fitted to rules that were solved exactly."""


@dataclass(frozen=True, eq=False)
class Forecast:
    house: HouseRules
    average: float
    """The points of a turn."""
    reach: list[float]
    """The best chance to have at least 0, 50, 100 and so on in hand, and to be free to bank."""
    bust_values: tuple[float, float, float]

    def duel(self, own: Standing, other: Standing, answered: bool) -> float:
        target = self.house.target
        if max(own.score, other.score) < target:
            return self._race(self._to_go(own), self._to_go(other), answered)
        if not answered:
            return final_share(own.score, other.score)
        lead, least = own.score - other.score, self.house.least_bank(other.is_open)
        return 1 - (self._reach(max(lead, least)) + self._reach(max(lead + STEP, least))) / 2

    def alone(self, own: Standing) -> float:
        return 1 + self._to_go(own) if own.score < self.house.target else 0

    def _race(self, own: float, other: float, answered: bool) -> float:
        # The other moves next. Where rounds are played out, he is a whole turn behind, or none.
        turn_in_hand = answered if self.house.ending == "round" else 0.5
        return (1 + tanh(_SURENESS * (other - own - turn_in_hand) / sqrt(own + other + 1))) / 2

    def _to_go(self, player: Standing) -> float:
        """The way to the target in average turns, with what the busts and the opening will cost."""
        way = self.house.target - player.score - (0, *self.bust_values)[player.busts]
        if player.is_open:
            return way / self.average
        opening, least = self.house.least_bank(False), self.house.least_bank(True)
        tries = 1 / self._reach(opening) - 1 / self._reach(least)
        return way / self.average + max(0, tries - (opening - least) / self.average)

    def _reach(self, need: int) -> float:
        known, half = len(self.reach) - 1, len(self.reach) // 2
        if (row := need // STEP) <= known:
            return self.reach[max(row, 0)]
        fall: float = (self.reach[known] / self.reach[half]) ** ((row - known) / (known - half))
        return self.reach[known] * fall


@remembered(most=16)
def forecast(house: HouseRules) -> Thinking[Forecast]:
    # Only the points still wanting matter, so one turn answers for every need.
    chase = Stakes(0, lambda _: 1, _KNOWN_NEED, ceiling=1, house=house, horizon=_KNOWN_NEED)
    turn = yield from solve_turn(chase)
    reach = []
    for need in range(0, _KNOWN_NEED, STEP):
        reach.append(turn.values[((_KNOWN_NEED - need) // STEP + 1) * house.dice - 1])
    return Forecast(house, (yield from average_turn(house)), reach, (yield from bust_values(house)))
