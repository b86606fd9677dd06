"""The host inside dice-st.pyxapp: a desktop's, with a whole screen, a pad and no network."""

import os
import sys
from pathlib import Path

import pyxel

from game import CommandError
from game.gem.input import Input, Key
from game.host.desktop import sdl
from game.host.desktop.host import DesktopHost, Launch
from game.host.desktop.window import open_window
from game.shell.machine import Accessory

_HOTKEYS = (pyxel.GAMEPAD1_BUTTON_BACK, pyxel.GAMEPAD1_BUTTON_GUIDE)


def main() -> None:
    folder, data = Path.cwd(), _data_folder()
    sdl.adopt_unknown_joysticks()
    try:
        open_window(None, fullscreen=True, any_driver=True)  # some handhelds have their own
    except CommandError as error:
        sys.exit(str(error))
    pyxel.integer_scale(False)  # a screen of 480 by 320 would be left half empty
    # A backup goes beside the game, which is where its card is opened on a computer.
    launch = Launch(data, folder, extras=[_ExitChord()], file_folders=lambda: [folder, data])
    DesktopHost(launch).run()


def _data_folder() -> Path:
    """PortMaster's way to keep saved games beside a port, or else Pyxel's own place."""
    if base := os.environ.get("XDG_DATA_HOME"):
        return Path(base, "dice-st")
    return Path.home() / pyxel.BASE_DIR / "dice-st"


class _ExitChord(Accessory):
    """A handheld's exit is its hotkey with Start. Batocera then sends Esc, and others a signal."""

    def tick(self, frame: Input) -> Input:
        if Key.ESCAPE in frame.keys and self.machine.power_off:
            self.machine.power_off()
            return frame.idle()
        leaving = Key.RETURN in frame.keys and any(map(pyxel.btn, _HOTKEYS))
        return frame.idle() if leaving else frame
