"""What network play needs from a host. No call here waits."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

MOST_UNREAD = 1000
"""A wire closes when this many messages wait to be received."""
SEATS_FOLDER = "seats"
"""Of the data folder, for a host that keeps its tickets there."""


class Wire(Protocol):
    """One WebSocket, from the moment it is asked for."""

    cause: str
    """Why it failed, in words for the player, if the host can tell."""

    @property
    def closed(self) -> bool:
        """True once it has failed to open, or has ended."""

    def send(self, text: str) -> None:
        """What is sent before the wire opens goes out when it does."""

    def receive(self) -> list[str]:
        """What has arrived since the last call."""

    def close(self) -> None: ...


class Invitation(NamedTuple):
    """How others reach this machine's lobby."""

    address: str
    qr_code: Sequence[Sequence[int]]
    """Rows of modules, nonzero for dark, without the quiet zone."""


class Venue(NamedTuple):
    """Where a party is held."""

    lobby: str
    """The URL that this machine dials."""
    pages: Sequence[str]
    """The addresses at which guests may reach it, the likeliest first."""
    port: int = 0
    """Of this machine's own lobby, to be asked for again after a restart."""
    trouble: str = ""
    """Why guests may not reach it, in words for the player."""


class NoVenueError(Exception):
    """The message says why, in words for the player."""


class Network(Protocol):
    runs_a_lobby: bool
    """A page cannot, and there may be none where it came from."""

    def appear(self, game: str) -> None:
        """Start to look for lobbies, and run one if this machine can."""

    def disappear(self) -> None:
        """Stop looking and being found. Games in this machine's lobby go on."""

    def lobbies(self) -> list[str]:
        """The URL of every lobby that is known now."""

    def invitation(self) -> Invitation | None: ...

    def trouble(self) -> str:
        """Why others may not find this machine, in words for the player; or nothing."""

    def open_venue(self, port: int, lobby: str) -> Venue:
        """That lobby, or else the host's choice, until `disappear`. Raises NoVenueError."""

    def announce(self, address: str) -> None:
        """A party is open at this address."""

    def connect(self, url: str) -> Wire: ...

    def pump(self) -> None:
        """Move whatever is ready. Call it every tick."""

    def keep_ticket(self, write: Callable[[], str]) -> None:
        """Hold a text over a reload or a restart. A host that cannot need not have it written."""

    def kept_ticket(self) -> str | None: ...

    def forget_ticket(self) -> None: ...


def prepare(connect: Callable[[], Network], load: Callable[[], None]) -> Iterator[None]:
    """A host that can does the slow part of `connect`, and `load`, in a slice for each tick."""
    if in_slices := getattr(connect, "prepare", None):
        yield from in_slices(load)
