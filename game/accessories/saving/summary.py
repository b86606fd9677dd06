"""A stored game in a few words, for choosing it."""

from typing import Any

from game.core.match import Match
from game.gem.text import fit


def players(match: Match[Any], columns: int) -> str:
    """One line of names. The tally comes with them, if there is room for it."""
    names, tally = match.header.names, match.tally
    line = " v ".join(names) if len(names) == 2 else ", ".join(names)
    with_tally = f"{line} ({':'.join(map(str, tally))})"
    return with_tally if match.header.tally and len(with_tally) <= columns else fit(line, columns)


def moves(match: Match[Any]) -> str:
    return "1 move" if len(match.steps) == 1 else f"{len(match.steps)} moves"
