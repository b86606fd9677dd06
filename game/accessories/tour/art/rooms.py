"""Reads a stop's room, the map or the ending, each from a file of its own.

A file is a line that tools/assets/paintings.py minds, and then deflated: a line of JSON, and the
pictures that it lists, at two pixels a byte. "life" has the frames side by side, each XORed with
"still", so that little is left to store.
"""

import json
import zlib
from functools import cache, cached_property, lru_cache
from pathlib import Path

import pyxel

from game.core.loader import load
from game.gem.palette import Palette, nearest_colours
from game.gem.sound import Effect, Part, Rank, Tune
from game.gem.sound.instruments import CHIME
from game.gem.sprite import Sprite
from game.shell.opponent import Portrait
from game.shell.titlefx.shading import swapped

STOPS = (
    *((x, 154) for x in (26, 72, 118, 164, 210, 268)),
    *((276, 110), (222, 111), (142, 109), (46, 81), (156, 53), (272, 54)),
)
"""Where each lies on the map, just under its landmark."""
ROOM_HEIGHT = 128
"""A card lies under it. The map and the ending fill the screen."""
SEAT = (2, 13)
"""The corner of a close-up in its room."""
STAR_SOUND = Effect(Part(CHIME, "G5 C6 E6 G6 - - - -"), step=3, rank=Rank.FANFARE)

FACE_SIZE, FACE_SCALES = (40, 46), {"portrait": 1, "close-up": 2.5}
FACE_ROWS = (10, 28, 38)
"""Where the eyes begin, and where the mouth begins and ends. Each is a strip under the head."""
EYES = ("watch", "calm", "think", "sly", "pain", "wide", "shut")
MOUTHS = ("calm", "pursed", "grin", "wail", "gasp", "talk")
_FRAMES, _TICKS_A_FRAME = 8, 8


class Room:
    def __init__(self, key: str) -> None:
        self._path = Path(__file__).with_name(f"{key}.bin")
        self._index = json.loads(_unpacked(self._path)[0])
        self.palette: Palette = tuple(self._index["palette"])
        self.table_palette: Palette = tuple(self._index["table_palette"])

    def draw(self, tick: int) -> None:
        frame = _frame(self, tick // _TICKS_A_FRAME % _FRAMES)
        pyxel.blt(0, 0, frame, 0, 0, frame.width, frame.height)

    @cached_property
    def tune(self) -> Tune:
        return load(Tune, self._index["tune"])

    @cached_property
    def portrait(self) -> Portrait:
        return self._face("portrait")

    @cached_property
    def close_up(self) -> Portrait:
        return self._face("close-up")

    @cached_property
    def scenery(self) -> pyxel.Image | None:
        """For `Table.scenery`."""
        return _image(self._rows("wall")) if "wall" in self._index["pictures"] else None

    def frame(self, number: int) -> pyxel.Image:
        still = self._rows("still")
        life = (row[number * len(still[0]) :][: len(still[0])] for row in self._rows("life"))
        return _image(
            [
                (int.from_bytes(a) ^ int.from_bytes(b)).to_bytes(len(a))
                for a, b in zip(still, life, strict=True)
            ]
        )

    def _rows(self, name: str) -> list[bytes]:
        sizes, pixels = self._index["pictures"], _unpacked(self._path)[1]
        start = sum(w * h // 2 for w, h in list(sizes.values())[: list(sizes).index(name)])
        length, rows = sizes[name][0] // 2, sizes[name][1]
        return [pixels[at : at + length] for at in range(start, start + rows * length, length)]

    def _face(self, name: str) -> Portrait:
        sheet, clear = _image(self._rows(name)), self._index["clear"]
        lengths = (FACE_SIZE[1], *FACE_ROWS)
        height, top, middle, bottom = (round(each * FACE_SCALES[name]) for each in lengths)

        def strips(names: tuple[str, ...], y: int, h: int) -> dict[str, Sprite]:
            return {
                each: Sprite(sheet, 0, y + place * h, sheet.width, h, clear)
                for place, each in enumerate(names)
            }

        return Portrait(
            Sprite(sheet, 0, 0, sheet.width, height, clear),
            strips(EYES, height, middle - top),
            (0, top),
            strips(MOUTHS, height + len(EYES) * (middle - top), bottom - middle),
            (0, middle),
            self.palette,
            stand_ins=dict(self._index["stand_ins"]),
        )


@cache
def room(key: str) -> Room:
    """A stop's key, "map" or "ending"."""
    return Room(key)


def draw_badge(sprite: Sprite, x: int, y: int, palette: Palette) -> None:
    """A star or another of the map's sprites, in any scene."""
    with swapped(enumerate(nearest_colours(room("map").palette, palette))):
        sprite.draw(x, y)


_frame = lru_cache(maxsize=_FRAMES)(Room.frame)


def _image(rows: list[bytes]) -> pyxel.Image:
    image = pyxel.Image(2 * len(rows[0]), len(rows))
    image.set(0, 0, [row.hex() for row in rows])
    return image


@lru_cache(maxsize=2)
def _unpacked(path: Path) -> list[bytes]:
    return zlib.decompress(path.read_bytes().partition(b"\n")[2]).split(b"\n", 1)
