"""Build a release: the wheel, the web site, the .pyxapp, and a program for this system."""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from game import __version__
from game.export import ExportError
from game.export.handheld import write_pyxapp
from game.export.site import build_site, write_site
from tools.release.program import NAME, archive, freeze

_PROJECT = Path(__file__).resolve().parents[2]


def build(folder: Path) -> list[Path]:
    """Other files in the folder are left alone."""
    stem = folder / f"{NAME}-{__version__}"
    write_site(build_site(), site := folder / "site")
    web = Path(shutil.make_archive(f"{stem}-web", "zip", site))
    with TemporaryDirectory() as scratch:
        hatchling = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "-d", scratch]
        subprocess.run(hatchling, cwd=_PROJECT, check=True, stdout=subprocess.DEVNULL)
        wheel = Path(shutil.copy(next(Path(scratch).glob("*.whl")), folder))
        program = archive(freeze(wheel, Path(scratch)), stem)
    return [wheel, site, web, write_pyxapp(folder), program]


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.release", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default="dist", help="default: dist")
    try:
        print(*build(parser.parse_args(words).folder.absolute()), sep="\n")
    except (ExportError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The release was not built: {error}")


if __name__ == "__main__":
    main()
