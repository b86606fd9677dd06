"""The chart of the faces rolled, and what it says about the dice."""

import math
from collections.abc import Sequence

import pyxel

from game.accessories.fame import words
from game.accessories.fame.colours import BLUE, DIE, NAVY, RED, SKY
from game.core.move import FACES
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.text import SMALL
from game.shell.dice.resting import Die

ENOUGH_DICE = 5 * len(FACES)
"""The chi-squared test wants five of each face to be expected."""
LINE = 8
HEADROOM = 1.25
"""The chart is at least this many times as high as a fair share."""


def stray_chance(counts: Sequence[int]) -> float:
    """How often fair dice stray at least this far from equal counts: Pearson's chi-squared test."""
    expected = sum(counts) / len(FACES)
    chi_squared = sum((count - expected) ** 2 for count in counts) / expected
    # With five degrees of freedom the tail has this closed form.
    bulge = math.sqrt(2 * chi_squared / math.pi) * (1 + chi_squared / 3)
    return math.erfc(math.sqrt(chi_squared / 2)) + bulge * math.exp(-chi_squared / 2)


def verdict(counts: Sequence[int]) -> str:
    if sum(counts) < ENOUGH_DICE:
        return words.TOO_FEW
    percent = round(100 * stray_chance(counts))
    return words.STRAY.format(percent=percent) if percent else words.STRAY_RARELY


def draw_dice_page(box: Rect, counts: Sequence[int]) -> None:
    draw_chart(box._replace(h=box.h - 2 * LINE - 3).grown(-1), counts, die_size=19)
    lines = (words.DICE_THROWN.format(count=sum(counts)), verdict(counts))
    for row, line in enumerate(lines):
        SMALL.draw_centred(box.centre[0], box.bottom + (row - len(lines)) * LINE, line, NAVY)


def draw_chart(box: Rect, counts: Sequence[int], die_size: int) -> None:
    """Bars from zero, each with its count above and its face below."""
    die, column = Die(die_size, DIE), box.w // len(FACES)
    floor = box.bottom - die.box(0, 0).h - 4
    fair = sum(counts) / len(FACES)
    scale = (floor - box.y - LINE) / max(*counts, fair * HEADROOM, 1)
    fair_y = floor - round(fair * scale)
    for face, count in zip(FACES, counts, strict=True):
        middle, height = box.x + column * face - column // 2, round(count * scale)
        bar = Rect(middle - column // 3, floor - height, column // 3 * 2, height + 1)
        pyxel.rect(*bar, SKY)
        pyxel.rect(bar.right - 3, bar.y, 2, bar.h, BLUE)
        pyxel.rectb(*bar, BLACK)
        SMALL.draw_centred(middle, min(bar.y, fair_y) - LINE + 1, _short(count, column))
        die.draw(middle, (floor + box.bottom + 1) // 2, face)
    pyxel.rect(box.x, floor, column * len(FACES), 1, BLACK)
    for x in range(box.x, box.x + column * len(FACES), 6) if fair else ():
        pyxel.rect(x, fair_y, 3, 1, RED)


def _short(count: int, width: int) -> str:
    """The count, in thousands or millions if the width demands it."""
    forms = (str(count), f"{count // 1000}k", f"{count // 1000**2}M")
    return next((form for form in forms if SMALL.width(form) < width), "")
