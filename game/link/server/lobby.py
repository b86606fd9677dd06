"""The lobby without its sockets: texts and the time go in, texts come out."""

from collections.abc import Callable

from game.link import messages as say
from game.link.messages import Message, Refusal, decode
from game.link.server.duels import Tables, WaitingRoom
from game.link.server.limits import Allowance, Guest, Limits
from game.link.server.parties import Parties

_SWEEP_EVERY = 1.0


class Lobby:
    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        self.guests: set[Guest] = set()
        self.tables = Tables(limits)
        self._room = WaitingRoom(limits, self.tables)
        self._parties = Parties(limits)
        self._limits = limits
        self._clock = clock
        self._by_token: dict[str, Guest] = {}
        self._swept = clock()

    def arrive(
        self, send_text: Callable[[str], None], hang_up: Callable[[], None], address: str = ""
    ) -> Guest:
        now = self._clock()
        allowance = Allowance(self._limits.messages_per_second, self._limits.burst, now)
        guest = Guest(send_text, hang_up, lambda: self.depart(guest), allowance, now, address)
        self.guests.add(guest)
        return guest

    def depart(self, guest: Guest) -> None:
        if guest not in self.guests:
            return
        self.guests.remove(guest)
        self._by_token.pop(guest.token, None)
        if guest.place is not None:
            guest.place.go_away(guest, self._clock())
        guest.hang_up()

    def receive(self, guest: Guest, text: str | bytes) -> None:
        if guest not in self.guests:
            return
        guest.last_heard = now = self._clock()
        if not guest.allowance.spend(now):
            guest.refuse(Refusal.RATE)
            return
        try:
            message = decode(text)
        except say.JunkError as error:
            guest.refuse(error.refusal)
            return
        if guest.place is None:
            self._greet(guest, message, now)
        elif isinstance(message, say.Ping):
            guest.send(message)
        else:
            guest.place.hear(guest, message, now)

    def tick(self) -> None:
        """Call this several times a second."""
        now, limits = self._clock(), self._limits
        if now - self._swept >= _SWEEP_EVERY:
            self._swept = now
            for guest in list(self.guests):
                allowed = limits.idle_time if guest.token else limits.greeting_time
                if now - guest.last_heard > allowed:
                    guest.refuse(Refusal.IDLE)
            self.tables.sweep(now)
            self._parties.sweep(now)
        self._room.publish()

    def close(self) -> None:
        """The lobby stops for good, so nobody is left to wait for it."""
        for guest in list(self._by_token.values()):
            if guest.place is self.tables:
                self.tables.end(guest.token, say.Why.STOPPED)

    def _greet(self, guest: Guest, message: Message, now: float) -> None:
        if not isinstance(message, say.Hello | say.Resume | say.Host | say.Enter):
            guest.refuse(Refusal.JUNK)
            return
        if earlier := self._by_token.get(message.token):
            earlier.refuse(Refusal.REPLACED)
        guest.token, self._by_token[message.token] = message.token, guest
        refusal = None
        if isinstance(message, say.Host):
            refusal = self._parties.admit_host(guest, message, now)
        elif isinstance(message, say.Enter):
            refusal = self._parties.admit_phone(guest, message, now)
        elif not self.tables.welcome_back(guest, message, now):
            refusal = self._room.admit(guest, message)
        if refusal:
            guest.refuse(refusal)
