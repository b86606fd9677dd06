"""Joins the machine to what the page has around the picture."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

import pyxel

from game.accessories.accessory import Accessory
from game.gem.input import Input, Key
from game.gem.scenes.menu import Item, Menus
from game.gem.scenes.scene import Modal
from game.host.browser import words
from game.host.browser.page import PageExtras
from game.shell.machine import Machine
from game.shell.panel import Panel
from game.shell.screen import Screen


class ExtrasLink(Accessory):
    def __init__(self, page: PageExtras, take_file: Callable[[str], None]) -> None:
        self._page = page
        self._take_file = take_file
        self._shown = 0
        self._blind = False

    @cached_property
    def _panel(self) -> Panel:
        return Panel(self.machine)

    def attach(self, machine: Machine) -> None:
        if self._page.can_fill_screen:
            machine.display = self._page

    def tick(self, frame: Input) -> Input:
        self._panel.refresh()
        if self._shown != self._panel.number:
            self._shown = self._panel.number
            self._page.show_panel(json.dumps(self._panel.data))
        if request := self._page.take_request():
            match json.loads(request):
                case ["press", number, key, text]:
                    self._panel.press(number, key, text)
                case ["back"] if isinstance(self.machine.stage.top, Modal):
                    frame = frame._replace(keys=(Key.BACK,))
                case ["file", base64]:
                    self._take_file(base64)
                case ["blind"]:
                    self._blind = True
        if self._blind:  # the last frame, since only now is it whole
            pixels = bytes(pyxel.screen.data_ptr()).decode("latin-1")
            self._page.paint(pixels, json.dumps(list(pyxel.colors)))
        return self._panel.feed(frame)

    def copy_text(self, text: str) -> bool:
        self._page.copy(text)
        return True

    def options_changed(self) -> None:
        self._page.panel_beside = self.machine.options.panel

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        options = self.machine.options
        switch = partial(self.machine.set_options, replace(options, panel=not options.panel))
        menus["Options"].append(Item(words.PANEL_ITEM, switch, options.panel, key="panel"))
