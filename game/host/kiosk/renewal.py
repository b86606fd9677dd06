"""The process replaces itself, because Pyxel's frame clock halves its rate after 75 hours."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from game.accessories.kiosk.accessory import Attendant

OVERDUE, LAST_CALL = 1.5, 2.5
"""In periods, which are a day at most: 36 and 60 hours."""


def is_due(periods: float, attendant: Attendant) -> bool:
    """The older the process, the less it waits for. A game that it interrupts is resumed."""
    if periods >= LAST_CALL:
        return True
    if periods >= OVERDUE:
        return attendant.between_games
    return periods >= 1 and attendant.deserted


def replace_process(folder: Path, environment: Mapping[str, str]) -> NoReturn:
    """Run the same command again in this folder, under the same process id. Raises OSError."""
    with suppress(OSError):
        os.chdir(folder)
    _close_on_exec()
    sys.stdout.flush()
    os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], environment)


def _close_on_exec() -> None:
    """Or a device that a driver left open would stay busy, and one more would leak each day."""
    with suppress(OSError):
        for path in list(Path("/dev/fd").iterdir()):
            if (descriptor := int(path.name)) > 2:
                with suppress(OSError):
                    os.set_inheritable(descriptor, False)
