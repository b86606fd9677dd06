"""The game as a .pyxapp, alone or in the folder of a PortMaster port."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from game import __version__, cartridges
from game.export import ExportError
from game.export.sources import archive, gather

_APP, _PORT = "dice-st.pyxapp", "dicest"
_ENTRY = "game.host.handheld"
_SIGNATURE = b"title   : dice-st\n"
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
    _write({_APP: _pyxapp()}, folder, app=_APP)
    return folder / _APP


def write_port(folder: Path) -> Path:
    """Returns the port's own folder, which lies in this one. Raises ExportError."""
    files = {path.name: path.read_bytes() for path in _PARTS.glob("[!.]*")}
    files["Dice ST.sh"] = files.pop("launch.sh").replace(b"\r\n", b"\n")  # Git on Windows
    app = f"{_PORT}/gamedata/{_APP}"
    _write({app: _pyxapp(), **files}, folder / _PORT, app)
    return folder / _PORT


@cache
def _pyxapp() -> bytes:
    """A zip file of one folder, with a note that names the script to start."""
    slots = [f"{cartridges.__name__}.{folder}.cartridge" for folder in cartridges.FOLDERS]
    files = gather(Path(__file__).resolve().parents[2], [_ENTRY, "game.host.too_old", *slots])
    files |= {"main.py": _START_SCRIPT.encode(), ".pyxapp_startup_script": b"main.py"}
    in_folder = {f"dice-st/{name}": content for name, content in files.items()}
    return archive(in_folder, _SIGNATURE + f"version : {__version__}".encode())


def _write(files: Mapping[str, bytes], folder: Path, app: str) -> None:
    """Only an earlier export is replaced, and that is known by its app."""
    try:
        earlier = (folder / app).is_file() and _SIGNATURE in (folder / app).read_bytes()
        for path in () if earlier else (folder / name for name in files):
            if path.is_file() and path.stat().st_size:
                raise ExportError(f"{path} is not from dice-st: move it, or choose another folder")
        for name, content in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f".{path.name}.draft")  # half an app would have no signature
            draft.write_bytes(content)
            if name.endswith(".sh"):
                with suppress(OSError):  # a memory card has no such modes
                    draft.chmod(0o755)
            draft.replace(path)
    except (FileExistsError, NotADirectoryError) as error:
        raise ExportError(f"cannot write {error.filename}: a file is in the way") from None
    except OSError as error:
        raise ExportError(f"cannot write to {folder}: {error.strerror}") from None
