"""The browser host: a page, its localStorage, and a frame loop that the browser drives."""

import json
import traceback
from collections.abc import Callable, Iterator

import pyxel

from game.core.language import tr
from game.gem.input import Device, Input
from game.gem.scenes.alert import STOP, Alert
from game.host.assembly import assemble
from game.host.browser.backups import Backups
from game.host.browser.local_storage import LocalStorage
from game.host.browser.network import BrowserNetwork, awaited_game
from game.host.browser.outside import PageOutside, Reminders
from game.host.browser.page import PageLink, WebPage
from game.host.devices import Devices
from game.host.screen import load_art, open_screen
from game.link.network import Network
from game.store.storage import Storage
from game.store.store import Store

MOST_FINISHED = 300
"""Games of each cartridge to keep. All the pages of a site share 5 MB."""
_STILL, _LONGEST_PAUSE = 8, 120
"""Frames with one picture. A pause in the computer's turn must end on time, so it is no rest."""


def main(chores: Iterator[None]) -> None:
    """Where the exported app starts."""
    import js

    open_screen(scale=1)  # the page enlarges it
    load_art()
    host = BrowserHost(js.dicePage, LocalStorage(), BrowserNetwork, chores)
    host.start(awaited_game())
    pyxel.run(host.update, host.draw)


class BrowserHost:
    def __init__(
        self,
        page: WebPage,
        storage: Storage,
        connect: Callable[[], Network] | None = None,
        chores: Iterator[None] | None = None,
    ) -> None:
        """`chores` are done a step at a time, while nothing on the screen moves."""
        self._page = page
        self._devices = Devices()
        self._finger = _Finger(page)
        self._chores = chores
        self._pixels = pyxel.screen.data_ptr()
        self._picture: tuple[bytes, list[int]] = (b"", [])
        self._still_for = 0
        self._resting = False
        self._fault_alert: Alert | None = None
        self._store = Store(storage, MOST_FINISHED)
        outside = PageOutside(page, self._store)
        self._wishes = outside.wishes
        own = [PageLink(page), Reminders(page, self._store, outside), Backups(self._store)]
        self.machine = assemble(self._store, connect, own, _number(self._wishes.get("seed")))
        self.machine.outside = outside
        self.machine.speaker.muted = "mute" in self._wishes

    def start(self, network_game: str | None = None) -> None:
        """Open whatever the address asks for, or what a reload interrupted."""
        machine = self.machine
        machine.go_home()
        self._page.start()
        if network_game is not None:
            machine.go_to("network", network_game)
        elif self._page.playing and machine.go_to(self._page.playing):
            return
        elif cartridge := machine.cartridges.get(self._wishes.get("cartridge", "").lower()):
            machine.open_title(cartridge)

    def update(self) -> None:
        for _ in range(self._page.take_missed_ticks() if self._resting else 0):
            self._survive(lambda: self.machine.update(self.machine.stage.input.idle()))
        self._resting = False
        frame = self._devices.read()
        if self._page.touch:
            frame = self._finger.point(frame)
        self._survive(lambda: self.machine.update(frame))

    def draw(self) -> None:
        self._survive(self.machine.draw)
        self._survive(self._use_stillness)

    def _use_stillness(self) -> None:
        machine, picture = self.machine, (bytes(self._pixels), list(pyxel.colors))
        is_still = picture == self._picture and not machine.stage.input.held
        self._picture, self._still_for = picture, self._still_for + 1 if is_still else 0
        top, table = machine.stage.top, machine.table
        waits_for_person = top.listening and (table is not top or table.play.awaiting)
        if self._still_for < (_STILL if waits_for_person else _LONGEST_PAUSE):
            return
        if not self._chores:
            self._resting = True
            self._page.rest()
        elif next(self._chores, True):
            self._chores = None

    def _survive(self, step: Callable[[], None]) -> None:
        """An exception would stop Pyxel's loop for good, and leave a dead page."""
        try:
            step()
        except Exception as fault:
            if self._fault_alert in self.machine.stage.scenes:
                raise  # not even the desktop works: Pyxel shows the traceback
            self._page.report(traceback.format_exc())
            self.machine.go_home()
            sorry = tr(
                "The program stumbled ({fault}). Open the cartridge again to resume a saved game.",
                fault=type(fault).__name__,
            )
            self._fault_alert = Alert(STOP, sorry)
            self.machine.stage.push(self._fault_alert)


class _Finger:
    """Touches as the page saw them.

    Pyxel passes touches on as a mouse. That one is deaf while another finger rests on the glass,
    and it takes a swipe that the phone's system has claimed for a finished tap.
    """

    def __init__(self, page: WebPage) -> None:
        self._page = page
        self._place = (0, 0)
        self._held = False

    def point(self, frame: Input) -> Input:
        """Put the next touch in place of the mouse. One a frame, so that quick taps all count."""
        phase = ""
        if touch := self._page.take_touch():
            phase, x, y = json.loads(touch)
            self._place, self._held = (x, y), phase in {"down", "move"}
        return frame._replace(
            device=Device.TOUCH if phase or frame.device.points else frame.device,
            x=self._place[0],
            y=self._place[1],
            moved=bool(phase),
            pressed=phase == "down",
            released=phase in {"up", "late"},
            lingered=phase == "late",
            held=self._held,
            right_click=False,
        )


def _number(word: str | None) -> int | None:
    try:
        return int(word or "")
    except ValueError:
        return None
