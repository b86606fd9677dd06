"""What the drive's window and the hall of fame cost, with a real folder of many games."""

import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from game.accessories.fame.gallery import Gallery
from game.host.desktop.files import FileStorage
from tools.driver import Driver

GAMES = 10_000
_RECORD = "dice-st 2\ngame 5000\nplayer Ann\nplayer Ben\n# id {:012x}\nroll 1 2 3 4 6\nresign 2\n"


def measure(games: int = GAMES) -> dict[str, tuple[int, float]]:
    """The busy frames and the milliseconds of CPU. Each opening is on a machine just started."""
    with TemporaryDirectory(prefix="dice-st-drive-", ignore_cleanup_errors=True) as name:
        (folder := Path(name, "games")).mkdir()
        for number in range(1, games + 1):
            (folder / f"5000-{number:05}.txt").write_text(_RECORD.format(number))
        return {
            f"{what}, {when}": opening(Driver.assembled(storage=FileStorage(Path(name))))
            for what, opening in (("drive", _drive), ("hall", _hall))
            for when in ("the first time", "again")
        }


def _drive(app: Driver) -> tuple[int, float]:
    return _cost(app, "drive", lambda: app.machine.stage.bee)


def _hall(app: Driver) -> tuple[int, float]:
    def is_counting() -> bool:
        return isinstance(app.top, Gallery) and app.top.fame.chore.busy

    return _cost(app, "hall-of-fame", is_counting)


def _cost(app: Driver, icon: str, is_busy: Callable[[], bool]) -> tuple[int, float]:
    app.frame()
    began, frames = time.process_time(), 0
    app.use(icon)
    app.until(is_busy)
    while is_busy():
        app.frame()
        frames += 1
    return frames, (time.process_time() - began) * 1000
