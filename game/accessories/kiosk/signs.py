"""What the kiosk writes over the scenes: prices, the countdown, and the bombs of a crash."""

from collections.abc import Callable

import pyxel

from game.accessories.kiosk.idle_timer import IdleTimer
from game.accessories.kiosk.till import Till
from game.core.language import tr, tr_count
from game.gem import paint, sprites
from game.gem.geometry import MENU_BAR, SCREEN, WORK_AREA, Rect
from game.gem.input import Input
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.scene import Scene, Stage
from game.gem.script import TICKS_A_SECOND
from game.gem.text import CELL, SMALL, SYSTEM, draw_fitted
from game.shell import sounds
from game.shell.pad_strip import MARGIN, STRIP
from game.shell.table.scene import Table
from game.shell.title import TitleScreen

COUNTDOWN = WORK_AREA.centred(272, 66)
COUNTDOWN_LINE = Rect(COUNTDOWN.x + 48, COUNTDOWN.y + CELL, COUNTDOWN.w - 50, CELL)
FUSE = Rect(COUNTDOWN.x + CELL, COUNTDOWN.bottom - 16, COUNTDOWN.w - 2 * CELL, CELL)


def draw_invitation(top: Scene, till: Till) -> None:
    if coins := till.coins_wanted(people=1):
        words = tr_count("INSERT COIN", "INSERT {n} COINS", coins)
    else:
        words = tr("TOUCH TO PLAY") if till.settings.touch_screen else tr("PRESS ANY BUTTON")
    if isinstance(top, TitleScreen) and (plaque := top.form.focus):  # its scroller has the strip
        sign = plaque.box.centred(SYSTEM.width(words) + 2 * MARGIN, CELL + MARGIN)
        sign = sign._replace(y=plaque.box.y - sign.h - MARGIN)
        pyxel.rect(*sign, BLACK)
        pyxel.rectb(*sign.grown(1), WHITE)
        SYSTEM.draw_centred(sign.centre[0], sign.y + MARGIN // 2, words, WHITE)
    elif _strip_is_free(top):
        pyxel.rect(*STRIP, BLACK)
        SYSTEM.draw_centred(STRIP.centre[0], STRIP.y + 1, words, WHITE)
    if isinstance(top, Table):
        heading = tr("DEMONSTRATION") if _strip_is_free(top) else words
        pyxel.rect(0, 0, MENU_BAR.w, MENU_BAR.h - 1, WHITE)
        SYSTEM.draw_centred(MENU_BAR.centre[0], 1, heading)


def _strip_is_free(top: Scene) -> bool:
    """A scene that needs the room itself has no button hints."""
    return any(top.button_hints)


def draw_price(stage: Stage, till: Till) -> None:
    """At the right edge, in the corner that the button hints leave free."""
    if not _strip_is_free(stage.top):
        return
    words = tr("CREDITS {credits}", credits=till.credits) if till.takes_coins else tr("FREE PLAY")
    if till.takes_coins and till.odd_coins:
        words += f" {till.odd_coins}/{till.settings.coins_per_credit}"
    y, width = STRIP.y, SMALL.width(words) + 2 * MARGIN
    filling = next(scene for scene in reversed(stage.scenes) if scene.colours())
    if isinstance(filling, TitleScreen) and (plaque := filling.form.focus):
        # Clear of its scroller, and of the dialogs over it.
        y = plaque.box.bottom - STRIP.h if filling is stage.top else 0
    pyxel.rect(STRIP.right - width, y, width, STRIP.h, BLACK)
    SMALL.draw_right(STRIP.right - MARGIN, y + 2, words, WHITE)


def draw_countdown(timer: IdleTimer, in_game: bool, touch_screen: bool) -> None:
    action = tr("Touch the screen to go on.") if touch_screen else tr("Press any button to go on.")
    ending = (
        tr("This game ends in {seconds}.", seconds=timer.seconds_left)
        if in_game
        else tr("Closing in {seconds}.", seconds=timer.seconds_left)
    )
    paint.dialog_frame(COUNTDOWN)
    sprites.QUESTION_ICON.draw(COUNTDOWN.x + CELL, COUNTDOWN.y + CELL)
    for row, line in enumerate((tr("Are you still there?"), action, ending)):
        draw_fitted(COUNTDOWN_LINE.moved(0, 12 * row), line, align=0)
    paint.panel(FUSE)
    pyxel.rect(FUSE.x, FUSE.y, round(FUSE.w * timer.share_left), FUSE.h, BLACK)


BOMBS = 4  # an illegal instruction
ROW_Y = 100
SHOWN_FOR = 3 * TICKS_A_SECOND


class Bombs(Scene):
    """How an ST reports a crash. Make it while the picture is still on the screen."""

    def __init__(self, then: Callable[[], None]) -> None:
        super().__init__()
        self._then = then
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

    def handle(self, frame: Input) -> None:
        if self.ticks_run >= SHOWN_FOR:
            self._then()

    def draw(self) -> None:
        pyxel.blt(0, 0, self._wreck, *SCREEN)
