"""The game record: a header, then one move a line. docs/formats.md describes it."""

import codecs
import datetime
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import groupby
from typing import Any, TypeVar

from game.core.game import Thinking, think
from game.core.header import Assistance, Header, Level, Seat
from game.core.match import Match
from game.core.move import IllegalMoveError, UnreadableError
from game.core.notation import quote, read_move, read_number, words_of
from game.core.rules import Rules

VERSION = 1
MOST_BYTES = 1_000_000
LINES_A_SLICE = 25
MOST_MARKS = 30
"""On one letter. Composing them takes quadratic time: minutes for a record full of them."""
HEADER_WORDS = frozenset({"dice-st", "game", "player", "computer", "start", "tally", "assisted"})

Rulebooks = Mapping[str, Rules[Any]]
"""The rules of every known game, by its name in a record."""

_LINE_END = re.compile(r"\r\n|\r|\n")
_NO_BREAK_SPACE = re.compile("[\xa0\u2007\u202f]")
_FIRST_ASSISTANCE = frozenset({Assistance.HINT, Assistance.TUTOR, Assistance.REAL_DICE})
"""Release 1.0 refuses any other kind on an `assisted` line, so the rest go in a comment."""
_NOTE = re.compile(r"# (date|assisted) ([-\w ]+)")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark begins the same way
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_Word = TypeVar("_Word", Level, Assistance)


class RecordError(ValueError):
    """A record that cannot be read to its end."""

    def __init__(self, line: int, reason: str, readable: Match[Any] | None = None) -> None:
        super().__init__(f"{line}: {reason}")
        self.line = line
        self.reason = reason
        self.readable = readable
        """The game up to the faulty line, if the header was whole."""


def write(match: Match[Any]) -> str:
    lines = [*header_lines(match.rules, match.header), *(str(step.move) for step in match.steps)]
    return "\n".join(lines) + "\n"


def header_lines(rules: Rules[Any], header: Header) -> Iterator[str]:
    yield f"dice-st {VERSION}"
    yield f"game {rules.name}"
    for seat in header.seats:
        yield f"computer {seat.level} {seat.name}" if seat.level else f"player {seat.name}"
    for word, values in (
        ("start", header.handicap),
        ("tally", header.tally),
        ("assisted", sorted(header.assisted & _FIRST_ASSISTANCE)),
        ("# assisted", sorted(header.assisted - _FIRST_ASSISTANCE)),
        ("# date", [header.date] if header.date else None),
    ):
        if values:
            yield " ".join([word, *map(str, values)])


def read(source: bytes | str, rulebooks: Rulebooks) -> Match[Any]:
    """Replay a record. Raises RecordError at the first unreadable or illegal line."""
    return think(reading(source, rulebooks))


def reading(source: bytes | str, rulebooks: Rulebooks) -> Thinking[Match[Any]]:
    """`read`, in slices that fit a frame."""
    text = decode(source) if isinstance(source, bytes) else source
    header = _HeaderReader(rulebooks)
    match: Match[Any] | None = None
    last_line = 1
    for number, line in enumerate(_LINE_END.split(text), start=1):
        if number % LINES_A_SLICE == 0:
            yield
        if not (words := words_of(line)):
            if not match:
                header.read_comment(line)
            continue
        last_line = number
        try:
            if words[0] not in HEADER_WORDS:
                match = match or header.start_match(number, before=words[0])
                match.play(read_move(match.rules, line))
            elif match:
                raise UnreadableError(f"'{words[0]}' belongs before the first move")
            else:
                header.read(number, line, words)
        except (UnreadableError, IllegalMoveError) as error:
            raise RecordError(number, str(error), match) from None
    return match or header.start_match(last_line)


def decode(data: bytes) -> str:
    """The text of a record, in whichever encoding an editor saved it."""
    if len(data) > MOST_BYTES:
        raise RecordError(1, "a record is at most 1 MB, and this file is larger")
    marked = [encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)]
    if not marked and b"\0" in data[:4]:
        raise RecordError(1, "this is not text, or is UTF-16 without a byte order mark")
    encodings = marked[:1] or ["utf-8", "windows-1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except UnicodeDecodeError as error:
            line = len(_LINE_END.split(data[: error.start].decode(encoding, "replace")))
    raise RecordError(line, f"this is not text in {' or '.join(map(str.upper, encodings))}")


class _HeaderReader:
    """Collects header lines in any order, and checks them together at the first move."""

    def __init__(self, rulebooks: Rulebooks) -> None:
        self._rulebooks = rulebooks
        self._rules: Rules[Any] | None = None
        self._seats: list[Seat] = []
        self._seat_lines: list[int] = []
        self._per_seat: dict[str, tuple[int, ...]] = {}
        self._assisted: frozenset[Assistance] = frozenset()
        self._date: datetime.date | None = None
        self._line_of: dict[str, int] = {}

    def read_comment(self, line: str) -> None:
        """Ours are read. Anything else is somebody's own, however much it looks like them."""
        if note := _NOTE.fullmatch(line.strip()):
            with suppress(ValueError):
                if note[1] == "date":
                    self._date = datetime.date.fromisoformat(note[2])
                else:
                    self._assisted |= set(map(Assistance, note[2].split()))

    def read(self, number: int, line: str, words: list[str]) -> None:
        keyword, *values = words
        if keyword in {"player", "computer"}:
            self._seats.append(_read_seat(keyword, line))
            self._seat_lines.append(number)
            return
        if keyword in self._line_of:
            raise UnreadableError(f"'{keyword}' was given on line {self._line_of[keyword]} already")
        self._line_of[keyword] = number
        if not values:
            raise UnreadableError(f"'{keyword}' needs a value")
        if keyword == "dice-st":
            _check_version(" ".join(values))
        elif keyword == "game":
            self._rules = self._find_rules(" ".join(values))
        elif keyword == "assisted":
            self._assisted |= {_one_of(Assistance, value) for value in values}
        else:
            self._per_seat[keyword] = tuple(map(read_number, values))

    def start_match(self, number: int, before: str = "") -> Match[Any]:
        where = f" before {quote(before)}" if before else ""
        if not (rules := self._rules):
            games = " or ".join(f"'game {name}'" for name in self._rulebooks)
            empty = "" if before or self._line_of or self._seats else "this record is empty: "
            raise RecordError(number, f"{empty}expected {games}{where}")
        count, fewest, most = len(self._seats), rules.seats[0], rules.seats[-1]
        if count not in rules.seats:
            allowed = f"{fewest} to {most}" if fewest != most else most
            reason = f"{rules.name} takes {allowed} players, and the header has {count}"
            if count > most:
                raise RecordError(self._seat_lines[most], reason)
            raise RecordError(number, reason + where)
        for keyword, values in self._per_seat.items():
            if len(values) != count:
                reason = f"'{keyword}' takes one number a seat: {count}, not {len(values)}"
                raise RecordError(self._line_of[keyword], reason)
        handicap, tally = self._per_seat.get("start"), self._per_seat.get("tally")
        header = Header(tuple(self._seats), handicap, tally, self._assisted, self._date)
        try:
            return Match(rules, header)
        except IllegalMoveError as error:
            raise RecordError(self._line_of["start"], str(error)) from None

    def _find_rules(self, name: str) -> Rules[Any]:
        if name not in self._rulebooks:
            raise UnreadableError(f"{quote(name)} is no known game ({', '.join(self._rulebooks)})")
        return self._rulebooks[name]


def _check_version(word: str) -> None:
    version = read_number(word)
    if version > VERSION:
        raise UnreadableError(
            f"this record is format version {version}, newer than this dice-st reads ({VERSION})"
        )
    if version < 1:
        raise UnreadableError(f"there is no format version {version}")


def _read_seat(keyword: str, line: str) -> Seat:
    form = "computer LEVEL NAME" if keyword == "computer" else "player NAME"
    leading_words = form.count(" ")
    parts = line.strip().split(maxsplit=leading_words)
    if len(parts) <= leading_words or parts[0].lower() != keyword:
        raise UnreadableError(f"expected '{form}'")
    level = _one_of(Level, parts[1].lower()) if keyword == "computer" else None
    return Seat(_read_name(parts[-1]), level)


def _read_name(text: str) -> str:
    """Names that look the same are one player in the hall of fame, whichever editor spelt them."""
    for are_marks, run in groupby(text, lambda char: unicodedata.category(char).startswith("M")):
        if are_marks and len(list(run)) > MOST_MARKS:
            raise UnreadableError(f"a letter of this name has more than {MOST_MARKS} accents")
    return unicodedata.normalize("NFC", _NO_BREAK_SPACE.sub(" ", text))


def _one_of(kind: type[_Word], word: str) -> _Word:
    try:
        return kind(word)
    except ValueError:
        raise UnreadableError(f"{quote(word)} is not one of {', '.join(kind)}") from None
