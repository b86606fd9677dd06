"""From the sources in tools/art/ to the files that the game loads."""

import os
import runpy
from pathlib import Path

from tools.assets.banks import pack, resource_file
from tools.assets.fonts import bdf_font
from tools.assets.grids import read_grids
from tools.assets.listing import sprites_module
from tools.assets.paintings import paintings
from tools.assets.picture import ArtError, Picture

_FONTS = "fonts"


def outdated(root: Path) -> dict[Path, bytes]:
    """The generated files that differ from their sources, with what they should hold."""
    return {
        path: content
        for path, content in _generated(root).items()
        if not path.exists() or path.read_bytes() != content
    }


def write_whole(path: Path, content: bytes) -> None:
    """A running game or a second build never meets half a file."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)


def _generated(root: Path) -> dict[Path, bytes]:
    art = root / "tools" / "art"
    folders = {
        folder.name: found
        for folder in sorted(art.glob("[!_.]*/"))
        if folder.name != _FONTS and (found := _read_folder(folder))
    }
    pictures = {
        f"{folder}/{name}": picture
        for folder, found in folders.items()
        for name, picture in found.items()
    }
    places = pack(pictures)
    files = {root / "assets.pyxres": resource_file(pictures, places)}
    for folder, found in folders.items():
        module = sprites_module(folder, {name: places[f"{folder}/{name}"] for name in found})
        files[_package(root, folder) / "sprites.py"] = module.encode()
    for source in sorted((art / _FONTS).glob("*.txt")):
        files[root / "game" / "gem" / _FONTS / f"{source.stem}.bdf"] = bdf_font(source).encode()
    return files | dict(paintings(root))


def _read_folder(folder: Path) -> dict[str, Picture]:
    pictures: dict[str, Picture] = {}
    for source in sorted([*folder.glob("[!_.]*.txt"), *folder.glob("[!_.]*.py")]):
        found = read_grids(source) if source.suffix == ".txt" else _run_painter(source)
        if taken := found.keys() & pictures.keys():
            raise ArtError(f"{source}: {min(taken)}: the name is taken")
        pictures |= found
    return pictures


def _run_painter(source: Path) -> dict[str, Picture]:
    paint = runpy.run_path(str(source)).get("sprites")
    if paint is None:
        raise ArtError(f"{source}: it has no sprites()")
    return dict(paint())


def _package(root: Path, name: str) -> Path:
    found = [marker.parent for marker in (root / "game").glob(f"**/{name}/__init__.py")]
    if len(found) != 1:
        raise ArtError(f"tools/art/{name}: game/ has {len(found)} packages of that name, not one")
    return found[0] / "art" if (found[0] / "art").is_dir() else found[0]
