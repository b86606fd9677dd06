"""Offers Game > Players where every seat is played at this screen."""

from functools import partial
from typing import Any

from game.core import seating
from game.core.language import tr
from game.gem.scenes.menu import Item, Menus
from game.gem.script import Script
from game.shell.machine import Accessory
from game.shell.screen import Screen
from game.shell.table.scene import Table


class Players(Accessory):
    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        table = self.machine.table
        if table and table is screen and seating.is_offered(table.match.rules) and _is_local(table):
            show = None if table.match.over else partial(self._show, table)
            menus["Game"].insert(1, Item(tr("Players..."), show, key="players"))

    def _show(self, table: Table[Any]) -> Script[None]:
        from game.accessories.players.roster import Roster

        return table.ask(Roster(table, self.machine.default_level))


def _is_local(table: Table[Any]) -> bool:
    mode, seats = table.play.mode, range(len(table.match.header.seats))
    return mode.resumable and all(map(mode.decides, seats))
