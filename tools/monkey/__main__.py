"""Let a seeded monkey loose on the whole machine, and report what broke and where it has been.

It uses mouse, touch, keys and stick, with and without an aim. Its network is loopback only.
The exit status is 1 after any fault: an exception, a screen without a way out, a stalled table,
an illegal saved record, a move that was not saved, a move that follows from held keys,
mashing or grazing alone, or growing memory.
"""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.monkey.soak import Soak
from tools.monkey.stints import plan


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m tools.monkey", description=__doc__)
    add = parser.add_argument
    add("--frames", metavar="N", type=_positive, default=200_000, help="default: %(default)s")
    add("--seed", metavar="N", type=int, default=1, help="default: %(default)s")
    add("--stint", metavar="N", type=int, help="run only this stint, as a fault names it")
    add("--draw-every", metavar="N", type=_positive, default=16, help="draw one frame in about N")
    add("--scenes", action="store_true", help="list how often each scene was reached")
    arguments = parser.parse_args(words)
    stints = dict(enumerate(plan(arguments.frames), start=1))
    if arguments.stint is not None:
        if arguments.stint not in stints:
            parser.error(f"{arguments.frames} frames make stints 1 to {len(stints)}")
        stints = {arguments.stint: stints[arguments.stint]}
    with TemporaryDirectory(prefix="dice-st-monkey-", ignore_cleanup_errors=True) as folder:
        began, soak = time.process_time(), Soak(arguments.seed, Path(folder), arguments.draw_every)
        for number, stint in stints.items():
            known = len(soak.faults)
            soak.run(number, *stint)
            for fault in soak.faults[known:]:
                print(f"FAULT with seed {arguments.seed} in {fault}", flush=True)
    print(f"Seed {arguments.seed}: {soak.frames.total():,} frames", end=" ")
    print(f"in {time.process_time() - began:.0f} s of CPU, {len(soak.faults)} faults")
    print("\n".join(_report(soak, arguments.scenes)))
    return 1 if soak.faults else 0


def _report(soak: Soak, every_scene: bool) -> Iterator[str]:
    counts = {f"frames in {kind}": frames for kind, frames in soak.frames.items()}
    counts |= sorted(soak.counts.items())
    counts["saved records replayed"] = sum(disk.records_checked for disk in soak.disks)
    counts["storage faults"] = sum(disk.refusals for disk in soak.disks)
    yield from (f"{count:>12,} {name}" for name, count in counts.items())
    for kind, (early, late) in soak.memory.items():
        changes = zip(early._fields, early, late, strict=True)
        figures = ", ".join(f"{name} {before:,} to {after:,}" for name, before, after in changes)
        yield f"Memory in the {kind}, second quarter to last: {figures}"
    census = soak.census
    yield f"Reached {len(census.visits)} of {len(census.places)} scenes and alerts"
    if every_scene:
        yield from (f"{visits:>12,} {place}" for place, visits in sorted(census.visits.items()))
    yield from (f"  missed: {place}" for place in census.missed)
    yield from (f"  only in a browser, so not counted: {it}" for it in sorted(census.browser_only))


def _positive(word: str) -> int:
    if not (word.isdecimal() and int(word)):
        raise argparse.ArgumentTypeError(f"{word!r} is not a positive whole number")
    return int(word)


if __name__ == "__main__":
    sys.exit(main())
