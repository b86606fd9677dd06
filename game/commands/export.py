"""Write the game as a static web site, or for a handheld."""

import argparse
from pathlib import Path

from game.export.handheld import write_port, write_pyxapp
from game.export.runtime import FOLDER
from game.export.site import INDEX, build_site, write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument(
        "--runtime",
        metavar="FOLDER",
        type=Path,
        help="copy Pyxel's web runtime and Pyodide from here, so the site needs no other host",
    )
    kind.add_argument(
        "--pyxapp", action="store_true", help="write dice-st.pyxapp, for `pyxel play` and handhelds"
    )
    kind.add_argument(
        "--portmaster", action="store_true", help="write a PortMaster port, as DIR/dicest"
    )


def run(arguments: argparse.Namespace) -> int:
    folder = arguments.folder
    if arguments.pyxapp:
        print(f"Wrote {write_pyxapp(folder)}")
    elif arguments.portmaster:
        print(f"Wrote {write_port(folder)}")
    else:
        write_site(site := build_site(arguments.runtime), folder)
        copied = sum(name.startswith(FOLDER) for name in site)
        more = f", and {copied} files of the runtime" if copied else ""
        print(f"Wrote {folder / INDEX} ({len(site[INDEX]) / 1000:.0f} kB){more}")
    return 0
