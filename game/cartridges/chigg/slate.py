"""The slate on the wall, with one bar a player."""

from functools import lru_cache
from typing import NamedTuple

import pyxel

from game.cartridges.chigg import colours as c
from game.cartridges.chigg import layout
from game.cartridges.chigg.rules import MOST_THROWS
from game.core.move import Faces
from game.gem.palette import BLACK, WHITE
from game.gem.text import SMALL, SYSTEM, fit
from game.shell.dice.model import PIPS

INDENT, GAMES_X = 9, 76
UPPER, LOWER = 2, 13
GATE = 5
MOST_STROKES = 10
TINY_DIE = 9


class Bar(NamedTuple):
    name: str
    games: int
    to_move: bool = False
    throws: int = 0
    allowed: int = MOST_THROWS
    figure: str = ""
    """The call, or the number on the dice."""
    dice: Faces = ()


@lru_cache(maxsize=8)
def chalked(bar: Bar) -> pyxel.Image:
    _, _, width, height = layout.BARS[0]
    image = pyxel.Image(width, height)
    image.cls(c.SLATE)
    ink = WHITE if bar.to_move else c.PEWTER
    if bar.to_move:
        image.tri(2, UPPER, 5, UPPER + 3, 2, UPPER + 6, c.GOLD)
    SYSTEM.draw(INDENT, UPPER, bar.name, ink, image)
    SYSTEM.draw_right(width - 1, UPPER, bar.figure, c.GOLD, image)
    SMALL.draw(INDENT, LOWER, f"THROW {bar.throws}/{bar.allowed}", c.PEWTER, image)
    SMALL.draw(GAMES_X, LOWER, "WON", c.PEWTER, image)
    _tally(image, GAMES_X + SMALL.width("WON "), bar.games)
    for place, face in enumerate(bar.dice, start=-len(bar.dice)):
        _tiny_die(image, width - 1 + place * (TINY_DIE + 1), LOWER - 2, face)
    return image


def _tally(image: pyxel.Image, x: int, games: int) -> None:
    """Strokes in gates of five, for as long as they fit."""
    if not 0 < games <= MOST_STROKES:
        SMALL.draw(x, LOWER, fit(str(games), 7), c.PEWTER, image)
        return
    for stroke in range(games):
        gate, place = divmod(stroke, GATE)
        left = x + gate * 17
        if place < GATE - 1:
            image.rect(left + place * 3, LOWER - 1, 1, 7, WHITE)
        else:
            image.line(left - 2, LOWER + 4, left + 11, LOWER, WHITE)


def _tiny_die(image: pyxel.Image, x: int, y: int, face: int) -> None:
    image.rect(x + 1, y, TINY_DIE - 2, TINY_DIE, c.CREAM)
    image.rect(x, y + 1, TINY_DIE, TINY_DIE - 2, c.CREAM)
    for across, up in PIPS[face]:
        image.pset(x + TINY_DIE // 2 + 2 * across, y + TINY_DIE // 2 - 2 * up, BLACK)
