"""Solve both games, and write the tables that they ship with: python -m tools.solve [NAME...]"""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.cartridges.chigg.ai import chances as chigg
from game.cartridges.five_thousand.ai import chances as five_thousand
from game.cartridges.five_thousand.rules.house import SOLVED, HouseRules
from game.core.solved import Row, pack
from tools import solve_chigg, solve_five_thousand


def _solve_five_thousand(house: HouseRules) -> list[Row]:
    return solve_five_thousand.solution(house).rows()


TABLES: dict[str, tuple[Path, Callable[[], list[Row]]]] = {
    "chigg": (chigg.PATH, solve_chigg.solve),
    **{
        name: (five_thousand.path_of(house), partial(_solve_five_thousand, house))
        for house, name in SOLVED.items()
    },
}


def main(argv: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition(":")[0])
    parser.add_argument("names", nargs="*", help=f"of {', '.join(TABLES)} (default: all)")
    names = parser.parse_args(argv).names or TABLES
    if unknown := [name for name in names if name not in TABLES]:
        parser.error(f"there is no table '{unknown[0]}', only {', '.join(TABLES)}")
    for path, build in map(TABLES.__getitem__, names):
        began = time.process_time()
        size = path.write_bytes(pack(build()))
        print(f"{path}: {size} bytes in {time.process_time() - began:.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
