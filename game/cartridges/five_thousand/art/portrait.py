"""Bob's face, in a small frame."""

from enum import Enum
from functools import cache
from typing import NamedTuple

import pyxel

from game.cartridges.five_thousand.art import sprites
from game.cartridges.five_thousand.art.backdrop import bevel
from game.cartridges.five_thousand.art.colours import BRASS, GOLD, SKY
from game.cartridges.five_thousand.art.layout import PORTRAIT
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.sprite import Sprite

EYES_AT, MOUTH_AT, SWEAT_AT = (10, 12), (12, 29), (30, 8)
BLINK_EVERY, BLINK_TICKS = 220, 7
SYLLABLE_TICKS = 10
DRIP_TICKS, DRIP_FALL = 6, 9


class Mood(Enum):
    """Eyes and a mouth."""

    WATCHING = sprites.EYES_WATCH, sprites.MOUTH_CALM
    CALM = sprites.EYES_CALM, sprites.MOUTH_CALM
    THINKING = sprites.EYES_THINK, sprites.MOUTH_PURSED
    GLOATING = sprites.EYES_SLY, sprites.MOUTH_GRIN
    SUFFERING = sprites.EYES_PAIN, sprites.MOUTH_WAIL
    SHOCKED = sprites.EYES_WIDE, sprites.MOUTH_GASP


class Face(NamedTuple):
    eyes: Sprite
    mouth: Sprite
    drip: int | None
    """How far a bead of sweat has run."""

    def draw(self) -> None:
        x, y, w, h = PORTRAIT.grown(1)
        pyxel.blt(x, y, _picture(self.eyes, self.mouth), 0, 0, w, h)
        if self.drip is not None:
            sprites.SWEAT.draw(x + SWEAT_AT[0], y + SWEAT_AT[1] + self.drip)


def face(mood: Mood, tick: int, talking: bool) -> Face:
    """He blinks, talks and sweats as the ticks go by."""
    eyes, mouth = mood.value
    suffers = mood is Mood.SUFFERING
    if not suffers and tick % BLINK_EVERY >= BLINK_EVERY - BLINK_TICKS:
        eyes = sprites.EYES_SHUT
    if talking and tick // SYLLABLE_TICKS % 2:
        mouth = sprites.MOUTH_TALK
    return Face(eyes, mouth, tick // DRIP_TICKS % DRIP_FALL if suffers else None)


@cache
def _picture(eyes: Sprite, mouth: Sprite) -> pyxel.Image:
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
    for sprite, (x, y) in ((sprites.BOB, (0, 0)), (eyes, EYES_AT), (mouth, MOUTH_AT)):
        sprite.draw(canvas.x + x, canvas.y + y, image)
    return image
