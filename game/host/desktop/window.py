"""Opening a real window, or saying in one line why there is none."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pyxel

from game.host.desktop.sdl import cover_display
from game.host.screen import open_screen

VISIBLE_DRIVERS = "x11,wayland,kmsdrm"


class NoDisplayError(Exception):
    pass


def open_window(scale: int | None, fullscreen: bool) -> None:
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        # Left alone, SDL falls back on a driver that shows nothing, and the game runs unseen.
        os.environ["SDL_VIDEODRIVER"] = VISIBLE_DRIVERS
    try:
        with _quietly():
            open_screen(scale)
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Pyxel's own, which cannot be imported
            raise
        raise NoDisplayError(str(error)) from None
    pyxel.integer_scale(True)
    if fullscreen:
        if sys.platform == "linux":
            cover_display()
        pyxel.fullscreen(True)


@contextmanager
def _quietly() -> Iterator[None]:
    """Keep the chatter of the sound and graphics drivers off standard error."""
    standard_error = os.dup(2)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
