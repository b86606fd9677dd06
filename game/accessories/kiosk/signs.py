"""What the kiosk writes over the scenes."""

import pyxel

from game.accessories.kiosk.words import DEMONSTRATION
from game.gem import paint, sprites
from game.gem.geometry import MENU_BAR, WORK_AREA, Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import CELL, SMALL, SYSTEM
from game.shell.pad_strip import MARGIN, STRIP

COUNTDOWN = WORK_AREA.centred(272, 66)
COUNTDOWN_TEXT_X = COUNTDOWN.x + 48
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
    SYSTEM.draw_centred(MENU_BAR.centre[0], 1, DEMONSTRATION)


def draw_countdown(lines: tuple[str, ...], share_left: float) -> None:
    paint.dialog_frame(COUNTDOWN)
    sprites.QUESTION_ICON.draw(COUNTDOWN.x + CELL, COUNTDOWN.y + CELL)
    for row, line in enumerate(lines):
        SYSTEM.draw(COUNTDOWN_TEXT_X, COUNTDOWN.y + CELL + 12 * row, line)
    paint.panel(FUSE)
    pyxel.rect(FUSE.x, FUSE.y, round(FUSE.w * share_left), FUSE.h, BLACK)
