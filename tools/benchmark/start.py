"""Time to the first picture, and resident memory, in a real window."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import IO, NamedTuple

import game
from tools.circuit import TEN_PLAYERS

# Both programs report at their first two frames, and leave after a second.
_WATCH = """
import os, sys, pyxel
flip = pyxel.flip
def watched_flip():
    flip()
    if pyxel.frame_count <= 2:
        print(flush=True)
    if pyxel.frame_count == 60:
        print(open("/proc/self/statm").read().split()[1], flush=True)
        os._exit(0)
pyxel.flip = watched_flip
"""
EMPTY_WINDOW = """
pyxel.init(320, 200, fps=60, capture_sec=0)
while True:
    pyxel.cls(0)
    pyxel.flip()
"""
GAME = """
from game.cli import main
main()
"""


class Start(NamedTuple):
    first: float
    """Milliseconds to the first picture, which for the game is the bare desktop."""
    second: float
    """To the second, which is whole and takes input."""
    megabytes: float


def starts(runs: int) -> list[Start]:
    """The medians for an empty window, the desktop, and a table of ten. The runs take turns."""
    compileall.compile_dir(Path(game.__file__).parent, quiet=1)  # as installing does
    rounds = [[_start(EMPTY_WINDOW), _start(GAME), _start(GAME, TEN_PLAYERS)] for _ in range(runs)]
    return [Start(*map(median, zip(*same, strict=True))) for same in zip(*rounds, strict=True)]


def _start(program: str, record: str = "") -> Start:
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--data-dir", folder, *(["--load", "-"] if record else [])]
        command = [sys.executable, "-c", _WATCH + program, *flags]
        environment = os.environ | {"SDL_AUDIODRIVER": "dummy"}
        pipe, began = subprocess.PIPE, time.perf_counter()
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as process:
            assert process.stdin and process.stdout
            with process.stdin:
                process.stdin.write(record.encode())
            first, second = (_milliseconds_to_line(process.stdout, began) for _ in range(2))
            pages = int(process.stdout.readline())
    return Start(first, second, pages * os.sysconf("SC_PAGE_SIZE") / 1e6)


def _milliseconds_to_line(output: IO[bytes], began: float) -> float:
    output.readline()
    return (time.perf_counter() - began) * 1000
