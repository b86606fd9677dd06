"""Measure what the computer's levels give up at a decision, and where the skill grade puts them.

    python -m tools.calibrate [--games N] [--seed N]

Each level plays `steady`. A cartridge's YARDSTICK is the first figure of `easy` and `steady`.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.cartridges import games
from game.core.game import Game, think
from game.core.header import Level
from game.core.odds import EXACT_SEATS, is_exact
from game.core.review import Review
from game.core.rules import presets_of, variant_name, with_preset
from game.core.skill import RECENT_GAMES, Showing, rung, yardstick_of
from tools.tournament import series


def showings(game: Game[Any], level: Level, count: int, seed: int) -> Iterator[Showing]:
    assert game.coach
    coach = game.coach()
    for match, seat in series(game, [level, Level.STEADY], count, seed):
        review = Review(match, coach)
        think(review.work())
        yield review.showing(seat)


def _solved_games() -> Iterator[Game[Any]]:
    for game in games().values():
        variants = [with_preset(game.rules, preset) for preset in presets_of(game.rules)]
        for rules in variants or [game.rules]:
            if is_exact(rules, EXACT_SEATS):
                yield replace(game, rules=rules)


def _report(game: Game[Any], level: Level, count: int, seed: int) -> str:
    assert game.coach
    yardstick, played = yardstick_of(game.coach()), list(showings(game, level, count, seed))
    assert yardstick
    loss = sum(each.given_up for each in played) / sum(each.decisions for each in played)
    settled = yardstick.course(played)[min(yardstick.recent, count) - 1 :]
    named = sum(rung(grade) is level for grade in settled) / len(settled)
    title = f"{game.rules.name} {variant_name(game.rules)}".strip()
    grade = yardstick.grade(played)
    return f"{title}: {level} gives up {loss:.5f}, grade {grade}, named rightly {named:.0%}"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100, help="for each line (default: 100)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args(argv)
    if arguments.games < RECENT_GAMES:
        parser.error(f"a grade takes {RECENT_GAMES} games")
    for game in _solved_games():
        for level in Level:
            print(_report(game, level, arguments.games, arguments.seed), flush=True)


if __name__ == "__main__":
    main()
