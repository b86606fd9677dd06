"""A window that has been open for days is replaced by a new one, which shows the same.

Pyxel keeps its frame clock in a 32-bit float. At 75 hours a frame takes twice as long, and at 149
it never ends. Only a new process gets a new clock.
"""

import base64
import os
import sys
import time
import zlib
from pathlib import Path
from typing import Any

from game.core import record
from game.gem.input import Input
from game.gem.script import TICKS_A_SECOND
from game.host.desktop import restart, sdl
from game.host.desktop.window import DISPLAY
from game.shell.desktop import Desktop
from game.shell.machine import Accessory, Machine
from game.shell.table.scene import Table
from game.shell.title import TitleScreen

HALF_RATE = 2**28 / 3_600_000
DUE, OVERDUE, LAST_CALL = 60, 72, 144
"""In hours."""
AWAY, PAUSED = 600 * TICKS_A_SECOND, 5 * TICKS_A_SECOND
_LONGEST_RECORD = 24_000
"""Packed. Windows has room for little more in a variable, and the game is in its file as well."""
_STARTED = time.time()


def hours_open() -> float:
    if sys.platform == "linux":
        return sdl.milliseconds() / 3_600_000
    return (time.time() - _STARTED) / 3600  # SDL's clock may run on while the computer sleeps


class Renewal(Accessory):
    def __init__(self, folder: Path) -> None:
        """`folder` is where the command was given."""
        self._folder = folder
        self._quiet = 0
        self._failed = False

    def tick(self, frame: Input) -> Input:
        self._quiet = 0 if frame.struck or frame.moved or frame.held else self._quiet + 1
        return frame

    def is_due(self, hours: float) -> bool:
        """The older the window, the less it waits for."""
        if hours < DUE or self._failed:
            return False
        unwatched = self._quiet >= (PAUSED if hours >= OVERDUE else AWAY)
        return hours >= LAST_CALL or (unwatched and self._can_be_shown_again)

    def renew(self) -> None:
        try:
            restart.replace_process(self._folder, os.environ | restart.letter(**self.sight()))
        except OSError:  # the program was removed while it ran, so this window is all there is
            self._failed = True

    def sight(self) -> dict[str, Any]:
        """What `show_again` needs."""
        table, bottom = self.machine.table, self.machine.stage.scenes[0]
        sight: dict[str, Any] = {"pose": DISPLAY.pose()}
        sight["full_screen"] = DISPLAY.full_screen
        if isinstance(bottom, Table | TitleScreen):
            sight["cartridge"] = bottom.cartridge.name
        if table:
            packed = base64.b85encode(zlib.compress(record.write(table.match).encode())).decode()
            if len(packed) <= _LONGEST_RECORD:
                sight |= {"record": packed, "selection": table.selection()}
        return sight

    @property
    def _can_be_shown_again(self) -> bool:
        """An open dialog cannot, and neither can a link to another player."""
        table, stage = self.machine.table, self.machine.stage
        if table and not table.play.mode.resumable:
            return False
        bare = stage.top is table or isinstance(stage.top, Desktop | TitleScreen)
        return (bare and stage.top.listening) or bool(table and table.match.over)


def show_again(machine: Machine, sight: dict[str, Any]) -> None:
    DISPLAY.full_screen = False
    if sight["pose"]:
        sdl.strike_pose(*sight["pose"])
    DISPLAY.full_screen = sight["full_screen"]
    if "record" in sight:
        text = zlib.decompress(base64.b85decode(sight["record"]))
        table = machine.open_table(record.read(text, machine.rulebooks))
        table.mirror(tuple(sight["selection"]))
    elif "cartridge" in sight:
        machine.open_title(machine.cartridges[sight["cartridge"]])
    else:
        machine.go_home()
