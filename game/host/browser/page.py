"""The web page around the game, and the accessory that joins the machine to it.

The page's own half is game/export/page/page.js.
"""

import json
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Protocol

import pyxel

from game.core.language import tr
from game.gem.geometry import SCREEN
from game.gem.input import Input, Key
from game.gem.scenes.menu import Item, Menus
from game.gem.scenes.scene import Modal
from game.shell import languages
from game.shell.desktop import Desktop
from game.shell.machine import Accessory, Machine
from game.shell.panel import Panel
from game.shell.screen import Screen
from game.shell.table.scene import Table


class WebPage(Protocol):
    query: str
    """What follows the question mark in the page's address."""
    address: str
    """What comes before it. Empty for a page that nobody else could open."""
    persists: bool
    """The browser has promised to keep the storage."""
    can_install: bool
    empty_app: bool
    """It was started from an iPhone's home screen, and found nothing stored."""
    touch: bool
    """A finger or a pen was used last, and not a mouse."""
    can_sense_motion: bool
    can_fill_screen: bool
    wants_shake: bool
    """While set, the page reads the motion sensor, and the next tap asks for permission to."""
    at_table: bool
    """While set, the screen stays awake."""
    full_screen: bool
    scanlines: bool
    panel_beside: bool
    language: str
    """The code of the page's own words. Until it is set, that is the browser's favourite."""
    playing: str
    """A bookmark of the game on the table, if any. It outlives a reload of this tab."""
    selection: str
    """The number of moves made, and then the dice that are chosen. It outlives a reload too."""

    def start(self) -> None:
        """Pyxel has made its screen: let that fill the page."""

    def rest(self) -> None:
        """Nothing moves: hold back the next frame for a few ticks, or until there is input."""

    def take_missed_ticks(self) -> int:
        """Those that went by meanwhile."""

    def take_touch(self) -> str:
        """The oldest unread touch as JSON, [phase, x, y] in the game's pixels. Empty if none.

        The phase is "down", "move", "up", "cancel", or "late" for the lifting of a resting finger.
        """

    def take_request(self) -> str:
        """The oldest unread request as JSON, or nothing. Call it every frame: it shows life.

        ["press", number, key, text]  A control of the panel was used.
        ["back"]                      The browser's Back was pressed over a dialog.
        ["shake"]                     The phone was shaken.
        ["answer", text or null]      The sheet has been answered.
        ["open", cartridge]           Its picture was chosen while the game was loading.
        ["blind"]                     WebGL is lost: from now on, `paint` every frame.
        """

    def show_panel(self, data: str) -> None:
        """Draw a Panel, given as JSON."""

    def paint(self, pixels: str, colours: str) -> None:
        """Show the screen, given as one character a pixel, and its palette as JSON."""

    def open_sheet(self, errand: str) -> None:
        """Show a dialog of the page's own. game/export/page/sheet.js lists the errands."""

    def close_sheet(self) -> None: ...

    def ask_to_persist(self) -> None:
        """Ask the browser not to clear the storage by itself."""

    def report(self, fault: str) -> None:
        """Write to the browser's console."""


class Sheet(Modal[str | None]):
    """The machine waits in this while the page shows a dialog with real buttons.

    Safari opens a file picker, the clipboard or its share sheet only within a tap's own handler,
    and the frame loop hears of a tap too late for that.
    """

    def __init__(self, page: WebPage, errand: str) -> None:
        super().__init__(SCREEN, cancelled=None)
        self._page = page
        self._errand = errand

    def opened(self) -> None:
        self._page.open_sheet(self._errand)

    def closed(self) -> None:
        self._page.close_sheet()


class PageLink(Accessory):
    """Tells the page what it has to know of the machine, and does what the page asks."""

    def __init__(self, page: WebPage) -> None:
        self._page = page
        self._told: dict[str, object] = {"playing": page.playing}
        self._selection_before_reload = page.selection
        self._shown = 0
        self._blind = False

    @cached_property
    def _panel(self) -> Panel:
        return Panel(self.machine)

    def attach(self, machine: Machine) -> None:
        if self._page.can_fill_screen:
            machine.display = self._page

    def tick(self, frame: Input) -> Input:
        self._tell_state()
        self._panel.refresh()
        if self._shown != self._panel.number and not isinstance(self.machine.stage.top, Sheet):
            self._shown = self._panel.number
            self._page.show_panel(json.dumps(self._panel.data))
        if request := self._page.take_request():
            frame = self._obey(json.loads(request), frame)
        if self._blind:  # the last frame, since only now is it whole
            pixels = bytes(pyxel.screen.data_ptr()).decode("latin-1")
            self._page.paint(pixels, json.dumps(list(pyxel.colors)))
        return self._panel.feed(frame)

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        options = self.machine.options
        switch = partial(self.machine.set_options, replace(options, panel=not options.panel))
        menus["Options"].append(Item(tr("Side panel"), switch, options.panel, key="panel"))

    def _obey(self, request: list[Any], frame: Input) -> Input:
        top = self.machine.stage.top
        match request:
            case ["press", number, key, text]:
                self._panel.press(number, key, text)
            case ["back"] if isinstance(top, Modal) or (isinstance(top, Desktop) and top.dismiss):
                return frame._replace(keys=(Key.BACK,))
            case ["shake"]:
                return frame._replace(shaken=True)
            case ["answer", answer] if isinstance(top, Sheet):
                top.close(answer)
            case ["open", name] if isinstance(top, Desktop) and name in top.icons:
                top.activate(top.icons[name])
            case ["blind"]:
                self._blind = True
        return frame

    def _tell_state(self) -> None:
        machine, table = self.machine, self.machine.table
        self._tell(
            playing=table.play.bookmark if table else "",
            at_table=bool(table),
            scanlines=machine.options.scanlines,
            language=languages.chosen(),
            panel_beside=machine.options.panel,
            # Under a dialog too, so that the tap which closes one can ask for permission.
            wants_shake=any(scene.wants_shake for scene in machine.stage.scenes),
        )
        if table and table.play.awaiting:
            self._restore_selection(table)
            self._tell(selection=" ".join(map(str, (len(table.match.steps), *table.selection()))))
        elif not table:
            self._selection_before_reload = ""  # the reload did not lead back to a game

    def _tell(self, **facts: object) -> None:
        """Only what has changed, since each crossing into JavaScript takes time."""
        for name, value in facts.items():
            if self._told.get(name) != value:
                self._told[name] = value
                setattr(self._page, name, value)

    def _restore_selection(self, table: Table[Any]) -> None:
        if note := self._selection_before_reload:
            self._selection_before_reload = ""
            with suppress(ValueError):
                moves, *selection = map(int, note.split())
                if moves == len(table.match.steps):
                    table.mirror(tuple(selection))
