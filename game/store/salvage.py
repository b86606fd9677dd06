"""Reading a stored record as far as it can be trusted."""

import re
from typing import Any, NamedTuple

from game.core import record
from game.core.game import Thinking
from game.core.language import tr
from game.core.match import Match
from game.core.record import RecordError, Rulebooks

_VERSION_LINE = re.compile(r"\Adice-st \d+")


class Salvage(NamedTuple):
    match: Match[Any] | None
    fault: str | None = None
    """Why this is not the whole file. With a fault, a match has at least one move."""


def salvage(data: bytes, rulebooks: Rulebooks) -> Thinking[Salvage]:
    try:
        text = record.decode(data)
        match = yield from record.reading(text, rulebooks)
    except RecordError as error:
        return Salvage((yield from _whole_moves(data, rulebooks)), fault_of(error))
    # We end every line. What is left of a cut one may be legal and yet untrue: `keep 1` of
    # `keep 1 5`. A record without a version was typed, and a finished one lacks nothing.
    ended = text.endswith(("\n", "\r", record.END_OF_FILE))
    if _VERSION_LINE.match(text) and not ended and not match.over:
        return Salvage((yield from _whole_moves(data, rulebooks)), tr("its last line is cut short"))
    return Salvage(match)


def fault_of(error: RecordError) -> str:
    return tr("line {line}: {reason}", line=error.line, reason=error.reason)


def _whole_moves(data: bytes, rulebooks: Rulebooks) -> Thinking[Match[Any] | None]:
    """The moves before the first fault. A newer version is read as far as it looks like ours."""
    if len(data) > record.MOST_BYTES:
        return None
    text = data.decode("utf-8-sig", "replace")
    whole_lines = text[: max(text.rfind("\n"), text.rfind("\r")) + 1]
    match: Match[Any] | None
    try:
        match = yield from record.reading(_VERSION_LINE.sub("dice-st 1", whole_lines), rulebooks)
    except RecordError as error:
        match = error.readable
    return match if match and match.steps else None
