"""A stored game in a few words, for choosing it."""

from collections.abc import Sequence
from typing import Any

from game.core.language import tr, tr_count
from game.core.match import Match
from game.gem.text import fit


def in_a_line(names: Sequence[str]) -> str:
    if len(names) == 2:
        return tr("{one} v {other}", one=names[0], other=names[1])
    return ", ".join(names)


def players(match: Match[Any], columns: int) -> str:
    """One line of names. The tally comes with them, if there is room for it."""
    line = in_a_line(match.header.names)
    with_tally = tr(
        "{players} (games {tally})", players=line, tally=":".join(map(str, match.tally))
    )
    return with_tally if match.header.tally and len(with_tally) <= columns else fit(line, columns)


def outcome(match: Match[Any]) -> str:
    """When it was played, and how it stands."""
    moves = tr_count("{n} move.", "{n} moves.", len(match.steps))
    when = f"{match.header.date}, {moves}" if match.header.date else moves
    return f"{when}\n{match.result() if match.over else tr('Unfinished.')}"
