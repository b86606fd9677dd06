"""A party from its opening to its end: its tables, and what its dialogs and phones can change."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from game.accessories.party.bubbles import Bubbles
from game.accessories.party.guests import Guest, GuestList, Kept
from game.core import seating
from game.core.header import Header, Level, Seat, distinct_name
from game.core.language import mark, tr, tr_count
from game.core.match import Match
from game.core.move import IllegalMoveError, Move
from game.core.play import Mode
from game.core.rules import Rules, variant_lines
from game.gem.scenes.alert import confirm
from game.gem.scenes.scene import Modal
from game.gem.script import Script
from game.link.messages import LONGEST_NAME, Refusal
from game.link.room import Room
from game.shell.cartridge import Cartridge
from game.shell.machine import Machine
from game.shell.opponent import Opponent
from game.shell.table.scene import Table

_MOST_EMPTY_SEATS = 3
_MINUTE = 60


@dataclass
class Request:
    """What a guest may have only if the big screen or the first phone agrees."""

    guest: Guest
    seat_of: Guest | None = None
    """Whose place it is, for one who is back in another browser. None is a new seat at once."""
    age: int = field(default=0, compare=False)


class Party(Mode[Table[Any]]):
    """Its tables are the ordinary ones, but for who comes in and who plays next."""

    tallied = False

    def __init__(
        self,
        machine: Machine,
        room: Room,
        guests: GuestList,
        rules: Rules[Any],
        has_room: Callable[[Match[Any], int], bool],
        keep: Callable[[], None],
    ) -> None:
        self.machine = machine
        self.room = room
        self.guests = guests
        self.rules = rules
        """Of the next game."""
        self._has_room = has_room
        self._keep = keep
        self.table: Table[Any] | None = None
        self.games = 0
        """How many have been opened. A press that asks for the next one names it."""
        self.starting: Match[Any] | None = None
        self.at_result = False
        self.requests: list[Request] = []
        self.refused: list[Request] = []
        """They cannot be made again before the next game."""
        self.latecomers: list[Guest] = []
        """They get a seat after this turn."""
        self.returning: set[Guest] = set()
        """They get their seats back, if they have lost them."""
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
    def is_last_round(self) -> bool:
        return bool(self.table and getattr(self.table.match.state, "last_round", False))

    @property
    def free_opponents(self) -> list[Opponent]:
        """Those of any set-up who are not here yet, the usual one first."""
        program, usual = self.cartridge.program, self.machine.default_level
        regulars = sorted(program.regulars.values(), key=lambda each: each.level != usual)
        here = [guest.name for guest in self.guests.guests if guest.level]
        everybody = (*regulars, *program.more_regulars, *self.machine.visitors())
        return [each for each in everybody if each.name not in here]

    @property
    def mover(self) -> Guest | None:
        """The guest whose phone has the move that is shown."""
        table = self.table
        guest = self.guests.in_seat(table.state.to_move) if table else None
        return guest if table and guest and guest.phone and not table.play.level else None

    @property
    def line_up(self) -> list[Guest]:
        """Who plays next. A sleeping phone keeps its place, and one that claims it gets none."""
        claimants = [request.guest for request in self.requests if request.seat_of]
        willing = [g for g in self.guests.guests if not g.resting and g not in claimants]
        chosen = sorted(willing, key=lambda guest: guest.yields)[: self.rules.seats[-1]]
        return [guest for guest in willing if guest in chosen]

    @property
    def has_enough(self) -> bool:
        return len(self.line_up) in self.rules.seats

    @property
    def too_few(self) -> str:
        game, seats = self.cartridge.title, self.rules.seats[0]
        return tr_count("{game} needs {n} player.", "{game} needs {n} players.", seats, game=game)

    @property
    def kept(self) -> Kept:
        room, guests = self.room, self.guests
        return Kept(
            code=room.code,
            token=room.token,
            port=room.venue.port,
            lobby=room.lobby,
            game=self.rules.name,
            file=self.table.play.bookmark.partition("#")[0] if self.table else "",
            rules=tuple(variant_lines(self.rules)),
            names=tuple(guests.names),
            guests=tuple((g.name, g.phone, g.level, g.number) for g in guests.guests),
            locked=guests.locked,
            removed=tuple(guest.phone for guest in guests.removed),
            removed_names=tuple(guest.name for guest in guests.removed),
            wins=tuple(guest.wins for guest in guests.guests),
            time=int(time.time()) // _MINUTE * _MINUTE,  # or it would be written every second
        )

    def seat_of(self, guest: Guest, line_up: list[Guest]) -> int | None:
        """At the table, or between games in this line-up."""
        if self.table:
            return guest.seat
        return line_up.index(guest) if guest in line_up else None

    # As the mode of its tables.

    def opened(self, table: Table[Any]) -> None:
        self.table, self.rules, self.starting = table, table.match.rules, None
        self.games += 1
        self.at_result, self.refused, self.latecomers = False, [], []
        self.guests.sit_down(table.match)
        if table.match.over:
            self.guests.move_on(table.match)
        self._keep()

    def changed(self, table: Table[Any]) -> None:
        self.guests.follow(table.match)
        self._keep()

    def ended(self, table: Table[Any]) -> None:
        self.guests.move_on(table.match)
        self._keep()

    def closed(self, table: Table[Any]) -> None:
        self.table = None
        for guest in self.guests.guests:
            guest.seat = None

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
        """Latecomers come in before the first throw of a turn, which is then asked for again."""
        if not self.let_in(table):
            yield from super().deal(table, move)

    def badge(self, table: Table[Any]) -> str:
        code = self.room.code
        return code if table.match.ranks else code + " " + tr("UNRANKED")

    def gives_way(self, table: Table[Any], match: Match[Any]) -> Script[bool]:
        return self.kept.plays(match) or (yield from self.may_end())

    def finish(self, table: Table[Any]) -> Script[None]:
        for guest in [] if self.at_result else self.line_up:
            if guest.seat is None:
                self.bubbles.say(tr("{name} is next.", name=guest.name))
        self.at_result = True
        return table.offer_rematch(tr("Next game"))

    def rematch(self, table: Table[Any]) -> Script[Match[Any] | None]:
        yield from self.begin()
        return None

    # The next game.

    def choose(self, rules: Rules[Any]) -> None:
        """Each cartridge has its own regulars, but the Tour's visitors play both."""
        visitors = [each.seat for each in self.machine.visitors()]
        other_game, self.rules = rules.name != self.rules.name, rules
        for guest in self.guests.guests if other_game else ():
            guest.wins = 0
            if guest.level and Seat(guest.name, guest.level) not in visitors:
                self.guests.rename(guest, self.cartridge.program.opponent(guest.level))

    def may_begin(self, guest: Guest) -> bool:
        """The first phone says when all are in. After that, any phone may go on."""
        if self.table:
            return self.at_result
        return self.has_enough and (guest is self.guests.leader or self.games > 0)

    def begin(self) -> Script[None]:
        if not self.has_enough:
            self.machine.go_home()  # and so to the lounge, to wait for more players
            return
        players, by_seats = self.line_up, self.cartridge.game.rules_for
        seats = tuple(Seat(guest.name, guest.level) for guest in players)
        tally = tuple(guest.wins for guest in players)
        header = Header(seats, tally=tally if any(tally) else None)
        self.starting = Match(by_seats(len(seats)) if by_seats else self.rules, header)
        yield from self.machine.begin(self.starting)

    def may_end(self) -> Script[bool]:
        if not any(guest.phone for guest in self.guests.guests):
            return True
        text = tr("End the party, and send the phones home?")
        return (yield from confirm(self.machine.stage.top, text, "end", tr("End party")))

    # Newcomers.

    def greet(self, guest: Guest) -> None:
        """Whoever has the name of a phone that is away is most likely its owner."""
        possible = self.possible_requests(guest)
        if guest.phone:
            possible = [each for each in possible if each.seat_of and guest.echoes(each.seat_of)]
        self.requests += possible[:1]
        if self.table:
            self.bubbles.say(tr("{name} is here.", name=guest.name))

    def possible_requests(self, guest: Guest) -> list[Request]:
        if guest in self.latecomers or any(each.guest is guest for each in self.requests):
            return []
        others = sorted(self.guests.guests, key=lambda other: not guest.echoes(other))
        claims = list(filter(self.is_open, (Request(guest, other) for other in others)))
        return [*claims[:_MOST_EMPTY_SEATS], *filter(self.is_open, [Request(guest)])]

    def is_open(self, request: Request) -> bool:
        guest, owner = request.guest, request.seat_of
        present = guest in self.guests.guests and not guest.away and guest.seat is None
        if not present or request in self.refused:
            return False
        if not owner:
            return self.has_seat_for(guest)
        empty = owner.away and owner in self.guests.guests and owner.number < guest.number
        return empty and guest.connected and (guest.echoes(owner) or owner.seat is not None)

    def judge_of(self, request: Request) -> Guest | None:
        """The first phone of those who were there before."""
        earlier = [each for each in self.guests.guests if each.number < request.guest.number]
        phones = [g for g in earlier if g.connected and (g.seat is not None or not self.table)]
        return min(phones, key=lambda guest: guest.number, default=None)

    def question(self, request: Request) -> str:
        if owner := request.seat_of:
            return tr("A new phone says it is {name}'s. Give it that place?", name=owner.name)
        if self.table and self.table.match.ranks:
            text = mark("Let {name} join in? This game will then not rank in the hall of fame.")
            return tr(text, name=request.guest.name)
        return tr("Let {name} join in?", name=request.guest.name)

    def answer(self, request: Request, allowed: bool | None) -> None:
        """None is no answer, and the guest may ask again."""
        self.requests.remove(request)
        if not (allowed and self.is_open(request)):
            self.refused += [request] if allowed is False else []
        elif owner := request.seat_of:
            self.guests.guests.remove(request.guest)
            owner.phone, owner.connected, owner.resting = request.guest.phone, True, False
            self.returning.add(owner)
        else:
            self.latecomers.append(request.guest)

    def has_seat_for(self, guest: Guest) -> bool:
        """While the rules and the table have one, and until the last round has begun."""
        if not self.table:
            return False
        match, more = self.table.match, len({*self.latecomers, guest})
        fits = len(match.header.seats) + more in match.rules.seats and self._has_room(match, more)
        too_late = match.over or self.is_last_round
        return seating.is_offered(match.rules) and fits and not too_late

    def let_in(self, table: Table[Any]) -> bool:
        """Seat the latecomers if a turn has just ended. True if there were any."""
        match = table.match
        if not (self.latecomers and match.steps and table.ends_turn(match.steps[-1])):
            return False
        staying = [guest for guest in self.latecomers if guest in self.guests.guests]
        seated, self.latecomers = list(filter(self.has_seat_for, staying)), []
        for guest in seated:
            guest.seat = len(match.header.seats)
            name = distinct_name(guest.name, match.header.names, LONGEST_NAME)
            seating.add_seat(match, Seat(name, guest.level))
            self.bubbles.say(tr("{name} joins in.", name=name))
        if seated:
            table.play.seek()
        return bool(seated)

    # Going and coming back.

    def has_lost_seat(self, guest: Guest) -> bool:
        """The computer plays it, or it is left out."""
        table, seat = self.table, guest.seat
        if not table or seat is None or guest.level or table.match.over:
            return False
        return bool(table.match.header.seats[seat].level) or seat in seating.away(table.match)

    def give_seats_back(self) -> None:
        """Not in the middle of a throw, which would be cut short."""
        table = self.table
        self.returning = set(filter(self.has_lost_seat, self.returning))
        if not (table and table.listening and (table.play.awaiting or table.play.thinking)):
            return
        for guest in self.returning:
            if guest.seat in seating.away(table.match):
                with suppress(IllegalMoveError):  # it is too late in the game
                    self.change(partial(seating.join, seat=guest.seat))
            else:
                self.hand_over(guest, None)
        self.returning.clear()

    def hand_over(self, guest: Guest, level: Level | None) -> None:
        """To the computer, or with None back to the guest."""
        if (seat := guest.seat) is not None:
            self.change(lambda match: seating.hand_over(match, seat, level))
            text = mark("{computer} plays for {name}.") if level else mark("{name} is back.")
            self.bubbles.say(tr(text, computer=self.computer, name=guest.name))

    def see_off(self, guest: Guest) -> None:
        """One who leaves in the middle of a game can still come back to it."""
        self._vacate(guest)
        guest.connected, guest.resting = False, True
        if not self.has_lost_seat(guest):
            self.guests.guests.remove(guest)

    def remove(self, guest: Guest) -> None:
        self._vacate(guest)
        if guest.connected:
            self.room.dismiss(guest.phone, Refusal.REMOVED)
        self.guests.remove(guest)

    def _vacate(self, guest: Guest) -> None:
        """The guest's seat is left empty where the rules allow it, or else goes to the computer."""
        table, seat = self.table, guest.seat
        if table and seat is not None and not (table.match.over or self.has_lost_seat(guest)):
            try:
                self.change(lambda match: seating.leave(match, seat))
            except IllegalMoveError:
                self.hand_over(guest, guest.level or self.level)

    def close_movers_window(self) -> None:
        """Such as the points table, which the mover's phone has opened."""
        top = self.machine.stage.top
        if self.table and self.table.asks_mover and isinstance(top, Modal):
            top.cancel()

    def change(self, how: Callable[[Match[Any]], object]) -> None:
        """Change the game from outside the turn loop. Dice that were chosen stay chosen."""
        if table := self.table:
            mover, selection = table.state.to_move, table.selection()
            deciding = table.play.awaiting
            how(table.match)
            self.close_movers_window()
            table.play.seek()
            if deciding and table.state.to_move == mover and not table.play.level:
                table.mirror(selection)
