"""An opponent's face, in a small frame."""

from functools import lru_cache
from typing import NamedTuple

import pyxel

from game.cartridges.five_thousand.art import sprites
from game.cartridges.five_thousand.art.backdrop import bevel
from game.cartridges.five_thousand.art.colours import BRASS, GOLD, SKY
from game.cartridges.five_thousand.art.layout import PORTRAIT
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE, Palette
from game.shell.opponent import Face, Mood

SWEAT_AT = (30, 8)
DRIP_TICKS, DRIP_FALL = 6, 9


class Framed(NamedTuple):
    face: Face
    palette: Palette
    drip: int | None
    """How far a bead of sweat has run."""

    def draw(self) -> None:
        x, y, w, h = PORTRAIT.grown(1)
        pyxel.blt(x, y, _picture(self.face, self.palette), 0, 0, w, h)
        if self.drip is not None:
            sprites.SWEAT.draw(x + SWEAT_AT[0], y + SWEAT_AT[1] + self.drip)


def framed(face: Face, palette: Palette, tick: int) -> Framed:
    suffers = face.eyes == Mood.SUFFERING.value[0]
    return Framed(face, palette, tick // DRIP_TICKS % DRIP_FALL if suffers else None)


@lru_cache(maxsize=64)
def _picture(face: Face, palette: Palette) -> pyxel.Image:
    frame = Rect(1, 1, PORTRAIT.w, PORTRAIT.h)
    canvas = frame.grown(-1)
    image = pyxel.Image(frame.w + 2, frame.h + 2)
    image.cls(BLACK)
    image.rect(*canvas, SKY)
    for radius, density in ((22, 0.25), (18, 0.5)):
        image.dither(density)
        image.circ(*canvas.centre, radius, WHITE)
    image.dither(1)
    image.rectb(*frame.grown(1), BLACK)
    bevel(image, frame, GOLD, BRASS)
    image.clip(*canvas)
    face.draw(canvas.x, canvas.y, palette, image)
    return image
