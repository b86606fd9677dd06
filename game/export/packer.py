"""Run Pyxel's own packaging and HTML export, and print the page that comes of it.

This is a program of its own, because Pyxel's tools print and write into the working directory,
and because parsing every module would hold up the frames of a game that is waiting for a phone.
"""

import contextlib
import io
import sys
import tempfile
import zipfile
from pathlib import Path

from game import __version__, cartridges
from game.export.sources import gather

APP = "dice-st"
ENTRY = "game.host.browser"
_START_SCRIPT = f"""\
# title: {APP}
# version: {__version__}
from {ENTRY} import main

main()
"""
_UNIX = 3


def pack(root: Path) -> str:
    from pyxel import cli

    slots = [f"{cartridges.__name__}.{folder}.cartridge" for folder in cartridges.FOLDERS]
    files = {"main.py": _START_SCRIPT.encode(), **gather(root, [ENTRY, *slots])}
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.chdir(scratch),
        contextlib.redirect_stdout(io.StringIO()),
    ):
        for name, content in files.items():
            path = Path(APP, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        cli.package_pyxel_app(APP, f"{APP}/main.py")
        _make_repeatable(Path(f"{APP}.pyxapp"))
        cli.create_html_from_pyxel_app(f"{APP}.pyxapp")
        return Path(f"{APP}.html").read_text(encoding="utf-8")


def _make_repeatable(app: Path) -> None:
    """Write the archive again without the time, file modes and system of this run."""
    with (
        zipfile.ZipFile(io.BytesIO(app.read_bytes())) as packed,
        zipfile.ZipFile(app, "w") as plain,
    ):
        plain.comment = packed.comment
        for name in sorted(packed.namelist()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = _UNIX
            plain.writestr(entry, packed.read(name), zipfile.ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    sys.stdout.write(pack(Path(__file__).resolve().parents[2]))
