"""Pyxel's screen and image banks. This imports little, so that a window can open early."""

from pathlib import Path

import pyxel

from game.gem.banks import load_banks
from game.gem.geometry import MENU_BAR, SCREEN
from game.gem.palette import BLACK, DESKTOP, GREEN, WHITE
from game.gem.script import TICKS_A_SECOND


def open_screen(scale: int | None = None) -> None:
    pyxel.init(
        SCREEN.w,
        SCREEN.h,
        title="dice-st",
        fps=TICKS_A_SECOND,
        quit_key=pyxel.KEY_NONE,
        display_scale=scale,
        capture_sec=0,
    )


def show_bare_desktop() -> None:
    """What an ST shows while it is still loading: the green, and an empty menu bar."""
    for colour in (WHITE, GREEN, BLACK):
        pyxel.colors[colour] = DESKTOP[colour]
    pyxel.cls(GREEN)
    pyxel.rect(*MENU_BAR, BLACK)
    pyxel.rect(*MENU_BAR.moved(0, -1), WHITE)
    pyxel.flip()


def load_art() -> None:
    """The art lies in the package when that is installed, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "assets.pyxres"
    load_banks(installed if installed.exists() else package.with_name(installed.name))
