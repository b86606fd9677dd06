"""The table's lettering and brass plates."""

from functools import lru_cache

import pyxel

from game.cartridges.chigg.art import colours as c
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.text import CELL, SMALL, SYSTEM, fit

LARGE = 2 * CELL
CLEAR = c.LIME
_GILDING = ((0, c.CREAM), (5, c.GOLD), (11, c.AMBER))
"""From which row of a large letter each colour starts."""
_AROUND = ((0, 1), (2, 1), (1, 0), (1, 2), (2, 2), (3, 3), (2, 3), (3, 2))


def draw_plate(box: Rect, lit: bool, pressed: bool = False) -> int:
    """A raised plate, of brass if it is lit and else of dark wood. Returns the ink for it."""
    light, face, shade = (c.CREAM, c.GOLD, c.OAK) if lit else (c.OAK, c.WALNUT, c.SOOT)
    if pressed:
        light, face, shade = c.WALNUT, c.AMBER, c.GOLD
    x, y, w, h = box
    pyxel.rect(x + 1, y, w - 2, h, BLACK)
    pyxel.rect(x, y + 1, w, h - 2, BLACK)
    pyxel.rect(x + 1, y + 1, w - 2, h - 2, shade)
    pyxel.rect(x + 1, y + 1, w - 3, h - 3, light)
    pyxel.rect(x + 2, y + 2, w - 4, h - 4, face)
    if lit and h > LARGE:
        pyxel.rect(x + 2, y + h - 4, w - 4, 2, c.AMBER)
    return c.SOOT if lit or pressed else c.AMBER


def name_plate(x: int, y: int, name: str) -> Rect:
    width = SMALL.width(name) + 7
    return Rect(x - width // 2, y, width, 11)


def draw_name(x: int, y: int, name: str, lit: bool, unlit: int = c.AMBER) -> None:
    """On a small plate, centred on x."""
    box = name_plate(x, y, name)
    ink = draw_plate(box, lit)
    SMALL.draw(box.x + 4, box.y + 3, name, ink if lit else unlit)


def draw_mark(x: int, y: int, mark: str) -> None:
    if mark:
        pyxel.rect(x, y, SMALL.width(mark) + 3, 7, c.GOLD)
        SMALL.draw(x + 2, y + 1, mark, c.SLATE)


def draw_small(box: Rect, text: str, ink: int, align: float = 0.5) -> None:
    shown = fit(text, box.w // SMALL.cell)
    x = box.x + int((box.w - SMALL.width(shown)) * align)
    SMALL.draw(x, box.y + (box.h - SMALL.cell) // 2, shown, ink)


def draw_large(x: int, y: int, text: str, ink: int | None = None, outline: int = CLEAR) -> None:
    """Letters of double size, centred on x. Without an ink they are gilded."""
    image = _large(text, ink, outline)
    pyxel.blt(x - image.width // 2, y - 1, image, 0, 0, image.width, image.height, colkey=CLEAR)


@lru_cache(maxsize=32)
def _large(text: str, ink: int | None, outline: int) -> pyxel.Image:
    width = SYSTEM.width(text)
    small, image = pyxel.Image(width, CELL), pyxel.Image(2 * width + 3, LARGE + 3)
    small.cls(CLEAR)
    SYSTEM.draw(0, 0, text, BLACK, onto=small)
    image.cls(CLEAR)

    def stamp(x: int, y: int, colour: int) -> None:
        image.pal(BLACK, colour)
        # Pyxel scales about the centre.
        image.blt(x + width // 2, y + CELL // 2, small, 0, 0, width, CELL, colkey=CLEAR, scale=2)

    for x, y in _AROUND:
        stamp(x, y, outline)
    for top, colour in _GILDING if ink is None else ((0, ink),):
        image.clip(0, top, image.width, image.height)
        stamp(1, 1, colour)
    return image
