"""How long update plus draw takes, for every frame of the circuit. This runs in a browser too."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from game.gem.input import Input
from game.gem.script import TICKS_A_SECOND
from game.host.assembly import assemble
from game.host.devices import Devices
from game.shell.machine import Machine
from game.shell.table.scene import Table
from game.store.storage import Storage
from game.store.store import Store
from tools.circuit import SEED, circuit, no_network
from tools.driver import Driver

LINGER = 5 * TICKS_A_SECOND


class Frame(NamedTuple):
    screen: str
    thinking: bool
    milliseconds: float


class Timed(Driver):
    def __init__(self, machine: Machine, tidy_up: Callable[[], None] = lambda: None) -> None:
        """`tidy_up` is whatever else the host does in every frame."""
        super().__init__(machine)
        self.frames: list[Frame] = []
        self._devices = Devices()
        self._tidy_up = tidy_up

    def frame(self, **happenings: Any) -> None:
        machine, frame = self.machine, Input(self.device, self.x, self.y, **happenings)
        thinking = self._thinking
        began = time.perf_counter()
        self._devices.read()  # for its cost alone
        machine.update(frame)
        machine.draw()
        self._tidy_up()
        milliseconds = (time.perf_counter() - began) * 1000
        backdrop = next(scene for scene in reversed(machine.stage.scenes) if scene.colours())
        owner = backdrop.cartridge.title if hasattr(backdrop, "cartridge") else ""
        kind = "Table" if isinstance(self.top, Table) else type(self.top).__name__
        self.frames.append(
            Frame(f"{owner} {kind}".strip(), thinking or self._thinking, milliseconds)
        )

    @property
    def _thinking(self) -> bool:
        table, stage = self.table, self.machine.stage
        reviewing = type(self.top).__name__ == "ReviewWindow"
        return bool(table and (table.play.thinking or stage.bee or reviewing))


def time_circuit(storage: Storage, tidy_up: Callable[[], None] = lambda: None) -> list[Frame]:
    app = Timed(assemble(Store(storage), no_network, seed=SEED), tidy_up)
    app.machine.go_home()
    for _ in circuit(app):
        app.wait(LINGER)
    return app.frames
