"""Measure Bob against perfect play under rules without a table: python -m tools.solve_custom

Each set of rules is solved exactly, which a small target makes quick. Seats alternate, so perfect
play wins half the games, and a level wins that less the chance that its decisions give up.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.cartridges.five_thousand.ai.computer import Bob
from game.cartridges.five_thousand.ai.planner import Planner, for_the_game
from game.cartridges.five_thousand.rules import FiveThousand, State
from game.cartridges.five_thousand.rules.house import PRESETS, HouseRules
from game.core.dice import Dice
from game.core.game import think
from game.core.header import Level
from game.core.move import Plan
from game.core.rules import variant_lines
from tools.solve_five_thousand import Solution, solution
from tools.tournament import Estimate

RULES = (
    HouseRules(target=3000, hot_dice="must", ending="first"),
    HouseRules(target=2500, opening=1000, least=350, three_ones=300, high_straight=1500),
    HouseRules(target=2000, opening=350, penalty=1000, ending="last-turn"),
    replace(PRESETS["farkle"], target=4000, hot_dice="must", ending="round"),
    replace(PRESETS["zilch"], target=3000, penalty=0),
)


class Judge:
    """Perfect play, under the rules of any solution."""

    def __init__(self, solved: Solution) -> None:
        self._solved, self._planner = solved, Planner()

    def chances(self, state: State) -> dict[Plan, float]:
        """The mover's chance after each plan, the best first."""
        turn = think(self._planner.solve(for_the_game(state, self._solved), state))
        return {option.plan: option.value for option in turn.options(state)}


def win_rate(solved: Solution, level: Level, games: int, seed: int) -> Estimate:
    rules, judge, bob, dice = FiveThousand(solved.house), Judge(solved), Bob(), Dice(seed)
    samples = []
    for number in range(games):
        state, share = rules.start(seats=2), 0.5
        while not state.winners:
            chances = judge.chances(state)
            plan = best = next(iter(chances))
            if state.mover == number % 2:
                plan = think(bob.choose(state, level))
                share -= chances[best] - chances[plan]
            for move in plan:
                state, _ = rules.apply(state, dice.complete(rules, state, move))
        samples.append(share)
    return Estimate.of(samples)


def report(houses: Sequence[HouseRules], games: int, seed: int) -> Iterator[str]:
    for house in houses:
        solved = solution(house)
        yield ", ".join(line.partition(" ")[2] for line in variant_lines(FiveThousand(house)))
        for level in (Level.MASTER, Level.STEADY):
            yield f"  {level} wins {win_rate(solved, level, games, seed)}"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition(":")[0])
    parser.add_argument("--games", type=int, default=400, help="for each line (default: 400)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args(argv)
    if arguments.games < 2:
        parser.error("an interval takes at least 2 games")
    for line in report(RULES, arguments.games, arguments.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()
