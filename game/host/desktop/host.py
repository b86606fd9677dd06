"""The desktop host: a window, a data folder, and the frame loop."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import pyxel

from game.accessories.control_panel import Controls
from game.core.match import Match
from game.core.rule_sets import RuleSet
from game.host.assembly import assemble
from game.host.desktop import renewal, restart, sdl
from game.host.desktop.files import FileStorage
from game.host.desktop.outside import DesktopOutside, usual_folders
from game.host.devices import Devices
from game.host.garbage import collect_garbage
from game.host.screen import load_art
from game.link.network import Network
from game.shell import languages
from game.shell.machine import Accessory, Machine
from game.store.store import Store


class Launch(NamedTuple):
    """What the command line asked for. Paths are absolute: Pyxel changes the working directory."""

    data_folder: Path
    folder: Path
    """Where the command was given."""
    connect: Callable[[], Network] | None = None
    join: bool = False
    cartridge: str | None = None
    match: Match[Any] | None = None
    seed: int | None = None
    scale: int | None = None
    mute: bool = False
    language: str = ""
    party: bool = False
    rules: RuleSet | None = None
    extras: Sequence[Accessory] = ()
    file_folders: Callable[[], list[Path]] = usual_folders
    """Where a backup is put, and looked for."""


class DesktopHost:
    def __init__(self, launch: Launch) -> None:
        """The window must be open."""
        load_art()
        self.running = True
        self.devices = Devices(scancode_of=sdl.scancodes())
        store = Store(FileStorage(launch.data_folder))
        languages.choose(launch.language, store.read(Controls).language, *system_languages())
        self._renewal = renewal.Renewal(launch.folder)
        extras = [*launch.extras, self._renewal]
        self.machine = assemble(store, launch.connect, extras, launch.seed, self.stop)
        self.machine.outside = DesktopOutside(launch.file_folders)
        self.machine.speaker.muted = launch.mute
        if launch.rules:
            self.machine.play_by(launch.rules)
        _start(self.machine, launch)

    def stop(self) -> None:
        self.running = False

    def run(self) -> None:
        # Not `pyxel.run`, which stops while the window is hidden, and the network with it.
        while self.running:
            self._frame()

    def _frame(self) -> None:
        self.machine.update(frame := self.devices.read())
        hours = renewal.hours_open()
        if hours >= renewal.HALF_RATE:  # so that the game keeps its pace until it can be renewed
            self.machine.update(frame.idle())
        self.machine.draw()
        collect_garbage()
        if self.running and self._renewal.is_due(hours):
            self._renewal.renew()
        pyxel.flip()


def _start(machine: Machine, launch: Launch) -> None:
    if sight := restart.inherited():
        renewal.show_again(machine, sight)
        return
    if launch.match:
        machine.open_table(launch.match)
    elif launch.cartridge and not launch.party:
        machine.open_title(machine.cartridges[launch.cartridge])
    else:
        machine.go_home()
    if launch.party:
        machine.go_to("party", launch.cartridge)
    elif launch.join:
        machine.go_to("network", launch.cartridge)


def system_languages() -> list[str]:
    """The user's, the favourite first. The environment counts on every system, as for gettext."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wishes := os.environ.get(name):
            return wishes.split(":")
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return [windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":  # the Finder passes no LANG on
        import plistlib

        with suppress(OSError, ValueError, KeyError):
            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(settings.read_bytes())["AppleLanguages"])
    return []
