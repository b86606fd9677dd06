"""Keeps each cartridge's hall of fame up to date, and opens it."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pyxel

from game.accessories.fame import LastPlayed, sprites
from game.core import seating
from game.core.game import Thinking
from game.core.header import distinct_name, person
from game.core.language import tr
from game.gem.geometry import MENU_BAR
from game.gem.input import Input
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.menu import Item, Menus
from game.gem.script import Script
from game.gem.text import draw_fitted, fit_apart
from game.gem.widgets.icon import Icon
from game.shell.cartridge import Cartridge
from game.shell.machine import Accessory
from game.shell.screen import Screen
from game.shell.table.result import ResultWindow
from game.shell.table.scene import Table
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.fame.gallery import Gallery
    from game.store.fame import Fame


_SLICES_WHILE_AWAITED, _NAME_COLUMNS = 8, 12


class HallOfFame(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store
        self._counting: Script[None] | None = None
        self._fresh: dict[int, int] | None = None
        """The places that the game on the table has won, by seat, once they are known."""
        self._ribbon = ""

    def screen(self, cartridge: Cartridge | None = None) -> "Gallery":
        """It opens on the hall of the game on the table, or else of the last one that counted."""
        from game.accessories.fame.gallery import Gallery

        machine, table = self.machine, self.machine.table
        name, hall = self._store.read(LastPlayed).hall
        last = machine.cartridges.get(name)
        gallery = Gallery(machine, self._halls, cartridge or last or next(iter(self._halls)))
        if table and table.cartridge is cartridge:
            gallery.show_hall(_hall_at(table), set((self._fresh or {}).values()))
        elif last and not cartridge:
            gallery.show_hall(hall)
        return gallery

    def exhibits(self, cartridge: Cartridge) -> "Iterator[Gallery]":
        """The hall for an attract loop, once for each page that is worth showing."""
        from game.accessories.fame.gallery import Tab

        gallery = self.screen(cartridge)
        if gallery.form.default:
            gallery.form.default.visible = False  # nobody is there to press OK
        yield gallery
        if gallery.standings.players:
            gallery.show_page(Tab.DICE)
            yield gallery

    def new_places(self, table: Table[Any]) -> Script[dict[int, int]]:
        """Each seat that this table's finished game has put in the top ten, with its place."""
        fame = self._halls[table.cartridge]
        yield from _finish(fame)
        return fame.places_of(table.match)

    def name_seat(self, table: Table[Any], seat: int, name: str) -> Script[None]:
        """Rename a seat of the game that has just ended: in the hall, its record and its match."""
        fame, match = self._halls[table.cartridge], table.match
        others = [other for at, other in enumerate(match.header.names) if at != seat]
        name = distinct_name(name, others)
        yield from _finish(fame)
        yield from _finish(fame, fame.rename(match, seat, name))
        seating.rename(match, seat, name)

    def names(self) -> Script[list[str]]:
        """Every person in any hall."""
        people: dict[str, str] = {}
        for fame in self._halls.values():
            yield from _finish(fame, fame.refresh())
            seats = (seat for hall in fame.index.halls.values() for seat in hall.players)
            people = {person(seat.name): seat.name for seat in seats if not seat.level} | people
        return [people[key] for key in sorted(people)]

    def remove_name(self, name: str) -> Script[None]:
        for fame in self._halls.values():
            yield from _finish(fame, fame.forget(name))

    def table_opened(self, table: Table[Any]) -> None:
        self._fresh, self._ribbon = None, ""

    def game_ended(self, table: Table[Any]) -> None:
        """Counting each game as it ends keeps the hall quick to open, and applies the cap."""
        self._counting = self._count(table)

    def tick(self, frame: Input) -> Input:
        if self._counting:
            next(self._counting, None)
        elif self._fresh is None and (table := self._table_at_its_result):
            self._announce(table)  # the result never waits for a long count
        return frame

    def draw(self) -> None:
        if self._ribbon and self._table_at_its_result:
            pyxel.rect(*MENU_BAR, BLACK)
            draw_fitted(MENU_BAR, self._ribbon, WHITE)

    def desktop_icons(self) -> list[Icon]:
        return [Icon(sprites.ICON, tr("Hall of fame"), self._show, key="hall-of-fame")]

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        menus["Game"].append(Item(tr("Hall of fame..."), self._show, key="hall-of-fame"))

    @property
    def _table_at_its_result(self) -> Table[Any] | None:
        return self.machine.table if isinstance(self.machine.stage.top, ResultWindow) else None

    def _count(self, ended: Table[Any]) -> Script[None]:
        """It begins after the frame that saves the game, which is long enough."""
        if (ended.match.ranks or ended.play.by_hand) and not self.machine.public:
            self._store.update(LastPlayed, hall=(ended.cartridge.name, _hall_at(ended)))
        fame = self._halls[ended.cartridge]
        fame.chore.begin(fame.refresh())
        while any(each.chore.busy for each in self._halls.values()):
            yield
            for each in self._halls.values():
                each.chore.advance()
        self._counting = None

    def _announce(self, table: Table[Any]) -> None:
        self._fresh = self._halls[table.cartridge].places_of(table.match)
        names = fit_apart(table.match.header.names, _NAME_COLUMNS)
        for seat, place in self._fresh.items():
            news = tr("{name} is No. {place} in the top ten!", name=names[seat], place=place)
            self.machine.stage.announce(news)
            self._ribbon = self._ribbon or news

    @cached_property
    def _halls(self) -> "dict[Cartridge, Fame]":
        from game.store.fame import Fame

        cartridges = self.machine.cartridges
        return {each: Fame(self._store, each.game, cartridges) for each in cartridges.values()}

    def _show(self) -> Script[None]:
        table = self.machine.table
        return self.machine.stage.top.ask(self.screen(table.cartridge if table else None))


def _hall_at(table: Table[Any]) -> str:
    from game.store.standings import BY_HAND, hall_of

    return BY_HAND if table.play.by_hand else hall_of(table.match)


def _finish(fame: "Fame", work: Thinking[None] | None = None) -> Script[None]:
    """Wait for that work, or else for whatever is under way."""
    if work:
        fame.chore.begin(work)
    while fame.chore.busy:
        fame.chore.advance(_SLICES_WHILE_AWAITED)
        yield
