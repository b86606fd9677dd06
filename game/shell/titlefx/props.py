"""What a title is furnished with: a turning die, the plaque, a floor and stars."""

import math
import random
from itertools import groupby

import pyxel

from game.core.language import tr
from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK
from game.gem.sprite import Sprite
from game.gem.text import CELL
from game.shell.dice.cube import draw_cube
from game.shell.dice.model import DieColours, Rotation
from game.shell.titlefx.letters import draw_word, word_width
from game.shell.titlefx.shading import Ramp, gradient, step_down, swapped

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


_TRAVEL = 2


class Plaque:
    """A plate in the middle of the screen that stands off its shadow, and sinks when pressed."""

    def __init__(self, plate: Sprite, y: int, metal: Ramp, inks: Ramp, edge: int) -> None:
        """The `inks` and the `edge` are its word's."""
        self.box = Rect((SCREEN.w - plate.w) // 2, y, plate.w, plate.h + _TRAVEL)
        self._plate, self._darker = plate, step_down(metal)
        self._inks, self._edge = inks, edge

    def draw(self, pressed: bool) -> None:
        x, y = self.box.x, self.box.y
        with swapped(self._darker if pressed else ((colour, BLACK) for colour in range(BLACK))):
            self._plate.draw(x, y + _TRAVEL)
        if not pressed:
            self._plate.draw(x, y)
        # Translators: on the titles' plaque, which has room for six letters
        word = tr("START")
        top = y + _TRAVEL * pressed + (self._plate.h - 2 * CELL) // 2
        with swapped([(BLACK, self._edge)]):
            draw_word((SCREEN.w - word_width(word)) // 2, top, word, self._inks)


_NEAREST_TILE_WIDTH = 84
_EYE_ABOVE_HORIZON = 10
"""The vanishing point lies this far above the floor's top, so that no tile gets too small."""
_DEPTH = 3.4
"""How many tiles lie between the eye and the floor's nearest line."""
_TICKS_A_TILE = 36


class Floor:
    """Two pictures of lengthwise stripes, one the other's opposite. Each line picks from one."""

    def __init__(self, box: Rect, dark: Ramp, light: Ramp) -> None:
        """The two kinds of tile fade through their ramps, from far to near."""
        self._box = box
        nearness = [
            (row + _EYE_ABOVE_HORIZON) / (box.h + _EYE_ABOVE_HORIZON) for row in range(box.h)
        ]
        self._distances = [_DEPTH / share for share in nearness]
        self._stripes = self._striped(dark, light), self._striped(light, dark)

    def draw(self, tick: int) -> None:
        x, y, w, _ = self._box
        rolled, row = tick / _TICKS_A_TILE, 0
        for kind, lines in groupby([int(far + rolled) % 2 for far in self._distances]):
            rows = len(list(lines))
            pyxel.blt(x, y + row, self._stripes[kind], 0, row, w, rows)
            row += rows

    def _striped(self, even: Ramp, odd: Ramp) -> pyxel.Image:
        _, _, w, h = self._box
        picture, odd_tiles = pyxel.Image(w, h), pyxel.Image(w, h)
        gradient(picture, Rect(0, 0, w, h), even)
        gradient(odd_tiles, Rect(0, 0, w, h), odd)
        for row, distance in enumerate(self._distances):
            width = _NEAREST_TILE_WIDTH * _DEPTH / distance
            pairs = math.ceil(w / width / 4)
            for tile in range(-2 * pairs, 2 * pairs + 1, 2):
                left = round(w / 2 + (tile - 0.5) * width)
                right = round(w / 2 + (tile + 0.5) * width)
                picture.blt(left, row, odd_tiles, left, row, right - left, 1)
        return picture


_STARS_A_LAYER = 18
_FURTHEST_SPEED = 0.125


class Starfield:
    def __init__(self, sky: Rect, colours: Ramp) -> None:
        """There is one layer for each colour, the furthest first."""
        scatter = random.Random(0).random
        self._sky = sky
        self._stars = [
            (scatter() * sky.w, sky.y + int(scatter() * sky.h), _FURTHEST_SPEED * 2**layer, colour)
            for layer, colour in enumerate(colours)
            for _ in range(_STARS_A_LAYER)
        ]

    def draw(self, tick: int) -> None:
        left, _, width, _ = self._sky
        for start, y, speed, colour in self._stars:
            pyxel.pset(left + int((start - tick * speed) % width), y, colour)
