"""The desktop host: a window, a data folder, and the frame loop."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyxel

from game.accessories.accessory import Accessory
from game.core.match import Match
from game.host.assembly import assemble, join_network
from game.host.desktop.files import FileStorage
from game.host.desktop.recorder import Recorder
from game.host.devices import Devices
from game.host.garbage import collect_garbage
from game.host.screen import load_art
from game.link.network import Network
from game.shell.machine import Machine
from game.store.store import Store


@dataclass(frozen=True)
class Launch:
    """What the command line asked for. Paths are absolute: Pyxel changes the working directory."""

    data_folder: Path
    connect: Callable[[], Network] | None = None
    join: bool = False
    cartridge: str | None = None
    match: Match[Any] | None = None
    record: Path | None = None
    seed: int | None = None
    scale: int | None = None
    mute: bool = False

    def extras(self) -> list[Accessory]:
        return [Recorder(self.record)] if self.record else []


class DesktopHost:
    def __init__(self, launch: Launch) -> None:
        """The window must be open."""
        load_art()
        self.running = True
        self.devices = Devices()
        store = Store(FileStorage(launch.data_folder))
        self.machine = assemble(store, launch.connect, launch.extras(), launch.seed, self.stop)
        self.machine.speaker.muted = launch.mute
        _start(self.machine, launch)

    def stop(self) -> None:
        self.running = False

    def run(self) -> None:
        # Not `pyxel.run`, which stops while the window is hidden, and the network with it.
        while self.running:
            self.machine.update(self.devices.read())
            self.machine.draw()
            collect_garbage()
            pyxel.flip()


def _start(machine: Machine, launch: Launch) -> None:
    if launch.match:
        machine.open_table(launch.match)
    elif launch.cartridge:
        machine.open_title(machine.cartridges[launch.cartridge])
    else:
        machine.go_home()
    if launch.join:
        join_network(machine, launch.cartridge)
