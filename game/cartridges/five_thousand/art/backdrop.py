"""All that never changes: the desk, the blank scorepad and the empty playbox."""

import random
from functools import cache

import pyxel

from game.cartridges.five_thousand.art import layout, sprites
from game.cartridges.five_thousand.art.colours import (
    BONE,
    BRASS,
    CREAM,
    FELT,
    FELT_DARK,
    FELT_LIGHT,
    GOLD,
    OAK,
    PEWTER,
    WALNUT,
)
from game.core.language import tr
from game.gem.geometry import SCREEN, WORK_AREA, Rect
from game.gem.palette import BLACK
from game.gem.text import SMALL, SYSTEM

GRAIN_SEED = 1988
GRAIN_LINES = 90
FIBRES = 260
SHADE = ((1, 1.0), (3, 0.5), (6, 0.25), (10, 0.125))
"""How far the rim's shade reaches across the felt, and how dense it is up to there."""
RING_GAP = 9


def draw(dice: int, with_keys: bool) -> None:
    """The keys' numbers would read as points to anybody who has no use for them."""
    pyxel.blt(WORK_AREA.x, WORK_AREA.y, _picture(dice, *_labels()), *WORK_AREA)
    for key, x in enumerate(layout.columns(dice) if with_keys else (), start=1):
        SYSTEM.draw_centred(x + 1, layout.TRAY.centre[1] - 3, str(key), FELT_LIGHT)


def draw_pad(dice: int) -> None:
    pyxel.blt(layout.PAD.x, layout.PAD.y, _picture(dice, *_labels()), *layout.PAD)


def _labels() -> tuple[str, str]:
    return tr("Points\nin roll"), tr("Temporary\npoints")


def bevel(image: pyxel.Image, box: Rect, top_left: int, bottom_right: int) -> None:
    image.rectb(*box, bottom_right)
    image.rect(box.x, box.y, box.w - 1, 1, top_left)
    image.rect(box.x, box.y, 1, box.h - 1, top_left)


@cache
def _picture(dice: int, in_roll: str, temporary: str) -> pyxel.Image:
    image, chance = pyxel.Image(SCREEN.w, SCREEN.h), random.Random(GRAIN_SEED)
    _paint_desk(image, chance)
    _paint_pad(image)
    _paint_rim(image, chance)
    _paint_felt(image, chance)
    _paint_tray(image, dice)
    _paint_counter(image, layout.ROLL_POINTS, in_roll)
    _paint_counter(image, layout.TEMPORARY_POINTS, temporary)
    _paint_question_mark(image, layout.ROLL_POINTS)
    return image


def _scratch(image: pyxel.Image, chance: random.Random, box: Rect, longest: int, ink: int) -> None:
    x, y = box.x + chance.randrange(box.w), box.y + chance.randrange(box.h)
    image.rect(x, y, min(chance.randint(1, longest), box.right - x), 1, ink)


def _paint_desk(image: pyxel.Image, chance: random.Random) -> None:
    image.cls(WALNUT)
    image.dither(0.5)
    for _ in range(GRAIN_LINES):
        _scratch(image, chance, SCREEN, SCREEN.w // 3, chance.choice((OAK, BLACK)))
    image.dither(1)


def _paint_pad(image: pyxel.Image) -> None:
    pad = layout.PAD
    image.rect(*pad.moved(3, 4), BLACK)
    for offset, sheet in ((2, BONE), (1, PEWTER), (0, CREAM)):
        image.rect(*pad.moved(offset, offset), sheet)
    for x in range(pad.x + RING_GAP // 2, pad.right - sprites.BINDING.w, RING_GAP):
        sprites.BINDING.draw(x, pad.y - sprites.BINDING.h // 2, image)


def _paint_rim(image: pyxel.Image, chance: random.Random) -> None:
    box = layout.PLAYBOX
    image.rect(*box.grown(1), BLACK)
    image.rect(*box.moved(2, 2), BLACK)
    image.rect(*box, OAK)
    for _ in range(GRAIN_LINES * 4):
        _scratch(image, chance, box, 9, chance.choice((BRASS, WALNUT)))
    bevel(image, box, BRASS, WALNUT)
    bevel(image, layout.BAIZE.grown(1), WALNUT, BRASS)
    for x in (box.x + 1, box.right - 3):
        for y in (box.y + 1, box.bottom - 3):
            image.rect(x, y, 2, 2, GOLD)


def _paint_felt(image: pyxel.Image, chance: random.Random) -> None:
    felt = layout.BAIZE
    image.rect(*felt, FELT)
    for _ in range(FIBRES):
        _scratch(image, chance, layout.FIELD, 1, chance.choice((FELT_LIGHT, FELT_DARK)))
    for reach, density in SHADE:
        image.dither(density)
        image.rect(*felt._replace(w=reach), FELT_DARK)
        image.rect(felt.right - reach // 2, felt.y, reach // 2, felt.h, FELT_DARK)
        image.rect(*felt._replace(h=layout.FIELD.y - felt.y - 2 + reach), FELT_DARK)
    image.dither(1)


def _paint_tray(image: pyxel.Image, dice: int) -> None:
    tray = layout.TRAY
    image.rect(*tray, FELT_DARK)
    bevel(image, tray, BLACK, FELT_LIGHT)
    for x in layout.columns(dice):
        slot = Rect(x, tray.centre[1], 1, 1).grown(9)
        image.dither(0.5)
        image.rectb(*slot, FELT_LIGHT)
        image.dither(1)


def _paint_counter(image: pyxel.Image, box: Rect, label: str) -> None:
    image.rect(*box, BLACK)
    bevel(image, box.grown(1)._replace(x=box.x, w=box.w), FELT_DARK, FELT_LIGHT)
    for row, line in enumerate(label.splitlines()):
        SMALL.draw(box.x + 3, box.y + 1 + row * (SMALL.cell + 1), line, BONE, image)


def _paint_question_mark(image: pyxel.Image, counter: Rect) -> None:
    """The sign of the points card, which a click on this counter brings up."""
    chip = Rect(counter.x + 41, counter.y, 9, 8)
    image.rect(*chip, GOLD)
    SMALL.draw(chip.x + 2, chip.y + 1, "?", BLACK, image)
