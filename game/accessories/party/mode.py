"""The table of a party. It is the ordinary one, but for who comes in and who plays next."""

from typing import Any

from game.accessories.party.party import Party
from game.core.move import Move
from game.gem.script import Script
from game.shell.table.mode import Mode
from game.shell.table.scene import Table


class PartyMode(Mode):
    def __init__(self, party: Party) -> None:
        self._party = party

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
        """Latecomers come in before the first throw of a turn, which is then asked for again."""
        steps = table.match.steps
        if steps and table.ends_turn(steps[-1]) and self._party.let_in(table):
            table.play.seek()
        else:
            yield from super().deal(table, move)

    def rematch(self, table: Table[Any]) -> Script[object]:
        party = self._party
        if party.guests.next_match(party.rules):
            return (yield from party.begin())
        table.machine.go_home()  # and so to the lounge, to wait for more players
        return False
