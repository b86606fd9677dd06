"""A connection to one lobby that notices when it dies, and dials again."""

from collections import deque
from collections.abc import Callable, Iterator

from game.core.language import tr
from game.link import messages as say
from game.link.messages import VERSION, Message, Refusal, decode, encode
from game.link.network import Network, Wire

SECOND = 60
"""In ticks, as is every delay on a player's side."""
PING_AFTER = 3 * SECOND
DEAD_AFTER = 8 * SECOND
FIRST_PAUSE = SECOND // 2
LONGEST_PAUSE = 4 * SECOND
MOST_A_TICK = 8
"""Messages to read, so that a flood cannot hold up a frame."""

_FINAL = {Refusal.VERSION, Refusal.NO_SEAT, Refusal.REPLACED, Refusal.ORIGIN}


class Channel:
    def __init__(self, network: Network, url: str, greeting: Callable[[], Message]) -> None:
        self.url = url
        self.greeting = greeting
        self.up = False
        """From the lobby's answer to the greeting until the wire fails."""
        self.failed = False
        """From a failure until the channel is up again."""
        self.refusal: Refusal | None = None
        self._lobby_version = VERSION
        self._cause = ""
        self._network = network
        self._wire: Wire | None = None
        self._inbox: deque[str] = deque()
        self._pause = 0
        self._unheard = 0
        self._unspoken = 0

    @property
    def hopeless(self) -> bool:
        return self.refusal in _FINAL

    @property
    def failure(self) -> str:
        """Why it is down, in words for the player. Nothing while it dials for the first time."""
        host = self.url.split("/")[2]
        match self.refusal:
            case Refusal.FULL:
                return tr("No room at {host}.", host=host)
            case Refusal.ORIGIN:
                return tr("This page is not allowed at {host}.", host=host)
            case Refusal.VERSION if self._lobby_version > VERSION:
                return tr("A newer game at {host}.", host=host)
            case Refusal.VERSION:
                return tr("An older game at {host}.", host=host)
        failure = tr("No lobby at {host}.", host=host)
        return f"{failure} {self._cause}".strip() if self.failed else ""

    def send(self, message: Message) -> None:
        """While the channel is down, the message is lost."""
        if self._wire:
            self._wire.send(encode(message))
            self._unspoken = 0

    def tick(self) -> Iterator[Message]:
        """The news. What the caller does not take waits for the next tick."""
        self._unheard += 1
        self._unspoken += 1
        if not self._wire:
            if self._unheard > self._pause and not self.hopeless:
                self._dial()
            return
        ended = self._wire.closed and not self._inbox
        if not self._inbox:
            self._inbox.extend(self._wire.receive())
        for _ in range(MOST_A_TICK):
            if self._inbox and (message := self._read(self._inbox.popleft())):
                yield message
        if self._wire and not self._inbox and (ended or self._unheard > DEAD_AFTER):
            self._cause = self._wire.cause if ended else tr("Nothing answers.")
            self.close()
        elif self.up and PING_AFTER in (self._unheard, self._unspoken):
            self.send(say.Ping())

    def leave(self) -> None:
        """Give up the place in the lobby, so that nobody waits for this player."""
        self.send(say.Leave())
        self.close()

    def redial(self) -> None:
        """At once, and with no failure to report."""
        self.close()
        self._pause, self.failed = 0, False

    def close(self) -> None:
        """Hang up without a word. Another `tick` would dial again."""
        if self._wire:
            self._wire.close()
        self._wire, self._unheard = None, 0
        self._pause = min(max(2 * self._pause, FIRST_PAUSE), LONGEST_PAUSE)
        self._inbox.clear()
        self.up, self.failed = False, True

    def _dial(self) -> None:
        self._wire, self._unheard = self._network.connect(self.url), 0
        self.send(self.greeting())

    def _read(self, text: str) -> Message | None:
        try:
            message = decode(text)
        except say.JunkError as error:
            message = say.Refused(error.refusal, error.version)
        self._unheard = 0
        if isinstance(message, say.Refused):
            self.refusal, self._lobby_version = message.refusal, message.version
            self.close()
        elif isinstance(message, say.Welcome | say.Seated):
            self.up, self.failed, self.refusal = True, False, None
            self._pause = 0
        return message if self.up else None
