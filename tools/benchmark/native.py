"""The circuit and Megaball, each timed in a process of its own, without a window."""

import multiprocessing
import os
import random
import runpy
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import pyxel

from game.host.assembly import assemble
from game.host.desktop.connector import Connector
from game.host.desktop.files import FileStorage
from game.host.garbage import collect_garbage
from game.link.network import Network
from game.store.storage import Storage
from game.store.store import Store
from tools.benchmark.frames import LINGER, Frame, Timed, time_circuit
from tools.circuit import SEED
from tools.driver import open_headless

T = TypeVar("T")

MEGABALL = Path(pyxel.__file__).parent / "examples" / "apps" / "megaball.pyxapp"
MEGABALL_FRAMES, ATTRACT_FRAMES = 3_000, 12_000
ARROWS = (pyxel.KEY_LEFT, pyxel.KEY_RIGHT, pyxel.KEY_UP, pyxel.KEY_DOWN)


def steadiest(runs: int, *measures: Callable[[], list[Frame]]) -> list[list[Frame]]:
    """Each frame's least time. Every run is a fresh process, so first-time costs stay in.

    The measures take turns, since a shared machine's speed drifts.
    """
    rounds = [[_in_fresh_process(measure) for measure in measures] for _ in range(runs)]
    return [list(map(_quickest, *repeats)) for repeats in zip(*rounds, strict=True)]


def _quickest(*same: Frame) -> Frame:
    return min(same, key=lambda frame: frame.milliseconds)


def circuit_frames() -> list[Frame]:
    """The circuit, and then the screens that a browser's circuit cannot have."""
    open_headless()
    with tempfile.TemporaryDirectory() as folder:
        storage = FileStorage(Path(folder))
        return (
            time_circuit(storage, collect_garbage) + _player_list(storage) + _attract_loop(storage)
        )


def _loopback() -> Network:
    from game.host.desktop.network import INTERFACE_VARIABLE, DesktopNetwork

    os.environ[INTERFACE_VARIABLE] = "127.0.0.1"
    return DesktopNetwork(site=dict)


def _player_list(storage: Storage) -> list[Frame]:
    machine = assemble(Store(storage), Connector(_loopback), seed=SEED)
    machine.open_title(machine.cartridges["chigg"])
    app = Timed(machine, collect_garbage)
    app.use("start", "new-game", "more", "network", "duel")
    app.until(lambda: "Network Game" in app.text)
    app.wait(LINGER)
    app.use("cancel")
    return app.frames


def _attract_loop(storage: Storage) -> list[Frame]:
    from game.host.kiosk.assembly import assemble_kiosk
    from game.host.kiosk.config import Config

    attendant = assemble_kiosk(storage, Config(), seed=SEED)
    attendant.open_up()
    app = Timed(attendant.machine, collect_garbage)
    app.wait(ATTRACT_FRAMES)
    return [frame._replace(screen="Attract loop") for frame in app.frames]


def megaball_frames() -> list[Frame]:
    """Megaball in play, with arrow keys pressed at random."""
    frames: list[Frame] = []
    init, chance = pyxel.init, random.Random(1)

    def run(update: Callable[[], None], draw: Callable[[], None]) -> None:
        game = update.__self__.game  # type: ignore[attr-defined]
        while len(frames) < MEGABALL_FRAMES:
            if game.main_menu.is_visible:
                game.start_game()
            pyxel.set_btn(chance.choice(ARROWS), chance.random() < 0.5)
            began = time.perf_counter()
            update()
            draw()
            frames.append(Frame("Megaball", False, (time.perf_counter() - began) * 1000))

    def init_headless(width: int, height: int, **_: Any) -> None:
        init(width, height, headless=True, fps=10_000)
        os.chdir(sys.path[0])

    os.environ["SDL_AUDIODRIVER"] = "dummy"
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(MEGABALL) as app:
        app.extractall(folder)
        main = next(Path(folder).rglob("main.py"))
        sys.path.insert(0, str(main.parent))
        del sys.modules["game"]  # Megaball has a module of that name too
        vars(pyxel).update(init=init_headless, run=run)
        runpy.run_path(str(main))
    return frames


def _in_fresh_process(work: Callable[[], T]) -> T:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        result = pool.apply(work)
        pool.close()
        pool.join()  # not terminate: SDL swallows the signal
        return result
