"""Packs pictures into Pyxel's three image banks, and writes those as a .pyxres file."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from tools.assets.picture import COLOURS, ArtError, Picture

T = TypeVar("T")

BANKS = 3
BANK_SIZE = 256


class Place(NamedTuple):
    """The arguments of game.gem.sprite.Sprite."""

    bank: int
    u: int
    v: int
    w: int
    h: int
    clear: int | None


def pack(pictures: Mapping[str, Picture]) -> dict[str, Place]:
    """Largest first, each as high up as it fits. Equal pictures share one place."""
    skylines = [[0] * BANK_SIZE for _ in range(BANKS)]
    places: dict[Picture, Place] = {}
    for name, picture in sorted(pictures.items(), key=_largest_first):
        if picture not in places:
            try:
                places[picture] = _place(picture, skylines)
            except ArtError as error:
                raise ArtError(f"{name}: {error}") from None
    return {name: places[picture] for name, picture in pictures.items()}


def _largest_first(named: tuple[str, Picture]) -> tuple[int, int, str]:
    name, picture = named
    return -picture.w, -picture.h, name


def _place(picture: Picture, skylines: list[list[int]]) -> Place:
    """A skyline holds, for each column of a bank, the first row from which it is free."""
    w, h = picture.w, picture.h
    if max(w, h) > BANK_SIZE:
        raise ArtError(f"{w}x{h} is larger than a bank of {BANK_SIZE}x{BANK_SIZE}")
    for bank, skyline in enumerate(skylines):
        steps = (u for u in range(BANK_SIZE - w + 1) if u == 0 or skyline[u] != skyline[u - 1])
        v, u = min((max(skyline[u : u + w]), u) for u in steps)
        if v + h <= BANK_SIZE:
            skyline[u : u + w] = [v + h] * w
            return Place(bank, u, v, w, h, _clear_colour(picture))
    raise ArtError(f"no bank has room for {w}x{h}")


def _clear_colour(picture: Picture) -> int | None:
    used = set(picture.pixels())
    if not used <= {None, *range(COLOURS)}:
        raise ArtError(f"it has a colour outside 0 to {COLOURS - 1}")
    if None not in used:
        return None
    spare = set(range(COLOURS)) - used
    if not spare:
        raise ArtError(f"it uses all {COLOURS} colours, and its clear pixels need one")
    return min(spare)


def resource_file(pictures: Mapping[str, Picture], places: Mapping[str, Place]) -> bytes:
    """Pyxel's own `save` needs `init`, which a process gets once, so the format is written here."""
    banks = [[[0] * BANK_SIZE for _ in range(BANK_SIZE)] for _ in range(BANKS)]
    for name, (bank, u, v, w, _, clear) in places.items():
        for y, row in enumerate(pictures[name].rows, start=v):
            banks[bank][y][u : u + w] = [(clear or 0) if pixel is None else pixel for pixel in row]
    toml = "format_version = 1\ntilemaps = []\nsounds = []\nmusics = []\n"
    for rows in banks:
        data = str(_trimmed([_trimmed(row) for row in rows])).replace(" ", "")
        toml += f"\n[[images]]\nwidth = {BANK_SIZE}\nheight = {BANK_SIZE}\ndata = {data}\n"
    # Undated and uncompressed: a clock or another zlib would change the bytes, and
    # game/host/screen.py reads the text where it lies.
    entry = zipfile.ZipInfo("pyxel_resource.toml")
    entry.create_system = 0
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        opened.writestr(entry, toml)
    return archive.getvalue()


def _trimmed(items: Sequence[T]) -> list[T]:
    """Pyxel repeats the last item of a short list, and loads fewer items sooner."""
    end = len(items)
    while end > 1 and items[end - 1] == items[end - 2]:
        end -= 1
    return list(items[:end])
