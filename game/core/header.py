"""Who plays, and on what terms: the part of a record before its moves."""

import datetime
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import count


class Level(StrEnum):
    EASY = "easy"
    STEADY = "steady"
    MASTER = "master"


class Assistance(StrEnum):
    """Why a game does not rank."""

    HINT = "hint"
    TUTOR = "tutor"
    REAL_DICE = "real-dice"
    TAKE_BACK = "take-back"
    SEED = "seed"
    DAILY = "daily"
    """The dice are those of the header's date, and the same for everyone."""
    TOUR = "tour"
    """The opponent has a weakness on purpose."""
    STAND_IN = "stand-in"
    """A seat went from a person to the computer, or back."""


@dataclass(frozen=True)
class Seat:
    name: str
    level: Level | None = None
    """Set for a computer's seat."""

    def __post_init__(self) -> None:
        # A record gives a name the rest of its line, so it must survive being read back.
        if not self.name or self.name != self.name.strip() or {"\n", "\r"} & set(self.name):
            raise ValueError(f"a name is one line of text without outer spaces: {self.name!r}")


@dataclass(frozen=True)
class Header:
    seats: tuple[Seat, ...]
    handicap: tuple[int, ...] | None = None
    tally: tuple[int, ...] | None = None
    """The games that each seat had won before this one."""
    assisted: frozenset[Assistance] = frozenset()
    date: datetime.date | None = None
    """The day on which the game began."""
    id: str = ""
    """It stays whatever else changes. A typed, seeded or network game has none, nor an old one."""

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]


def person(name: str) -> str:
    """Equal for the names of one person: case and spacing make nobody new."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def same_person(name: str, other: str) -> bool:
    return person(name) == person(other)


def distinct_name(name: str, taken: Iterable[str], places: int = 10) -> str:
    """The name itself if nobody has it, else `Sam 2`, `Sam 3` and so on, within these places."""
    people = set(map(person, taken))
    if person(name) not in people:
        return name
    numbered = (f"{name[: places - len(f' {n}')].rstrip()} {n}" for n in count(2))
    return next(each for each in numbered if person(each) not in people)


def printable(text: str) -> str:
    """Text from outside, with whatever could steer a terminal or break a line made visible."""
    return "".join("\ufffd" if _is_control(char) else char for char in text)


def _is_control(char: str) -> bool:
    overrides_direction = "\u202a" <= char <= "\u202e" or "\u2066" <= char <= "\u2069"
    return overrides_direction or unicodedata.category(char) in {"Cc", "Cs", "Zl", "Zp"}
