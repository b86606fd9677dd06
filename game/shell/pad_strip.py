"""The strip that tells what a stick's two buttons do."""

import pyxel

from game.core.language import tr
from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import SMALL

STRIP = Rect(0, SCREEN.h - 9, SCREEN.w, 9)
BUTTON_NAMES = "AB"
MARGIN, WORD_X, SPACING = 4, 12, 72


def draw_button_hints(hints: tuple[str, str]) -> None:
    first, second = hints = (tr(hints[0]), tr(hints[1]))
    if not (first or second):
        return
    # A lone hint leaves the rest of the strip to the picture, such as a title's scroller.
    width = STRIP.w if second else MARGIN + WORD_X + SMALL.width(first) + MARGIN
    pyxel.rect(*STRIP._replace(w=width), BLACK)
    for place, (name, hint) in enumerate(zip(BUTTON_NAMES, hints, strict=True)):
        x = STRIP.x + MARGIN + place * SPACING
        if hint:
            pyxel.rect(x, STRIP.y + 1, 9, 7, WHITE)
            SMALL.draw(x + 2, STRIP.y + 2, name, BLACK)
            SMALL.draw(x + WORD_X, STRIP.y + 2, hint, WHITE)
