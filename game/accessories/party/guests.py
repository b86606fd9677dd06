"""Who is at a party, in which order, and in which seat."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, repeat
from typing import Annotated, Any, Literal

from game.core import seating
from game.core.header import Level, Seat, distinct_name, person
from game.core.loader import Count, between
from game.core.match import Match
from game.core.notation import LARGEST_NUMBER
from game.gem.text import fit_apart
from game.link.address import LAST_PORT
from game.link.messages import LONGEST_NAME, MOST_GUESTS, PlayerId, Refusal, RoomCode, Secret

_MOST_REMOVED = 8 * MOST_GUESTS
_fit_apart = lru_cache(maxsize=8)(fit_apart)  # the lounge asks for every guest in every frame


@dataclass(eq=False)
class Guest:
    name: str
    phone: str = ""
    """Empty for the computer, and for a person who plays at the big screen."""
    level: Level | None = None
    number: int = 0
    """In the order of joining."""
    seat: int | None = None
    connected: bool = False
    resting: bool = False
    """The party has gone on without this guest, who gets no new seat until the phone is back."""
    yields: bool = False
    """At a full table, this guest's next seat goes to whoever waits, even if they come later."""
    wins: int = 0

    @property
    def away(self) -> bool:
        return bool(self.phone) and not self.connected

    def echoes(self, other: "Guest") -> bool:
        """As "Ann 2" does "Ann". A long name was cut to make room for the number."""
        stem, _, number = person(self.name).rpartition(" ")
        cut = len(self.name) == LONGEST_NAME and person(other.name).startswith(stem)
        return number.isdigit() and (stem == person(other.name) or cut)


@dataclass
class GuestList:
    """The first of the guests get the seats. No two have the same name."""

    guests: list[Guest] = field(default_factory=list)
    locked: bool = False
    removed: list[Guest] = field(default_factory=list)
    """Their phones may not come back."""
    names: list[str] = field(default_factory=list)
    """Of the seats in the latest game."""

    @property
    def leader(self) -> Guest | None:
        """The phone that may start a game."""
        phones = [guest for guest in self.guests if guest.connected]
        return min(phones, key=lambda guest: guest.number, default=None)

    def short_name(self, guest: Guest, columns: int) -> str:
        """Unlike that of anybody else, here or removed."""
        names = tuple(each.name for each in (*self.guests, *self.removed))
        return _fit_apart(names, columns)[names.index(guest.name)]

    def with_phone(self, phone: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.phone == phone), None)

    def in_seat(self, seat: int | None) -> Guest | None:
        seated = (guest for guest in self.guests if guest.seat is not None)
        return next((guest for guest in seated if guest.seat == seat), None)

    def admit(self, phone: str, name: str) -> Guest | Refusal:
        if any(guest.phone == phone for guest in self.removed):
            return Refusal.REMOVED
        if not (guest := self.with_phone(phone)):
            if self.locked:
                return Refusal.CLOSED
            if not self._make_room():
                return Refusal.FULL
            guest = self.add(name, phone)
        guest.connected, guest.resting = True, False
        return guest

    def add(self, name: str, phone: str = "", level: Level | None = None) -> Guest:
        number = 1 + max((guest.number for guest in self.guests), default=0)
        self.guests.append(guest := Guest("", phone, level, number))
        self.rename(guest, name)
        return guest

    def rename(self, guest: Guest, name: str) -> None:
        taken = [other.name for other in self.guests if other is not guest]
        guest.name = distinct_name(name, taken, LONGEST_NAME)

    def remove(self, guest: Guest) -> None:
        """Until the big screen lets them in again, unlike a guest who leaves."""
        self.guests.remove(guest)
        if guest.phone:
            self.removed = [*self.removed, guest][-_MOST_REMOVED:]

    def sit_down(self, match: Match[Any]) -> None:
        self.names = match.header.names
        for guest in self.guests:
            guest.seat = self.names.index(guest.name) if guest.name in self.names else None
        self.guests.sort(key=lambda guest: guest.yields and guest.seat is None)  # to the back
        for guest in self.guests:
            guest.yields = False

    def follow(self, match: Match[Any]) -> None:
        """Take over what was done at the table: a new name, or a seat for somebody new."""
        for index, seat in enumerate(match.header.seats):
            if guest := self.in_seat(index):
                guest.name = seat.name
            elif index >= len(self.names):
                self.guests.append(Guest(seat.name, level=seat.level, seat=index))
        self.names = match.header.names
        for guest in self.guests:
            if guest.seat is None:
                self.rename(guest, guest.name)

    def move_on(self, match: Match[Any]) -> None:
        """The losers make way. Where the first seat begins, it does, and goes to the back."""
        seated = list(filter(None, map(self.in_seat, range(len(match.header.seats)))))
        takes_turns = seating.is_offered(match.rules)
        self.guests = [*seated, *(guest for guest in self.guests if guest not in seated)]
        if takes_turns and seated:
            self.guests.append(self.guests.pop(0))
        for guest in seated:
            assert guest.seat is not None
            guest.wins = min(match.tally[guest.seat], LARGEST_NUMBER)
            guest.yields = (
                guest is seated[0] if takes_turns else guest.seat not in match.state.winners
            )
            gone = guest.seat in seating.away(match)
            replaced = match.header.seats[guest.seat].level
            guest.resting = bool(gone or replaced) and guest.away
            if gone and not guest.phone:
                self.guests.remove(guest)

    def _make_room(self) -> bool:
        """In a full house, a phone that is away and has no seat is forgotten."""
        idle = [guest for guest in self.guests if guest.away and guest.seat is None]
        if len(self.guests) >= MOST_GUESTS and idle:
            self.guests.remove(idle[-1])
        return len(self.guests) < MOST_GUESTS


@dataclass(frozen=True)
class Kept:
    """A party that has not been ended, stored so that it outlives a restart of the big screen."""

    code: RoomCode
    token: Secret
    port: Annotated[int, between(0, LAST_PORT)]
    game: str
    file: str
    """The saved game, while one is on the table."""
    rules: tuple[str, ...]
    """House rules, as lines of a record."""
    names: tuple[str, ...]
    guests: tuple[tuple[str, PlayerId | Literal[""], Level | None, int], ...]
    """Each one's name, phone, level and number."""
    locked: bool
    removed: tuple[str, ...]
    time: int
    lobby: str = ""
    removed_names: tuple[str, ...] = ()
    wins: tuple[Count, ...] = ()

    def __post_init__(self) -> None:
        if len({person(Seat(name).name) for name, *_ in self.guests}) < len(self.guests):
            raise ValueError("two guests have one name")

    def guest_list(self) -> GuestList:
        guests = [Guest(*each) for each in self.guests]
        for guest in guests:  # its owner may have gone home meanwhile
            guest.resting = guest.away
        for guest, wins in zip(guests, self.wins, strict=False):
            guest.wins = wins
        names = chain(self.removed_names, repeat("?"))
        removed = [Guest(name, phone) for phone, name in zip(self.removed, names, strict=False)]
        return GuestList(guests, self.locked, removed, [*self.names])

    def plays(self, match: Match[Any]) -> bool:
        return (self.game, [*self.names]) == (match.rules.name, match.header.names)
