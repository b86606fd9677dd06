"""The game as a .pyxapp, alone or in the folder of a PortMaster port."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from game.export import write_export
from game.export.sources import APP, ROOT, SIGNATURE, SLOTS, gather, pyxapp

_PORT, _PORT_SCRIPT = "dicest", "Dice ST.sh"
_ENTRY = "game.host.handheld"
_START_SCRIPT = f"""\
import pyxel

if [int(part) for part in pyxel.VERSION.split(".")[:3]] < [2, 9, 5]:
    from game.host.too_old import main
else:
    from {_ENTRY} import main

main()
"""
_PARTS = Path(__file__).with_name("port")


def write_pyxapp(folder: Path) -> Path:
    """Returns the file. Raises ExportError."""
    write_export({APP: _pyxapp()}, folder, APP, SIGNATURE)
    return folder / APP


def write_port(folder: Path) -> Path:
    """Returns the port's own folder, which lies in this one. Raises ExportError."""
    files = {path.name: path.read_bytes() for path in _PARTS.glob("[!.]*")}
    files[_PORT_SCRIPT] = files.pop("launch.sh").replace(b"\r\n", b"\n")  # Git on Windows
    app = f"{_PORT}/gamedata/{APP}"
    write_export({app: _pyxapp(), **files}, folder / _PORT, app, SIGNATURE)
    with suppress(OSError):  # a memory card has no such modes
        (folder / _PORT / _PORT_SCRIPT).chmod(0o755)
    return folder / _PORT


@cache
def _pyxapp() -> bytes:
    return pyxapp(gather(ROOT, [_ENTRY, "game.host.too_old", *SLOTS]), _START_SCRIPT)
