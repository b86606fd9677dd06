"""Let the computer's levels play each other, and print their win rates.

    python -m tools.tournament [--games N] [--seed N]

The challenger moves on one seat with every game, and a shared win is split. Intervals are 95%.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Any

from game.cartridges import chigg, five_thousand
from game.cartridges.five_thousand.rules import Banked, Busted
from game.core.dice import Dice
from game.core.game import Computer, Game, think
from game.core.header import Header, Level, Seat
from game.core.match import Match
from game.core.review import Review
from game.core.rules import S

MOVE_CAP = 5000
CONFIDENCE = 0.95
LARGER_TABLES = (3, 5, 10)
REVIEWED_ONE_IN = 10


@dataclass(frozen=True)
class Estimate:
    mean: float
    margin: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        spread = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        return cls(fmean(samples), spread * stdev(samples) / sqrt(len(samples)))

    def __str__(self) -> str:
        return f"{self.mean:.2%} +- {self.margin:.2%}"


def play_out(match: Match[S], computer: Computer[S], dice: Dice) -> Match[S]:
    """Play a match of computer seats to its end."""
    rules, seats = match.rules, match.header.seats
    while not match.over:
        if len(match.steps) > MOVE_CAP:
            raise RuntimeError(f"no end after {MOVE_CAP} moves")
        state = match.state
        if state.to_move is None:
            plan = tuple(rules.legal_moves(state))
        else:
            plan = think(computer.choose(state, seats[state.to_move].level or Level.STEADY))
        for move in plan:
            match.play(dice.complete(rules, match.state, move))
    return match


def series(
    game: Game[S], levels: Sequence[Level], games: int, seed: int
) -> Iterator[tuple[Match[S], int]]:
    """Finished matches, each with the seat that the first of the levels had in it."""
    computer, dice = game.computer(), Dice(seed)
    for number in range(games):
        seat = number % len(levels)
        seated = [levels[place - seat] for place in range(len(levels))]
        header = Header(tuple(Seat(level.title(), level) for level in seated))
        yield play_out(Match(game.rules, header), computer, dice), seat


def win_rate(game: Game[Any], levels: Sequence[Level], games: int, seed: int) -> Estimate:
    ends = ((match.state.winners, seat) for match, seat in series(game, levels, games, seed))
    return Estimate.of([(seat in winners) / len(winners) for winners, seat in ends])


def win_rate_without_luck(
    game: Game[Any], levels: Sequence[Level], games: int, seed: int
) -> Estimate:
    """The same rate from far fewer games: luck averages zero, so each result is taken without."""
    if not game.coach:
        raise ValueError(f"{game.rules.name} has no coach to measure luck")
    coach, samples = game.coach(), []
    for match, seat in series(game, levels, games, seed):
        review = Review(match, coach)
        think(review.work())
        # Seats alternate, so the first seat's edge averages zero too.
        samples.append(0.5 + review.errors[1 - seat] - review.errors[seat])
    return Estimate.of(samples)


def turns_alone(level: Level, games: int, seed: int) -> Estimate:
    return Estimate.of(
        [
            sum(isinstance(event, Banked | Busted) for step in match.steps for event in step.events)
            for match, _ in series(five_thousand.GAME, [level], games, seed)
        ]
    )


def report(games: int, seed: int) -> Iterator[str]:
    for game in (five_thousand.GAME, chigg.GAME):
        for pair in combinations(reversed(Level), 2):
            counted = win_rate(game, pair, games, seed)
            adjusted = win_rate_without_luck(game, pair, max(2, games // REVIEWED_ONE_IN), seed)
            line_up = " against ".join(pair)
            yield f"{game.rules.name}: {line_up} {counted}, without luck {adjusted}"
    for seats in LARGER_TABLES:
        levels = [Level.MASTER, *[Level.STEADY] * (seats - 1)]
        counted = win_rate(five_thousand.GAME, levels, games, seed)
        yield f"5000: master against {seats - 1} steady {counted}, an even share is {1 / seats:.2%}"
    for level in reversed(Level):
        turns = turns_alone(level, games, seed)
        yield f"5000: {level} alone needs {turns.mean:.2f} +- {turns.margin:.2f} turns"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000, help="for each line (default: 1000)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args(argv)
    if arguments.games < 2:
        parser.error("an interval takes at least 2 games")
    for line in report(arguments.games, arguments.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()
