"""The game record: a header, then one move a line. docs/formats.md describes it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.core.game import Thinking, think
from game.core.header import Assistance, Header
from game.core.header_reader import KEYWORDS, NEWEST_VERSION, HeaderReader, title_lines
from game.core.header_reader import Rulebooks as Rulebooks
from game.core.language import tr
from game.core.match import Match
from game.core.move import IllegalMoveError, Move, UnreadableError
from game.core.notation import LineError, Remarks, read_move, read_number, verbs_of, words_of
from game.core.rules import Rules, scorepad, variant_lines

VERSION = 1
"""What a record says, unless it has a line that needs more."""
MOST_BYTES = 2**20
"""A long game has 20,000."""
LINES_A_SLICE = 25
LINE_END = re.compile(r"\r\n|\r|\n")
END_OF_FILE = "\x1a"
"""DOS and the ST's own editors end a file with it."""

_FIRST_ASSISTANCE = frozenset({Assistance.HINT, Assistance.TUTOR, Assistance.REAL_DICE})
"""Release 1.0 refuses any other kind on an `assisted` line, so the rest go in a comment."""


class RecordError(LineError):
    """A record that cannot be read to its end."""

    def __init__(self, line: int, reason: str, readable: Match[Any] | None = None) -> None:
        super().__init__(line, reason)
        self.readable = readable
        """The game up to the faulty line, if the header was whole."""


@dataclass
class Findings:
    """What a reading noticed besides the game. Lines count from 1."""

    remarks: Remarks = field(default_factory=list)
    """Where it had to guess."""
    header_lines: list[int] = field(default_factory=list)
    move_lines: list[int] = field(default_factory=list)


class Outline(NamedTuple):
    """A record's header, and the lines after it, which nobody has checked."""

    rules: Rules[Any]
    header: Header
    rest: list[str]


def write(match: Match[Any]) -> str:
    moves = [step.move for step in match.steps]
    plain = all(move.verb in match.rules.verbs for move in moves)
    version = VERSION if plain else NEWEST_VERSION
    lines = [*header_lines(match.rules, match.header, version), *map(str, moves)]
    return "\n".join(lines) + "\n"


def header_lines(rules: Rules[Any], header: Header, version: int = VERSION) -> Iterator[str]:
    house_rules = variant_lines(rules)
    yield f"dice-st {NEWEST_VERSION if house_rules else version}"
    yield f"game {rules.name}"
    yield from house_rules
    for seat in header.seats:
        yield f"computer {seat.level} {seat.name}" if seat.level else f"player {seat.name}"
    for word, values in (
        ("start", header.handicap),
        ("tally", header.tally),
        ("assisted", sorted(header.assisted & _FIRST_ASSISTANCE)),
        ("# assisted", sorted(header.assisted - _FIRST_ASSISTANCE)),
        ("# date", [header.date] if header.date else None),
        ("# id", [header.id] if header.id else None),
    ):
        if values:
            yield " ".join([word, *map(str, values)])


def read(source: bytes | str, rulebooks: Rulebooks, findings: Findings | None = None) -> Match[Any]:
    """Replay a record. Raises RecordError at the first unreadable or illegal line."""
    return think(reading(source, rulebooks, findings))


def reading(
    source: bytes | str, rulebooks: Rulebooks, findings: Findings | None = None
) -> Thinking[Match[Any]]:
    """`read`, in slices that fit a frame."""
    findings = findings or Findings()
    lines = lines_of(source)
    match, start = _read_header(lines, rulebooks, findings)
    for number, line in enumerate(lines[start:], start=start + 1):
        if number % LINES_A_SLICE == 0:
            yield
        try:
            if (words := words_of(line)) and _play(match, line, words):
                findings.move_lines.append(number)
        except (UnreadableError, IllegalMoveError) as error:
            raise RecordError(number, str(error), match) from None
    return match


def outline(source: bytes | str, rulebooks: Rulebooks) -> Outline:
    """Far quicker than `read`. Raises RecordError for a faulty header."""
    lines = lines_of(source)
    match, start = _read_header(lines, rulebooks, Findings())
    return Outline(match.rules, match.header, lines[start:])


def lines_of(source: bytes | str) -> list[str]:
    text = decode(source) if isinstance(source, bytes) else source
    return LINE_END.split(text.rstrip(f"{END_OF_FILE}\r\n"))


def decode(data: bytes) -> str:
    """A record is UTF-8. A host that meets other encodings converts them first."""
    if len(data) > MOST_BYTES:
        raise RecordError(1, tr("a record is at most 1 MB, and this file is larger"))
    if b"\0" in data[:4]:
        raise RecordError(1, tr("this is not text"))
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = len((data[: error.start] + b".").splitlines())
        raise RecordError(line, tr("this is not text in UTF-8")) from None


def _read_header(
    lines: list[str], rulebooks: Rulebooks, findings: Findings
) -> tuple[Match[Any], int]:
    """The game before its first move, and how many lines come before that."""
    header = HeaderReader(rulebooks, findings.remarks)
    title, last_line = title_lines(lines, rulebooks), 1
    try:
        for number, line in enumerate(lines, start=1):
            if number <= title or not (words := words_of(line)):
                if header.read_comment(line):
                    findings.header_lines.append(number)
                continue
            last_line = number
            if words[0] not in KEYWORDS:
                return header.start_match(number, before=words[0]), number - 1
            header.read(number, line, words)
            findings.header_lines.append(number)
        return header.start_match(last_line), len(lines)
    except (UnreadableError, IllegalMoveError) as error:
        raise RecordError(last_line, str(error)) from None
    except LineError as error:
        raise RecordError(error.line, error.reason) from None


def _play(match: Match[Any], line: str, words: list[str]) -> bool:
    """Whether the line was a move. People also note what a move came to, and that is checked."""
    rules, pad, verb = match.rules, scorepad(match.rules), words[0]
    if verb in KEYWORDS:
        raise UnreadableError(tr("'{key}' belongs before the first move", key=verb))
    if len(words) == 1 and verb in pad.notes:
        if not (match.steps and Move(verb) in pad.noted(match.steps[-1].events)):
            raise IllegalMoveError(tr("the move before this line is no {key}", key=verb))
        return False
    if len(words) == 2 and verb in rules.verbs and not rules.verbs[verb].most:
        _, events = rules.apply(match.state, Move(verb))
        for note in pad.noted(events):
            if note.verb == verb and note.numbers:
                if (typed := read_number(words[1])) != note.numbers[0]:
                    raise IllegalMoveError(
                        tr(
                            "this {key} is worth {points}, not {given}",
                            key=verb,
                            points=note.numbers[0],
                            given=typed,
                        )
                    )
                line = verb
    match.play(read_move(rules, line, None if verb in rules.verbs else verbs_of(rules)))
    return True
