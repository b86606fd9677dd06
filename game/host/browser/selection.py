"""Keeps the dice that are chosen, but not yet played, through a reload."""

from contextlib import suppress
from typing import Any

from game.accessories.accessory import Accessory
from game.gem.input import Input
from game.host.browser.page import PageExtras
from game.shell.table.scene import Table


class Selection(Accessory):
    """Its note is the number of moves made, and then the table's selection."""

    def __init__(self, page: PageExtras) -> None:
        self._page = page
        self._from_before = page.selection
        self._noted: tuple[int, ...] = ()

    def tick(self, frame: Input) -> Input:
        table = self.machine.table
        if table and table.play.awaiting:
            self._restore(table)
            if (note := (len(table.match.steps), *table.selection())) != self._noted:
                self._noted, self._page.selection = note, " ".join(map(str, note))
        elif not table:
            self._from_before = ""  # the reload did not lead back to a game
        return frame

    def _restore(self, table: Table[Any]) -> None:
        if note := self._from_before:
            self._from_before = ""
            with suppress(ValueError):
                moves, *selection = map(int, note.split())
                if moves == len(table.match.steps):
                    table.mirror(tuple(selection))
