"""Hold the forecast against exact solutions: python -m tools.judge [--games N] [NAME...]

Each set of rules is solved exactly, which a small target makes quick. A level then plays against
perfect play from every seat in turn. It wins its even share, less what its decisions give up.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from game.cartridges.five_thousand.ai.chances import Outlook
from game.cartridges.five_thousand.ai.coach import FiveThousandCoach
from game.cartridges.five_thousand.ai.computer import Bob
from game.cartridges.five_thousand.ai.planner import Planner, for_the_game
from game.cartridges.five_thousand.rules import FiveThousand, State
from game.cartridges.five_thousand.rules.house import PRESETS, HouseRules
from game.core.dice import Dice
from game.core.game import Choice, think
from game.core.header import Level
from game.core.move import Plan
from game.core.review import NEGLIGIBLE
from game.core.skill import Showing
from tools import solve_three
from tools.solve_five_thousand import solution
from tools.tournament import Estimate

RULES = {
    "must": HouseRules(target=3000, hot_dice="must", ending="first"),
    "hard": HouseRules(target=2500, opening=1000, least=350, three_ones=300, high_straight=1500),
    "penalty": HouseRules(target=1500, opening=350, penalty=250, ending="last-turn"),
    "farkle": replace(PRESETS["farkle"], target=4000, four_and_pair="no", ending="round"),
    "zilch": replace(PRESETS["zilch"], target=3000, penalty=0),
    "add": HouseRules(target=4000, more_alike="add", full_house=750, all_alike="wins"),
    "exact": HouseRules(target=3000, overshoot="bust"),
    "exact-tavern": replace(PRESETS["tavern"], overshoot="bust", all_alike="wins"),
    "piggyback": HouseRules(target=3000, piggyback="yes"),
    "piggyback-tavern": replace(PRESETS["tavern"], piggyback="yes"),
    "three": solve_three.HOUSE,
}


class Judge:
    """Perfect play, under the rules of any solution."""

    def __init__(self, solved: Outlook) -> None:
        self._solved, self._planner = solved, Planner()

    def chances(self, state: State) -> dict[Plan, float]:
        """The mover's chance after each plan, the best first."""
        turn = think(self._planner.solve(for_the_game(state, self._solved), state))
        return {option.plan: option.value for option in turn.options(state)}


@dataclass
class Trial:
    """One level against perfect play, with the coach looking on."""

    shares: list[float] = field(default_factory=list)
    """Of each game, without luck."""
    showings: list[Showing] = field(default_factory=list)
    """Of each of the level's decisions, by the coach's estimate."""
    misses: list[float] = field(default_factory=list)
    """How far the estimate of each position is from the truth."""
    objections: list[bool] = field(default_factory=list)
    """At each real choice: whether the tutor would count the best move as an error."""

    def watch(self, truth: dict[Plan, float], choices: list[Choice]) -> None:
        best = next(iter(truth))
        self.misses.append(abs((choices[0].chance or 0) - truth[best]))
        if len(choices) > 1:
            self.objections.append(choices[0].lead_over(_of(choices, best)) >= choices[0].doubt)


def trial(
    house: HouseRules, seats: int, judge: Judge, level: Level, games: int, seed: int
) -> Trial:
    rules, coach, bob, dice = FiveThousand(house), FiveThousandCoach(), Bob(), Dice(seed)
    found, opening = Trial(), rules.start(seats)
    for number in range(games):
        state, share = opening, 1 / seats
        while not state.winners:
            truth, choices = judge.chances(state), think(coach.rank(state))
            plan = best = next(iter(truth))
            found.watch(truth, choices)
            if state.mover == number % seats:
                plan = choices[0].plan if level is Level.MASTER else think(bob.choose(state, level))
                share -= truth[best] - truth[plan]
                cost = coach.yardstick.weigh([choices[0].lead_over(_of(choices, plan))], opening)
                found.showings.append(
                    Showing(cost, choices[0].lead_over(choices[-1]) >= NEGLIGIBLE)
                )
            for move in plan:
                state, _ = rules.apply(state, dice.complete(rules, state, move))
        found.shares.append(share)
    return found


def line(house: HouseRules, seats: int, solved: Outlook, games: int, seed: int) -> str:
    judge = Judge(solved)
    trials = [trial(house, seats, judge, level, games, seed) for level in Level]
    misses = [miss for each in trials for miss in each.misses]
    objections = [objects for each in trials for objects in each.objections]
    grades = [FiveThousandCoach.yardstick.grade(each.showings) for each in trials]
    return (
        f"off by {100 * fmean(misses):.2f} points, {sum(objections)} objections in "
        f"{len(objections)}, master wins {Estimate.of(trials[-1].shares)}, grades {grades}"
    )


def report(names: Sequence[str], games: int, seed: int) -> Iterator[str]:
    for name in names:
        solved: Outlook = solve_three.Three() if name == "three" else solution(RULES[name])
        yield f"{name}: {line(RULES[name], 3 if name == 'three' else 2, solved, games, seed)}"


def _of(choices: list[Choice], plan: Plan) -> Choice:
    return next(choice for choice in choices if choice.plan == plan)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition(":")[0])
    parser.add_argument("names", nargs="*", help=f"of {', '.join(RULES)} (default: all)")
    parser.add_argument("--games", type=int, default=60, help="for each level (default: 60)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args(argv)
    if unknown := [name for name in arguments.names if name not in RULES]:
        parser.error(f"there are no rules '{unknown[0]}', only {', '.join(RULES)}")
    if arguments.games < 2:
        parser.error("an interval takes at least 2 games")
    for text in report(arguments.names or list(RULES), arguments.games, arguments.seed):
        print(text, flush=True)


if __name__ == "__main__":
    main()
