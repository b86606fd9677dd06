"""The kiosk's frame loop. It ends for a signal or the exit code, and for nothing else."""

import faulthandler
import logging
import os
import signal
import time
from collections import deque
from dataclasses import replace
from pathlib import Path

import pyxel

from game import __version__
from game.gem.input import Device
from game.gem.script import TICKS_A_SECOND
from game.host.assembly import SCANLINES
from game.host.desktop.files import FileStorage
from game.host.desktop.host import Launch
from game.host.desktop.window import open_window
from game.host.devices import Devices
from game.host.garbage import collect_garbage
from game.host.kiosk import config, keys, lockdown, renewal
from game.host.kiosk.assembly import assemble_kiosk
from game.host.kiosk.config import Config, ConfigError
from game.host.kiosk.logbook import open_log
from game.host.screen import load_art

log = logging.getLogger(__name__)

LAST_CONFIG = "DICE_ST_LAST_CONFIG"
"""The variable in which a process hands the text of its configuration to the next."""
MOST_ERRORS, ERROR_SPAN = 3, 60
"""This many errors within this many seconds call for a fresh process."""
HUNG_SECONDS = 300


class KioskHost:
    def __init__(self, launch: Launch, config_file: Path | None) -> None:
        """Raises ConfigError, before any window opens."""
        self._born = time.monotonic()
        self._folder = Path.cwd()
        path = config_file or config.find(launch.data_folder)
        self._config_text, mistake = _usable_text(path)
        self._config = _overridden(config.parse(self._config_text), launch)
        open_log(launch.data_folder)
        if mistake:
            log.error("Keeping the last configuration. %s", mistake)
        self._summary = f"{path or 'no configuration'}, {self._config.house.credits} play"
        lockdown.prepare()
        open_window(launch.scale, fullscreen=True)
        load_art()
        if not lockdown.lock_down():
            log.warning("Pyxel's shortcuts and the close button cannot be blocked on this system")
        if self._config.scanlines:
            pyxel.screen_mode(SCANLINES)
        self._running = True
        for number in (signal.SIGTERM, signal.SIGINT):  # Pyxel has just set its own
            signal.signal(number, self._on_signal)
        self._devices = Devices(keys.bindings(self._config.key_map))
        self._devices.pointer = Device.TOUCH if self._config.house.touch_screen else Device.MOUSE
        self._exit_code = keys.ExitCode(self._config.exit_code)
        self._errors: deque[float] = deque(maxlen=MOST_ERRORS)
        storage = FileStorage(launch.data_folder)
        self.attendant = assemble_kiosk(
            storage, self._config, launch.connect, launch.extras(), launch.seed
        )
        self.machine = self.attendant.machine

    def run(self) -> None:
        log.info("Started dice-st %s as process %d (%s)", __version__, os.getpid(), self._summary)
        step = self.attendant.open_up
        while self._running:
            try:
                step()
            except SystemExit:
                raise
            except BaseException:  # Pyxel's own panics are not Exceptions
                self._survive()
            step = self._frame
        faulthandler.cancel_dump_traceback_later()
        lockdown.unlock()
        log.info("Stopped")

    def _frame(self) -> None:
        if pyxel.frame_count % TICKS_A_SECOND == 0:
            # A driver can hang where no exception reaches. Dying lets the service manager help.
            faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True)
        pyxel.flip()  # first, so that a frame which raises is not read twice
        self.machine.update(self._devices.read())
        self.machine.draw()
        collect_garbage()
        if self._exit_code.completed_by(self._devices.pressed):
            log.info("The exit code was entered")
            self._running = False
        periods = (time.monotonic() - self._born) / (self._config.restart_hours * config.AN_HOUR)
        if renewal.is_due(periods, self.attendant):
            self._restart("as scheduled")

    def _on_signal(self, number: int, frame: object) -> None:
        self._running = False

    def _survive(self) -> None:
        log.exception("Unexpected error")
        self._errors.append(now := time.monotonic())
        try:
            self.attendant.crash()
        except Exception:
            log.exception("Another, while clearing up")
            self._restart("to recover")
        if len(self._errors) == MOST_ERRORS and now - self._errors[0] < ERROR_SPAN:
            self._restart("after repeated errors")

    def _restart(self, reason: str) -> None:
        # A signal that came from here on would be lost with this process, so it must end it.
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        if not self._running:
            return
        log.info("Restarting %s", reason)
        handed_on = self._config_text.encode("ascii", "replace").decode()  # fit for any locale
        try:
            renewal.replace_process(self._folder, os.environ | {LAST_CONFIG: handed_on})
        except OSError as error:
            log.error("Cannot restart: %s", error)
            raise SystemExit(1) from None


def _usable_text(path: Path | None) -> tuple[str, str]:
    """The configuration to run on, and the mistake in the file if it is not the file's.

    A mistake that was made while the kiosk ran must not leave it dark in the night.
    """
    try:
        text = config.read_text(path) if path else ""
        config.parse(text)
    except ConfigError as error:
        if LAST_CONFIG not in os.environ:
            raise ConfigError(f"{path}: {error}") from None
        return os.environ[LAST_CONFIG], f"{path}: {error}"
    return text, ""


def _overridden(chosen: Config, launch: Launch) -> Config:
    if launch.join and not chosen.network:
        raise ConfigError("dice-st: --join needs network = true in the kiosk's configuration")
    if launch.cartridge:
        chosen = replace(chosen, cartridges=(launch.cartridge,))
    if launch.mute:
        chosen = replace(chosen, house=replace(chosen.house, volume=0))
    return chosen
