"""Keeps what the Control Panel sets, and applies it."""

from dataclasses import replace

from game.accessories.control_panel import Controls
from game.core.language import tr
from game.gem.palette import DESKTOP, GREEN, st_colour
from game.gem.scenes.menu import SEPARATOR, Item, Menus
from game.gem.script import Script
from game.shell import languages
from game.shell.desktop import Desktop
from game.shell.machine import Accessory, Machine
from game.shell.screen import Screen
from game.store.store import Store


class ControlPanel(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store

    def attach(self, machine: Machine) -> None:
        self._store.follow(Controls, self._take)

    def desktop_opened(self, desktop: Desktop) -> None:
        desktop.palette = (*DESKTOP[:GREEN], st_colour(self._colour), *DESKTOP[GREEN + 1 :])

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        menus["Desk"] += [SEPARATOR, Item(tr("Control Panel..."), self._open, key="control-panel")]

    def _open(self) -> Script[str]:
        from game.accessories.control_panel.window import ControlWindow

        window = ControlWindow(self.machine, self._colour, self._changed, self._speak)
        return self.machine.stage.top.ask(window)

    def _speak(self, code: str) -> None:
        """The window is opened anew, over a screen that has its new words."""
        stage = self.machine.stage
        self._store.update(Controls, language=code)
        languages.choose(code)
        stage.remove(stage.top)
        if isinstance(stage.top, Screen):
            stage.top.relabel()
        stage.top.perform(self._open)
        form = stage.top.form
        form.focus = next(each for each in form.widgets if each.key == f"language-{code}")

    def _take(self, controls: Controls) -> None:
        machine = self.machine
        machine.speaker.volume, machine.stage.key_click = controls.volume, controls.key_click
        self._known = controls
        self._changed(controls.colour, settled=False)

    def _changed(self, colour: str, settled: bool) -> None:
        machine, self._colour = self.machine, colour
        for desktop in machine.stage.scenes[:1]:
            if isinstance(desktop, Desktop):
                self.desktop_opened(desktop)
        if settled:  # only what was changed here, so that another window's choices survive
            volume, click = machine.speaker.volume, machine.stage.key_click
            now = replace(self._known, volume=volume, key_click=click, colour=colour)
            self._store.update(Controls, **dict(vars(now).items() - vars(self._known).items()))
            self._known = now
