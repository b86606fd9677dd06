"""The part of a scene's picture that seldom changes."""

from collections.abc import Callable

import pyxel

from game.gem.geometry import SCREEN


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
