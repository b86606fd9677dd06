"""A stored game in a few words, for choosing it."""

from collections.abc import Sequence
from typing import Any

from game.accessories.saving import words
from game.core.match import Match
from game.gem.text import fit


def in_a_line(names: Sequence[str]) -> str:
    return words.TWO_PLAYERS.format(*names) if len(names) == 2 else ", ".join(names)


def players(match: Match[Any], columns: int) -> str:
    """One line of names. The tally comes with them, if there is room for it."""
    line, tally = in_a_line(match.header.names), match.tally
    with_tally = words.WITH_TALLY.format(players=line, tally=":".join(map(str, tally)))
    return with_tally if match.header.tally and len(with_tally) <= columns else fit(line, columns)


def moves(match: Match[Any]) -> str:
    return words.MOVES[len(match.steps) != 1].format(count=len(match.steps))


def outcome(match: Match[Any]) -> str:
    """When it was played, and how it stands."""
    result, date = match.result() if match.over else words.UNFINISHED, match.header.date
    return words.OUTCOME[not date].format(date=date, moves=moves(match), outcome=result)
