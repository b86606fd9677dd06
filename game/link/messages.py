"""Everything that is said on a link. A message's type on the wire is its name in lower case.

A key with a default, other than `version`, may be left out: the first release knows none of them.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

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
    ORIGIN = "origin"
    """Only for a page that asks to be told: it cannot see HTTP's refusal."""
    NO_ROOM = "no-room"
    CLOSED = "closed"
    REMOVED = "removed"


class Why(StrEnum):
    """Why a table has ended. A player gives one of the first three."""

    LEFT = "left"
    GAVE_UP = "gave-up"
    IMPATIENT = "impatient"
    STOPPED = "stopped"
    IDLE = "idle"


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
    extended: bool = False
    """This player knows house rules and the other optional keys."""


@dataclass(frozen=True)
class Resume(Message):
    """With what `Seated` said, a lobby that has been restarted lays the table again."""

    token: str
    version: int = VERSION
    game: str = ""
    seat: int = 0
    names: tuple[str, ...] = ()
    peer: str = ""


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
    games: int = 0
    """How many are in progress."""


# About a request. `player` is always the other party.


@dataclass(frozen=True)
class Ask(Message):
    player: str
    game: str
    rules: str = ""
    """House rules, as lines of a record."""


@dataclass(frozen=True)
class Asked(Message):
    player: str
    name: str
    game: str
    rules: str = ""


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
    rules: str = ""
    peer: str = ""
    """The fingerprint of the other seat's token."""


@dataclass(frozen=True)
class Presence(Message):
    here: bool


@dataclass(frozen=True)
class Leave(Message):
    """From a player: I give up my seat. From the lobby: this table or party has ended."""

    why: str = ""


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


# About a party: one host, which runs the game, and its guests.


@dataclass(frozen=True)
class Host(Message):
    """Open this room, or come back to it. `address` is the one that guests are to scan."""

    token: str
    room: str
    address: str
    version: int = VERSION


@dataclass(frozen=True)
class Code(Message):
    """The address as a QR code, since a page cannot make one."""

    rows: tuple[str, ...]


@dataclass(frozen=True)
class Enter(Message):
    token: str
    room: str
    nickname: str
    """As it was typed. The lobby makes a name of it."""
    version: int = VERSION


@dataclass(frozen=True)
class Arrived(Message):
    player: str
    name: str


@dataclass(frozen=True)
class Departed(Message):
    player: str


@dataclass(frozen=True)
class Press(Message):
    """A control's key, and the number of the panel on which it was seen."""

    number: int
    key: str


@dataclass(frozen=True)
class Pressed(Message):
    player: str
    number: int
    key: str


@dataclass(frozen=True)
class Tell(Message):
    to: tuple[str, ...]
    view: dict[str, Any]


@dataclass(frozen=True)
class View(Message):
    view: dict[str, Any]


@dataclass(frozen=True)
class Dismiss(Message):
    player: str
    refusal: Refusal
