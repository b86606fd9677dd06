"""A 3D die that is painted again only when it has turned."""

import pyxel

from game.shell.dice.cube import draw_cube
from game.shell.dice.model import DieColours
from game.shell.dice.rotation import Rotation

_CANVAS_A_SIZE = 1.7
"""Room for a die that stands on its corner, and for its outline."""


class ShowDie:
    def __init__(self, largest: int, colours: DieColours) -> None:
        self._middle = round(largest * _CANVAS_A_SIZE / 2)
        self._canvas = pyxel.Image(2 * self._middle, 2 * self._middle)
        self._colours, self._clear = colours, colours.clear
        self._painted: tuple[float, Rotation] | None = None

    def draw(self, x: int, y: int, size: float, rotation: Rotation) -> None:
        """Around (x, y)."""
        canvas, middle = self._canvas, self._middle
        if self._painted != (size, rotation):
            self._painted = size, rotation
            canvas.cls(self._clear)
            draw_cube(middle, middle, size, rotation, self._colours, onto=canvas)
        pyxel.blt(x - middle, y - middle, canvas, 0, 0, 2 * middle, 2 * middle, colkey=self._clear)


def draw_shadow(x: int, y: int, width: float, colour: int) -> None:
    """A dithered oval on the ground around (x, y)."""
    pyxel.dither(0.75)
    pyxel.elli(x - width / 2, y - width / 8, width, width / 4, colour)
    pyxel.dither(1)
