"""Measure the game against its speed goals, on Linux.

    python -m tools.benchmark [start] [frames] [browser] [replay] [drive] [pace]

`start` needs a display, and `browser` needs DICE_ST_RUNTIME.
"""

import argparse
import os
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from game.cartridges import games
from game.gem.input import Device
from tools.benchmark import drive, native, pace
from tools.benchmark.frames import Frame
from tools.benchmark.replay import LONGEST, replay_cost
from tools.benchmark.start import starts

RUNS, FRAME_RUNS, STARTS = 3, 7, 21
_A_FRAME = 16.6
SHORTEST_SCREEN = 50
"""Frames. A screen that the circuit only passes through has no 99th percentile."""


def main() -> None:
    every = (_start, _frames, _browser, _replay, _drive, _pace)
    parts = {each.__name__[1:]: each for each in every}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("part", nargs="*", choices=[*parts, []])
    for name in parser.parse_args().part or parts:
        print(f"\n{name}")
        parts[name]()


def _judge(what: str, value: float, goal: float, unit: str) -> None:
    print(f"  {what}: {value:.2f} {unit} (goal {goal}: {'met' if value <= goal else 'MISSED'})")


def _start() -> None:
    if not os.environ.get("DISPLAY"):
        print("  skipped: there is no display (try xvfb-run)")
        return
    empty, desktop, table = measured = starts(STARTS)
    for name, start in zip(("empty window", "desktop", "table of ten"), measured, strict=True):
        times = f"{start.first:5.0f} ms, then {start.second:.0f} ms"
        print(f"  {name:<14}{times} {start.megabytes:6.1f} MB")
    _judge("a desktop that takes a click", desktop.second / empty.second, 1.25, "times")
    _judge("memory at a table", table.megabytes / empty.megabytes, 1.1, "times")


def _frames() -> None:
    theirs, ours = native.steadiest(FRAME_RUNS, native.megaball_frames, native.circuit_frames)
    megaball, screens = median(frame.milliseconds for frame in theirs), _report(ours)
    print(f"  Megaball's median: {megaball:.3f} ms")
    tables = [
        median(times)
        for (name, thinking), times in screens.items()
        if "Table" in name and not thinking
    ]
    _judge("a table's median", max(tables) / megaball, 1, "times")
    for thinking, goal in ((False, 1), (True, 2)):
        worst = max(_p99(times) for (_, busy), times in screens.items() if busy == thinking)
        _judge(f"99th percentile, {'' if thinking else 'nobody '}thinking", worst, goal, "ms")
    _judge("worst frame", max(frame.milliseconds for frame in ours), _A_FRAME, "ms")


def _browser() -> None:
    if not (runtime := os.environ.get("DICE_ST_RUNTIME")):
        print("  skipped: DICE_ST_RUNTIME is not set")
        return
    from tools.benchmark.browser import Visit, browser_frames, visits

    runs = [visits(Path(runtime)) for _ in range(RUNS)]
    best = {name: Visit(*map(min, *(run[name] for run in runs))) for name in runs[0]}
    print(f"  {'':<14}start (ms)  its work  work in a still second")
    for name, visit in best.items():
        print(f"  {name:<14}" + "".join(f"{figure:10.0f}" for figure in visit))
    empty = best.pop("empty page")
    _judge("from the address to the desktop", best["desktop"].start / empty.start, 1.15, "times")
    _judge("the same on a return", best["return"].start / empty.start, 1.15, "times")
    _judge("a still screen", max(each.still for each in best.values()) / empty.still, 1, "times")

    (frames,) = native.steadiest(RUNS, partial(browser_frames, Path(runtime)))
    _judge("99th percentile", max(map(_p99, _report(frames).values())), 5, "ms")
    _judge("worst frame", max(frame.milliseconds for frame in frames), _A_FRAME, "ms")


def _replay() -> None:
    short, long = (replay_cost(turns, RUNS) for turns in (LONGEST // 10, LONGEST))
    for size, (milliseconds, megabytes) in (("100 kB", short), ("1 MB", long)):
        print(f"  {size:<14}{milliseconds:5.0f} ms {megabytes:6.1f} MB")
    _judge("time", long[0] / short[0], 10, "times")
    _judge("memory", long[1] / short[1], 10, "times")


def _drive() -> None:
    costs = drive.measure()
    for name, (frames, milliseconds) in costs.items():
        print(f"  {name:<24}{frames:5} busy frames {milliseconds:6.0f} ms of CPU")
    _judge("the drive, again", costs["drive, again"][0], costs["hall, again"][0], "frames")


def _pace() -> None:
    figures = pace.measure()
    _judge("waiting, in a round against Bob", figures.idle_seconds, 7.5, "s")
    _judge("skipping his turn", figures.skip_seconds, 0.5, "s")
    _judge("a turn by stick", figures.presses, 5, "presses")
    for game, device in product(games(), (Device.MOUSE, Device.TOUCH, Device.STICK)):
        (new, back), by = pace.ways_in(game, device), f"{game} by {device.name.lower()}"
        goals = pace.most_presses(game, device)
        _judge(f"{by}, a newcomer's way to a roll", new.presses, goals[0], "presses")
        _judge(f"{by}, its fullest dialog", new.controls, pace.MOST_CONTROLS, "controls")
        _judge(f"{by}, coming back", back.presses, goals[1], "presses")
    rounds = pace.round_of_computers()
    _judge("the longest round of Chigg among four computers", max(rounds), 6, "s")


def _report(frames: Sequence[Frame]) -> dict[tuple[str, bool], list[float]]:
    screens = defaultdict(list)
    for frame in frames:
        screens[frame.screen, frame.thinking].append(frame.milliseconds)
    print(f"  {'':<32}frames  median    99th   worst (ms)")
    for (screen, thinking), times in sorted(screens.items()):
        figures = "".join(f"{figure(times):8.3f}" for figure in (median, _p99, max))
        print(f"  {screen + ', thinking' * thinking:<32}{len(times):6}{figures}")
    return {screen: times for screen, times in screens.items() if len(times) >= SHORTEST_SCREEN}


def _p99(times: Sequence[float]) -> float:
    return sorted(times)[int(0.99 * (len(times) - 1))]


if __name__ == "__main__":
    main()
