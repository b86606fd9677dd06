"""File > Open: a stored game, to watch, to review or to play on."""

from collections.abc import Callable
from typing import Any

from game.accessories.accessory import Accessory
from game.accessories.saving import words
from game.core.match import Match
from game.gem import sprites
from game.gem.scenes.menu import Item, Menus
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.widgets.icon import Icon
from game.shell.screen import Screen
from game.store.saved_game import SAVED
from game.store.shelf import ABANDONED
from game.store.store import Store


class FileOpen(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store

    def desktop_icons(self) -> list[Icon]:
        return [Icon(sprites.FLOPPY, words.OLD_GAMES, self._select, key="old-games")]

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        table = self.machine.table
        someone_waits = table and not table.director.dealer.resumable and not table.match.over
        item = Item(words.OPEN_ITEM, None if someone_waits else self._select, key="open")
        menus["File"].insert(0, item)

    def _select(self) -> Script[None]:
        from game.accessories.saving.selector import Selector, Use
        from game.shell.viewer import Viewer

        machine, scene = self.machine, self.machine.stage.top
        only = machine.table.cartridge.name if machine.table else ""
        selector = Selector(self._store, machine.cartridges, self._can_review, only)
        while choice := (yield from scene.ask(selector)):
            if choice.use is Use.WATCH:
                yield from Viewer(machine, choice.match).watch(scene)
            elif choice.use is Use.REVIEW and (review := self._review_of(choice.match)):
                yield from review(scene)
            else:
                self._play_on(choice.name, choice.match)
                return

    def _can_review(self, match: Match[Any]) -> bool:
        return bool(self._review_of(match))

    def _review_of(self, match: Match[Any]) -> Callable[[Scene], Script[None]] | None:
        offers = (accessory.review_of(match) for accessory in self.machine.accessories)
        return next(filter(None, offers), None)

    def _play_on(self, name: str, match: Match[Any]) -> None:
        self.machine.open_table(match)
        if not name.startswith(f"{ABANDONED}/"):
            return
        # A copy that stayed behind would buy a second roll. It goes once all of it is saved.
        storage = self._store.storage
        with self._store.attempt():
            if storage.read(name) in map(storage.read, storage.names(SAVED)):
                storage.delete(name)
