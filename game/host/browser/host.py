"""The browser host: a page, its localStorage, and a frame loop that the browser drives."""

import json
import traceback
from collections.abc import Callable, Iterator

import pyxel

from game.accessories.control_panel import Controls
from game.core import rule_sets
from game.core.language import listed, tr
from game.core.rules import VariantError
from game.gem.input import Device, Input
from game.gem.scenes.alert import NOTE, STOP, Alert
from game.host.assembly import assemble
from game.host.browser.local_storage import LocalStorage
from game.host.browser.network import BrowserNetwork, awaited_game
from game.host.browser.outside import PageOutside, Reminders
from game.host.browser.page import PageLink, WebPage
from game.host.devices import Devices
from game.host.screen import load_art, open_screen
from game.link.network import Network
from game.shell import languages
from game.shell.machine import Machine
from game.store.storage import Storage
from game.store.store import Store

MOST_FINISHED = 300
"""Games of each cartridge to keep. All the pages of a site share 5 MB."""
_STILL, _LONGEST_PAUSE = 8, 120
"""Frames with one picture. A pause in the computer's turn must end on time, so it is no rest."""
_FLICKER = 2000
"""Bits of the picture. A candle or a blink changes fewer, and looks the same at a rest's pace."""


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
        self._page = page
        self._devices = Devices()
        self._finger = _Finger(page)
        self._stillness = _Stillness(page, chores)
        self._fault_alert: Alert | None = None
        self._store = Store(storage, MOST_FINISHED)
        outside = PageOutside(page, self._store)
        self._wishes = outside.wishes
        stored = self._store.read(Controls).language
        languages.choose(self._wishes.get("lang", ""), stored, page.language)
        own = [Reminders(page, self._store, outside), PageLink(page)]
        self.machine = assemble(self._store, connect, own, _number(self._wishes.get("seed")))
        # First, so that the others see a press on the panel, or a shake, as they see a click.
        self.machine.accessories.insert(0, self.machine.accessories.pop())
        self.machine.outside = outside
        self.machine.speaker.muted = "mute" in self._wishes

    def start(self, network_game: str | None = None) -> None:
        """Open whatever the address asks for, or what a reload interrupted."""
        machine = self.machine
        machine.go_home()
        self._page.start()
        wanted = self._take_rules()
        if network_game is not None:
            machine.go_to("network", network_game)
        elif self._page.playing and machine.go_to(self._page.playing):
            return
        elif cartridge := machine.cartridges.get(wanted):
            machine.open_title(cartridge)
        if not languages.code_of(self._wishes.get("lang") or languages.ENGLISH):
            known = listed([f"{code} ({name})" for code, name in languages.names().items()])
            text = tr("This link asks for an unknown language. There are {known}.", known=known)
            machine.stage.push(Alert(NOTE, text))

    def _take_rules(self) -> str:
        """Those of the link, if it has any. Gives the game to open."""
        machine, desktop = self.machine, self.machine.stage.top
        try:
            given = rule_sets.from_link(self._wishes, machine.rulebooks)
        except VariantError as error:
            text = tr(
                "This link's rules have a fault, so nothing was changed.\n\n{fault}", fault=error
            )
            desktop.perform(lambda: desktop.ask(Alert(STOP, text)))
            return ""
        if given:
            machine.play_by(given)
        return given.rules.name if given else self._wishes.get("cartridge", "").lower()

    def update(self) -> None:
        for _ in range(self._stillness.take_missed_ticks()):
            self._survive(lambda: self.machine.update(self.machine.stage.input.idle()))
        frame = self._devices.read()
        if self._page.touch:
            frame = self._finger.point(frame)
        self._survive(lambda: self.machine.update(frame))

    def draw(self) -> None:
        self._survive(self.machine.draw)
        self._survive(lambda: self._stillness.watch(self.machine))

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


class _Stillness:
    """While nothing on the screen moves, it does a chore a frame, and then lets the page rest."""

    def __init__(self, page: WebPage, chores: Iterator[None] | None) -> None:
        self._page = page
        self._chores = chores
        self._screen = pyxel.screen.data_ptr()
        self._pixels = b""
        self._colours: list[int] = []
        self._frames = 0
        self._resting = False

    def take_missed_ticks(self) -> int:
        resting, self._resting = self._resting, False
        return self._page.take_missed_ticks() if resting else 0

    def watch(self, machine: Machine) -> None:
        deciding = bool(machine.table and machine.table.play.awaiting)
        moved = self._has_moved(_FLICKER if deciding else 0) or machine.stage.input.held
        self._frames = 0 if moved else self._frames + 1
        if self._frames < _STILL:
            return
        if self._chores:
            if (deciding or not machine.table) and next(self._chores, True):
                self._chores = None
        elif deciding or self._frames >= _LONGEST_PAUSE:
            self._resting = True
            self._page.rest()

    def _has_moved(self, allowed: int) -> bool:
        pixels, self._pixels = self._pixels, bytes(self._screen)
        colours, self._colours = self._colours, list(pyxel.colors)
        if colours != self._colours or pixels == self._pixels:
            return colours != self._colours
        if not allowed:
            return True
        return (int.from_bytes(pixels) ^ int.from_bytes(self._pixels)).bit_count() > allowed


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
