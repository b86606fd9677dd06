"""GEM's ways of marking a rectangle, and of painting once what seldom changes."""

from collections.abc import Callable
from functools import cache

import pyxel

from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK, WHITE


def panel(box: Rect, border: int = 1) -> None:
    """A white box whose black border lies outside it."""
    x, y, w, h = box
    pyxel.rect(x - border, y - border, w + 2 * border, h + 2 * border, BLACK)
    pyxel.rect(x, y, w, h, WHITE)


def dialog_frame(box: Rect) -> None:
    panel(box.grown(2))
    pyxel.rectb(*box, BLACK)


def invert(box: Rect) -> None:
    """How GEM shows that something is selected."""
    negative = _negative()
    negative.blt(box.x, box.y, pyxel.screen, *box)
    pyxel.blt(box.x, box.y, negative, *box)


def invert_dotted(*lines: Rect) -> None:
    pyxel.dither(0.5)
    for line in lines:
        invert(line)
    pyxel.dither(1)


def grey_out(box: Rect) -> None:
    """How GEM shows that something is disabled: every other pixel is whitened."""
    pyxel.dither(0.5)
    pyxel.rect(*box, WHITE)
    pyxel.dither(1)


def dots(box: Rect, across: int, down: int, stagger: int = 0) -> None:
    """A fill pattern: one black dot in each cell, with every other row shifted."""
    pyxel.blt(box.x, box.y, _dot_pattern(across, down, stagger), *box)


def slider(track: Rect, knob: Rect) -> None:
    dots(track, 4, 2, stagger=2)
    pyxel.rectb(*track, BLACK)
    panel(knob.grown(-1))


def focus_mark(box: Rect) -> None:
    """Black and white together, so that it shows on any picture."""
    pyxel.rectb(*box.grown(1), WHITE)
    pyxel.rectb(*box.grown(2), WHITE)
    pyxel.dither(0.5)
    pyxel.rectb(*box.grown(2), BLACK)
    pyxel.dither(1)
    pyxel.rectb(*box.grown(3), BLACK)


@cache
def _negative() -> pyxel.Image:
    image = pyxel.Image(SCREEN.w, SCREEN.h)
    for colour in range(BLACK + 1):
        image.pal(colour, BLACK - colour)
    return image


@cache
def _dot_pattern(across: int, down: int, stagger: int) -> pyxel.Image:
    strip, image = pyxel.Image(SCREEN.w, 2 * down), pyxel.Image(SCREEN.w, SCREEN.h)
    strip.cls(WHITE)
    for x in range(0, SCREEN.w, across):
        strip.pset(x, 0, BLACK)
        strip.pset(x + stagger, down, BLACK)
    for y in range(0, SCREEN.h, strip.height):
        image.blt(0, y, strip, 0, 0, strip.width, strip.height)
    return image


class Still:
    def __init__(self) -> None:
        self._image = pyxel.Image(SCREEN.w, SCREEN.h)
        self._looks: object = None

    def draw(self, looks: object, paint: Callable[[], None]) -> None:
        """Copy the last painting, unless `looks`, which is all that it depends on, has changed."""
        if looks == self._looks:
            pyxel.blt(0, 0, self._image, *SCREEN)
        else:
            paint()
            self._image.blt(0, 0, pyxel.screen, *SCREEN)
            self._looks = looks
