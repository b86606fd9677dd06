"""Keeps each cartridge's hall of fame up to date, and opens it."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.accessories.accessory import Accessory
from game.accessories.fame import sprites
from game.gem.input import Input
from game.gem.scenes.menu import Item, Menus
from game.gem.script import Script
from game.gem.widgets.icon import Icon
from game.shell.cartridge import Cartridge
from game.shell.screen import Screen
from game.shell.table.scene import Table
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.fame.gallery import Gallery
    from game.store.fame import Fame


class HallOfFame(Accessory):
    def __init__(self, store: Store, may_clear: bool = True) -> None:
        self._store = store
        self._may_clear = may_clear
        self._counting = False

    def screen(self, cartridge: Cartridge | None = None) -> "Gallery":
        from game.accessories.fame.gallery import Gallery

        return Gallery(self._halls, cartridge or next(iter(self._halls)), self._may_clear)

    def exhibits(self, cartridge: Cartridge) -> "Iterator[Gallery]":
        """The hall for an attract loop, once for each page that is worth showing."""
        from game.accessories.fame.gallery import Tab

        gallery = self.screen(cartridge)
        if gallery.form.default:
            gallery.form.default.visible = False  # nobody is there to press OK
        yield gallery
        if gallery.fame.standings.players:
            gallery.show_page(Tab.DICE)
            yield gallery

    def game_ended(self, table: Table[Any]) -> None:
        """Counting each game as it ends keeps the hall quick to open, and applies the cap."""
        fame = self._halls[table.cartridge]
        fame.chore.begin(fame.refresh())
        self._counting = True

    def tick(self, frame: Input) -> Input:
        if self._counting:
            for fame in self._halls.values():
                fame.chore.advance()
            self._counting = any(fame.chore.busy for fame in self._halls.values())
        return frame

    def desktop_icons(self) -> list[Icon]:
        return [Icon(sprites.ICON, "Hall of fame", self._show)]

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        menus["Game"].append(Item("Hall of fame...", self._show))

    @cached_property
    def _halls(self) -> "dict[Cartridge, Fame]":
        from game.store.fame import Fame

        cartridges = self.machine.cartridges
        return {each: Fame(self._store, each.game, cartridges) for each in cartridges.values()}

    def _show(self) -> Script[None]:
        table = self.machine.table
        return self.machine.stage.top.ask(self.screen(table.cartridge if table else None))
