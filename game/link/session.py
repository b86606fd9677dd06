"""A seat at a table in a lobby: its duel, its channel, its ticket, and the wait for a peer."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from game.core import record
from game.core.loader import dump, load, parse
from game.core.move import Move
from game.core.record import Rulebooks
from game.link import messages as say
from game.link.channel import SECOND, Channel
from game.link.duel import BrokenPromiseError, Duel
from game.link.messages import Message, Number, Refusal, Relayed, SeatNumber, Secret, Why
from game.link.network import Network

PATIENCE = 120 * SECOND
"""A fair wait for a player or for a move."""
SLOW_THROW = 3 * SECOND
_LONGEST_WAIT = 3600 * SECOND
"""Until then it is for a person to say what becomes of a peer who is `overdue`."""


class Ticket(NamedTuple):
    """All that a reloaded page or a restarted desktop needs to take its seat again.

    It holds the whole game and any throw in the air, so a returning player takes nobody's word for
    what happened, and nobody can have a throw made twice.
    """

    url: str
    token: str
    duel: Duel
    peer: str = ""
    """The fingerprint of the other seat's token, if the lobby gave it."""
    ending: str = ""
    """How the session ended, while its player has yet to say what becomes of the game."""
    copy: str = ""
    """The file in which the game is saved as it goes."""


@dataclass(frozen=True)
class _Stored:
    """A ticket as it is written. Those of the first release lack the last three keys."""

    version: Literal[1]
    url: str
    token: str
    record: str
    unconfirmed: tuple[str, ...]
    seat: SeatNumber
    at: Number
    secret: Secret | Literal[""]
    commitment: Secret | Literal[""]
    share: Secret | Literal[""]
    rematch_seats: list[SeatNumber]
    peer: str = ""
    ending: str = ""
    copy: str = ""


def write_ticket(ticket: Ticket) -> str:
    url, token, duel, *notes = ticket
    game = (record.write(duel.match), tuple(map(say.encode, duel.unconfirmed)), duel.seat, duel.at)
    throw = (duel.secret, duel.commitment, duel.share)
    return json.dumps(dump(_Stored(1, url, token, *game, *throw, duel.rematch_seats, *notes)))


def read_ticket(text: str, rulebooks: Rulebooks) -> Ticket | None:
    """None for a ticket that is damaged or of another version."""
    try:
        kept = load(_Stored, parse(text))
        match = record.read(kept.record, rulebooks)
        said = [each for each in map(say.decode, kept.unconfirmed) if isinstance(each, Relayed)]
    except ValueError:
        return None
    throw = (kept.secret, kept.commitment, kept.share)
    duel = Duel(match, kept.seat, kept.at, *throw, kept.rematch_seats, said)
    ticket = Ticket(kept.url, kept.token, duel, kept.peer, kept.ending, kept.copy)
    return ticket if _adds_up(duel) else None


def _adds_up(duel: Duel) -> bool:
    """It has two seats, and a throw in the air is one that is due, with keys to decide it."""
    return (
        len(duel.match.header.seats) == say.SEATS
        and bool(duel.commitment) == bool(duel.share)
        and (not duel.throwing or bool(duel.match.rules.next_throw(duel.match.state)))
    )


class Ending(StrEnum):
    """The first five are the reasons that a lobby gives."""

    PEER_LEFT = Why.LEFT
    PEER_GAVE_UP = Why.GAVE_UP
    PEER_STOPPED_WAITING = Why.IMPATIENT
    LOBBY_STOPPED = Why.STOPPED
    IDLE = Why.IDLE
    TIMED_OUT = "timed-out"
    CHEATED = "cheated"
    REPLACED = "replaced"
    """The seat was taken up in another window."""
    WALKED_AWAY = "walked-away"


class Session:
    def __init__(self, network: Network, ticket: Ticket, channel: Channel | None = None) -> None:
        """Without a channel, it dials the lobby and asks for its seat back."""
        self.duel = ticket.duel
        self.ticket = ticket
        self.ending: Ending | None = Ending.__members__.get(ticket.ending)
        self._network = network
        self._channel = channel or Channel(network, ticket.url, self._resume)
        self._channel.greeting = self._resume
        self._peer_here = channel is not None
        self._absence = self._throw_age = self._thinking = 0
        self._forgiven = 0
        self._parting: say.Leave | None = None
        self._keep_ticket()

    @property
    def peer_name(self) -> str:
        return self.duel.match.header.seats[1 - self.duel.seat].name

    @property
    def waiting(self) -> bool:
        """The link is down, the peer is away, or it is slow to do its part of a throw."""
        return not self.ending and (not self._peer_here or self._throw_age > SLOW_THROW)

    @property
    def cut_off(self) -> bool:
        """It is this side that has no link to the lobby."""
        return not self._channel.up

    @property
    def seconds_left(self) -> int:
        return max(PATIENCE - self._waited + self._forgiven, 0) // SECOND

    @property
    def overdue(self) -> bool:
        """The peer has had its fair time to come back or to move."""
        return not self.ending and self._waited - self._forgiven >= PATIENCE

    @property
    def parting(self) -> bool:
        """It has left, and wants more ticks until the lobby has its last moves."""
        return bool(self._parting)

    def play(self, move: Move) -> None:
        self._send(self.duel.play(move))

    def show(self, marks: tuple[int, ...]) -> None:
        for message in self.duel.show(marks):
            self._channel.send(message)

    def offer_rematch(self) -> None:
        if said := self.duel.offer_rematch():
            self._send(said)

    def withdraw_rematch(self) -> None:
        self._send(self.duel.withdraw_rematch())

    def wait_on(self) -> None:
        self._forgiven = self._waited

    def leave(self, why: Why = Why.LEFT) -> None:
        self._end(Ending.WALKED_AWAY, why)

    def note(self, copy: str) -> None:
        """Keep the ticket with the name of the game's file, even after the end."""
        self.ticket = self.ticket._replace(
            copy=copy, ending=self.ending.name if self.ending else ""
        )
        self._keep_ticket()

    def tick(self) -> None:
        if self._parting:
            self._part(self._parting)
        if self.ending:
            return
        duel, at = self.duel, self.duel.at
        for message in self._channel.tick():
            self._hear(message)
        self._peer_here &= self._channel.up
        self._absence = 0 if self._peer_here else self._absence + 1
        # A peer that comes back gets the full time for its part of the throw.
        same_throw = self._peer_here and duel.throwing and duel.at == at
        self._throw_age = self._throw_age + 1 if same_throw else 0
        same_move = duel.at == at and not (duel.my_turn or duel.match.over)
        self._thinking = self._thinking + self._peer_here if same_move else 0
        if self._waited < self._forgiven:
            self._forgiven = 0
        if self._channel.hopeless:
            replaced = self._channel.refusal is Refusal.REPLACED
            self._end(Ending.REPLACED if replaced else Ending.TIMED_OUT)
        elif max(self._absence, self._throw_age) >= _LONGEST_WAIT:
            self._end(Ending.TIMED_OUT, Why.LEFT)

    @property
    def _waited(self) -> int:
        return self._absence or max(self._throw_age, self._thinking)

    def _resume(self) -> Message:
        ticket, match = self.ticket, self.duel.match
        if not ticket.peer:
            return say.Resume(ticket.token)
        names = tuple(map(say.tidy_name, match.header.names))
        game, seat = match.rules.name, self.duel.seat
        return say.Resume(ticket.token, game=game, seat=seat, names=names, peer=ticket.peer)

    def _hear(self, message: Message) -> None:
        match message:
            case say.Presence(here=here):
                self._peer_here = here
                if here:
                    self._send(self.duel.repeat())
            case say.Leave(why=why) if why in list(Why):
                self._end(Ending(why))
            case say.Leave():
                self._end(Ending.TIMED_OUT if self._absence else Ending.PEER_LEFT)
            case Relayed():
                self._hear_peer(message)

    def _hear_peer(self, message: Relayed) -> None:
        before = (self.duel.at, self.duel.rematch_seats)
        try:
            answer = self.duel.hear(message)
        except BrokenPromiseError:
            self._end(Ending.CHEATED, Why.LEFT)
            return
        # Nothing else is worth a new ticket.
        if answer or (self.duel.at, self.duel.rematch_seats) != before:
            self._send(answer)

    def _send(self, messages: list[Relayed]) -> None:
        if self.ending:
            return
        # Kept before it is said: a reload must not forget a promise that the peer has heard.
        self._keep_ticket()
        for message in messages:
            self._channel.send(message)

    def _keep_ticket(self) -> None:
        self._network.keep_ticket(lambda: write_ticket(self.ticket))

    def _end(self, ending: Ending, why: Why | None = None) -> None:
        """With a reason it is this side that ends the table, and the lobby is yet to be told."""
        if self.ending:
            return
        self.ending, self._absence = ending, 0
        self._network.forget_ticket()
        if why:
            self._parting = say.Leave(why)
            self._say_last_words(self._parting)
        else:
            self._channel.close()

    def _part(self, leave: say.Leave) -> None:
        self._absence += 1
        done = self._absence >= PATIENCE
        for message in self._channel.tick():
            done |= isinstance(message, say.Leave)
            if isinstance(message, say.Seated):
                self._say_last_words(leave)
        if done or self._channel.hopeless:
            self._parting = None
            self._channel.close()

    def _say_last_words(self, leave: say.Leave) -> None:
        for message in (*self.duel.unconfirmed, leave):
            self._channel.send(message)
