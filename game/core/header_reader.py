"""Reads the lines of a record before its first move, as people type them."""

import datetime
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby
from typing import Any, TypeVar

from game.core.header import Assistance, Header, Level, Seat, person
from game.core.language import either, tr
from game.core.match import Match
from game.core.move import IllegalMoveError, UnreadableError
from game.core.notation import LineError, Remarks, quote, read_number, words_of
from game.core.rules import Rules, VariantError, with_variant

NEWEST_VERSION = 2
MOST_MARKS = 30
"""On one letter. Composing them takes quadratic time: minutes for a record full of them."""
_SEAT_WORDS = ("player", "players", "computer")
KEYWORDS = {"dice-st", "game", "rules", "rule", "start", "tally", "assisted", *_SEAT_WORDS}

Rulebooks = Mapping[str, Rules[Any]]
"""The rules of every known game, by its name in a record."""

_NOTE = re.compile(r"# (date|assisted|id(?= [0-9a-f]{12}$)) ([-\w ]+)")
_NO_BREAK_SPACE = re.compile("[\xa0\u2007\u202f]")
_KEYWORD = re.compile(r"\s*[a-zA-Z]+(?::\s*|\s+|$)")
_SEAT_NUMBER = re.compile(r"\A(?:\d{0,2} ?[:=]|\d{1,2}[.)] )\s*")
_PUNCTUATION = re.compile("[,;]")
_CONJUNCTION = re.compile(r"\s(?:and|&|vs?\.?)\s")
_Word = TypeVar("_Word", Level, Assistance)


class HeaderReader:
    """Collects header lines in any order, and checks them together at the first move.

    After a `dice-st` line, a name is taken as it stands: the program may have written it.
    """

    def __init__(self, rulebooks: Rulebooks, remarks: Remarks) -> None:
        self._rulebooks = rulebooks
        self._remarks = remarks
        self._rules: Rules[Any] | None = None
        self._seats: list[Seat] = []
        self._seat_lines: list[int] = []
        self._per_seat: dict[str, tuple[int, ...]] = {}
        self._assisted: frozenset[Assistance] = frozenset()
        self._date: datetime.date | None = None
        self._id = ""
        self._house_rules: dict[int, str] = {}
        self._line_of: dict[str, int] = {}

    def read_comment(self, line: str) -> bool:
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

    def read(self, number: int, line: str, words: list[str]) -> None:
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
            raise UnreadableError(
                tr(
                    "'{key}' was given on line {line} already",
                    key=keyword,
                    line=self._line_of[keyword],
                )
            )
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

    def start_match(self, number: int, before: str = "") -> Match[Any]:
        """Raises LineError."""
        if not (rules := self._rules):
            games = either([f"'game {name}'" for name in self._rulebooks])
            if before or self._line_of or self._seats:
                raise LineError(number, _before(tr("expected {what}", what=games), before))
            raise LineError(number, tr("this record is empty: expected {what}", what=games))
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
            raise LineError(lines[min(error.index, len(lines) - 1)], str(error)) from None
        except IllegalMoveError as error:
            raise LineError(self._line_of["start"], str(error)) from None

    def _check_count(self, rules: Rules[Any], number: int, before: str) -> None:
        count, fewest, most = len(self._seats), rules.seats[0], rules.seats[-1]
        if count not in rules.seats:
            allowed = tr("{fewest} to {most}", fewest=fewest, most=most) if fewest != most else most
            reason = tr(
                "{game} takes {allowed} players, and the header has {count}",
                game=rules.name,
                allowed=allowed,
                count=count,
            )
            if count > most:
                raise LineError(self._seat_lines[most], reason)
            raise LineError(number, _before(reason, before))
        for keyword, values in self._per_seat.items():
            if len(values) != count:
                reason = tr(
                    "'{key}' takes one number a seat: {count}, not {given}",
                    key=keyword,
                    count=count,
                    given=len(values),
                )
                raise LineError(self._line_of[keyword], reason)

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
                raise LineError(number, reason)
            if person(seat.name) in seen:
                self._remarks.append((number, f"{quote(seat.name)} has a seat already"))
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
                raise LineError(number, doubt)
            self._remarks.append((number, doubt))

    def _find_rules(self, name: str) -> Rules[Any]:
        if name not in self._rulebooks:
            raise UnreadableError(
                tr(
                    "{text} is no known game ({known})",
                    text=quote(name),
                    known=", ".join(self._rulebooks),
                )
            )
        return self._rulebooks[name]


def title_lines(lines: list[str], rulebooks: Rulebooks) -> int:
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
    if first in KEYWORDS:
        return False
    from difflib import get_close_matches

    return not get_close_matches(first, _SEAT_WORDS, cutoff=0.8)  # or `playr Ann` would be lost


def _before(fault: str, word: str) -> str:
    return tr("{fault} before {text}", fault=fault, text=quote(word)) if word else fault


def _check_version(word: str) -> None:
    version = read_number(word)
    if version > NEWEST_VERSION:
        newer = tr(
            "this record is format version {version}, newer than this dice-st reads ({newest})",
            version=version,
            newest=NEWEST_VERSION,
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
        if are_marks and len(list(run)) > MOST_MARKS:
            raise UnreadableError(
                tr("a letter of this name has more than {most} accents", most=MOST_MARKS)
            )
    return unicodedata.normalize("NFC", _NO_BREAK_SPACE.sub(" ", text))


def _one_of(kind: type[_Word], word: str) -> _Word:
    try:
        return kind(word)
    except ValueError:
        raise UnreadableError(
            tr("{text} is not one of {known}", text=quote(word), known=", ".join(kind))
        ) from None
