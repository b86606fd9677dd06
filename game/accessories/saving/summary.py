"""A stored game in a few words, for choosing it."""

from typing import Any

from game.accessories.saving import words
from game.core.match import Match
from game.gem.text import fit


def players(match: Match[Any], columns: int) -> str:
    """One line of names. The tally comes with them, if there is room for it."""
    names, tally = match.header.names, match.tally
    line = ", ".join(names)
    if len(names) == 2:
        line = words.TWO_PLAYERS.format(first=names[0], second=names[1])
    with_tally = words.WITH_TALLY.format(players=line, tally=":".join(map(str, tally)))
    return with_tally if match.header.tally and len(with_tally) <= columns else fit(line, columns)


def moves(match: Match[Any]) -> str:
    return words.MOVES[len(match.steps) != 1].format(count=len(match.steps))
