"""Print the best move at the end of a game record, and its chance to win."""

import argparse
import json
from typing import Any

from game.cartridges import games
from game.commands.common import CommandError, add_record_arguments, read_record
from game.core.game import Choice, Coach, think
from game.core.header import printable
from game.core.match import Match
from game.core.odds import percent

LISTED_CHOICES = 6
JSON_DECIMALS = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    match = read_record(arguments.file)
    if match.state.to_move is None:
        why = "the game is over" if match.over else "nobody is to move yet"
        raise CommandError(f"{arguments.file}: there is no decision to make: {why}")
    choices = think(coach_of(match).rank(match.state))
    print(json.dumps(advice(choices)) if arguments.json else "\n".join(describe(match, choices)))
    return 0


def advice(choices: list[Choice]) -> dict[str, object]:
    best, *others = choices
    alternatives = [choice_as_json(choice) for choice in others]
    return {**choice_as_json(best), "reason": best.reason, "alternatives": alternatives}


def describe(match: Match[Any], choices: list[Choice]) -> list[str]:
    best, listed = choices[0], choices[:LISTED_CHOICES]
    name = printable(match.header.names[match.state.to_move])
    lines = [f"{name}: {best.words}.", best.reason, ""]
    if best.win_chance is None:
        lines.append("Chances are exact only with two players, under solved rules. The best first:")
        return lines + [f"  {choice.words}" for choice in listed]
    lines.append("The chance to win the game:")
    return lines + [f"{percent(each.win_chance or 0, 2):>9}  {each.words}" for each in listed]


def coach_of(match: Match[Any]) -> Coach[Any]:
    if not (coach := games()[match.rules.name].coach):
        raise CommandError(f"{match.rules.name} has no coach")
    return coach()


def choice_as_json(choice: Choice) -> dict[str, object]:
    chance = None if choice.win_chance is None else rounded(choice.win_chance)
    return {"move": list(map(str, choice.plan)), "win_chance": chance}


def rounded(chance: float) -> float:
    return round(chance, JSON_DECIMALS) + 0.0  # adding zero turns -0.0 into 0.0
