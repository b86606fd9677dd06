"""The slate on the wall, with one bar a player."""

from typing import NamedTuple

import pyxel

from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art.lettering import draw_mark
from game.cartridges.chigg.rules import MOST_THROWS
from game.core.language import tr
from game.core.move import Faces
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import SMALL, SYSTEM, fit
from game.shell.dice.model import PIPS

INDENT, GAMES_X = 9, 76
UPPER, LOWER = 2, 13
MOST_DIGITS = 7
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
    mark: str = ""
    """Three letters after the name."""


def draw_bar(box: Rect, bar: Bar) -> None:
    upper, lower, right = box.y + UPPER, box.y + LOWER, box.right - 1
    if bar.to_move:
        pyxel.tri(box.x + 2, upper, box.x + 5, upper + 3, box.x + 2, upper + 6, c.GOLD)
    SYSTEM.draw(box.x + INDENT, upper, bar.name, WHITE if bar.to_move else c.PEWTER)
    draw_mark(box.x + INDENT + SYSTEM.width(bar.name) + 3, upper, bar.mark)
    SYSTEM.draw_right(right, upper, bar.figure, c.GOLD)
    throws = tr("THROW {made}/{allowed}", made=bar.throws, allowed=bar.allowed)
    games = tr("WON {games}", games=fit(str(bar.games), MOST_DIGITS))
    SMALL.draw(box.x + INDENT, lower, throws, c.PEWTER)
    SMALL.draw(box.x + max(GAMES_X, INDENT + SMALL.width(throws) + 3), lower, games, c.PEWTER)
    for place, face in enumerate(bar.dice, start=-len(bar.dice)):
        _draw_tiny_die(right + place * (TINY_DIE + 1), lower - 2, face)


def _draw_tiny_die(x: int, y: int, face: int) -> None:
    pyxel.rect(x + 1, y, TINY_DIE - 2, TINY_DIE, c.CREAM)
    pyxel.rect(x, y + 1, TINY_DIE, TINY_DIE - 2, c.CREAM)
    for across, up in PIPS[face]:
        pyxel.pset(x + TINY_DIE // 2 + 2 * across, y + TINY_DIE // 2 - 2 * up, BLACK)
