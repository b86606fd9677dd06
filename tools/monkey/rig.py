"""Machines on a test bench. They run in step, and each is checked after every frame."""

import random
from collections import Counter, deque
from dataclasses import dataclass, field
from typing import Any

from game.accessories.daily.challenge import DailyMode
from game.core.header import Header
from game.core.match import Step
from game.gem.input import Input
from game.gem.scenes.scene import Scene
from game.host.assembly import assemble
from game.host.desktop.recorder import Recorder
from game.host.garbage import collect_garbage
from game.shell.desktop import Desktop
from game.shell.machine import Machine
from game.shell.table.scene import Table
from game.store.store import Store
from tools.driver import Driver
from tools.monkey.census import Census
from tools.monkey.disk import Disk
from tools.monkey.faults import FaultError
from tools.monkey.loopback import FencedNetwork, Loopback

DEEPEST_STAGE = 12
REMEMBERED_INPUTS = 8


class TimeUpError(Exception):
    """The bench has had all its frames."""


@dataclass
class Bench:
    chance: random.Random
    census: Census
    counts: Counter[str]
    swallowed: list[BaseException]
    frames_left: int
    draw_every: int
    loopback: Loopback = field(default_factory=Loopback)
    rigs: list["Rig"] = field(default_factory=list)
    tried: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How often each label of each scene has been explored."""

    def step(self, actor: "Rig", frame: Input) -> None:
        """One tick for every machine. All but the actor's are left alone."""
        self.loopback.tick()
        for rig in self.rigs:
            if self.frames_left <= 0:
                raise TimeUpError
            if rig is actor or not rig.asleep:
                self.frames_left -= 1
                rig.advance(frame if rig is actor else Input(rig.device, rig.x, rig.y))
        collect_garbage()
        if self.swallowed:
            raise FaultError("an exception was swallowed") from self.swallowed.pop()


class Rig(Driver):
    def __init__(self, bench: Bench, disk: Disk) -> None:
        self.bench = bench
        self.chance = bench.chance
        self.disk = disk
        self.network: FencedNetwork | None = None
        self.asleep = False
        """It gets no frames, like a laptop with its lid shut."""
        self.switched_off = False
        self.inputs: deque[Input] = deque(maxlen=REMEMBERED_INPUTS)
        self._refusals = disk.refusals
        self._on_stage: list[Scene] = []
        self._audited: tuple[Table[Any], Header, list[Step[Any]]] | None = None
        super().__init__(self._boot())

    @property
    def at_home(self) -> bool:
        return isinstance(self.top, Desktop)

    def restart(self) -> None:
        """In good order after Quit, and otherwise as after a power cut."""
        if self.network and not self.switched_off:
            self.network.unplug()
        if self.network:
            self.network.close()
        self.network, self.switched_off = None, False
        self.machine = self._boot()
        self.bench.counts["restarts"] += 1

    def frame(self, **happenings: Any) -> None:
        frame = Input(self.device, self.x, self.y, **happenings)
        if happenings:
            self.inputs.append(frame)
        self.bench.step(self, frame)

    def advance(self, frame: Input) -> None:
        machine, bench = self.machine, self.bench
        try:
            machine.update(frame)
            changed = machine.stage.scenes != self._on_stage
            if changed or self.chance.random() * bench.draw_every < 1:
                bench.counts["frames drawn"] += 1
                machine.draw()
        except (FaultError, KeyboardInterrupt):
            raise
        except BaseException as error:  # Pyxel's own panics are not Exceptions
            raise FaultError("an exception") from error
        if changed:
            self._count_scenes(machine.stage.scenes)
        if machine.table:
            self._audit(machine.table, excused=self.disk.refusals > self._refusals)
        self._refusals = self.disk.refusals

    def _boot(self) -> Machine:
        chance, folder = self.chance, self.disk.folder
        store = Store(self.disk, most_finished=chance.choice((None, 3)))
        record_to = chance.choice((None, folder / ".record", folder / "no such folder" / "record"))
        extras = [Recorder(record_to)] if record_to else []
        machine = assemble(store, self._connect, extras, chance.getrandbits(32), self._switch_off)
        machine.seeded = chance.random() < 0.1
        machine.go_home()
        return machine

    def _connect(self) -> FencedNetwork:
        self.network = self.network or FencedNetwork(self.bench.loopback)
        return self.network

    def _switch_off(self) -> None:
        self.switched_off = True

    def _count_scenes(self, scenes: list[Scene]) -> None:
        for scene in set(scenes).difference(self._on_stage):
            self.bench.census.visit(scene)
        self._on_stage = list(scenes)
        if len(scenes) > DEEPEST_STAGE:
            raise FaultError("scenes pile up")
        keys = [control.key for control in scenes[-1].account().controls]
        if len(set(keys)) < len(keys):
            raise FaultError(f"two controls share a key: {keys}")

    def _audit(self, table: Table[Any], excused: bool) -> None:
        """By the end of the frame that changes a match, it is on the disk, or the disk refused."""
        match, before = table.match, self._audited
        self._audited = (table, match.header, match.steps[-1:])
        same_table = before and before[0] is table
        if before and same_table and before[1] is match.header and _same(before[2], match.steps):
            return
        # Other modes keep their games in their own ways, and an old game is not kept again.
        if match.over and same_table:
            self.bench.counts[f"games ended under {type(table.play.mode).__name__}"] += 1
            if isinstance(table.play.mode, DailyMode):
                return
        elif match.over or not table.play.mode.resumable:
            return
        if not (excused or self.disk.holds(match)):
            raise FaultError("a move is on the table, but not on the disk")


def _same(last: list[Step[Any]], steps: list[Step[Any]]) -> bool:
    return last[0] is steps[-1] if last and steps else not (last or steps)
