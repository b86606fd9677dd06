"""Who plays, and on what terms: the part of a record before its moves."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    STEADY = "steady"
    MASTER = "master"


class Assistance(StrEnum):
    HINT = "hint"
    TUTOR = "tutor"
    REAL_DICE = "real-dice"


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

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]


def printable(text: str) -> str:
    """Text from outside, with whatever could steer a terminal or break a line made visible."""
    return "".join("\ufffd" if _is_control(char) else char for char in text)


def _is_control(char: str) -> bool:
    overrides_direction = "\u202a" <= char <= "\u202e" or "\u2066" <= char <= "\u2069"
    return overrides_direction or unicodedata.category(char) in {"Cc", "Cs", "Zl", "Zp"}
