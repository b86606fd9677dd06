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
ENTRY = "game.host.browser.host"
MODULES = "modules.bin"
"""The modules as one uncompressed zip file, since they shrink far better together than apart.

Pyxel's packaging leaves out a name that ends in .zip.
"""
_START_SCRIPT = f"""\
# title: {APP}
# version: {__version__}
import sys
from pathlib import Path
from zipfile import ZipFile

# In a browser, Pyxel's hook looks for every module on the server, and nothing of ours is there.
sys.meta_path[:] = [each for each in sys.meta_path if type(each).__name__ != "ImportHook"]
folder = Path(__file__).parent
with ZipFile(folder / "{MODULES}") as modules:
    modules.extractall(folder)

from {ENTRY} import main

main()
"""
_UNIX = 3


def pack(root: Path) -> str:
    from pyxel import cli

    slots = [f"{cartridges.__name__}.{folder}.cartridge" for folder in cartridges.FOLDERS]
    files = gather(root, [ENTRY, *slots])
    modules = {name: files.pop(name) for name in list(files) if name.endswith(".py")}
    files |= {"main.py": _START_SCRIPT.encode(), MODULES: _archive(modules, zipfile.ZIP_STORED)}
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
    app.write_bytes(_archive(files, zipfile.ZIP_DEFLATED, packed.comment))


def _archive(files: dict[str, bytes], compression: int, comment: bytes = b"") -> bytes:
    """A zip file without the time, file modes and system of this run."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.comment = comment
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = _UNIX
            archive.writestr(entry, content, compression, compresslevel=9)
    return buffer.getvalue()


if __name__ == "__main__":
    sys.stdout.write(pack(Path(__file__).resolve().parents[2]))
