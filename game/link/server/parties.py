"""Parties: the lobby passes presses to a room's host and views to its guests, and reads neither."""

from dataclasses import dataclass, field

import segno

from game.link import messages as say
from game.link.fairness import fingerprint
from game.link.messages import MOST_GUESTS, Message, Refusal, encode, tidy_name
from game.link.server.limits import Allowance, Guest, Limits

_MINUTE = 60
_BURST_SECONDS = 3
_ID_DIGITS = 16
_MOST_KNOWN = 8 * MOST_GUESTS
_NAMELESS = "Guest"


@dataclass(eq=False)
class _Phone:
    guest: Guest
    arrival: say.Arrived
    presses: Allowance


@dataclass(eq=False)
class _Room:
    code: str
    token: str
    host: Guest | None = None
    away_since: float = 0
    phones: dict[str, _Phone] = field(default_factory=dict)
    known: set[str] = field(default_factory=set)
    """Whoever has been here need not guess, and so is never kept waiting."""

    def tell_host(self, message: Message) -> None:
        if self.host:
            self.host.send(message)

    def tell_phones(self, message: Message) -> None:
        for phone in self.phones.values():
            phone.guest.send(message)


class Parties:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._rooms: dict[str, _Room] = {}
        self._places: dict[Guest, tuple[_Room, _Phone | None]] = {}
        self._guesses: dict[str, dict[str, float]] = {}
        """By address: the codes that it has tried in vain, and when."""

    def admit_host(self, guest: Guest, greeting: say.Host, now: float) -> Refusal | None:
        room = self._rooms.get(greeting.room)
        if not room or room.token != greeting.token:
            # Asking for a room tells whether its code is taken, so it is a guess too.
            if not self._may_guess(guest, greeting.room, now):
                return Refusal.RATE
            if room or len(self._rooms) >= self._limits.rooms:
                return Refusal.DUPLICATE if room else Refusal.FULL
            room = self._rooms[greeting.room] = _Room(greeting.room, greeting.token)
        room.host, self._places[guest] = guest, (room, None)
        guest.place, guest.holds_a_party = self, True
        guest.allowance = _allowance(self._limits.host_messages_per_second, now)
        guest.send(say.Welcome())
        modules = segno.make_qr(greeting.address, error="L").matrix
        guest.send(say.Code(tuple("".join(map(str, row)) for row in modules)))
        for phone in room.phones.values():
            guest.send(phone.arrival)
        room.tell_phones(say.Presence(True))
        return None

    def admit_phone(self, guest: Guest, greeting: say.Enter, now: float) -> Refusal | None:
        room, player = self._rooms.get(greeting.room), fingerprint(greeting.token)[:_ID_DIGITS]
        if not ((room and player in room.known) or self._may_guess(guest, greeting.room, now)):
            return Refusal.RATE
        if not room:
            return Refusal.NO_ROOM
        self._guesses.get(guest.address, {}).pop(room.code, None)  # a right code costs nothing
        if len(room.phones) >= MOST_GUESTS or player in room.phones:
            return Refusal.FULL
        if len(room.known) < _MOST_KNOWN:
            room.known.add(player)
        arrival = say.Arrived(player, tidy_name(greeting.nickname) or _NAMELESS)
        phone = _Phone(guest, arrival, _allowance(self._limits.presses_per_second, now))
        room.phones[player], self._places[guest] = phone, (room, phone)
        guest.place = self
        guest.send(say.Welcome())
        guest.send(say.Presence(room.host is not None))
        room.tell_host(arrival)
        return None

    def go_away(self, guest: Guest, now: float) -> None:
        room, phone = self._places.pop(guest)
        if phone:
            del room.phones[phone.arrival.player]
            room.tell_host(say.Departed(phone.arrival.player))
        else:
            room.host, room.away_since = None, now
            room.tell_phones(say.Presence(False))

    def hear(self, guest: Guest, message: Message, now: float) -> None:
        room, phone = self._places[guest]
        match message:
            case say.Press(number=number, key=key) if phone:
                if phone.presses.take(now):
                    room.tell_host(say.Pressed(phone.arrival.player, number, key))
            case say.Tell() if not phone:
                text = encode(say.View(message.view))
                for player in room.phones.keys() & message.to:
                    room.phones[player].guest.send_text(text)
            case say.Dismiss() if not phone:
                if unwanted := room.phones.get(message.player):
                    unwanted.guest.refuse(message.refusal)
            case say.Leave() if not phone:
                self._end(room)
            case _:
                guest.refuse(Refusal.JUNK)

    def sweep(self, now: float) -> None:
        for room in list(self._rooms.values()):
            if not room.host and now - room.away_since > self._limits.room_time:
                self._end(room)
        self._guesses = {
            address: recent
            for address, tried in self._guesses.items()
            if (recent := {code: when for code, when in tried.items() if now - when < _MINUTE})
        }

    def _may_guess(self, guest: Guest, code: str, now: float) -> bool:
        """The same code again is free, as when a phone waits for its big screen to restart."""
        tried = self._guesses.setdefault(guest.address, {})
        if len(tried) < self._limits.guesses:
            tried.setdefault(code, now)
        return code in tried

    def _end(self, room: _Room) -> None:
        del self._rooms[room.code]
        room.tell_phones(say.Leave())
        for guest in filter(None, [*(phone.guest for phone in room.phones.values()), room.host]):
            guest.depart()


def _allowance(per_second: float, now: float) -> Allowance:
    return Allowance(per_second, _BURST_SECONDS * per_second, now)
