"""Build assets.pyxres, every sprites.py and the two fonts from the sources in tools/art/.

    python tools/build_assets.py            write whatever is out of date
    python tools/build_assets.py --check    only name it, and fail if there is any

The pictures in tools/art/NAME/ become constants in the sprites.py of the package called NAME,
wherever that lies under game/. A *.txt source holds grids, one character a pixel:

    ; A comment. A heading names the grids under it, which stand side by side.
    = COIN_1 COIN_2
    .33.  .3.
    3-a#  3a#
    .##.  .#.

`0` to `9` and `a` to `f` are palette indices, `-` is white (0), `#` is black (f), and `.` is not
drawn. Numbered names come out as one tuple in the order of their numbers: COIN[0] is COIN_1.
Names with a word after a dot come out as one dict: EYES["shut"] is EYES.shut.

A *.py source is for pictures best made by a program. Its `sprites()` returns a dict of names to
`tools.assets.picture.Picture`. Modules whose names start with an underscore are left alone.

tools/art/fonts/ is described in tools/assets/fonts.py, and the Tour's rooms in paintings.py beside
it. A new picture can move all the others, so commit every file that a build writes.
"""

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tools.assets.build import outdated, write_whole  # noqa: E402
from tools.assets.picture import ArtError  # noqa: E402


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--check", action="store_true", help="write nothing")
    only_check = parser.parse_args().check
    try:
        files = outdated(ROOT)
    except ArtError as error:
        print(error, file=sys.stderr)
        return 1
    for path, content in files.items():
        if not only_check:
            write_whole(path, content)
        print("out of date:" if only_check else "wrote", path.relative_to(ROOT))
    return 1 if only_check and files else 0


if __name__ == "__main__":
    sys.exit(main())
