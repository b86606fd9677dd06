"""Lets the desktop's icons be moved, and gives it the drive, View and Show Info."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.accessories.disk import Layout, words
from game.gem import sprites
from game.gem.geometry import WORK_AREA, Rect
from game.gem.scenes.alert import NOTE, Alert
from game.gem.scenes.menu import SEPARATOR, Item, Menus
from game.gem.script import Script
from game.gem.widgets.icon import Icon
from game.shell.desktop import Desktop
from game.shell.machine import Accessory
from game.shell.screen import Screen
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.disk.window import DriveWindow


class Disk(Accessory):
    def __init__(self, store: Store, open_game: Callable[[str], Script[None]]) -> None:
        self._store, self._open_game = store, open_game
        self._made: DriveWindow | None = None

    def desktop_icons(self) -> list[Icon]:
        return [Icon(sprites.FLOPPY, words.DRIVE, lambda: self._window.open(), key="drive")]

    def desktop_opened(self, desktop: Desktop) -> None:
        self._desktop, self._made = desktop, None
        self._homes = {icon: icon.box for icon in desktop.icons.values()}
        desktop.add_menu("View", words.VIEW, after="File")
        for key, icon in desktop.icons.items():
            icon.dropped = self._dropped
            if place := self._places.get(key):
                icon.box = Rect(*place, *icon.box[2:]).kept_within(WORK_AREA)

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        if not isinstance(screen, Desktop):
            return
        close = self._made.close if self._made and self._made.is_open else None
        first_play = [item.key for item in menus["File"]].index(next(iter(self.machine.cartridges)))
        menus["File"][first_play:first_play] = [
            Item(words.SHOW_INFO, lambda: self._window.show_info(), key="info"),
            Item(words.CLOSE_WINDOW, close, key="close-window"),
            SEPARATOR,
        ]
        menus["View"] = [
            *self._choice("view", words.VIEWS),
            SEPARATOR,
            *self._choice("sort", words.SORTS),
            SEPARATOR,
            Item(words.TIDY, self._tidy if self._places else None, key="tidy"),
        ]

    @property
    def _places(self) -> dict[str, tuple[int, int]]:
        return self._store.read(Layout).icons

    @property
    def _window(self) -> "DriveWindow":
        if not self._made:
            from game.accessories.disk.drive import Drive
            from game.accessories.disk.window import DriveWindow

            drive = Drive(self.machine, self._store, self._desktop, self._open_game)
            self._made = DriveWindow(self._desktop, drive, self._store)
        return self._made

    def _choice(self, setting: str, labels: dict[str, str]) -> list[Item]:
        chosen = getattr(self._store.read(Layout), setting)
        return [
            Item(label, partial(self._set, setting, key), key == chosen, key=key)
            for key, label in labels.items()
        ]

    def _set(self, setting: str, value: str) -> object:
        self._store.update(Layout, **{setting: value})
        return self._window.open()  # or the choice would seem to do nothing

    def _dropped(self, icon: Icon, place: Rect) -> None:
        """No icon can be left where it hides another, or where the window hides it."""
        desktop, place = self._desktop, place.kept_within(WORK_AREA)
        others = (each for each in desktop.icons.values() if each is not icon)
        below = next((each for each in others if each.box.contains(*place.centre)), None)
        if self._made and self._made.covers(*place.centre):
            return
        if not below:
            icon.box, icon.pointer_only = place, False
            moved = {icon.key: place[:2]}
            self._store.change(Layout, lambda old: replace(old, icons=old.icons | moved))
        elif below.key == "trash":
            desktop.perform(partial(desktop.ask, Alert(NOTE, words.NOT_FOR_THE_TRASH)))

    def _tidy(self) -> None:
        self._store.update(Layout, icons={})
        for icon, home in self._homes.items():
            icon.box = home
