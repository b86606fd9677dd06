"""The lobby without its sockets: texts and the time go in, texts come out."""

from collections.abc import Callable

from game.link import messages as say
from game.link.messages import JunkError, Message, Player, Refusal, VersionError, Why, decode
from game.link.server.limits import Allowance, Guest, Limits
from game.link.server.parties import Parties
from game.link.server.tables import Tables
from game.link.server.waiting_room import WaitingRoom

_SWEEP_EVERY = 1.0
_FOR_THE_ROOM = (say.Rename, say.Ask, say.Cancel, say.Decline, say.Accept)
_PLAYERS_REASONS = (Why.GAVE_UP, Why.IMPATIENT)


class Lobby:
    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        self.tables = Tables(limits)
        self.parties = Parties(limits, self._refuse, self.depart)
        self.guests: set[Guest] = set()
        self._limits = limits
        self._clock = clock
        self._room = WaitingRoom(limits, self.tables)
        self._by_token: dict[str, Guest] = {}
        self._swept = clock()

    def arrive(
        self, send_text: Callable[[str], None], hang_up: Callable[[], None], address: str = ""
    ) -> Guest:
        now = self._clock()
        guest = Guest(send_text, hang_up, Allowance(self._limits, now), now, address=address)
        self.guests.add(guest)
        return guest

    def depart(self, guest: Guest) -> None:
        if guest not in self.guests:
            return
        self.guests.remove(guest)
        self._by_token.pop(guest.token, None)
        if guest in self._room:
            self._room.remove(guest)
        elif guest in self.parties:
            self.parties.go_away(guest, self._clock())
        elif guest.token in self.tables:
            self.tables.go_away(guest.token, self._clock())
        guest.hang_up()

    def receive(self, guest: Guest, text: str | bytes) -> None:
        if guest not in self.guests:
            return
        guest.last_heard = now = self._clock()
        if not guest.allowance.spend(now):
            self._refuse(guest, Refusal.RATE)
            return
        try:
            if not isinstance(text, str):
                raise JunkError("expected text")
            (self._hear if guest.token else self._greet)(guest, decode(text), now)
        except JunkError as error:
            self._refuse(
                guest, Refusal.VERSION if isinstance(error, VersionError) else Refusal.JUNK
            )

    def tick(self) -> None:
        """Call this several times a second."""
        now, limits = self._clock(), self._limits
        if now - self._swept >= _SWEEP_EVERY:
            self._swept = now
            for guest in list(self.guests):
                allowed = limits.idle_time if guest.token else limits.greeting_time
                if now - guest.last_heard > allowed:
                    self._refuse(guest, Refusal.IDLE)
            for token in self.tables.overdue(now):
                self._end_table(token, Why.IDLE)
            self.parties.sweep(now)
        self._room.publish()

    def close(self) -> None:
        """The lobby stops for good, so nobody is left to wait for it."""
        for token in list(self._by_token):
            if token in self.tables:
                self._end_table(token, Why.STOPPED)

    def _greet(self, guest: Guest, message: Message, now: float) -> None:
        if not isinstance(message, say.Hello | say.Resume | say.Host | say.Enter):
            raise JunkError("expected a greeting")
        if earlier := self._by_token.get(message.token):
            self._refuse(earlier, Refusal.REPLACED)
        if isinstance(message, say.Host | say.Enter):
            refusal = self.parties.admit(guest, message, now)
        else:
            refusal = self._admit(guest, message, now)
        if refusal:
            self._refuse(guest, refusal)
        elif guest in self.guests:
            guest.token = message.token
            self._by_token[guest.token] = guest

    def _admit(self, guest: Guest, message: say.Hello | say.Resume, now: float) -> Refusal | None:
        if self.tables.bid_farewell(guest, message.token):
            self.depart(guest)
            return None
        if isinstance(message, say.Resume):
            self.tables.lay_again(message, now)
        if message.token in self.tables:
            guest.token = message.token
            self.tables.come_back(guest, now)
            return None
        if isinstance(message, say.Resume):
            return Refusal.NO_SEAT
        guest.extended = message.extended
        refusal = self._room.admit(guest, Player(message.player, message.name, message.game))
        if not refusal:
            guest.send(say.Welcome())
        return refusal

    def _hear(self, guest: Guest, message: Message, now: float) -> None:
        seated = guest.token in self.tables
        match message:
            case say.Ping():
                guest.send(message)
            case _ if guest in self.parties:
                self.parties.hear(guest, message, now)
            case say.Relayed() if seated:
                self.tables.relay(guest.token, message, now)
            case say.Leave(why=why) if seated:
                self._end_table(guest.token, Why(why) if why in _PLAYERS_REASONS else Why.LEFT)
            case say.Leave():
                self.depart(guest)
            case _ if not isinstance(message, _FOR_THE_ROOM):
                raise JunkError("expected a player's message")
            case _ if not seated:  # Otherwise it crossed with the seating, and is moot.
                self._room.hear(guest, message, now)

    def _end_table(self, token: str, why: Why) -> None:
        for guest in self.tables.end(token, why):
            self.depart(guest)

    def _refuse(self, guest: Guest, refusal: Refusal) -> None:
        guest.send(say.Refused(refusal))
        self.depart(guest)
