"""A local copy of Pyxel's web runtime and Pyodide, for a site that needs no other host."""

import posixpath
import re
from pathlib import Path

from game.export import ExportError

FOLDER = "pyxel-runtime"
LOADER = f"{FOLDER}/wasm/pyxel.js"

_PYODIDE_FILES = (
    "pyodide.js",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_PYODIDE_ADDRESS = re.compile(r'(?<=PYODIDE_URL = ")[^"]*/v([\d.]+)/[^"]*')
_FILE_NAME = re.compile(r'["}]((?:\.\./)?[\w/-][\w./-]*\.(?:whl|py|css|png|ico))["`]')
"""In quotes, or at the end of a template literal."""


def read_runtime(folder: Path) -> dict[str, bytes]:
    """The files that Pyxel's loader asks for, by their path in the site."""
    if not folder.is_dir():
        raise ExportError(f"the runtime folder {folder} does not exist")
    loader = _read(folder, "wasm/pyxel.js").decode(errors="replace")
    if not (address := _PYODIDE_ADDRESS.search(loader)):
        raise ExportError(f"{folder / 'wasm/pyxel.js'} does not say where Pyodide is")
    version = address[1]
    pyodide = f"{FOLDER}/pyodide/v{version}"  # the loader reads the version from this path
    glue = "pyodide.asm.js" if version.startswith("0.") else "pyodide.asm.mjs"
    files = {
        f"{pyodide}/{name}": _read(folder, f"pyodide/{name}") for name in (*_PYODIDE_FILES, glue)
    }
    if f'"{version}"'.encode() not in files[f"{pyodide}/pyodide.js"]:
        raise ExportError(f"this Pyxel needs Pyodide {version}, and {folder} holds another")
    for name in _FILE_NAME.findall(loader):
        path = posixpath.normpath(f"wasm/{name}")
        if not path.startswith(".."):
            files[f"{FOLDER}/{path}"] = _read(folder, path)
    files[LOADER] = loader.replace(address[0], f"{pyodide}/pyodide.js").encode()
    return files


def _read(folder: Path, name: str) -> bytes:
    try:
        return (folder / name).read_bytes()
    except FileNotFoundError:
        raise ExportError(f"the runtime folder {folder} has no {name}") from None
    except OSError as error:
        raise ExportError(f"cannot read {folder / name}: {error.strerror}") from None
