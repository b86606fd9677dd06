"""Keeps what the Control Panel sets, and applies it."""

import re

from game.accessories.accessory import Accessory
from game.accessories.control_panel import words
from game.gem.palette import DESKTOP, GREEN, st_colour
from game.gem.scenes.menu import SEPARATOR, Item, Menus
from game.gem.script import Script
from game.gem.sound.speaker import MAX_VOLUME
from game.shell.desktop import Desktop
from game.shell.machine import Machine
from game.shell.screen import Screen
from game.store.document import Document
from game.store.store import Store

_GREEN = "070"


class ControlPanel(Accessory):
    def __init__(self, store: Store) -> None:
        self._stored = Document(store, "desktop")
        self._colour = _GREEN

    def attach(self, machine: Machine) -> None:
        machine.speaker.volume = min(max(self._stored.get("volume", MAX_VOLUME), 0), MAX_VOLUME)
        machine.stage.key_click = self._stored.get("key_click", True)
        if re.fullmatch("[0-7]{3}", colour := self._stored.get("colour", _GREEN)):
            self._colour = colour

    def desktop_opened(self, desktop: Desktop) -> None:
        desktop.palette = (*DESKTOP[:GREEN], st_colour(self._colour), *DESKTOP[GREEN + 1 :])

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        menus["Desk"] += [SEPARATOR, Item(words.ITEM, self._open, key="control-panel")]

    def _open(self) -> Script[None]:
        from game.accessories.control_panel.window import ControlWindow

        window = ControlWindow(self.machine, self._colour, _GREEN, self._changed)
        return self.machine.stage.top.ask(window)

    def _changed(self, colour: str, settled: bool) -> None:
        machine, self._colour = self.machine, colour
        if isinstance(desktop := machine.stage.scenes[0], Desktop):
            self.desktop_opened(desktop)
        if settled:
            self._stored.update(
                volume=machine.speaker.volume, key_click=machine.stage.key_click, colour=colour
            )
