"""A chequered floor that rolls towards the viewer."""

import math
from itertools import groupby

import pyxel

from game.gem.geometry import Rect
from game.shell.titlefx.shading import Ramp, gradient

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
