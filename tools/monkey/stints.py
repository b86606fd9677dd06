"""A run is a row of stints. Each has its own seed and empty data folders, so it can run alone."""

from collections.abc import Callable, Iterator, Mapping
from itertools import cycle
from typing import NamedTuple

from game.gem.input import Device
from tools.monkey import accidents, duels, errands, kiosk, noise, parties, steering
from tools.monkey.kiosk import KioskRig
from tools.monkey.rig import Rig

SHORT_STINT = 10_000
MARATHON_SHARE = 0.2

Habits = Mapping[Callable[[Rig], object], float]
"""What the monkey may do next, and how likely each is."""


def change_device(rig: Rig) -> None:
    rig.device = rig.chance.choice(list(Device))


def idle(rig: Rig) -> None:
    rig.wait(rig.chance.choice((1, 5, 30, 30, 120, 400)))


def change_disk_health(rig: Rig) -> None:
    rig.disk.failure_rate = rig.chance.choice((0, 0, 0, 0.3, 1))


def damage_a_file(rig: Rig) -> None:
    rig.disk.damage()
    rig.bench.counts["files damaged"] += 1


def restart(rig: Rig) -> None:
    rig.restart()


VISITOR: Habits = {
    noise.bash: 25,
    steering.explore: 60,
    change_device: 8,
    idle: 8,
    errands.leave: 3,
    errands.start_game: 1,
    errands.play_on: 2,
    errands.ask_the_coach: 2,
    errands.rummage: 4,
    steering.drag: 3,
    steering.use_the_panel: 6,
    accidents.hold_a_key: 0.5,
    accidents.mash: 0.5,
    accidents.graze: 0.5,
}
OWNER: Habits = {**VISITOR, errands.load_late_game: 1.5, parties.hold_a_party: 0.5}
PASSER_BY: Habits = {
    **VISITOR,
    kiosk.insert_coin: 0.5,
    kiosk.walk_away: 1.5,
    kiosk.crash: 0.3,
    kiosk.service: 0.7,
}
MISHAPS: Habits = {change_disk_health: 2, damage_a_file: 6, restart: 2}
RIVALS: Habits = {**VISITOR, duels.meet: 6, duels.duel: 10, duels.break_link: 10, restart: 0.5}


class Kind(NamedTuple):
    name: str
    habits: Habits
    rigs: tuple[type[Rig], ...] = (Rig,)
    marathon: bool = False
    """One machine that is never restarted, and whose memory is watched."""


SHORT_KINDS = (
    Kind("desktop", {**OWNER, restart: 0.5}),
    Kind("mishaps", {**OWNER, **MISHAPS}),
    Kind("network", RIVALS, (Rig, Rig)),
    Kind("kiosk", {**PASSER_BY, restart: 0.5}, (KioskRig,)),
    Kind("kiosk mishaps", {**PASSER_BY, **MISHAPS}, (KioskRig,)),
    Kind("kiosk network", {**PASSER_BY, **RIVALS}, (KioskRig, Rig)),
)
MARATHONS = (
    Kind("desktop marathon", OWNER, marathon=True),
    Kind("kiosk marathon", PASSER_BY, (KioskRig,), marathon=True),
)


def plan(frames: int) -> Iterator[tuple[Kind, int]]:
    """Each stint, and its frames. The marathons come last, when the caches are warm."""
    marathon = int(frames * MARATHON_SHARE)
    short = frames - marathon * len(MARATHONS)
    length = min(SHORT_STINT, -(-short // len(SHORT_KINDS)))
    for start, kind in zip(range(0, short, length), cycle(SHORT_KINDS), strict=False):
        yield kind, min(length, short - start)
    for kind in MARATHONS:
        yield kind, marathon
