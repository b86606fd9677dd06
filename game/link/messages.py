"""Everything that is said on a link. A message's type on the wire is its name in lower case."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

VERSION = 1


class Refusal(StrEnum):
    """Why a lobby closes a connection."""

    VERSION = "version"
    JUNK = "junk"
    RATE = "rate"
    FULL = "full"
    DUPLICATE = "duplicate"
    """The player waits here already, as when it knows the lobby by two addresses."""
    IDLE = "idle"
    NO_SEAT = "no-seat"
    REPLACED = "replaced"


class Outcome(StrEnum):
    """Why a request led to no game."""

    DECLINED = "declined"
    CANCELLED = "cancelled"
    BUSY = "busy"
    TIMED_OUT = "timed-out"
    GONE = "gone"
    UNKNOWN_GAME = "unknown-game"
    FULL = "full"


class Player(NamedTuple):
    id: str
    """Public, and the same in every lobby, so that lists can be merged."""
    name: str
    game: str
    """Empty for a player who has not chosen one."""


@dataclass(frozen=True)
class Message:
    pass


# Between a player and a lobby.


@dataclass(frozen=True)
class Hello(Message):
    token: str
    player: str
    name: str
    game: str
    version: int = VERSION


@dataclass(frozen=True)
class Resume(Message):
    token: str
    version: int = VERSION


@dataclass(frozen=True)
class Welcome(Message):
    version: int = VERSION


@dataclass(frozen=True)
class Refused(Message):
    refusal: Refusal
    version: int = VERSION


@dataclass(frozen=True)
class Ping(Message):
    """The lobby sends it back. A page cannot see WebSocket's own pings."""


@dataclass(frozen=True)
class Rename(Message):
    name: str


@dataclass(frozen=True)
class Players(Message):
    players: tuple[Player, ...]


# About a request. `player` is always the other party.


@dataclass(frozen=True)
class Ask(Message):
    player: str
    game: str


@dataclass(frozen=True)
class Asked(Message):
    player: str
    name: str
    game: str


@dataclass(frozen=True)
class Cancel(Message):
    player: str
    outcome: Outcome


@dataclass(frozen=True)
class Decline(Message):
    player: str
    outcome: Outcome


@dataclass(frozen=True)
class Accept(Message):
    player: str


# About a table.


@dataclass(frozen=True)
class Seated(Message):
    game: str
    seat: int
    names: tuple[str, ...]
    version: int = VERSION


@dataclass(frozen=True)
class Presence(Message):
    here: bool


@dataclass(frozen=True)
class Leave(Message):
    """From a player: I give up my seat. From the lobby: this table has ended."""


# Between the two seats, through the lobby.


@dataclass(frozen=True)
class Relayed(Message):
    at: int
    """How many moves and rematches came before. It makes a repeat harmless."""


@dataclass(frozen=True)
class Play(Relayed):
    line: str


@dataclass(frozen=True)
class Commit(Relayed):
    line: str
    commitment: str


@dataclass(frozen=True)
class Share(Relayed):
    share: str


@dataclass(frozen=True)
class Reveal(Relayed):
    secret: str


@dataclass(frozen=True)
class Show(Relayed):
    """What the mover has marked so far, such as saved dice. It changes no game."""

    marks: tuple[int, ...]


@dataclass(frozen=True)
class Rematch(Relayed):
    pass
