"""The strip that tells what a stick's two buttons do."""

import pyxel

from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import SMALL

STRIP = Rect(0, SCREEN.h - 9, SCREEN.w, 9)
BUTTON_NAMES = "AB"
SPACING = 72


def draw_button_hints(hints: tuple[str, str]) -> None:
    pyxel.rect(*STRIP, BLACK)
    for place, (name, hint) in enumerate(zip(BUTTON_NAMES, hints, strict=True)):
        x = STRIP.x + 4 + place * SPACING
        if hint:
            pyxel.rect(x, STRIP.y + 1, 9, 7, WHITE)
            SMALL.draw(x + 2, STRIP.y + 2, name, BLACK)
            SMALL.draw(x + 12, STRIP.y + 2, hint, WHITE)
