"""Everything that is said on a link. A message's type on the wire is its name in lower case.

A key with a default, other than `version`, may be left out: the first release knows none of them.
Nothing from the network gets past `decode` unless it fits these types.
"""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, dataclass_transform

from game.core.header import printable
from game.core.loader import Check, LoadError, between, load, matching, parse, sized

VERSION = 1
LONGEST_TEXT = 16_384
LONGEST_NAME = 16
MOST_PLAYERS = 64
MOST_MARKS = 32
MOST_GUESTS = 32
SEATS = 2


def tidy_name(typed: str) -> str:
    """As much of a name as may be sent; it can be empty."""
    return printable(typed).strip()[:LONGEST_NAME].strip()


def _can_be_passed_on(view: dict[str, Any]) -> bytes:
    """Raises ValueError for what JSON reads but cannot send: NaN, or half a character."""
    return json.dumps(view, ensure_ascii=False, allow_nan=False).encode()


Number = Annotated[int, between(0, 2**31 - 1)]
SeatNumber = Annotated[int, between(0, SEATS - 1)]
Name = Annotated[str, Check("a name", lambda name: name and name == tidy_name(name))]
Names = Annotated[tuple[Name, ...], sized(SEATS, SEATS)]
PlayerId = Annotated[str, matching(r"[0-9a-f]{16}", "a player's id")]
Secret = Annotated[str, matching(r"[0-9a-f]{64}", "64 hexadecimal digits")]
GameName = Annotated[str, matching(r"[a-z0-9_-]{0,16}", "a game's name")]
MoveLine = Annotated[str, matching(r"[ -~]{1,64}", "a record's line")]
RuleLines = Annotated[str, matching(r"[a-z0-9 \n-]{0,600}", "a record's lines")]
RoomCode = Annotated[str, matching(r"[A-Z]{4}", "four capitals")]
ControlKey = Annotated[str, matching(r"[ -~]{1,64}", "a control's key")]
Modules = Annotated[str, matching(r"[01]{21,57}", "a row of a QR code")]
Passable = Annotated[dict[str, Any], Check("plain JSON", _can_be_passed_on)]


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
    id: PlayerId
    """Public, and the same in every lobby, so that lists can be merged."""
    name: Name
    game: GameName
    """Empty for a player who has not chosen one."""


@dataclass_transform(frozen_default=True)
class Message:
    """Each kind is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


# Between a player and a lobby.


class Hello(Message):
    token: Secret
    player: PlayerId
    name: Name
    game: GameName
    version: Number = VERSION
    extended: bool = False
    """This player knows house rules and the other optional keys."""


class Resume(Message):
    """With what `Seated` said, a lobby that has been restarted lays the table again."""

    token: Secret
    version: Number = VERSION
    game: GameName = ""
    seat: SeatNumber = 0
    names: Names = ()
    peer: Secret = ""


class Welcome(Message):
    version: Number = VERSION


class Refused(Message):
    refusal: Refusal
    version: Number = VERSION


class Ping(Message):
    """The lobby sends it back. A page cannot see WebSocket's own pings."""


class Rename(Message):
    name: Name


class Players(Message):
    players: Annotated[tuple[Player, ...], sized(0, MOST_PLAYERS)]
    games: Number = 0
    """How many are in progress."""


# About a request. `player` is always the other party.


class Ask(Message):
    player: PlayerId
    game: GameName
    rules: RuleLines = ""
    """House rules, as lines of a record."""


class Asked(Message):
    player: PlayerId
    name: Name
    game: GameName
    rules: RuleLines = ""


class Cancel(Message):
    player: PlayerId
    outcome: Outcome


class Decline(Message):
    player: PlayerId
    outcome: Outcome


class Accept(Message):
    player: PlayerId


# About a table.


class Seated(Message):
    game: GameName
    seat: SeatNumber
    names: Names
    version: Number = VERSION
    rules: RuleLines = ""
    peer: Secret = ""
    """The fingerprint of the other seat's token."""


class Presence(Message):
    here: bool


class Leave(Message):
    """From a player: I give up my seat. From the lobby: this table or party has ended."""

    why: Annotated[str, matching(r"[a-z-]{0,16}", "a reason")] = ""


# Between the two seats, through the lobby.


class Relayed(Message):
    at: Number
    """How many moves and rematches came before. It makes a repeat harmless."""


class Play(Relayed):
    line: MoveLine


class Commit(Relayed):
    line: MoveLine
    commitment: Secret


class Share(Relayed):
    share: Secret


class Reveal(Relayed):
    secret: Secret


class Show(Relayed):
    """What the mover has marked so far, such as saved dice. It changes no game."""

    marks: Annotated[tuple[Number, ...], sized(0, MOST_MARKS)]


class Rematch(Relayed):
    pass


# About a party: one host, which runs the game, and its guests.


class Host(Message):
    """Open this room, or come back to it. `address` is the one that guests are to scan."""

    token: Secret
    room: RoomCode
    address: Annotated[str, matching(r"[!-~]{1,200}", "an address")]
    version: Number = VERSION


class Code(Message):
    """The address as a QR code, since a page cannot make one."""

    rows: Annotated[tuple[Modules, ...], sized(21, 57)]


class Enter(Message):
    token: Secret
    room: RoomCode
    nickname: Annotated[str, sized(0, 4 * LONGEST_NAME)]
    """As it was typed. The lobby makes a name of it."""
    version: Number = VERSION


class Arrived(Message):
    player: PlayerId
    name: Name


class Departed(Message):
    player: PlayerId


class Press(Message):
    """A control's key, and the number of the panel on which it was seen."""

    number: Number
    key: ControlKey


class Pressed(Message):
    player: PlayerId
    number: Number
    key: ControlKey


class Tell(Message):
    to: Annotated[tuple[PlayerId, ...], sized(1, MOST_GUESTS)]
    view: Passable


class View(Message):
    view: Passable


class Dismiss(Message):
    player: PlayerId
    refusal: Refusal


# As JSON text.

_KINDS = {
    kind.__name__.lower(): kind
    for kind in (*Message.__subclasses__(), *Relayed.__subclasses__())
    if kind is not Relayed
}
_OPTIONAL = {
    kind: {key for key in kind.__annotations__ if hasattr(kind, key)} - {"version"}
    for kind in _KINDS.values()
}


class JunkError(ValueError):
    """This text is no message."""

    refusal = Refusal.JUNK
    version = VERSION


class VersionError(JunkError):
    refusal = Refusal.VERSION

    def __init__(self, version: int) -> None:
        super().__init__(f"this is protocol version {version}, not {VERSION}")
        self.version = version


def encode(message: Message) -> str:
    optional = _OPTIONAL[type(message)]
    said = {key: value for key, value in vars(message).items() if value or key not in optional}
    body = {"type": type(message).__name__.lower(), **said}
    return json.dumps(body, ensure_ascii=False, separators=(",", ":"))


def decode(text: str | bytes) -> Message:
    """Raises JunkError. Keys that this version does not know are ignored."""
    if not isinstance(text, str) or len(text) > LONGEST_TEXT:
        raise JunkError("it is too long, or no text")
    try:
        body = load(dict, parse(text))
        # The version comes first, because another version's messages may have any shape.
        if "version" in body and (version := load(int, body["version"])) != VERSION:
            raise VersionError(version)
        if not (kind := _KINDS.get(load(str, body.get("type")))):
            raise JunkError("it is of no known type")
        if hasattr(kind, "version") and "version" not in body:
            raise JunkError("a greeting has a version")
        return load(kind, body)
    except LoadError as error:
        raise JunkError(str(error)) from None
