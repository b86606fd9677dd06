"""The game as a program for this system, with its own Python inside."""

import platform
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from PIL import Image

NAME = "dice-st"
_ENTRY = Path(__file__).with_name("entry.py")
_SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}
_UNUSED = ("tkinter", "numpy", "PIL", "pytest", "setuptools", "pyxel.editor", "pyxel.examples")
_THE_SYSTEMS_OWN = ("stdc++", "gcc_s", "X11", "Xau", "Xdmcp", "Xext", "Xfixes", "xcb")
"""A newer system's graphics driver cannot be loaded beside older copies of these libraries."""


def freeze(wheel: Path, scratch: Path) -> Path:
    """Gives the program's folder. It is made from the wheel, so that the two hold the same."""
    with zipfile.ZipFile(wheel) as packed:
        packed.extractall(site := scratch / "site")
    package, icon = site / "game", scratch / f"{NAME}.png"
    with Image.open(package / "export/page/icon.png") as picture:
        picture.convert("RGBA").resize((512, 512), Image.Resampling.NEAREST).save(icon)
    flags = [
        *(f"--name={NAME}", f"--paths={site}", "--log-level=ERROR", "--noconfirm"),
        *(f"--exclude-module={module}" for module in _UNUSED),
        # Cartridges and moved names are imported by string, and the exports read the sources.
        *(f"--hidden-import={module}" for module in _modules(package)),
        f"--add-data={package}:game",
        "--collect-submodules=websockets",
        "--collect-submodules=zeroconf",
        "--collect-data=certifi",
        "--collect-binaries=pyxel",
        *{
            "win32": [f"--icon={icon}", "--hide-console=hide-early"],
            "darwin": [f"--icon={icon}", "--windowed"],
        }.get(sys.platform, []),
    ]
    entry = shutil.copy(_ENTRY, site)  # away from the checkout's own package
    subprocess.run(
        [sys.executable, "-P", "-m", "PyInstaller", *flags, entry], cwd=scratch, check=True
    )
    folder = scratch / "dist" / (f"{NAME}.app" if sys.platform == "darwin" else NAME)
    if sys.platform == "linux":
        _finish_for_linux(folder, icon)
    return folder


def archive(folder: Path, stem: Path) -> Path:
    """A zip for Windows. Elsewhere it is a tar file, which keeps links and the right to run."""
    name = f"{stem}-{_SYSTEMS.get(sys.platform, sys.platform)}-{platform.machine().lower()}"
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(name, kind, folder.parent, folder.name))


def _modules(package: Path) -> list[str]:
    paths = (path.relative_to(package.parent) for path in sorted(package.rglob("*.py")))
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


def _finish_for_linux(folder: Path, icon: Path) -> None:
    """A program there cannot carry an icon, so it lies beside it, for a launcher."""
    shutil.copy(icon, folder)
    for name in _THE_SYSTEMS_OWN:
        for library in folder.glob(f"_internal/lib{name}*.so*"):
            library.unlink()
