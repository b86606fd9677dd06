"""What stands above the dice: a headline, a message, and the opponent with a speech bubble."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import pyxel

from game.cartridges.five_thousand.art import sprites
from game.cartridges.five_thousand.art.backdrop import bevel
from game.cartridges.five_thousand.art.colours import BONE, BRASS, CREAM, FELT, GOLD, RED, SKY
from game.cartridges.five_thousand.art.layout import NOTICES, PORTRAIT
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE, Palette
from game.gem.text import SMALL, SYSTEM, Typeface, cut, drawable, face_for, fit_apart, wrap
from game.shell.opponent import Face, Mood

BESIDE_PORTRAIT = PORTRAIT.x - NOTICES.x - 2
BODY_Y = 13
INDENT = 3
ROOMY, TIGHT = 8, 7
"""Pixels from line to line."""
BUBBLE = Rect(1, BODY_Y, BESIDE_PORTRAIT - 8, 26)
BUBBLE_COLUMNS = 20
SHORTEST_NAME = 4
SWEAT_AT = (30, 8)
DRIP_TICKS, DRIP_FALL = 6, 9
_EYES_IN_PAIN, _ = Mood.SUFFERING.value
_CLEAR = FELT


class Voice(Enum):
    QUIET = auto()
    URGENT = auto()
    SPOKEN = auto()
    TEACHING = auto()


class Notice(NamedTuple):
    voice: Voice
    text: str
    aside: str = ""
    """What the opponent says meanwhile. It takes the headline's room, and never the text's."""
    recap: str = ""
    """What was skipped. It has the first claim on that room."""


_CARDS = {Voice.URGENT: (BLACK, RED, WHITE), Voice.TEACHING: (CREAM, GOLD, BLACK)}
"""The paper, the edge and the ink of the voices that stand on a card."""
_ASIDE = Rect(1, 0, BUBBLE.w, 17)


def draw(headline: str, notice: Notice, with_portrait: bool) -> None:
    x, y, w, h = NOTICES
    pyxel.blt(x, y, _picture(headline, notice, with_portrait), 0, 0, w, h, colkey=_CLEAR)


def headline_for(names: Sequence[str], seat: int, sentence: str, points: int = 0) -> str:
    """Fills in `{name}` and `{points}`. The name is cut, and the words are not."""
    room = (BESIDE_PORTRAIT - INDENT) // SMALL.cell - len(sentence.format(name="", points=points))
    return sentence.format(name=fit_apart(names, max(room, SHORTEST_NAME))[seat], points=points)


@lru_cache(maxsize=8)
def _picture(headline: str, notice: Notice, with_portrait: bool) -> pyxel.Image:
    image = pyxel.Image(NOTICES.w, NOTICES.h)
    image.cls(_CLEAR)
    text = drawable(notice.text.replace("\n", " "))
    width = BESIDE_PORTRAIT if with_portrait else NOTICES.w
    top = _ASIDE.bottom if notice.aside or notice.recap else BODY_Y - 1
    room = Rect(0, top, width, NOTICES.h - top)
    box, face, lines = _set(text, room)
    if box == room and notice.recap:
        _write_recap(image, notice.recap, width)
    elif box == room and notice.aside and len(wrap(notice.aside, BUBBLE_COLUMNS)) <= 2:
        _speak(image, notice.aside, _ASIDE)
    elif box == room or notice.voice is Voice.SPOKEN:
        _write_headline(image, headline, width)
    if notice.voice is Voice.SPOKEN:
        _speak(image, text, BUBBLE)
        return image
    paper, edge, ink = _CARDS.get(notice.voice, (BLACK, BLACK, WHITE))
    if notice.voice in _CARDS or box.w > width:
        image.rect(*box, paper)
        image.rect(*box._replace(w=INDENT - 1), edge)
    pitch = min(box.h // max(len(lines), 1), face.cell + 1)
    for row, line in enumerate(lines):
        y = box.y + (box.h - len(lines) * pitch + 1) // 2 if box.y == 0 else box.y + 2
        face.draw(INDENT, y + row * pitch - (pitch == face.cell), line, ink, image)
    return image


def _set(text: str, room: Rect) -> tuple[Rect, Typeface, list[str]]:
    """A long text takes the headline's room, then the portrait's, and only then the small font."""
    whole = Rect(0, 0, NOTICES.w, NOTICES.h)
    tries = [(box, SYSTEM, ROOMY) for box in (room, whole._replace(w=room.w), whole)]
    for box, face, pitch in (*tries, (whole, SMALL, TIGHT)):
        lines, most_lines = wrap(text, (box.w - INDENT) // face.cell), box.h // pitch
        if len(lines) <= most_lines:
            return box, face, lines
    return box, face, cut(lines, most_lines, (box.w - INDENT) // face.cell)


def _write_headline(image: pyxel.Image, headline: str, width: int) -> None:
    face = face_for(headline, width - INDENT)
    for offset, ink in ((1, BLACK), (0, GOLD)):
        face.draw(INDENT + offset, offset + SYSTEM.cell + 2 - face.cell, headline, ink, image)


def _write_recap(image: pyxel.Image, recap: str, width: int) -> None:
    for face in (SYSTEM, SMALL):
        if len(lines := wrap(recap, (width - INDENT) // face.cell)) <= 2:
            break
    for row, line in enumerate(lines[:2]):
        face.draw(INDENT, 1 + row * ROOMY, line, GOLD, image)


def _speak(image: pyxel.Image, remark: str, bubble: Rect) -> None:
    x, y, w, h = bubble
    right, tip = bubble.right, (bubble.right + 7, bubble.bottom - h // 3)
    for inset, ink in ((0, BLACK), (1, WHITE)):
        for across, down in ((3, 0), (1, 1), (0, 3)):
            left, top = x + inset + across, y + inset + down
            image.rect(left, top, w - 2 * (inset + across), h - 2 * (inset + down), ink)
    image.rect(x + 4, bubble.bottom - 2, w - 8, 1, BONE)
    image.tri(right - 1, tip[1] - 8, *tip, right - 1, tip[1], BLACK)
    image.tri(right - 2, tip[1] - 7, tip[0] - 3, tip[1] - 1, right - 2, tip[1] - 1, WHITE)
    lines, pitch = wrap(remark, BUBBLE_COLUMNS), ROOMY if bubble == BUBBLE else TIGHT
    top = bubble.centre[1] - len(lines) * pitch // 2 + 1
    for row, line in enumerate(lines):
        SMALL.draw_centred(bubble.centre[0], top + row * pitch, line, BLACK, image)


def drip(face: Face | None, tick: int) -> int | None:
    """How far a bead of sweat has run, if there is one."""
    return tick // DRIP_TICKS % DRIP_FALL if face and face.eyes == _EYES_IN_PAIN else None


def draw_portrait(face: Face, palette: Palette, drip: int | None) -> None:
    x, y, w, h = PORTRAIT.grown(1)
    pyxel.blt(x, y, _framed(face, palette), 0, 0, w, h)
    if drip is not None:
        sprites.SWEAT.draw(x + SWEAT_AT[0], y + SWEAT_AT[1] + drip)


@lru_cache(maxsize=64)
def _framed(face: Face, palette: Palette) -> pyxel.Image:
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
