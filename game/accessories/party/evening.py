"""A party from its opening to its end: it ticks the parts, and follows its tables."""

import time
from collections.abc import Callable
from typing import Any

from game.accessories.party.guests import Kept
from game.accessories.party.lounge import Lounge
from game.accessories.party.party import Party
from game.accessories.party.phones import Phones
from game.accessories.party.steward import Steward
from game.core import seating
from game.core.language import tr
from game.core.match import Match
from game.core.move import Move
from game.core.play import Mode
from game.core.rules import variant_lines
from game.gem.input import Input
from game.gem.script import Script
from game.gem.text import SMALL
from game.shell.table.scene import Table

_MINUTE = 60
_SIGN_X = 234
"""Between the menus and the mark of a game that does not rank."""


class Evening:
    def __init__(
        self,
        party: Party,
        on_activity: Callable[[], None],
        keep: Callable[[], None],
        end: Callable[[], None],
    ) -> None:
        self.party = party
        self.mode = PartyMode(party, keep)
        self._end = end
        self._phones = Phones(party, on_activity)
        self._steward = Steward(party)
        self._lounge: Lounge | None = None

    @property
    def on_stage(self) -> bool:
        return bool(self.party.table) or self._lounge in self.party.machine.stage.scenes

    @property
    def kept(self) -> Kept:
        party, guests = self.party, self.party.guests
        return Kept(
            *party.room.key,
            game=party.rules.name,
            file=party.table.play.bookmark.partition("#")[0] if party.table else "",
            rules=tuple(variant_lines(party.rules)),
            names=tuple(guests.names),
            guests=tuple((g.name, g.phone, g.level, g.number) for g in guests.guests),
            locked=guests.locked,
            removed=tuple(guests.removed),
            time=int(time.time()) // _MINUTE * _MINUTE,  # or it would be written every second
        )

    def show_lounge(self) -> None:
        self._lounge = Lounge(self.party, self._end)
        self.party.machine.stage.push(self._lounge)

    def tick(self, frame: Input) -> Input:
        frame = self._phones.tick(self._steward.tick(frame))
        if self._lounge in self.party.machine.stage.scenes[:-1]:
            self._lounge.refresh()
        return frame

    def draw(self) -> None:
        party = self.party
        shown = (scene for scene in reversed(party.machine.stage.scenes) if scene.colours())
        if next(shown, None) is party.table:
            SMALL.draw(_SIGN_X, 3, party.room.key.code)
        party.bubbles.draw()

    def leave_stage(self) -> None:
        """A game on the table goes on as an ordinary one."""
        if self._lounge:
            self.party.machine.stage.remove(self._lounge)
        if table := self.party.table:
            table.play.mode = Mode()


class PartyMode(Mode[Table[Any]]):
    """The ordinary table, but for who comes in and who plays next."""

    def __init__(self, party: Party, keep: Callable[[], None]) -> None:
        self._party = party
        self._keep = keep
        self._announced: Table[Any] | None = None

    def opened(self, table: Table[Any]) -> None:
        party = self._party
        party.table, party.rules, party.starting = table, table.match.rules, None
        party.games += 1
        party.guests.sit_down(table.match)
        if table.match.over:
            party.guests.move_on(table.match)
        self._keep()

    def changed(self, table: Table[Any]) -> None:
        self._party.guests.follow(table.match)
        self._keep()

    def ended(self, table: Table[Any]) -> None:
        self._party.guests.move_on(table.match)
        self._keep()

    def closed(self, table: Table[Any]) -> None:
        self._party.table = None
        self._party.guests.stand_up()

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
        """Latecomers come in before the first throw of a turn, which is then asked for again."""
        steps = table.match.steps
        if steps and table.ends_turn(steps[-1]) and self._party.let_in(table):
            table.play.seek()
        else:
            yield from super().deal(table, move)

    def finish(self, table: Table[Any]) -> Script[None]:
        party = self._party
        if self._announced is not table and not seating.is_offered(party.rules):
            for guest in party.guests.line_up(party.rules):
                if guest.seat is None:
                    party.bubbles.say(tr("{name} is next.", name=guest.name))
        self._announced = table
        return super().finish(table)

    def rematch(self, table: Table[Any]) -> Script[Match[Any] | None]:
        party = self._party
        if party.guests.next_match(party.rules):
            yield from party.begin()
        else:
            table.machine.go_home()  # and so to the lounge, to wait for more players
        return None
