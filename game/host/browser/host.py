"""The browser host: a page, its localStorage, and a frame loop that the browser drives."""

import sys
import traceback
from collections.abc import Callable
from urllib.parse import parse_qsl

import pyxel

from game.accessories.accessory import Accessory
from game.gem.input import Input
from game.gem.scenes.alert import STOP, Alert
from game.host.assembly import assemble, join_network
from game.host.browser import words
from game.host.browser.backups import Backups
from game.host.browser.extras import ExtrasLink
from game.host.browser.finger import Finger
from game.host.browser.local_storage import LocalStorage
from game.host.browser.motion import MotionSensor
from game.host.browser.network import BrowserNetwork, awaited_game
from game.host.browser.page import NoPage, PageExtras, WebPage
from game.host.browser.selection import Selection
from game.host.devices import Devices
from game.host.screen import load_art, open_screen
from game.link.network import Network
from game.shell.options import Options
from game.store import bookmark
from game.store.memory import MemoryStorage
from game.store.storage import Storage
from game.store.store import Store

MOST_FINISHED = 300
"""Games of each cartridge to keep. All the pages of a site share 5 MB."""


def main() -> None:
    """Where the exported app starts."""
    if sys.platform == "emscripten":
        import js

        open_screen(scale=1)  # the page enlarges it
        load_art()
        host = BrowserHost(js.dicePage, LocalStorage(), BrowserNetwork, js.dicePage)
        host.start(awaited_game())
    else:
        open_screen()
        load_art()
        host = BrowserHost(NoPage(), MemoryStorage())
        host.start()
    pyxel.run(host.update, host.draw)


class BrowserHost:
    def __init__(
        self,
        page: WebPage,
        storage: Storage,
        connect: Callable[[], Network] | None = None,
        extras: PageExtras | None = None,
    ) -> None:
        self._page = page
        self._wishes = dict(parse_qsl(page.query, keep_blank_values=True))
        self._devices = Devices()
        self._finger = Finger(page)
        self._fault_alert: Alert | None = None
        self._store = Store(storage, MOST_FINISHED)
        own: list[Accessory] = [_Tab(page)]
        if extras:
            backups = Backups(extras, self._store)
            own += [ExtrasLink(extras, backups.receive), backups, Selection(extras)]
        if page.can_sense_motion:
            own.append(MotionSensor(page, self._store))
        self.machine = assemble(self._store, connect, own, _number(self._wishes.get("seed")))
        self.machine.speaker.muted = "mute" in self._wishes

    def start(self, network_game: str | None = None) -> None:
        """Open whatever the address asks for, or what a reload interrupted."""
        machine = self.machine
        machine.go_home()
        self._page.start()
        if network_game is not None:
            join_network(machine, network_game)
        elif self._page.playing and self._reopen(self._page.playing):
            return
        elif cartridge := machine.cartridges.get(self._wishes.get("cartridge", "").lower()):
            machine.open_title(cartridge)

    def update(self) -> None:
        frame = self._devices.read()
        if self._page.touch:
            frame = self._finger.point(frame)
        self._survive(lambda: self.machine.update(frame))

    def draw(self) -> None:
        self._survive(self.machine.draw)

    def _reopen(self, place: str) -> bool:
        """Back to this tab's own game, wherever another tab has put it."""
        machine = self.machine
        if any(accessory.reopen(place) for accessory in machine.accessories):
            return True
        if match := bookmark.reopen(self._store, machine.rulebooks, place):
            machine.open_table(match)
        return bool(match)

    def _survive(self, step: Callable[[], None]) -> None:
        """An exception would stop Pyxel's loop for good, and leave a dead page."""
        try:
            step()
        except Exception as fault:
            if self._fault_alert in self.machine.stage.scenes:
                raise  # not even the desktop works: Pyxel shows the traceback
            self._page.report(traceback.format_exc())
            self.machine.go_home()
            self._fault_alert = Alert(STOP, words.FAULT.format(type(fault).__name__))
            self.machine.stage.push(self._fault_alert)


class _Tab(Accessory):
    """Tells the page what it has to know of the machine."""

    def __init__(self, page: WebPage) -> None:
        self._page = page
        self._options: Options | None = None
        self._playing = page.playing

    def tick(self, frame: Input) -> Input:
        if self._options is not self.machine.options:
            self._options = self.machine.options
            self._page.scanlines = self._options.scanlines
        files = (accessory.saved_file() for accessory in self.machine.accessories)
        if (file := next(filter(None, files), "")) != self._playing:
            self._page.playing = self._playing = file
        return frame


def _number(word: str | None) -> int | None:
    try:
        return int(word or "")
    except ValueError:
        return None
