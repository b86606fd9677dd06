"""Pack the web app, and print the page that Pyxel's own HTML export makes of it.

This is a program of its own, because that export writes into the working directory, and because
parsing every module would hold up the frames of a game that is waiting for a phone.
"""

import ast
import bz2
import json
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from game.export import start
from game.export.sources import APP, ROOT, SLOTS, gather, pyxapp, slim

ENTRY = "game.host.browser.host"


def pack() -> str:
    from pyxel import cli

    files = gather(ROOT, [*SLOTS, ENTRY])  # in the order in which they are warmed up
    sources = {name: files.pop(name).decode() for name in list(files) if name.endswith(".py")}
    # Together and by bzip2 they take half the room that the app's own zip would need.
    files[start.MODULES] = bz2.compress(json.dumps(sources, ensure_ascii=False).encode())
    app = pyxapp(files, main=ast.unparse(slim(Path(start.__file__))))
    with TemporaryDirectory() as scratch, chdir(scratch):
        Path(APP).write_bytes(app)
        cli.create_html_from_pyxel_app(APP)
        return Path(APP).with_suffix(".html").read_text(encoding="utf-8")


if __name__ == "__main__":
    sys.stdout.write(pack())
