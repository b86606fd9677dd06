"""Whether memory stays flat while one machine runs on and on."""

import gc
import mmap
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.core.match import Match
from game.gem.scenes.scene import Scene

MEGABYTE = 2**20


class Sample(NamedTuple):
    resident_mb: float
    blocks: int
    """Python's own allocations."""
    scenes: int
    matches: int


ALLOWED_GROWTH = Sample(resident_mb=8, blocks=40_000, scenes=8, matches=8)
"""Caches go on filling for a while, and a hall of fame has every right to grow."""


def sample() -> Sample:
    gc.collect()
    kinds = Counter(map(type, gc.get_objects()))
    scenes = sum(count for kind, count in kinds.items() if issubclass(kind, Scene))
    resident = round(_resident_bytes() / MEGABYTE, 1)
    return Sample(resident, sys.getallocatedblocks(), scenes, kinds[Match])


def floors(samples: Sequence[Sample]) -> tuple[Sample, Sample]:
    """The least that was in use in the second quarter and in the last. The first is for warming."""
    quarter = len(samples) // 4
    early, late = samples[quarter : 2 * quarter], samples[-quarter:]
    return Sample(*map(min, *early)), Sample(*map(min, *late))


def leaks(early: Sample, late: Sample) -> list[str]:
    return [
        f"{name} grew from {before} to {after}"
        for name, before, after, most in zip(
            Sample._fields, early, late, ALLOWED_GROWTH, strict=True
        )
        if after - before > most
    ]


def _resident_bytes() -> int:
    """0 where there is no /proc."""
    status = Path("/proc/self/statm")
    return int(status.read_text().split()[1]) * mmap.PAGESIZE if status.exists() else 0
