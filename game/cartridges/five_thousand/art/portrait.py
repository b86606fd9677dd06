"""An opponent's face, in a small frame."""

from functools import lru_cache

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
_EYES_IN_PAIN, _ = Mood.SUFFERING.value


def drip(face: Face | None, tick: int) -> int | None:
    """How far a bead of sweat has run, if there is one."""
    return tick // DRIP_TICKS % DRIP_FALL if face and face.eyes == _EYES_IN_PAIN else None


def draw(face: Face, palette: Palette, drip: int | None) -> None:
    x, y, w, h = PORTRAIT.grown(1)
    pyxel.blt(x, y, _picture(face, palette), 0, 0, w, h)
    if drip is not None:
        sprites.SWEAT.draw(x + SWEAT_AT[0], y + SWEAT_AT[1] + drip)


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
