"""The words above the dice: a headline, a message, and Bob's speech bubble."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import pyxel

from game.cartridges.five_thousand.art.colours import BONE, CREAM, FELT, GOLD, RED
from game.cartridges.five_thousand.art.layout import NOTICES, PORTRAIT
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import ELLIPSIS, SMALL, SYSTEM, drawable, fit, wrap

BESIDE_BOB = PORTRAIT.x - NOTICES.x - 2
BODY_Y = 13
INDENT = 3
ROOMY, TIGHT = 8, 7
"""Pixels from line to line."""
BUBBLE = Rect(1, BODY_Y, BESIDE_BOB - 8, 26)
BUBBLE_COLUMNS = 20
_CLEAR = FELT


class Voice(Enum):
    QUIET = auto()
    URGENT = auto()
    BOB = auto()


class Notice(NamedTuple):
    voice: Voice
    text: str


def draw(headline: str, notice: Notice, with_bob: bool) -> None:
    x, y, w, h = NOTICES
    pyxel.blt(x, y, _picture(headline, notice, with_bob), 0, 0, w, h, colkey=_CLEAR)


def headline_for(name: str, words: str) -> str:
    """The name goes before the words, or where they have `{name}`. It is cut, and they are not."""
    before, _, after = words.rpartition("{name}")
    return before + fit(name, (BESIDE_BOB - INDENT) // SMALL.cell - len(before + after)) + after


@lru_cache(maxsize=8)
def _picture(headline: str, notice: Notice, with_bob: bool) -> pyxel.Image:
    """A long text takes the headline's room, and a very long one Bob's too."""
    image = pyxel.Image(NOTICES.w, NOTICES.h)
    image.cls(_CLEAR)
    text = " ".join(map(drawable, notice.text.split()))
    room = Rect(0, BODY_Y, BESIDE_BOB if with_bob else NOTICES.w, NOTICES.h - BODY_Y - 1)
    whole = Rect(0, 0, NOTICES.w, NOTICES.h)
    for box, pitch in ((room, ROOMY), (whole._replace(w=room.w), TIGHT), (whole, TIGHT)):
        lines, most_lines = wrap(text, (box.w - INDENT) // SMALL.cell), box.h // pitch
        if len(lines) <= most_lines:
            break
    else:
        lines[most_lines - 1] = lines[most_lines - 1][:-1] + ELLIPSIS
    face = SYSTEM if SYSTEM.width(headline) <= room.w - INDENT else SMALL
    for offset, ink in ((1, BLACK), (0, GOLD)):
        face.draw(INDENT + offset, offset + SYSTEM.cell + 2 - face.cell, headline, ink, image)
    if notice.voice is Voice.BOB:
        _speak(image, text)
        return image
    if notice.voice is Voice.URGENT:
        image.rect(*box, BLACK)
        image.rect(*box._replace(w=INDENT - 1), RED)
    top = box.y + (box.h - most_lines * pitch + 2) // 2
    for row, line in enumerate(lines[:most_lines]):
        SMALL.draw(INDENT, top + row * pitch, line, CREAM, image)
    return image


def _speak(image: pyxel.Image, remark: str) -> None:
    x, y, w, h = BUBBLE
    tip = BUBBLE.right + 7, BUBBLE.bottom - 8
    for inset, ink in ((0, BLACK), (1, WHITE)):
        for across, down in ((3, 0), (1, 1), (0, 3)):
            left, top = x + inset + across, y + inset + down
            image.rect(left, top, w - 2 * (inset + across), h - 2 * (inset + down), ink)
    image.rect(x + 4, BUBBLE.bottom - 2, w - 8, 1, BONE)
    image.tri(BUBBLE.right - 1, tip[1] - 8, *tip, BUBBLE.right - 1, tip[1], BLACK)
    image.tri(
        BUBBLE.right - 2, tip[1] - 7, tip[0] - 3, tip[1] - 1, BUBBLE.right - 2, tip[1] - 1, WHITE
    )
    lines = wrap(remark, BUBBLE_COLUMNS)
    top = BUBBLE.centre[1] - len(lines) * ROOMY // 2 + 1
    for row, line in enumerate(lines):
        SMALL.draw_centred(BUBBLE.centre[0], top + row * ROOMY, line, BLACK, image)
