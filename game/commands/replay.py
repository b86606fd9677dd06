"""Check a game record, and print where the game stands."""

import argparse
import json
from typing import Any

from game.commands.records import add_record_arguments, read_record
from game.core.header import printable
from game.core.match import Match
from game.core.rules import variant_lines, variant_name

add_arguments = add_record_arguments


def run(arguments: argparse.Namespace) -> int:
    match = read_record(arguments.file)
    print(json.dumps(standing(match)) if arguments.json else "\n".join(describe(match)))
    return 0


def standing(match: Match[Any]) -> dict[str, object]:
    return {
        "game": match.rules.name,
        **({"rules": name} if (name := variant_name(match.rules)) else {}),
        "players": match.header.names,
        **match.rules.standing(match.state),
        "to_move": match.state.to_move,
        "over": match.over,
        "winners": list(match.state.winners),
    }


def describe(match: Match[Any]) -> list[str]:
    names, state, moves = list(map(printable, match.header.names)), match.state, len(match.steps)
    lines = [f"A game of {match.rules.name}, after {moves} {'move' if moves == 1 else 'moves'}"]
    lines += variant_lines(match.rules)
    lines += match.rules.describe(state, names)
    if match.over:
        lines.append(match.result())
    elif state.to_move is not None:
        lines.append(f"{names[state.to_move]} is to move.")
    return lines
