"""What a die would score, written in the tray below it."""

from typing import NamedTuple

import pyxel

from game.cartridges.five_thousand import words
from game.cartridges.five_thousand.art import layout
from game.cartridges.five_thousand.art.colours import CREAM, FELT_DARK, GOLD
from game.gem.text import SMALL, SYSTEM


class Worth(NamedTuple):
    x: int
    dice: int
    """On the table."""
    together: int
    """How many dice it takes."""
    points: int

    def draw(self) -> None:
        x, top, text = self.x, layout.TRAY.y, str(self.points)
        face = SYSTEM if SYSTEM.width(text) < layout.column_width(self.dice) else SMALL
        pyxel.rect(x - 9, top + 8, 19, 19, FELT_DARK)
        pyxel.tri(x, top + 2, x - 4, top + 6, x + 4, top + 6, GOLD)
        if self.together > 1:
            SMALL.draw(x - 12, top + 11, words.WORTH_OF_SET, CREAM)
            SMALL.draw(x + 8, top + 11, str(self.together), CREAM)
        face.draw_centred(x + 1, top + (20 if self.together > 1 else 13), text, GOLD)
