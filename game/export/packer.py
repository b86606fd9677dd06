"""Run Pyxel's own packaging and HTML export, and print the page that comes of it.

This is a program of its own, because Pyxel's tools print and write into the working directory,
and because parsing every module would hold up the frames of a game that is waiting for a phone.
"""

import ast
import bz2
import contextlib
import io
import json
import sys
import tempfile
import zipfile
from pathlib import Path

from game import __version__, cartridges
from game.export import start
from game.export.sources import archive, gather, slim

APP = "dice-st"
ENTRY = "game.host.browser.host"


def pack(root: Path) -> str:
    from pyxel import cli

    slots = [f"{cartridges.__name__}.{folder}.cartridge" for folder in cartridges.FOLDERS]
    files = gather(root, [*slots, ENTRY])  # in the order in which they are warmed up
    sources = {name: files.pop(name).decode() for name in list(files) if name.endswith(".py")}
    # Together and by bzip2 they take half the room that the app's own zip would need.
    files[start.MODULES] = bz2.compress(json.dumps(sources, ensure_ascii=False).encode())
    metadata = f"# title: {APP}\n# version: {__version__}\n"
    files["main.py"] = (metadata + ast.unparse(slim(Path(start.__file__)))).encode()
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
    with zipfile.ZipFile(app) as packed:
        files = {name: packed.read(name) for name in packed.namelist()}
    app.write_bytes(archive(files, packed.comment))


if __name__ == "__main__":
    sys.stdout.write(pack(Path(__file__).resolve().parents[2]))
