"""What network play needs from a host. No call here waits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.game import Thinking

_MOST_UNREAD = 1000
SEATS_FOLDER = "seats"
"""Of the data folder, for a host that keeps its tickets there."""


class Wire:
    """One WebSocket, from the moment it is asked for. This one has ended, after these words."""

    def __init__(self, *unread: str) -> None:
        self.cause = ""
        """Why it failed, in words for the player, if the host can tell."""
        self._unsent: list[str] = []
        self._unread = list(unread)

    @property
    def closed(self) -> bool:
        """True once it has failed to open, or has ended."""
        return True

    def send(self, text: str) -> None:
        """What is sent before the wire opens goes out when it does."""
        self._unsent.append(text)

    def receive(self) -> list[str]:
        """What has arrived since the last call."""
        texts, self._unread = self._unread, []
        return texts

    def close(self) -> None:
        """Nothing more is sent or received."""

    def _take(self, message: object) -> bool:
        """False if the wire must close: this is no text, or too much waits to be received."""
        if isinstance(message, str) and len(self._unread) < _MOST_UNREAD:
            self._unread.append(message)
            return True
        return False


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


class Network:
    """A host overrides what it can do."""

    runs_a_lobby = False
    """A page cannot, and there may be none where it came from."""
    invitation: Invitation | None = None
    trouble = ""
    """Why others may not find this machine, in words for the player."""

    def appear(self, game: str) -> None:
        """Start to look for lobbies, and run one if this machine can."""

    def disappear(self) -> None:
        """Stop looking and being found. Games in this machine's lobby go on."""

    def lobbies(self) -> list[str]:
        """The URL of every lobby that is known now."""
        return []

    def open_venue(self, port: int, lobby: str) -> Venue:
        """That lobby, or else the host's choice, until `disappear`. Raises NoVenueError."""
        raise NotImplementedError

    def announce(self, address: str) -> None:
        """A party is open at this address."""

    def connect(self, url: str) -> Wire:
        return Wire()

    def pump(self) -> None:
        """Move whatever is ready. Call it every tick."""

    def keep_ticket(self, write: Callable[[], str]) -> None:
        """Hold a text over a reload or a restart. A host that cannot need not have it written."""

    def kept_ticket(self) -> str | None:
        return None

    def forget_ticket(self) -> None:
        """Its game is over, or goes on without the link."""


def prepare(connect: Callable[[], Network], load: Callable[[], None]) -> Thinking[None]:
    """A host that can does the slow part of `connect`, and `load`, in a slice for each tick."""
    if in_slices := getattr(connect, "prepare", None):
        yield from in_slices(load)
