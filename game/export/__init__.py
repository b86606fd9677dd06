"""The game as a static web site (`site`), a party's page (`guest`) and a .pyxapp (`handheld`)."""

from collections.abc import Mapping
from pathlib import Path

from game import CommandError
from game.host.desktop.files import write_whole


class ExportError(CommandError):
    """An export cannot be built or written."""


def write_export(files: Mapping[str, bytes], folder: Path, signed: str, signature: bytes) -> None:
    """Write them in their order. Only an earlier export is replaced, known by its signed file."""
    path = folder / signed
    try:
        earlier = path.is_file() and signature in path.read_bytes()
        for name in () if earlier else files:
            path = folder / name
            if path.is_file() and path.read_bytes() not in (files[name], b""):
                raise ExportError(f"{path} is not from dice-st: move it, or choose another folder")
        for name, content in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, content)  # half a file might have no signature
    except (FileExistsError, NotADirectoryError) as error:
        raise ExportError(f"cannot write {error.filename}: a file is in the way") from None
    except OSError as error:
        raise ExportError(f"cannot write {path}: {error.strerror}") from None
