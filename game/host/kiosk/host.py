"""The kiosk's frame loop. It ends for a signal or the exit code, and for nothing else."""

import faulthandler
import logging
import os
import signal
import time
from collections import deque
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

import pyxel

from game import __version__
from game.accessories.kiosk.accessory import Attendant
from game.accessories.kiosk.settings import AN_HOUR, ConfigError
from game.cartridges import rulebooks
from game.core import rule_sets
from game.core.rule_sets import RuleSet
from game.core.rules import VariantError
from game.gem.script import TICKS_A_SECOND
from game.host.desktop import restart
from game.host.desktop.host import Launch, system_languages
from game.host.desktop.rules_file import rules_called
from game.host.desktop.window import open_window
from game.host.garbage import collect_garbage
from game.host.kiosk import config, keys, lockdown
from game.host.kiosk.assembly import assemble_kiosk
from game.host.kiosk.config import Config
from game.host.kiosk.works import ConfigFile, TillStorage, Works
from game.host.screen import load_art
from game.shell import languages

log = logging.getLogger(__name__)

MOST_ERRORS, ERROR_SPAN = 3, 60
"""This many errors within this many seconds call for a fresh process."""
HUNG_SECONDS = 300
_STANDARD_ERROR = 2  # by its number, since `sys.stderr` may be None


class KioskHost:
    def __init__(self, launch: Launch, config_file: Path | None) -> None:
        """Raises ConfigError, before any window opens."""
        self._born = time.monotonic()
        self._folder, letter = launch.folder, restart.inherited()
        self._opens_party = launch.party and not letter
        last = letter.get("config")
        self._file = file = ConfigFile(config_file, launch.data_folder, last)
        self._config = _overridden(config.parse(file.text), launch)
        languages.choose(launch.language, self._config.language, *system_languages())
        open_log(launch.data_folder)
        if file.mistake:
            log.error("Keeping the last configuration. %s", file.mistake)
        self._rules = launch.rules or _rules(self._config, file.path, letter.get("rules"))
        file.keep_copy()
        source = file.path if file.text else "no configuration"
        self._summary = f"{source}, {self._config.credits} play"
        lockdown.prepare()
        open_window(launch.scale, fullscreen=True)
        coins = lockdown.relieve(letter.get("watch", []), _coin_codes(self._config.key_map))
        if not lockdown.lock_down():
            log.warning("Pyxel's shortcuts and the close button cannot be blocked on this system")
        load_art()
        self._running = True
        for number in (signal.SIGTERM, signal.SIGINT):  # Pyxel has just set its own
            signal.signal(number, self._on_signal)
        self._works = Works(file)
        self._errors: deque[float] = deque(maxlen=MOST_ERRORS)
        storage, unsaved = TillStorage(launch.data_folder), letter.get("till")
        self.attendant = assemble_kiosk(
            storage,
            self._config,
            launch.connect,
            launch.extras,
            launch.seed,
            self._works,
            unsaved,
        )
        self.machine = self.attendant.machine
        self.machine.play_by(self._rules)
        if coins:
            self.attendant.till.take(coins)

    def run(self) -> None:
        log.info("Started dice-st %s as process %d (%s)", __version__, os.getpid(), self._summary)
        step = self._open_up
        while self._running:
            try:
                step()
            except SystemExit:
                raise
            except BaseException:  # Pyxel's own panics are not Exceptions
                self._survive()
            step = self._frame
        self.attendant.till.save()
        faulthandler.cancel_dump_traceback_later()
        lockdown.unlock()
        log.info("Stopped")

    def _open_up(self) -> None:
        self.attendant.open_up()
        if self._opens_party:
            self.attendant.open_party()

    def _frame(self) -> None:
        if pyxel.frame_count % TICKS_A_SECOND == 0:
            # A driver can hang where no exception reaches. Dying lets the service manager help.
            faulthandler.dump_traceback_later(HUNG_SECONDS, file=_STANDARD_ERROR, exit=True)
        pyxel.flip()  # first, so that a frame which raises is not read twice
        self.machine.update(self._works.read())
        self.machine.draw()
        collect_garbage()
        if self._works.exit_asked:
            log.info("The exit code was entered")
            self._running = False
        periods = (time.monotonic() - self._born) / (self._config.restart_hours * AN_HOUR)
        if restart_is_due(periods, self.attendant):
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
        faulthandler.cancel_dump_traceback_later()
        unsaved = self.attendant.till.unsaved
        watcher = lockdown.post_watch(_coin_codes(self._works.key_map))
        rules = rule_sets.file_text(self._rules)
        letter = restart.letter(config=self._file.text, rules=rules, till=unsaved, watch=watcher)
        try:
            restart.replace_process(self._folder, os.environ | letter, keeping=watcher[1:])
        except OSError as error:
            log.error("Cannot restart: %s", error)
            raise SystemExit(1) from None


def _coin_codes(key_map: keys.KeyMap) -> set[int]:
    return {code for name in key_map["coin"] for code in keys.codes_of(name)}


def _rules(chosen: Config, config_file: Path, handed_on: str | None) -> RuleSet:
    """A file that was spoilt while the kiosk ran must not leave it dark in the night."""
    try:
        return rules_called(chosen.rules, config_file.parent)
    except VariantError as error:
        if handed_on is None:
            raise ConfigError(f"{config_file}: rules = {error}") from None
        log.error("Keeping the last rules. %s", error)
        return rule_sets.from_file(handed_on, "", rulebooks())


def _overridden(chosen: Config, launch: Launch) -> Config:
    if (launch.join or launch.party) and not chosen.network:
        flag = "--join" if launch.join else "--party"
        raise ConfigError(f"dice-st: {flag} needs network = true in the kiosk's configuration")
    if launch.cartridge:
        chosen.cartridges = (launch.cartridge,)
    if launch.mute:
        chosen.volume = 0
    return chosen


OVERDUE, LAST_CALL = 1.5, 2.5
"""In periods, which are a day at most: 36 and 60 hours."""


def restart_is_due(periods: float, attendant: Attendant) -> bool:
    """Pyxel's frame clock halves its rate after 75 hours, so the process replaces itself.

    The older it is, the less it waits for. A game that it interrupts is resumed.
    """
    if periods >= LAST_CALL:
        return True
    if periods >= OVERDUE:
        return attendant.between_games
    return periods >= 1 and attendant.deserted


LOG_NAME = "kiosk.log"
MOST_LOG_BYTES = 250_000
"""In each of its two files."""


def open_log(folder: Path) -> logging.Handler:
    """Libraries' warnings go there too. What the disk refuses goes to standard error."""
    path = folder / LOG_NAME
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if path.is_fifo():  # opening it would wait for ever
            path = Path(os.devnull)
    handler = RotatingFileHandler(
        path,
        maxBytes=MOST_LOG_BYTES,
        backupCount=1,
        encoding="utf-8",
        errors="backslashreplace",
        delay=True,
    )
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.getLogger().addHandler(handler)
    logging.getLogger(__package__).setLevel(logging.INFO)
    return handler
