"""Measure what the computer's levels give up at a decision, and where the skill grade puts them.

    python -m tools.calibrate [--games N] [--seed N]

Each level plays `steady`. A cartridge's YARDSTICK is the first figure of `easy` and `steady`.
"""

import argparse
from collections.abc import Iterator, Sequence
from typing import Any

from game.cartridges import games
from game.core.game import Game
from game.core.header import Level
from game.core.rules import presets_of, variant_name
from game.core.skill import RECENT_GAMES, Showing, rung, yardstick_of
from tools.tournament import reviews, under

OTHER_TABLES = (1, 3, 5, 10)


def showings(
    game: Game[Any], level: Level, count: int, seed: int, seats: int = 2
) -> Iterator[Showing]:
    for review, seat in reviews(game, [level, *[Level.STEADY] * (seats - 1)], count, seed):
        yield review.showing(seat)


def _tables() -> Iterator[tuple[Game[Any], int]]:
    """Two seats under every preset, and other numbers of seats under a game's own rules."""
    for game in games().values():
        for preset in presets_of(game.rules) or [""]:
            yield under(game, preset), 2
        if game.estimates:
            yield from ((game, seats) for seats in OTHER_TABLES if seats in game.rules.seats)


def _report(game: Game[Any], seats: int, level: Level, count: int, seed: int) -> str:
    assert game.coach
    yardstick, played = yardstick_of(game.coach()), list(showings(game, level, count, seed, seats))
    assert yardstick
    loss = sum(each.given_up for each in played) / sum(each.decisions for each in played)
    settled = yardstick.course(played)[min(yardstick.recent, count) - 1 :]
    named = sum(rung(grade) is level for grade in settled) / len(settled)
    title = f"{game.rules.name} {variant_name(game.rules)}".strip() + f", {seats} seats"
    grade = yardstick.grade(played)
    return f"{title}: {level} gives up {loss:.5f}, grade {grade}, named rightly {named:.0%}"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100, help="for each line (default: 100)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args(argv)
    if arguments.games < RECENT_GAMES:
        parser.error(f"a grade takes {RECENT_GAMES} games")
    for game, seats in _tables():
        for level in Level:
            print(_report(game, seats, level, arguments.games, arguments.seed), flush=True)


if __name__ == "__main__":
    main()
