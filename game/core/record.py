"""The game record: a header, then one move a line. docs/formats.md describes it."""

import datetime
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from game.core.game import Thinking, think
from game.core.header import Assistance, Header, Level, Seat, person
from game.core.language import either, tr
from game.core.match import Match
from game.core.move import IllegalMoveError, Move, UnreadableError
from game.core.notation import quote, read_move, read_number, span, verbs_of, words_of
from game.core.rules import Rules, VariantError, scorepad, variant_lines, with_variant

Rulebooks = Mapping[str, Rules[Any]]
"""The rules of every known game, by its name in a record."""

MOST_BYTES = 2**20
"""A long game has 20,000."""
LINES_A_SLICE = 25
LINE_END = re.compile(r"\r\n|\r|\n")
END_OF_FILE = "\x1a"
"""DOS and the ST's own editors end a file with it."""

_NEWEST_VERSION = 2
"""A record says 1, unless it has a line that needs more."""
_MOST_MARKS = 30
"""On one letter. Composing them takes quadratic time: minutes for a record full of them."""
_SEAT_WORDS = ("player", "players", "computer")
_KEYWORDS = {"dice-st", "game", "rules", "rule", "start", "tally", "assisted", *_SEAT_WORDS}
_FIRST_ASSISTANCE = frozenset({Assistance.HINT, Assistance.TUTOR, Assistance.REAL_DICE})
"""Release 1.0 refuses any other kind on an `assisted` line, so the rest go in a comment."""

_NOTE = re.compile(r"# (date|assisted|id(?= [0-9a-f]{12}$)) ([-\w ]+)")
_NO_BREAK_SPACE = re.compile("[\xa0\u2007\u202f]")
_KEYWORD = re.compile(r"\s*[a-zA-Z]+(?::\s*|\s+|$)")
_SEAT_NUMBER = re.compile(r"\A(?:\d{0,2} ?[:=]|\d{1,2}[.)] )\s*")
_PUNCTUATION = re.compile("[,;]")
_CONJUNCTION = re.compile(r"\s(?:and|&|vs?\.?)\s")
_Word = TypeVar("_Word", Level, Assistance)


class RecordError(ValueError):
    """A record that cannot be read to its end."""

    def __init__(self, line: int, reason: str, readable: Match[Any] | None = None) -> None:
        super().__init__(f"{line}: {reason}")
        self.line, self.reason = line, reason
        self.readable = readable
        """The game up to the faulty line, if the header was whole."""


@dataclass
class Findings:
    """What a reading noticed besides the game. Lines count from 1."""

    remarks: list[tuple[int, str]] = field(default_factory=list)
    """Where it had to guess, and what its doubt was."""
    header_lines: list[int] = field(default_factory=list)
    move_lines: list[int] = field(default_factory=list)


class Outline(NamedTuple):
    """A record's header, and the lines after it, which nobody has checked."""

    rules: Rules[Any]
    header: Header
    rest: list[str]


def write(match: Match[Any]) -> str:
    rules, header, moves = match.rules, match.header, [step.move for step in match.steps]
    house_rules = variant_lines(rules)
    plain = not house_rules and all(move.verb in rules.verbs for move in moves)
    lines = [f"dice-st {1 if plain else _NEWEST_VERSION}", f"game {rules.name}", *house_rules]
    for seat in header.seats:
        lines.append(f"computer {seat.level} {seat.name}" if seat.level else f"player {seat.name}")
    for word, values in (
        ("start", header.handicap),
        ("tally", header.tally),
        ("assisted", sorted(header.assisted & _FIRST_ASSISTANCE)),
        ("# assisted", sorted(header.assisted - _FIRST_ASSISTANCE)),
        ("# date", [header.date] if header.date else None),
        ("# id", [header.id] if header.id else None),
    ):
        if values:
            lines.append(" ".join([word, *map(str, values)]))
    return "\n".join([*lines, *map(str, moves), ""])


def read(source: bytes | str, rulebooks: Rulebooks, findings: Findings | None = None) -> Match[Any]:
    """Replay a record. Raises RecordError at the first unreadable or illegal line."""
    return think(reading(source, rulebooks, findings))


def reading(
    source: bytes | str, rulebooks: Rulebooks, findings: Findings | None = None
) -> Thinking[Match[Any]]:
    """`read`, in slices that fit a frame."""
    findings = findings or Findings()
    lines = lines_of(source)
    match, start = _HeaderReader(rulebooks, findings).read(lines)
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
    match, start = _HeaderReader(rulebooks, Findings()).read(lines)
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


def _play(match: Match[Any], line: str, words: list[str]) -> bool:
    """Whether the line was a move. People also note what a move came to, and that is checked."""
    rules, pad, verb = match.rules, scorepad(match.rules), words[0]
    if verb in _KEYWORDS:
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


class _HeaderReader:
    """Collects header lines as people type them, in any order, and checks them together.

    After a `dice-st` line, a name is taken as it stands: the program may have written it.
    """

    def __init__(self, rulebooks: Rulebooks, findings: Findings) -> None:
        self._rulebooks = rulebooks
        self._findings = findings
        self._rules: Rules[Any] | None = None
        self._seats: list[Seat] = []
        self._seat_lines: list[int] = []
        self._per_seat: dict[str, tuple[int, ...]] = {}
        self._assisted: frozenset[Assistance] = frozenset()
        self._date: datetime.date | None = None
        self._id = ""
        self._house_rules: dict[int, str] = {}
        self._line_of: dict[str, int] = {}

    def read(self, lines: list[str]) -> tuple[Match[Any], int]:
        """The game before its first move, and how many lines come before that."""
        title, last_line = _title_lines(lines, self._rulebooks), 1
        try:
            for number, line in enumerate(lines, start=1):
                if number <= title or not (words := words_of(line)):
                    if self._read_comment(line):
                        self._findings.header_lines.append(number)
                    continue
                last_line = number
                if words[0] not in _KEYWORDS:
                    return self._start_match(number, before=words[0]), number - 1
                self._read_line(number, line, words)
                self._findings.header_lines.append(number)
            return self._start_match(last_line), len(lines)
        except (UnreadableError, IllegalMoveError) as error:
            raise RecordError(last_line, str(error)) from None

    def _read_comment(self, line: str) -> bool:
        """Whether it is one of ours. Any other is somebody's own, however like them it looks."""
        if note := _NOTE.fullmatch(line.strip()):
            with suppress(ValueError):
                if note[1] == "date":
                    self._date = datetime.date.fromisoformat(note[2])
                elif note[1] == "id":
                    self._id = note[2]
                else:
                    self._assisted |= set(map(Assistance, note[2].split()))
                return True
        return False

    def _read_line(self, number: int, line: str, words: list[str]) -> None:
        keyword, *values = words
        if keyword in _SEAT_WORDS:
            seats = _read_seats(keyword, line, typed="dice-st" not in self._line_of)
            self._seats += seats
            self._seat_lines += [number] * len(seats)
            return
        if keyword in {"rules", "rule"}:
            self._house_rules[number] = " ".join(words)
            return
        if keyword in self._line_of:
            first = self._line_of[keyword]
            reason = tr("'{key}' was given on line {line} already", key=keyword, line=first)
            raise UnreadableError(reason)
        self._line_of[keyword] = number
        if not values:
            raise UnreadableError(tr("'{key}' needs a value", key=keyword))
        if keyword == "dice-st":
            _check_version(" ".join(values))
        elif keyword == "game":
            self._rules = self._find_rules(" ".join(values))
        elif keyword == "assisted":
            self._assisted |= {_one_of(Assistance, value) for value in values}
        else:
            self._per_seat[keyword] = tuple(map(read_number, values))

    def _start_match(self, number: int, before: str = "") -> Match[Any]:
        if not (rules := self._rules):
            games = either([f"'game {name}'" for name in self._rulebooks])
            if before or self._line_of or self._seats:
                raise RecordError(number, _before(tr("expected {what}", what=games), before))
            raise RecordError(number, tr("this record is empty: expected {what}", what=games))
        self._check_count(rules, number, before)
        if "dice-st" not in self._line_of:
            self._check_typed_names()
        self._check_for_title()
        handicap, tally = self._per_seat.get("start"), self._per_seat.get("tally")
        header = Header(tuple(self._seats), handicap, tally, self._assisted, self._date, self._id)
        try:
            house_rules = list(self._house_rules.values())
            return Match(with_variant(rules, house_rules) if house_rules else rules, header)
        except VariantError as error:
            lines = list(self._house_rules)
            raise RecordError(lines[min(error.index, len(lines) - 1)], str(error)) from None
        except IllegalMoveError as error:
            raise RecordError(self._line_of["start"], str(error)) from None

    def _check_count(self, rules: Rules[Any], number: int, before: str) -> None:
        count, fewest, most = len(self._seats), rules.seats[0], rules.seats[-1]
        if count not in rules.seats:
            reason = tr(
                "{game} takes {allowed} players, and the header has {count}",
                game=rules.name,
                allowed=span(fewest, most),
                count=count,
            )
            if count > most:
                raise RecordError(self._seat_lines[most], reason)
            raise RecordError(number, _before(reason, before))
        for keyword, values in self._per_seat.items():
            if len(values) != count:
                reason = tr(
                    "'{key}' takes one number a seat: {count}, not {given}",
                    key=keyword,
                    count=count,
                    given=len(values),
                )
                raise RecordError(self._line_of[keyword], reason)

    def _check_typed_names(self) -> None:
        seen = set()
        for number, seat in zip(self._seat_lines, self._seats, strict=True):
            # Beside other seats, `Ann and Ben` is a team.
            alone = len(self._seats) == 1
            if _PUNCTUATION.search(seat.name) or (alone and _CONJUNCTION.search(seat.name)):
                reason = tr(
                    "{text} looks like several names: write one line a player, "
                    "or begin with 'dice-st 1' if it is one",
                    text=quote(seat.name),
                )
                raise RecordError(number, reason)
            if person(seat.name) in seen:
                self._findings.remarks.append((number, f"{quote(seat.name)} has a seat already"))
            seen.add(person(seat.name))

    def _check_for_title(self) -> None:
        """`Player list for Friday`, above the `game` line and the seats, would be a seat too."""
        top = min(self._line_of["game"], self._line_of.get("dice-st", self._line_of["game"]))
        number, name = self._seat_lines[0], self._seats[0].name
        if number < top < self._seat_lines[-1]:
            doubt = tr(
                "{text} may be a title or a seat: put '#' before it, or move it down",
                text=quote(name),
            )
            if len(name) > 1 and name != name.title():
                raise RecordError(number, doubt)
            self._findings.remarks.append((number, doubt))

    def _find_rules(self, name: str) -> Rules[Any]:
        if name not in self._rulebooks:
            known = ", ".join(self._rulebooks)
            reason = tr("{text} is no known game ({known})", text=quote(name), known=known)
            raise UnreadableError(reason)
        return self._rulebooks[name]


def _title_lines(lines: list[str], rulebooks: Rulebooks) -> int:
    """How many lines at the top are a title, and no line of a record."""
    for count, line in enumerate(lines):
        if (words := words_of(line)) and not _is_prose(words, rulebooks):
            return count
    return 0


def _is_prose(words: list[str], rulebooks: Rulebooks) -> bool:
    first, *rest = words
    numbers = all(word.isdigit() for word in rest)
    if first == "game":  # `Game night`, or `Game 2`
        return " ".join(rest) not in rulebooks
    if first in {"start", "tally"} or any(first in rules.verbs for rules in rulebooks.values()):
        return not numbers
    if first == "dice-st":
        return not (rest and numbers)
    if first in _KEYWORDS:
        return False
    from difflib import get_close_matches

    return not get_close_matches(first, _SEAT_WORDS, cutoff=0.8)  # or `playr Ann` would be lost


def _before(fault: str, word: str) -> str:
    return tr("{fault} before {text}", fault=fault, text=quote(word)) if word else fault


def _check_version(word: str) -> None:
    version = read_number(word)
    if version > _NEWEST_VERSION:
        newer = tr(
            "this record is format version {version}, newer than this dice-st reads ({newest})",
            version=version,
            newest=_NEWEST_VERSION,
        )
        raise UnreadableError(newer)
    if version < 1:
        raise UnreadableError(tr("there is no format version {version}", version=version))


def _read_seats(keyword: str, line: str, typed: bool) -> list[Seat]:
    start = _KEYWORD.match(line)
    rest, level = line[start.end() :].strip() if start else "", None
    if keyword == "computer":
        word, rest = [*rest.split(maxsplit=1), "", ""][:2]
        level = _one_of(Level, word.lower().rstrip(":")) if rest else None
    elif typed:
        rest = _SEAT_NUMBER.sub("", rest)
    names = [rest]
    if keyword == "players":
        names = _PUNCTUATION.split(_CONJUNCTION.sub(",", rest.partition("#")[0]))
        if len(names) == 1:
            raise UnreadableError(tr("write one line a player, or commas between the names"))
    if not (names := list(filter(None, map(str.strip, names)))):
        form = f"'{keyword} {'LEVEL ' * (keyword == 'computer')}NAME'"
        raise UnreadableError(tr("expected {what}", what=form))
    return [Seat(_read_name(name), level) for name in names]


def _read_name(text: str) -> str:
    """Names that look the same are one player in the hall of fame, whichever editor spelt them."""
    for are_marks, run in groupby(text, lambda char: unicodedata.category(char).startswith("M")):
        if are_marks and len(list(run)) > _MOST_MARKS:
            raise UnreadableError(
                tr("a letter of this name has more than {most} accents", most=_MOST_MARKS)
            )
    return unicodedata.normalize("NFC", _NO_BREAK_SPACE.sub(" ", text))


def _one_of(kind: type[_Word], word: str) -> _Word:
    try:
        return kind(word)
    except ValueError:
        raise UnreadableError(
            tr("{text} is not one of {known}", text=quote(word), known=", ".join(kind))
        ) from None
