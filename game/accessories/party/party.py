"""What a party consists of, and the changes that its dialogs and its phones can make."""

from collections.abc import Callable
from typing import Any

from game.accessories.party.bubbles import Bubbles
from game.accessories.party.guests import Guest, GuestList
from game.core import seating
from game.core.header import Level, Seat, distinct_name
from game.core.language import tr, tr_count
from game.core.match import Match
from game.core.move import IllegalMoveError
from game.core.rules import Rules
from game.gem.script import Script
from game.link.messages import LONGEST_NAME, Refusal
from game.link.room import Room
from game.shell.cartridge import Cartridge
from game.shell.machine import Machine
from game.shell.table.scene import Table


class Party:
    def __init__(self, machine: Machine, room: Room, guests: GuestList, rules: Rules[Any]) -> None:
        self.machine = machine
        self.room = room
        self.guests = guests
        self.rules = rules
        """Of the next game."""
        self.chooses_rules = True
        self.has_room: Callable[[Match[Any], int], bool] = lambda match, more: True
        self.table: Table[Any] | None = None
        self.games = 0
        """How many have been opened. A press that asks for the next one names it."""
        self.starting: Match[Any] | None = None
        self.bubbles = Bubbles(machine.stage)

    @property
    def cartridge(self) -> Cartridge:
        return self.machine.cartridges[self.rules.name]

    @property
    def computer(self) -> str:
        return self.cartridge.program.opponent(self.level)

    @property
    def level(self) -> Level:
        """At which the computer stands in."""
        levels = (guest.level for guest in self.guests.guests)
        return next(filter(None, levels), self.machine.default_level)

    @property
    def mover(self) -> Guest | None:
        """The guest whose phone has the move that is shown."""
        table = self.table
        guest = self.guests.in_seat(table.state.to_move) if table else None
        return guest if table and guest and guest.phone and not table.play.level else None

    @property
    def too_few(self) -> str:
        game, seats = self.cartridge.title, self.rules.seats[0]
        return tr_count("{game} needs {n} player.", "{game} needs {n} players.", seats, game=game)

    def seat_of(self, guest: Guest, line_up: list[Guest]) -> int | None:
        """At the table, or between games in this line-up."""
        if self.table:
            return guest.seat
        return line_up.index(guest) if guest in line_up else None

    def choose(self, rules: Rules[Any]) -> None:
        """Each cartridge has its own names for the computer."""
        other_game, self.rules = rules.name != self.rules.name, rules
        for guest in self.guests.guests:
            if guest.level and other_game:
                self.guests.rename(guest, self.cartridge.program.opponent(guest.level))

    def begin(self) -> Script[bool]:
        """False if too few play, or the machine does not admit the game."""
        last = self.table.match if self.table else None
        self.starting = self.guests.next_match(self.rules, last)
        return bool(self.starting and (yield from self.machine.begin(self.starting)))

    def would_let_in(self, guest: Guest) -> bool:
        """A latecomer gets a seat while there is one, and until the last round has begun."""
        if not self.table or guest not in (waiting := self.guests.waiting):
            return False
        match, more = self.table.match, waiting.index(guest) + 1
        fits = len(match.header.seats) + more in match.rules.seats and self.has_room(match, more)
        too_late = match.over or getattr(match.state, "last_round", False)
        return seating.is_offered(match.rules) and fits and not too_late

    def let_in(self, table: Table[Any]) -> bool:
        """Seat the latecomers. True if there were any."""
        match = table.match
        latecomers = list(filter(self.would_let_in, self.guests.waiting))
        for guest in latecomers:
            guest.seat = len(match.header.seats)
            name = distinct_name(guest.name, match.header.names, LONGEST_NAME)
            seating.add_seat(match, Seat(name, guest.level))
            self.bubbles.say(tr("{name} joins in.", name=name))
        return bool(latecomers)

    def is_stood_in_for(self, guest: Guest) -> bool:
        table = self.table
        if not table or guest.seat is None or guest.level or table.match.over:
            return False
        return bool(table.match.header.seats[guest.seat].level)

    def hand_over(self, guest: Guest, level: Level | None) -> None:
        """To the computer, or with None back to the guest."""
        if (seat := guest.seat) is not None:
            self.change(lambda match: seating.hand_over(match, seat, level))
            if level:
                self.bubbles.say(
                    tr("{computer} plays for {name}.", computer=self.computer, name=guest.name)
                )
            else:
                self.bubbles.say(tr("{name} is back.", name=guest.name))

    def remove(self, guest: Guest) -> None:
        """The guest's seat is left empty where the rules allow it, or else goes to the computer."""
        table, seat = self.table, guest.seat
        if table and seat is not None and not table.match.over:
            try:
                if seat not in seating.away(table.match):
                    self.change(lambda match: seating.leave(match, seat))
            except IllegalMoveError:
                self.hand_over(guest, guest.level or self.level)
        self.guests.remove(guest)
        if guest.connected:
            self.room.dismiss(guest.phone, Refusal.REMOVED)

    def change(self, how: Callable[[Match[Any]], object]) -> None:
        """Change the game from outside the turn loop. Dice that were chosen stay chosen."""
        if table := self.table:
            mover, selection = table.state.to_move, table.selection()
            deciding = table.play.awaiting
            how(table.match)
            table.play.seek()
            if deciding and table.state.to_move == mover and not table.play.level:
                table.mirror(selection)
