"""How `dice-st replay` grows with the length of a record."""

import subprocess
import sys
import time

from game.core.record import MOST_BYTES

HEADER = "game 5000\nplayer Ann\nplayer Ben\n"
LOST_TURN = "roll 1 2 3 4 6\nkeep 1\nroll 2 3 4 6\n"
LONGEST = (MOST_BYTES - len(HEADER)) // len(LOST_TURN)
_REPLAY = """
from game.cli import main
main(["replay", "-"])
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0])
"""


def replay_cost(turns: int, runs: int) -> tuple[float, float]:
    """The least milliseconds, and the peak megabytes, of the whole command."""
    record, costs = (HEADER + LOST_TURN * turns).encode(), []
    for _ in range(runs):
        began = time.perf_counter()
        printed = subprocess.check_output([sys.executable, "-c", _REPLAY], input=record)
        costs.append(((time.perf_counter() - began) * 1000, int(printed.split()[-1]) * 1024 / 1e6))
    return min(costs)
