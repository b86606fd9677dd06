"""Words in big gold capitals."""

import pyxel

from game.cartridges.five_thousand.art.colours import BRASS, CREAM, GOLD
from game.cartridges.five_thousand.art.sprites import LETTER
from game.gem.palette import WHITE

PITCH = 15


def write(words: str, x: int, y: int, onto: pyxel.Image | None = None, dull: bool = False) -> None:
    target = onto or pyxel.screen
    for bright in (WHITE, CREAM, GOLD) if dull else ():
        target.pal(bright, BRASS)
    for place, char in enumerate(words.upper()):
        if char != " ":
            LETTER[ord(char) - ord("A")].draw(x + place * PITCH, y, target)
    target.pal()
