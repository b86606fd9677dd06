"""Write the game as a static web site."""

import argparse
from pathlib import Path

from game.commands.common import CommandError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write index.html")
    parser.add_argument(
        "--runtime",
        metavar="FOLDER",
        type=Path,
        help="copy Pyxel's web runtime and Pyodide from here, so the site needs no other host",
    )


def run(arguments: argparse.Namespace) -> int:
    from game.export.errors import ExportError
    from game.export.site import INDEX, build_site, write_site

    try:
        site = build_site(arguments.runtime)
        write_site(site, arguments.folder)
    except ExportError as error:
        raise CommandError(str(error)) from None
    runtime = f", and {len(site) - 1} files of the runtime" if arguments.runtime else ""
    print(f"Wrote {arguments.folder / INDEX} ({len(site[INDEX]) / 1000:.0f} kB){runtime}")
    return 0
