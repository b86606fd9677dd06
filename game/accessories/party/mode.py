"""The table of a party. It is the ordinary one, but for who comes in and who plays next."""

from collections.abc import Callable
from typing import Any

from game.accessories.party import words
from game.accessories.party.party import Party
from game.core import seating
from game.core.match import Match
from game.core.move import Move
from game.core.play import Mode
from game.gem.script import Script
from game.shell.table.scene import Table


class PartyMode(Mode[Table[Any]]):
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
                    party.bubbles.say(words.IS_NEXT.format(name=guest.name))
        self._announced = table
        return super().finish(table)

    def rematch(self, table: Table[Any]) -> Script[Match[Any] | None]:
        party = self._party
        if party.guests.next_match(party.rules):
            yield from party.begin()
        else:
            table.machine.go_home()  # and so to the lounge, to wait for more players
        return None
