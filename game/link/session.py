"""A seat at a table in a lobby: the duel, the channel that carries it, and the wait for a peer."""

from enum import Enum, auto

from game.core.move import Move
from game.link.channel import SECOND, Channel
from game.link.duel import BrokenPromiseError
from game.link.messages import Leave, Message, Presence, Refusal, Relayed, Resume
from game.link.network import Network
from game.link.ticket import Ticket, write_ticket

PATIENCE = 120 * SECOND
SLOW_THROW = 3 * SECOND


class Ending(Enum):
    PEER_LEFT = auto()
    TIMED_OUT = auto()
    CHEATED = auto()
    REPLACED = auto()
    """The seat was taken up in another window."""
    WALKED_AWAY = auto()


class Session:
    def __init__(self, network: Network, ticket: Ticket, channel: Channel | None = None) -> None:
        """Without a channel, it dials the lobby and asks for its seat back."""
        self.duel = ticket.duel
        self.ending: Ending | None = None
        self._network = network
        self._ticket = ticket
        self._channel = channel or Channel(network, ticket.url, self._resume)
        self._channel.greeting = self._resume
        self._peer_here = channel is not None
        self._absence = 0
        self._throw_age = 0
        self._keep_ticket()

    @property
    def peer_name(self) -> str:
        return self.duel.match.header.seats[1 - self.duel.seat].name

    @property
    def waiting(self) -> bool:
        """The link is down, the peer is away, or it is slow to do its part of a throw."""
        return not self.ending and (not self._peer_here or self._throw_age > SLOW_THROW)

    @property
    def seconds_left(self) -> int:
        return (PATIENCE - (self._absence or self._throw_age)) // SECOND

    def play(self, move: Move) -> None:
        self._send(self.duel.play(move))

    def show(self, marks: tuple[int, ...]) -> None:
        for message in self.duel.show(marks):
            self._channel.send(message)

    def offer_rematch(self) -> None:
        self._send(self.duel.offer_rematch())

    def leave(self) -> None:
        self._end(Ending.WALKED_AWAY)

    def tick(self) -> None:
        if self.ending:
            return
        at = self.duel.at
        for message in self._channel.tick():
            self._hear(message)
        self._peer_here &= self._channel.up
        self._absence = 0 if self._peer_here else self._absence + 1
        # A peer that comes back gets the full time for its part of the throw.
        same_throw = self._peer_here and self.duel.throwing and self.duel.at == at
        self._throw_age = self._throw_age + 1 if same_throw else 0
        if self._channel.hopeless:
            replaced = self._channel.refusal is Refusal.REPLACED
            self._end(Ending.REPLACED if replaced else Ending.TIMED_OUT)
        elif max(self._absence, self._throw_age) >= PATIENCE:
            self._end(Ending.TIMED_OUT)

    def _resume(self) -> Message:
        return Resume(self._ticket.token)

    def _hear(self, message: Message) -> None:
        match message:
            case Presence(here=here):
                self._peer_here = here
                if here:
                    self._send(self.duel.repeat())
            case Leave():
                self._end(Ending.TIMED_OUT if self._absence else Ending.PEER_LEFT)
            case Relayed():
                self._hear_peer(message)

    def _hear_peer(self, message: Relayed) -> None:
        at = self.duel.at
        try:
            answer = self.duel.hear(message)
        except BrokenPromiseError:
            self._end(Ending.CHEATED)
            return
        if answer or self.duel.at != at:  # Nothing else is worth a new ticket.
            self._send(answer)

    def _send(self, messages: list[Relayed]) -> None:
        if self.ending:
            return
        # Kept before it is said: a reload must not forget a promise that the peer has heard.
        self._keep_ticket()
        for message in messages:
            self._channel.send(message)

    def _keep_ticket(self) -> None:
        self._network.keep_ticket(lambda: write_ticket(self._ticket))

    def _end(self, ending: Ending) -> None:
        if not self.ending:
            self.ending = ending
            self._channel.leave()
            self._network.forget_ticket()
