"""Where hands are shown: a full table's names and beer mats, and what is on the slates."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import pyxel

from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art import layout, sprites
from game.cartridges.chigg.art.backdrop import draw_centred
from game.cartridges.chigg.art.lettering import draw_name, draw_small, name_plate
from game.core.language import tr, tr_count
from game.core.move import Faces
from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import SYSTEM, draw_fitted
from game.shell.dice.model import PIPS

_DIE, _DIE_PITCH, _DICE_Y, _FIGURE_Y = 12, 13, 2, 15
_TINY_DIE = 9
_TUMBLE, _TICKS_A_FACE, _HOP = (2, 5, 3, 6, 4, 1, 5), 5, 5


class Mat(NamedTuple):
    dice: Faces = ()
    figure: str = ""
    throws: int = 0
    worst: bool = False
    best: bool = False
    to_move: bool = False
    printed: str = ""
    """What can be read while no dice lie on it."""


def draw_names(names: Sequence[str], to_move: int | None) -> None:
    """Where two neighbours' plates would touch, the one of the second seat hangs higher."""
    plates = [
        name_plate(x, layout.NAME_ROWS[0], name).kept_within(SCREEN)
        for x, name in zip(layout.columns(len(names)), names, strict=True)
    ]
    touch = [left.right > right.x for left, right in pairwise(plates)]
    for seat, (plate, name) in enumerate(zip(plates, names, strict=True)):
        y = layout.NAME_ROWS[seat % 2 and any(touch[seat - 1 : seat + 1])]
        draw_name(plate.centre[0], y, name, seat == to_move, unlit=c.CREAM)


def draw_mat(x: int, mat: Mat) -> None:
    box = layout.mat(x)
    rim = WHITE if mat.worst else c.GOLD if mat.to_move else BLACK
    for inset, colour in ((0, rim), (1, c.RED if mat.worst else c.BOTTLE)):
        left, top, w, h = box.grown(-inset)
        pyxel.rect(left + 1, top, w - 2, h, colour)
        pyxel.rect(left, top + 1, w, h - 2, colour)
    if not mat.dice:
        draw_small(Rect(box.x - 2, box.y + 9, box.w + 5, 6), mat.printed, c.LIME)
    draw_dice(x, mat.dice)
    ink = c.GOLD if mat.best else WHITE
    draw_fitted(Rect(box.x + 3, box.y + _FIGURE_Y, 32, 8), mat.figure, ink, align=0)
    for throw in range(mat.throws):  # a chalk stroke each
        pyxel.rect(box.right - 4 - 2 * throw, box.y + _FIGURE_Y + 1, 1, 6, c.CREAM)


def draw_out(x: int) -> None:
    """Whoever is safe has a drink in place of the mat."""
    box = layout.mat(x)
    draw_centred(sprites.STOUT, x, box.centre[1])
    draw_name(x, box.bottom - 10, tr("OUT"), lit=False)


def draw_dice(x: int, dice: Faces, tumbling: int = 0, to_go: int = 0) -> None:
    """The last few may be `tumbling`, for so many ticks more. They show any faces but their own."""
    for place, face in enumerate(dice):
        across = x + (2 * place + 1 - len(dice)) * _DIE_PITCH // 2
        lift = 0
        if place >= len(dice) - tumbling:
            face = _TUMBLE[(to_go // _TICKS_A_FACE + 2 * place + x) % len(_TUMBLE)]
            lift = abs((to_go + 4 * place) % (2 * _HOP) - _HOP) * min(to_go, 12) // 12
        corner = across - _DIE // 2, layout.mat(x).y + _DICE_Y - lift
        pyxel.blt(*corner, _die(face), 0, 0, _DIE, _DIE, colkey=c.LIME)


@cache
def _die(face: int) -> pyxel.Image:
    """At this size an outline would swallow the pips."""
    image = pyxel.Image(_DIE, _DIE)
    image.cls(c.LIME)
    for inset, colour in ((0, c.PEWTER), (1, c.CREAM)):
        image.rect(1, 0, _DIE - 2, _DIE - inset, colour)
        image.rect(0, 1, _DIE - inset, _DIE - 2, colour)
    for across, up in PIPS[face]:
        image.rect(_DIE // 2 - 1 + 3 * across, _DIE // 2 - 1 - 3 * up, 2, 2, BLACK)
    return image


def draw_tiny_dice(right: int, y: int, dice: Faces) -> None:
    """The slate for two has room for only a pixel a pip."""
    for place, face in enumerate(dice, start=-len(dice)):
        x = right + place * (_TINY_DIE + 1)
        pyxel.rect(x + 1, y, _TINY_DIE - 2, _TINY_DIE, c.CREAM)
        pyxel.rect(x, y + 1, _TINY_DIE, _TINY_DIE - 2, c.CREAM)
        for across, up in PIPS[face]:
            pyxel.pset(x + _TINY_DIE // 2 + 2 * across, y + _TINY_DIE // 2 - 2 * up, BLACK)


def draw_call(call: str, throws: int, to_beat: str) -> None:
    """All three are empty until somebody has called."""
    box = layout.CALL_SLATE.grown(-4)
    rows = [box._replace(y=box.y + down, h=8) for down in (0, 9, 18)]
    draw_small(rows[0], tr("CALL"), c.PEWTER, align=0)
    SYSTEM.draw_right(box.right, rows[0].y, call, c.GOLD)
    if throws:
        allowed = tr_count("{n} THROW", "{n} THROWS", throws)
        draw_small(rows[1], allowed, c.PEWTER, align=0)
    if to_beat:
        draw_small(rows[2], tr("BEAT"), WHITE, align=0)
        SYSTEM.draw_right(box.right, rows[2].y, to_beat, WHITE)
