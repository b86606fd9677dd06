"""Print the best move at the end of a game record, and its chance to win."""

import argparse
import json
from typing import Any

from game import CommandError
from game.cartridges import games
from game.commands.records import add_record_arguments, read_record
from game.core.game import Choice, Coach, think
from game.core.header import printable
from game.core.match import Match
from game.core.odds import percent

LISTED_CHOICES = 6
JSON_DECIMALS = 6


add_arguments = add_record_arguments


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
    if best.chance is None:
        return [*lines, "The best first:", *(f"  {choice.words}" for choice in listed)]
    alone = len(match.header.seats) == 1
    what = "to need fewer turns than master" if alone else "to win the game"
    lines.append(f"The chance {what}:" if best.exact else f"The chance {what} is about:")
    decimals = 2 if best.exact else 1
    return lines + [f"{percent(each.chance or 0, decimals):>9}  {each.words}" for each in listed]


def coach_of(match: Match[Any]) -> Coach[Any]:
    if not (coach := games()[match.rules.name].coach):
        raise CommandError(f"{match.rules.name} has no coach")
    return coach()


def choice_as_json(choice: Choice) -> dict[str, object]:
    chance = None if choice.chance is None else rounded(choice.chance)
    exact = chance if choice.exact else None
    return {"move": list(map(str, choice.plan)), "win_chance": exact, "win_estimate": chance}


def rounded(chance: float) -> float:
    return round(chance, JSON_DECIMALS) + 0.0  # adding zero turns -0.0 into 0.0
