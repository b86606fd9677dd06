"""Build the site in memory, and write it to a folder."""

import re
import subprocess
import sys
from base64 import b64decode, b64encode, b85encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from string import Template
from urllib.parse import quote

from game.export import ExportError, panel, write_export
from game.export.runtime import LOADER, read_runtime
from game.export.sources import ROOT

INDEX = "index.html"

_PAGE = Path(__file__).with_name("page")
_SIGNATURE = b'<meta name="generator" content="dice-st">'
_PYXEL_PAGE = re.compile(r'<script src="(?P<loader>[^"]+)">.*base64: "(?P<app>[^"]+)"', re.S)
_TESTED_PYXEL = "2.6.2"
_SCRIPTS = ("input.js", "history.js", "sheet.js", "runtime.js", "rest.js", "boot.js", "page.js")
_COMPANIONS = {
    "dice-st-worker.js": "worker.js",
    "dice-st.webmanifest": "manifest.json",
    "dice-st.png": "icon.png",
}
"""What playing offline and from the home screen takes. The page plays without them."""


def build_site(runtime: Path | None = None) -> dict[str, bytes]:
    """Every file of the site, by its path. With a runtime folder, the site needs no other host.

    The work is done in a child process, so any thread of a running game may call this.
    """
    files = read_runtime(runtime) if runtime else {}
    if not (exported := _PYXEL_PAGE.search(_export_with_pyxel())):
        raise ExportError("this version of Pyxel exports a page that dice-st does not know")
    loader = exported["loader"]
    tested_loader = re.sub(r"@[^/]+", f"@{_TESTED_PYXEL}", loader)
    page = Template(_part("index.html")).substitute(
        icon=quote(_part("icon.svg")),
        style=panel.style(_PAGE / "page.css"),
        script=panel.script(_PAGE / name for name in _SCRIPTS),
        loader=LOADER if runtime else loader,
        tested_loader="" if runtime or tested_loader == loader else tested_loader,
        posters="".join(map(_poster, sorted(_PAGE.glob("poster-*.png")))),
        stamp=sha256(exported["app"].encode()).hexdigest()[:16],
        app=_base85(b64decode(exported["app"])),
    )
    files |= {name: (_PAGE / part).read_bytes() for name, part in _COMPANIONS.items()}
    return {**files, INDEX: page.encode()}


def write_site(site: Mapping[str, bytes], folder: Path) -> None:
    write_export(site, folder, INDEX, _SIGNATURE)


def _export_with_pyxel() -> str:
    packer = subprocess.run(
        [sys.executable, "-B", "-m", "game.export.packer"],
        cwd=ROOT,  # so that the child finds this very package, installed or not
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if packer.returncode:
        cause = packer.stderr.strip().rpartition("\n")[2] or f"status {packer.returncode}"
        raise ExportError(f"cannot package the game: {cause}")
    return packer.stdout


def _base85(data: bytes) -> str:
    """Base64 would make the page a twentieth larger. A "<" could begin a comment in it."""
    return b85encode(data, pad=True).decode().replace("<", ".")


def _poster(picture: Path) -> str:
    """A button of the boot screen. Its file is named after the cartridge."""
    name = picture.stem.removeprefix("poster-")
    source = f"data:image/png;base64,{b64encode(picture.read_bytes()).decode()}"
    image = f'<img alt="{name.title()}" src="{source}">'
    return f'<button type="button" value="{name}" aria-pressed="false">{image}</button>'


def _part(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8").strip()
