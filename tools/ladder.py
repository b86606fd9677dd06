"""Measure the Tour: each host's strength, and how hard and how long each stop is.

    python -m tools.ladder [--games N] [--seed N] [--part strength|stars|minutes] [STOP...]

Strength is the host's share of games against master at a table for two, with luck taken out.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from game import cartridges
from game.accessories.tour import Star
from game.accessories.tour.stops import STOPS, Stop
from game.core.dice import Dice
from game.core.game import Game, Thinking, think
from game.core.habits import lean
from game.core.header import Level
from game.core.move import Plan
from game.core.review import Review
from game.core.rules import with_variant
from game.gem.script import TICKS_A_SECOND
from tools import hands
from tools.driver import Driver
from tools.tournament import Estimate, play_out, win_rate_without_luck

PLAYERS = (Level.STEADY, Level.EASY, None)
"""None moves at random."""
PONDERING = 2 * TICKS_A_SECOND


class _Company:
    """A `Computer` for the player's seat and for the stop's people."""

    def __init__(self, game: Game[Any], stop: Stop, player: Level | None, seed: int) -> None:
        assert game.coach
        self.coach, self._computer = game.coach(), game.computer()
        self._stop, self._player, self._chance = stop, player, random.Random(seed)

    def choose(self, state: Any, level: Level) -> Thinking[Plan]:
        if state.to_move:
            host = (self._stop, *self._stop.guests)[state.to_move - 1]
            return (yield from lean(self.coach, state, host.leanings))[0].plan
        if self._player:
            return (yield from self._computer.choose(state, self._player))
        return self._chance.choice((yield from self.coach.rank(state))).plan


def strength(stop: Stop, games: int, seed: int) -> Estimate:
    game = cartridges.games()[stop.game]
    for_two = game if stop.guests else replace(game, rules=with_variant(game.rules, stop.rules))
    return win_rate_without_luck(for_two, [stop.leanings, Level.MASTER], games, seed)


def visits(stop: Stop, player: Level | None, games: int, seed: int) -> Iterator[Review[Any]]:
    game, dice = cartridges.games()[stop.game], Dice(seed)
    company = _Company(game, stop, player, seed)
    for _ in range(games):
        review = Review(play_out(stop.match(game, "Ann"), company, dice), company.coach)
        think(review.work())
        yield review


def minutes(stop: Stop, seed: int) -> float:
    """One game on the screen at Normal, with nothing skipped."""
    app = Driver.assembled(seed)
    app.draw_every = 10**9
    match = stop.match(app.machine.cartridges[stop.game].game, "Ann")
    app.machine.open_table(match)
    app.until_ready()
    while not match.over:
        hands.decide(app, PONDERING)
        app.until_ready()
    return app.machine.stage.ticks / TICKS_A_SECOND / 60


def report_stars(stops: Sequence[Stop], games: int, seed: int) -> Iterator[str]:
    for player in PLAYERS:
        needed, graded = 0.0, []
        for stop in stops:
            earned = [stop.stars(review) for review in visits(stop, player, games, seed)]
            shares = {star: fmean(star in each for each in earned) for star in Star}
            passes = fmean(bool(each - {Star.FEAT}) for each in earned)
            needed += 1 / max(passes, 1 / games)
            graded.append(shares[Star.SKILL])
            stars = ", ".join(f"{star} {share:.0%}" for star, share in shares.items())
            yield f"{player or 'random'} at {stop.key}: {stars}; passes {passes:.0%}"
        yield f"{player or 'random'}: {needed:.1f} games, second star in {fmean(graded):.1%}"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("stops", nargs="*", metavar="STOP")
    parser.add_argument("--part", choices=("strength", "stars", "minutes"), default="strength")
    parser.add_argument("--games", type=int, default=200, help="for each line (default: 200)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args(argv)
    games, seed = arguments.games, arguments.seed
    stops = [stop for stop in STOPS if stop.key in arguments.stops or not arguments.stops]
    if arguments.part == "stars":
        for line in report_stars(stops, games, seed):
            print(line, flush=True)
    for stop in stops if arguments.part == "strength" else ():
        print(f"{stop.key} ({stop.game}): {strength(stop, games, seed)}", flush=True)
    for stop in stops if arguments.part == "minutes" else ():
        lengths = [minutes(stop, seed + number) for number in range(games)]
        print(f"{stop.key}: {fmean(lengths):.1f} minutes, at most {max(lengths):.1f}", flush=True)


if __name__ == "__main__":
    main()
