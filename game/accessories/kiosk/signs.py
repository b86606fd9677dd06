"""What the kiosk writes over the scenes: prices, the countdown, and the bombs of a crash."""

from collections.abc import Callable

import pyxel

from game.core.language import tr
from game.gem import paint, sprites
from game.gem.geometry import MENU_BAR, SCREEN, WORK_AREA, Rect
from game.gem.input import Input
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND
from game.gem.text import CELL, SMALL, SYSTEM, draw_fitted
from game.shell import sounds
from game.shell.pad_strip import MARGIN, STRIP

COUNTDOWN = WORK_AREA.centred(272, 66)
COUNTDOWN_LINE = Rect(COUNTDOWN.x + 48, COUNTDOWN.y + CELL, COUNTDOWN.w - 50, CELL)
FUSE = Rect(COUNTDOWN.x + CELL, COUNTDOWN.bottom - 16, COUNTDOWN.w - 2 * CELL, CELL)


def draw_invitation(words: str) -> None:
    pyxel.rect(*STRIP, BLACK)
    SYSTEM.draw_centred(STRIP.centre[0], STRIP.y + 1, words, WHITE)


def draw_invitation_above(box: Rect, words: str) -> None:
    """For a title, whose scroller runs where the strip would lie."""
    sign = box.centred(SYSTEM.width(words) + 2 * MARGIN, CELL + MARGIN)
    sign = sign._replace(y=box.y - sign.h - MARGIN)
    pyxel.rect(*sign, BLACK)
    pyxel.rectb(*sign.grown(1), WHITE)
    SYSTEM.draw_centred(sign.centre[0], sign.y + MARGIN // 2, words, WHITE)


def draw_price(words: str, y: int = STRIP.y) -> None:
    """At the right edge: in the corner that the button hints leave free, or above a scroller."""
    width = SMALL.width(words) + 2 * MARGIN
    pyxel.rect(STRIP.right - width, y, width, STRIP.h, BLACK)
    SMALL.draw_right(STRIP.right - MARGIN, y + 2, words, WHITE)


def draw_demonstration_bar() -> None:
    pyxel.rect(0, 0, MENU_BAR.w, MENU_BAR.h - 1, WHITE)
    SYSTEM.draw_centred(MENU_BAR.centre[0], 1, tr("DEMONSTRATION"))


def draw_countdown(lines: tuple[str, ...], share_left: float) -> None:
    paint.dialog_frame(COUNTDOWN)
    sprites.QUESTION_ICON.draw(COUNTDOWN.x + CELL, COUNTDOWN.y + CELL)
    for row, line in enumerate(lines):
        draw_fitted(COUNTDOWN_LINE.moved(0, 12 * row), line, align=0)
    paint.panel(FUSE)
    pyxel.rect(FUSE.x, FUSE.y, round(FUSE.w * share_left), FUSE.h, BLACK)


BOMBS = 4  # an illegal instruction
ROW_Y = 100
SHOWN_FOR = 3 * TICKS_A_SECOND


class Bombs(Scene):
    """How an ST reports a crash. Make it while the picture is still on the screen."""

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
