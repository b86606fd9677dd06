"""The regular across the table, and the bubble in which they talk."""

from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

import pyxel

from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art import layout, sprites
from game.cartridges.chigg.art.lettering import CLEAR
from game.core.header import Level
from game.gem.palette import BLACK
from game.gem.sprite import Sprite
from game.gem.text import SMALL, wrap

_EYES_X, _MOUTH_X, _SPECTACLES_X = 11, 14, 9
_BLINK_EVERY, _BLINK_TICKS = 220, 7
_SYLLABLE_TICKS = 10
_LINE_HEIGHT, _PADDING = 8, 3
BUBBLE_COLUMNS = (layout.BUBBLE.w - 2 * _PADDING) // SMALL.cell
BUBBLE_LINES = (layout.BUBBLE.h - 2 * _PADDING) // _LINE_HEIGHT
_wrapped = lru_cache(maxsize=4)(wrap)


class Mood(Enum):
    """Eyes and a mouth."""

    WATCHING = sprites.EYES_WATCH, sprites.MOUTH_CALM
    CALM = sprites.EYES_CALM, sprites.MOUTH_CALM
    THINKING = sprites.EYES_THINK, sprites.MOUTH_PURSED
    GLOATING = sprites.EYES_SLY, sprites.MOUTH_GRIN
    SUFFERING = sprites.EYES_PAIN, sprites.MOUTH_WAIL
    SHOCKED = sprites.EYES_WIDE, sprites.MOUTH_GASP


class _Head(NamedTuple):
    sprite: Sprite
    eyes_y: int
    mouth_y: int
    brows: int
    shade: int
    lips: int
    spectacles: bool = False


_HEADS = {
    Level.EASY: _Head(sprites.ALF, 15, 29, c.CREAM, c.HONEY, c.WALNUT),
    Level.STEADY: _Head(sprites.MAUD, 16, 27, c.OXBLOOD, c.OAK, c.RED),
    Level.MASTER: _Head(sprites.VICAR, 13, 27, c.STEEL, c.AMBER, c.OAK, spectacles=True),
}


class Face(NamedTuple):
    level: Level
    eyes: Sprite
    mouth: Sprite

    def draw(self) -> None:
        x, y, w, h = layout.PORTRAIT
        pyxel.blt(x, y, _picture(self), 0, 0, w, h, colkey=CLEAR)


def face(level: Level, mood: Mood, tick: int, talking: bool) -> Face:
    """They blink and talk as the ticks go by."""
    eyes, mouth = mood.value
    if mood is not Mood.SUFFERING and tick % _BLINK_EVERY >= _BLINK_EVERY - _BLINK_TICKS:
        eyes = sprites.EYES_SHUT
    if talking and tick // _SYLLABLE_TICKS % 2:
        mouth = sprites.MOUTH_TALK
    return Face(level, eyes, mouth)


def draw_bubble(line: str) -> None:
    """It hangs on the wall, where it covers nothing that is played with."""
    lines = _wrapped(line, BUBBLE_COLUMNS)
    width = max(map(SMALL.width, lines)) + 2 * _PADDING
    box = layout.BUBBLE.centred(width, len(lines) * _LINE_HEIGHT + 2 * _PADDING)
    x, y, w, h = box = box._replace(x=layout.BUBBLE.right - width)
    for inset, colour in ((-1, BLACK), (0, c.CREAM)):
        pyxel.rect(x + inset + 1, y + inset, w - 2 * inset - 2, h - 2 * inset, colour)
        pyxel.rect(x + inset, y + inset + 1, w - 2 * inset, h - 2 * inset - 2, colour)
    tail = box.centre[1]
    pyxel.tri(box.right, tail, box.right, tail + 4, box.right + 7, tail + 8, c.CREAM)
    for row, text in enumerate(lines):
        SMALL.draw(x + _PADDING, y + _PADDING + 1 + row * _LINE_HEIGHT, text, c.SOOT)


@cache
def _picture(face: Face) -> pyxel.Image:
    head, image = _HEADS[face.level], pyxel.Image(layout.PORTRAIT.w, layout.PORTRAIT.h)
    image.cls(CLEAR)
    head.sprite.draw(0, 0, image)
    for drawn, own in ((c.PEWTER, head.brows), (c.HONEY, head.shade), (c.OXBLOOD, head.lips)):
        image.pal(drawn, own)
    face.eyes.draw(_EYES_X, head.eyes_y, image)
    face.mouth.draw(_MOUTH_X, head.mouth_y, image)
    image.pal()
    if head.spectacles:
        sprites.SPECTACLES.draw(_SPECTACLES_X, head.eyes_y + 2, image)
    return image
