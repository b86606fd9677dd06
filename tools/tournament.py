"""Let computer players play each other, and print their win rates.

    python -m tools.tournament [--games N] [--seed N] [--game NAME] [--rules LINES] [PLAYER...]

A player is a level, or master with leanings: `banks-too-soon=0.2+keeps-too-many=0.1`. Rules are a
preset and settings: `"quick, piggyback yes"`. Without players, all the levels of all games meet.
The first player moves on one seat with every game, and a shared win is split. Intervals are 95%.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Any

from game import cartridges
from game.cartridges import chigg, five_thousand
from game.cartridges.chigg.rules import rules_for
from game.core.dice import Dice
from game.core.game import Computer, Game, Thinking, think
from game.core.habits import Leaning, lean
from game.core.header import Header, Level, Seat
from game.core.match import Match
from game.core.move import Plan
from game.core.review import Review
from game.core.rules import S, VariantError, with_variant

Player = Level | tuple[Leaning, ...]
"""Leanings are on master."""

MOVE_CAP = 5000
CONFIDENCE = 0.95
LARGER_TABLES = (3, 5, 10)
FULL_TABLES = (3, 5, 7)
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


class _Table:
    """A `Computer` for whoever sits in the mover's seat."""

    def __init__(self, game: Game[Any]) -> None:
        self._computer, self._coach = game.computer(), game.coach and game.coach()
        self.seated: Sequence[Player] = ()

    def choose(self, state: Any, level: Level) -> Thinking[Plan]:
        if isinstance(player := self.seated[state.to_move], Level) or not self._coach:
            return (yield from self._computer.choose(state, level))
        choice, _ = yield from lean(self._coach, state, player)
        return choice.plan


def series(
    game: Game[S], players: Sequence[Player], games: int, seed: int
) -> Iterator[tuple[Match[S], int]]:
    """Finished matches, each with the seat that the first of the players had in it."""
    table, dice = _Table(game), Dice(seed)
    for number in range(games):
        seat = number % len(players)
        table.seated = [players[place - seat] for place in range(len(players))]
        levels = [each if isinstance(each, Level) else Level.MASTER for each in table.seated]
        header = Header(tuple(Seat(level.title(), level) for level in levels))
        yield play_out(Match(game.rules, header), table, dice), seat


def reviews(
    game: Game[S], players: Sequence[Player], games: int, seed: int
) -> Iterator[tuple[Review[S], int]]:
    if not game.coach:
        raise ValueError(f"{game.rules.name} has no coach to measure luck")
    coach = game.coach()
    for match, seat in series(game, players, games, seed):
        review = Review(match, coach)
        think(review.work())
        yield review, seat


def win_rate(game: Game[Any], players: Sequence[Player], games: int, seed: int) -> Estimate:
    ends = ((match.state.winners, seat) for match, seat in series(game, players, games, seed))
    return Estimate.of([(seat in winners) / len(winners) for winners, seat in ends])


def win_rate_without_luck(
    game: Game[Any], players: Sequence[Player], games: int, seed: int
) -> Estimate:
    """The same rate from far fewer games. What the throws and the seat bring averages zero."""
    samples = []
    for review, seat in reviews(game, players, games, seed):
        course, even = review.courses[seat], fmean(each[0] for each in review.courses)
        samples.append(even + course[-1] - course[0] - review.fortune[seat])
    return Estimate.of(samples)


def pay_rate(players: Sequence[Player], games: int, seed: int) -> tuple[Estimate, float]:
    """How often the first player loses at a full table of Chigg, and what an even share is."""
    game = replace(chigg.GAME, rules=rules_for(len(players)))
    ends = [(match.state.winners, seat) for match, seat in series(game, players, games, seed)]
    share = 1 - fmean(len(winners) for winners, _ in ends) / len(players)
    return Estimate.of([seat not in winners for winners, seat in ends]), share


def turns_alone(level: Level, games: int, seed: int) -> Estimate:
    matches = series(five_thousand.GAME, [level], games, seed)
    return Estimate.of([match.state.turns for match, _ in matches])


def report(games: int, seed: int) -> Iterator[str]:
    for game in cartridges.games().values():
        for pair in combinations(reversed(Level), 2):
            counted = win_rate(game, pair, games, seed)
            adjusted = win_rate_without_luck(game, pair, max(2, games // REVIEWED_ONE_IN), seed)
            line_up = " against ".join(pair)
            yield f"{game.rules.name}: {line_up} {counted}, without luck {adjusted}"
    for seats in LARGER_TABLES:
        levels = [Level.MASTER, *[Level.STEADY] * (seats - 1)]
        counted = win_rate(five_thousand.GAME, levels, games, seed)
        yield f"5000: master against {seats - 1} steady {counted}, an even share is {1 / seats:.2%}"
    for seats in FULL_TABLES:
        pays, share = pay_rate([Level.MASTER, *[Level.STEADY] * (seats - 1)], games, seed)
        yield f"chigg: master among {seats - 1} steady pays {pays}, an even share is {share:.2%}"
    for level in reversed(Level):
        turns = turns_alone(level, games, seed)
        yield f"5000: {level} alone needs {turns.mean:.2f} +- {turns.margin:.2f} turns"


def read_player(text: str) -> Player:
    if "=" not in text:
        return Level(text)
    leanings = (each.partition("=") for each in text.split("+"))
    return tuple(Leaning(kind, float(strength)) for kind, _, strength in leanings)


def under(game: Game[S], rules: str) -> Game[S]:
    """The game under rules as `--rules` takes them. Raises VariantError."""
    parts = [part.strip() for part in rules.split(",") if part.strip()]
    lines = [f"rule {part}" if " " in part else f"rules {part}" for part in parts]
    return replace(game, rules=with_variant(game.rules, lines))


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("players", nargs="*", type=read_player, metavar="PLAYER")
    parser.add_argument("--game", choices=cartridges.games(), default="5000")
    parser.add_argument("--rules", default="")
    parser.add_argument("--games", type=int, default=1000, help="for each line (default: 1000)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args(argv)
    players, games, seed = arguments.players, arguments.games, arguments.seed
    if games < 2:
        parser.error("an interval takes at least 2 games")
    if not players:
        for line in report(games, seed):
            print(line, flush=True)
        return
    try:
        game = under(cartridges.games()[arguments.game], arguments.rules)
    except VariantError as error:
        parser.error(str(error))
    if len(players) not in game.rules.seats:
        parser.error(f"{game.rules.name} has no table of {len(players)}")
    print(f"The first player wins {win_rate_without_luck(game, players, games, seed)} without luck")


if __name__ == "__main__":
    main()
