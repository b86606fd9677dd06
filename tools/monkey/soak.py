"""Runs stints, and keeps what was seen in them."""

import gc
import random
import traceback
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from tools.driver import open_headless
from tools.monkey import memory
from tools.monkey.census import Census
from tools.monkey.disk import Disk
from tools.monkey.faults import FaultError, swallowed_errors
from tools.monkey.rig import Bench, TimeUpError
from tools.monkey.stints import Kind, change_device

MEMORY_SAMPLES = 16
FEWEST_SAMPLES = 8


class Soak:
    def __init__(self, seed: int, folder: Path, draw_every: int) -> None:
        open_headless()
        self.census = Census()
        self.counts: Counter[str] = Counter()
        self.frames: Counter[str] = Counter()
        self.memory: dict[str, tuple[memory.Sample, memory.Sample]] = {}
        self.faults: list[str] = []
        self.disks = [Disk(folder / name) for name in ("first", "second")]
        self._seed = seed
        self._draw_every = draw_every

    def run(self, number: int, kind: Kind, frames: int) -> None:
        """A fault ends its stint, and is added to `faults`."""
        try:
            self._run(number, kind, frames)
        finally:  # the frames took the collector over, as a host's do
            gc.unfreeze()
            gc.collect()
            gc.enable()

    def _run(self, number: int, kind: Kind, frames: int) -> None:
        chance = random.Random(f"{self._seed} {number}")
        samples: list[memory.Sample] = []
        with swallowed_errors() as swallowed, self.census.tracing():
            bench = Bench(chance, self.census, self.counts, swallowed, frames, self._draw_every)
            try:
                with bench.loopback.fenced(chance), suppress(TimeUpError):
                    self._play(bench, kind, samples)
                self._judge_memory(kind, samples)
            except Exception as error:
                place = f"stint {number} ({kind.name}), frame {frames - bench.frames_left}"
                self.faults.append(f"{place}: {_describe(error, bench)}")
        self.frames[kind.name] += frames - bench.frames_left

    def _play(self, bench: Bench, kind: Kind, samples: list[memory.Sample]) -> NoReturn:
        chance, frames = bench.chance, bench.frames_left
        for make, disk in zip(kind.rigs, self.disks, strict=False):
            disk.format(chance)
            bench.rigs.append(make(bench, disk))
            change_device(bench.rigs[-1])
        habits, weights = list(kind.habits), list(kind.habits.values())
        while True:
            rig = chance.choice(bench.rigs)
            chance.choices(habits, weights)[0](rig)
            if rig.switched_off and not kind.marathon:
                rig.restart()
            if kind.marathon and 1 - bench.frames_left / frames > len(samples) / MEMORY_SAMPLES:
                samples.append(memory.sample())

    def _judge_memory(self, kind: Kind, samples: list[memory.Sample]) -> None:
        if len(samples) >= FEWEST_SAMPLES:
            self.memory[kind.name] = memory.floors(samples)
            if leaks := memory.leaks(*self.memory[kind.name]):
                raise FaultError(f"memory is not flat: {', '.join(leaks)}")


def _describe(error: Exception, bench: Bench) -> str:
    lines = [f"{error}"]
    for rig in bench.rigs:
        scenes = " > ".join(map(bench.census.name_of, rig.machine.stage.scenes))
        lines += [f"  On stage: {scenes}", "  The last inputs:"]
        for frame in rig.inputs:
            events = (f"{name}={value!r:.60}" for name, value in frame._asdict().items() if value)
            lines.append(f"    {' '.join(events)}")
    return "\n".join([*lines, "".join(traceback.format_exception(error.__cause__ or error))])
