"""Reads the text format that tools/build_assets.py describes."""

from collections.abc import Iterator
from pathlib import Path

from tools.assets.picture import ArtError, Picture

_Block = tuple[int, list[str], list[list[str]]]
"""A heading's line number and names, and under it each line's row of every grid."""


def read_grids(path: Path) -> dict[str, Picture]:
    pictures: dict[str, Picture] = {}
    for number, names, lines in _blocks(path):
        for column, name in enumerate(names):
            try:
                if name in pictures:
                    raise ArtError("the name is taken")
                pictures[name] = Picture.from_grid([line[column] for line in lines])
            except ArtError as error:
                raise ArtError(f"{path}:{number}: {name}: {error}") from None
    return pictures


def _blocks(path: Path) -> Iterator[_Block]:
    heading_number = 0
    names: list[str] = []
    lines: list[list[str]] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        words = line.split()
        if not words or words[0].startswith(";"):
            continue
        if words[0] == "=":
            yield heading_number, names, lines
            heading_number, names, lines = number, words[1:], []
        elif len(words) == len(names):
            lines.append(words)
        else:
            raise ArtError(f"{path}:{number}: {len(words)} grid(s) under {len(names)} name(s)")
    yield heading_number, names, lines
