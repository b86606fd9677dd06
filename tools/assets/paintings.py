"""Packs each of the Tour's pictures into a file of its own, which is read only when it is shown.

A source in tools/art/tour/stops/ has:

    INKS        its 14 colours, besides white and black
    room(c)     paints its frames. The portrait covers x 0 to 102, and a card all from y 128 down
    portrait    paints a head, given the canvas and a `Head`, whose features LOOKS describes
    TABLE       14 colours for the game's table, each in the role that it has there
    WALL        for Chigg, the corner of the part of the room that is seen from the table
    STAND_INS   any besides those for skin: see `Portrait.stand_ins`

The map and the ending have only the first two. The Tour's art/rooms.py has a file's format.
Painting all takes seconds, so a file names its sources' digest, and is left alone while that holds.
"""

import hashlib
import json
import zlib
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.accessories.tour.art import rooms
from game.core.loader import dump
from game.gem.geometry import SCREEN
from game.gem.palette import nearest_colours, st_colour
from tools.art.tour._head import SKIN, TAN, Head
from tools.art.tour._tunes import TUNES
from tools.assets.canvas import BLACK, CLEAR, WHITE, Canvas
from tools.assets.picture import ArtError

_SOURCES = "tools/art/tour"
_SHARED = ("_head.py", "_props.py", "../../assets/canvas.py", "../../assets/paintings.py")
_USUAL_STAND_INS = {SKIN: "776", TAN: "640"}
_WALL_HEIGHT = 56


def paintings(root: Path) -> Iterator[tuple[Path, bytes]]:
    folder = root / _SOURCES
    for key, tune in TUNES.items() if folder.exists() else ():
        name = f"_{key}" if (folder / f"_{key}.py").exists() else f"stops/{key}"
        texts = [(folder / each).read_text(encoding="utf-8") for each in (f"{name}.py", *_SHARED)]
        digest = hashlib.sha256(json.dumps([texts, dump(tune)]).encode()).hexdigest()[:16]
        path = root / "game/accessories/tour/art" / f"{key}.bin"
        if not (path.exists() and path.read_bytes().startswith(digest.encode())):
            source = import_module(f"{_SOURCES}/{name}".replace("/", "."))
            yield path, digest.encode() + b"\n" + zlib.compress(_packed(source, key), 9)


def _packed(source: ModuleType, key: str) -> bytes:
    canvas = Canvas(SCREEN.w, SCREEN.h, source.INKS)
    source.room(canvas)
    if (canvas.frames[0] == CLEAR).any():
        raise ArtError(f"{key}: some of the screen is not painted")
    height = rooms.ROOM_HEIGHT if hasattr(source, "portrait") else SCREEN.h
    first = canvas.frames[0][:height]
    life = np.hstack([frame[:height] ^ first for frame in canvas.frames])
    pictures = {"still": first, "life": life}
    colours = table = tuple(map(st_colour, canvas.inks))
    clear, stand_ins = 0, _USUAL_STAND_INS | getattr(source, "STAND_INS", {})
    if hasattr(source, "portrait"):
        table = tuple(map(st_colour, (WHITE, *source.TABLE.split(), BLACK)))
        faces = {name: _face(source, scale) for name, scale in rooms.FACE_SCALES.items()}
        clear = min(set(range(CLEAR + 1)).difference(*(each.flat for each in faces.values())))
        if clear == CLEAR:
            raise ArtError(f"{key}: a portrait must leave one colour unused")
        pictures |= {name: np.where(each == CLEAR, clear, each) for name, each in faces.items()}
    if hasattr(source, "WALL"):
        x, y = source.WALL
        wall = np.roll(first[y : y + _WALL_HEIGHT], -x, axis=1)
        pictures["wall"] = np.array(nearest_colours(colours, table))[wall]
    index = {
        "palette": colours,
        "table_palette": table,
        "clear": clear,
        "stand_ins": [list(map(st_colour, pair)) for pair in stand_ins.items()],
        "tune": dump(TUNES[key]),
        "pictures": {name: picture.shape[::-1] for name, picture in pictures.items()},
    }
    pixels = np.concatenate([each.ravel() for each in pictures.values()]).astype(np.uint8)
    return json.dumps(index).encode() + b"\n" + bytes(pixels[::2] << 4 | pixels[1::2])


def _face(source: ModuleType, scale: float) -> NDArray[Any]:
    """The head, and under it the rows that each pair of eyes and each mouth changes."""

    def painted(eyes: str, mouth: str) -> NDArray[Any]:
        canvas = Canvas(*rooms.FACE_SIZE, source.INKS, scale)
        source.portrait(canvas, Head(canvas, source.LOOKS, eyes, mouth))
        return canvas.pixels

    top, middle, bottom = (round(row * scale) for row in rooms.FACE_ROWS)
    eyes = [painted(name, "calm")[top:middle] for name in rooms.EYES]
    mouths = [painted("calm", name)[middle:bottom] for name in rooms.MOUTHS]
    return np.concatenate([painted("calm", "calm"), *eyes, *mouths])
