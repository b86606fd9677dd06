"""A field of stars in layers, the nearer ones faster."""

import random

import pyxel

from game.gem.geometry import Rect
from game.shell.titlefx.shading import Ramp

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
