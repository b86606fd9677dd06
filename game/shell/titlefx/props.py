"""What a title is furnished with: a turning die, the plaque, a floor, stars and moving light."""

import math
import random
from collections.abc import Sequence
from itertools import groupby

import pyxel

from game.core.language import tr
from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK, WHITE, Palette, st_colour
from game.gem.sprite import Sprite
from game.gem.text import CELL
from game.shell.dice.cube import Cube
from game.shell.dice.model import DieColours, Rotation
from game.shell.titlefx.letters import draw_word, word_width
from game.shell.titlefx.shading import Ramp, gradient, step_down, swapped
from game.shell.titlefx.sprites import SPARKLE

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
            Cube(size, rotation, self._colours).draw(middle, middle, onto=canvas)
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


DIM, MID, BRIGHT = 12, 13, 14

_HALF_BAR = ((DIM, 0.5), (DIM, 1), (MID, 1), (BRIGHT, 1))
"""Each line's colour and density, from the rim to the white core."""
_TICKS_A_HUE = 24
_CALM_TICKS_A_HUE = 120


def cycled(base: Palette, hues: tuple[str, ...], tick: int, calm: bool) -> Palette:
    """The palette with the bars' colours of the moment. A hue is three ST colours, dim first."""
    hue = hues[tick // (_CALM_TICKS_A_HUE if calm else _TICKS_A_HUE) % len(hues)]
    return (*base[:DIM], *map(st_colour, hue.split()), base[BLACK])


def draw_bar(y: int, onto: pyxel.Image | None = None) -> None:
    """A shining tube across the screen, with its core on this line."""
    target = onto or pyxel.screen
    for line, (colour, density) in enumerate(_HALF_BAR):
        reach = len(_HALF_BAR) - line
        target.dither(density)
        target.rect(0, y - reach, SCREEN.w, 1, colour)
        target.rect(0, y + reach, SCREEN.w, 1, colour)
    target.rect(0, y, SCREEN.w, 1, WHITE)


_GLEAM_WIDTH = 16
_GLEAM_STAIR = 2
"""Rows for each pixel that the gleam leans."""
_SPARKLE_FRAMES = (0, 1, 2, 2, 1, 0)
_SPARKLE_FRAME_TICKS = 5
_SPARKLE_TINT = 1
SPARKLE_TICKS = len(_SPARKLE_FRAMES) * _SPARKLE_FRAME_TICKS


def draw_gleam(
    sprite: Sprite, x: int, y: int, gleam_x: int, brighter: Sequence[tuple[int, int]]
) -> None:
    """Redraw a slanted stripe of the sprite at (x, y) brighter. Its top is at gleam_x."""
    if not -_GLEAM_WIDTH < gleam_x - x < sprite.w + sprite.h // _GLEAM_STAIR:
        return
    with swapped(brighter):
        for lean, row in enumerate(range(0, sprite.h, _GLEAM_STAIR)):
            start = gleam_x - x - lean
            left, right = max(start, 0), min(start + _GLEAM_WIDTH, sprite.w)
            if left < right:
                stair = sprite.u + left, sprite.v + row, right - left
                rows = min(_GLEAM_STAIR, sprite.h - row)
                pyxel.blt(x + left, y + row, sprite.bank, *stair, rows, colkey=sprite.clear)


def draw_sparkle(x: int, y: int, age: int, tint: int) -> None:
    """A star around (x, y) that grows and fades in its first SPARKLE_TICKS."""
    if 0 <= age < SPARKLE_TICKS:
        star = SPARKLE[_SPARKLE_FRAMES[age // _SPARKLE_FRAME_TICKS]]
        with swapped([(_SPARKLE_TINT, tint)]):
            star.draw(x - star.w // 2, y - star.h // 2)
