"""How an ST reports a crash: a row of bombs, over whatever was on the screen."""

from collections.abc import Callable

import pyxel

from game.gem import sprites
from game.gem.geometry import SCREEN
from game.gem.input import Input
from game.gem.palette import BLACK
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND
from game.shell import sounds

BOMBS = 4  # an illegal instruction
ROW_Y = 100
SHOWN_FOR = 3 * TICKS_A_SECOND


class Bombs(Scene):
    """Make it while the picture of the crash is still on the screen."""

    def __init__(self, then: Callable[[], None]) -> None:
        super().__init__()
        self._then = then
        self._age = 0
        self.palette = tuple(pyxel.colors[index] for index in range(BLACK + 1))
        # The error may have come between setting one of these and putting it back.
        pyxel.clip()
        pyxel.camera()
        pyxel.pal()
        pyxel.dither(1)
        self._wreck = pyxel.Image(SCREEN.w, SCREEN.h)
        self._wreck.blt(0, 0, pyxel.screen, *SCREEN)
        for place in range(BOMBS):
            sprites.BOMB.draw(place * sprites.BOMB.w, ROW_Y, self._wreck)

    def opened(self) -> None:
        self.stage.speaker.play(sounds.CRASH)

    def update(self, frame: Input) -> None:
        self._age += 1
        if self._age >= SHOWN_FOR:
            self._then()

    def draw(self) -> None:
        pyxel.blt(0, 0, self._wreck, *SCREEN)
