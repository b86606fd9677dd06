"""A party from its opening to its end: it ticks the parts, and follows its tables."""

import time
from collections.abc import Callable
from typing import Any

from game.accessories.party.guests import Kept
from game.accessories.party.lounge import Lounge
from game.accessories.party.party import Party
from game.accessories.party.phones import Phones
from game.accessories.party.steward import Steward
from game.core.language import tr
from game.core.match import Match
from game.core.move import Move
from game.core.play import Mode
from game.core.rules import variant_lines
from game.gem.input import Input
from game.gem.script import Script
from game.shell.table.scene import Table

_MINUTE = 60


class Evening(Mode[Table[Any]]):
    """Its tables are the ordinary ones, but for who comes in and who plays next."""

    tallied = False

    def __init__(
        self,
        party: Party,
        on_activity: Callable[[], None],
        keep: Callable[[], None],
        end: Callable[[], None],
    ) -> None:
        self.party = party
        self._keep = keep
        self._end = end
        self._steward = Steward(party)
        self._phones = Phones(party, self._steward, on_activity)
        self._lounge: Lounge | None = None

    @property
    def on_stage(self) -> bool:
        return bool(self.party.table) or self._lounge in self.party.machine.stage.scenes

    @property
    def kept(self) -> Kept:
        party, guests = self.party, self.party.guests
        return Kept(
            **party.room.key._asdict(),
            game=party.rules.name,
            file=party.table.play.bookmark.partition("#")[0] if party.table else "",
            rules=tuple(variant_lines(party.rules)),
            names=tuple(guests.names),
            guests=tuple((g.name, g.phone, g.level, g.number) for g in guests.guests),
            locked=guests.locked,
            removed=tuple(guest.phone for guest in guests.removed),
            removed_names=tuple(guest.name for guest in guests.removed),
            wins=tuple(guest.wins for guest in guests.guests),
            time=int(time.time()) // _MINUTE * _MINUTE,  # or it would be written every second
        )

    def show_lounge(self) -> None:
        self._lounge = Lounge(self.party, self._end)
        self.party.machine.stage.push(self._lounge)

    def tick(self, frame: Input) -> Input:
        table = self.party.table
        if table and table.play.awaiting and table.listening:
            self.party.let_in(table)  # a turn may begin with a question, whose answer must stand
        frame = self._phones.tick(self._steward.tick(frame))
        if self._lounge in self.party.machine.stage.scenes[:-1]:
            self._lounge.refresh()
        return frame

    def leave_stage(self) -> None:
        """A game on the table goes on as an ordinary one."""
        if self._lounge:
            self.party.machine.stage.remove(self._lounge)
        if table := self.party.table:
            table.play.mode = Mode()

    def opened(self, table: Table[Any]) -> None:
        party = self.party
        party.table, party.rules, party.starting = table, table.match.rules, None
        party.games += 1
        party.at_result, party.refused, party.latecomers = False, [], []
        party.guests.sit_down(table.match)
        if table.match.over:
            party.guests.move_on(table.match)
        self._keep()

    def changed(self, table: Table[Any]) -> None:
        self.party.guests.follow(table.match)
        self._keep()

    def ended(self, table: Table[Any]) -> None:
        self.party.guests.move_on(table.match)
        self._keep()

    def closed(self, table: Table[Any]) -> None:
        self.party.table = None
        self.party.guests.stand_up()

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
        """Latecomers come in before the first throw of a turn, which is then asked for again."""
        if not self.party.let_in(table):
            yield from super().deal(table, move)

    def badge(self, table: Table[Any]) -> str:
        code = self.party.room.key.code
        return code if table.match.ranks else code + " " + tr("UNRANKED")

    def gives_way(self, table: Table[Any], match: Match[Any]) -> Script[bool]:
        return self.kept.plays(match) or (yield from self.party.may_end())

    def finish(self, table: Table[Any]) -> Script[None]:
        party = self.party
        for guest in [] if party.at_result else party.line_up:
            if guest.seat is None:
                party.bubbles.say(tr("{name} is next.", name=guest.name))
        party.at_result = True
        return table.offer_rematch(tr("Next game"))

    def rematch(self, table: Table[Any]) -> Script[Match[Any] | None]:
        yield from self.party.begin()
        return None
