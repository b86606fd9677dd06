"""The words above the dice: a headline, a message, and Bob's speech bubble."""

from functools import lru_cache

import pyxel

from game.cartridges.five_thousand.colours import BONE, CREAM, FELT, GOLD
from game.cartridges.five_thousand.layout import NOTICES, PORTRAIT
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import ELLIPSIS, SMALL, SYSTEM, drawable, fit, wrap

BESIDE_BOB = PORTRAIT.x - NOTICES.x - 3
BODY_Y = 13
ROOMY_PITCH, TIGHT_PITCH = 8, 7
ROOMY_LINES, MOST_LINES = 3, NOTICES.h // TIGHT_PITCH
BUBBLE = Rect(0, BODY_Y, BESIDE_BOB - 7, 26)
BUBBLE_COLUMNS = 20
_CLEAR = FELT


def draw(headline: str, text: str, spoken: bool, with_bob: bool) -> None:
    x, y, w, h = NOTICES
    pyxel.blt(x, y, _picture(headline, text, spoken, with_bob), 0, 0, w, h, colkey=_CLEAR)


def headline_for(name: str, words: str) -> str:
    """The name is cut rather than the words after it."""
    return fit(name, BESIDE_BOB // SMALL.cell - len(words)) + words


@lru_cache(maxsize=8)
def _picture(headline: str, text: str, spoken: bool, with_bob: bool) -> pyxel.Image:
    image = pyxel.Image(NOTICES.w, NOTICES.h)
    image.cls(_CLEAR)
    width = BESIDE_BOB if with_bob else NOTICES.w
    text = " ".join(drawable(word) for word in text.split())
    lines = wrap(text, width // SMALL.cell)
    if len(lines) > MOST_LINES:  # too long to share the room with Bob
        lines = wrap(text, NOTICES.w // SMALL.cell)
        image.cls(BLACK)
    if len(lines) > ROOMY_LINES:
        _write(image, lines, 0, TIGHT_PITCH)
        return image
    face = SYSTEM if SYSTEM.width(headline) <= width else SMALL
    for offset, ink in ((1, BLACK), (0, GOLD)):
        face.draw(offset, offset + SYSTEM.cell + 2 - face.cell, headline, ink, image)
    if spoken:
        _speak(image, text)
    else:
        _write(image, lines, BODY_Y + 2, ROOMY_PITCH)
    return image


def _write(image: pyxel.Image, lines: list[str], y: int, pitch: int) -> None:
    for row, line in enumerate(lines[:MOST_LINES]):
        cut = ELLIPSIS if row == MOST_LINES - 1 < len(lines) - 1 else ""
        SMALL.draw(0, y + row * pitch, fit(line + cut, NOTICES.w // SMALL.cell), CREAM, image)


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
    top = BUBBLE.centre[1] - len(lines) * ROOMY_PITCH // 2 + 1
    for row, line in enumerate(lines):
        SMALL.draw_centred(BUBBLE.centre[0], top + row * ROOMY_PITCH, line, BLACK, image)
