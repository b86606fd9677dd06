"""Opening a real window, or saying in one line why there is none."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path

import pyxel

from game import CommandError
from game.gem.geometry import MENU_BAR
from game.gem.palette import BLACK, DESKTOP, GREEN, WHITE
from game.host.desktop import sdl
from game.host.screen import open_screen

VISIBLE_DRIVERS = "x11,wayland,kmsdrm"
_RIM, _BLANK, _OUTER, _INNER = "100000000001", "077777777770", "070077770070", "077770077770"
_ICON = [_RIM, _BLANK, *[_OUTER] * 2, _BLANK, *[_INNER] * 2, _BLANK, *[_OUTER] * 2, _BLANK, _RIM]
"""A five, in the colours that Pyxel starts with."""
_SHARED_LIBRARIES = """
    _bisect _datetime _heapq _opcode _queue _random _sha512 binascii math unicodedata zlib
"""
"""Linux loads one library at a time, so these imports would have to wait for the driver."""


class _Display:
    """The window's switch between its own size and the whole screen."""

    def __init__(self) -> None:
        self._full = False
        self._box: list[int] | None = None
        """Where the window was."""

    @property
    def full_screen(self) -> bool:
        """Alt+Return is Pyxel's own, and only SDL knows that it was pressed."""
        return sdl.is_full_screen() if sys.platform == "linux" else self._full

    @full_screen.setter
    def full_screen(self, full: bool) -> None:
        if full == self.full_screen:
            return
        if full and sys.platform == "linux":
            self._box = sdl.pose()[0]
            sdl.cover_display()
        pyxel.fullscreen(full)
        self._full = full
        if self._box and not full:
            sdl.strike_pose(self._box, 0)

    def pose(self) -> tuple[list[int], int] | None:
        """Its place and size when it is not on the whole screen, and SDL's flags."""
        if sys.platform != "linux":
            return None
        box, flags = sdl.pose()
        return (self._box or box) if self.full_screen else box, flags


DISPLAY = _Display()


@contextmanager
def driver_loading() -> Iterator[None]:
    """Have another core load the graphics driver meanwhile. That is most of opening a window."""
    _refuse_unseen_drivers()
    if sys.platform != "linux" or not os.environ.get("DISPLAY"):
        yield
        return
    sdl.tolerate_x_errors()
    for name in _SHARED_LIBRARIES.split():
        with suppress(ImportError):
            import_module(name)
    loader = threading.Thread(target=sdl.load_gl_driver)
    with _quietly(2):
        loader.start()
        try:
            yield
        finally:
            loader.join()


def _refuse_unseen_drivers() -> None:
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        # Left alone, SDL falls back on a driver that shows nothing, and the game runs unseen.
        os.environ["SDL_VIDEODRIVER"] = VISIBLE_DRIVERS


def open_window(scale: int | None, fullscreen: bool, any_driver: bool = False) -> None:
    """Raises CommandError."""
    if not any_driver:
        _refuse_unseen_drivers()
    if sys.platform == "linux":
        sdl.tolerate_x_errors()
    try:
        with _quietly(1), _quietly(2), _only_unicode():
            open_screen(scale)
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Pyxel's own, which cannot be imported
            raise
        lack = "OpenGL driver to draw with" if "GL" in str(error) else "display to open a window on"
        raise CommandError(f"dice-st: no {lack} ({error})", status=1) from None
    pyxel.integer_scale(True)
    pyxel.icon(_ICON, 4, colkey=1)
    DISPLAY.full_screen = fullscreen


def show_bare_desktop() -> None:
    """What an ST shows while it is still loading: the green, and an empty menu bar."""
    for colour in (WHITE, GREEN, BLACK):
        pyxel.colors[colour] = DESKTOP[colour]
    pyxel.cls(GREEN)
    pyxel.rect(*MENU_BAR, BLACK)
    pyxel.rect(*MENU_BAR.moved(0, -1), WHITE)
    pyxel.flip()


@contextmanager
def _only_unicode() -> Iterator[None]:
    """Pyxel reads the command line and the working directory, and raises on a Latin-1 name."""
    words = sys.orig_argv
    sys.orig_argv = [word.encode(errors="replace").decode() for word in words]
    if not str(Path.cwd()).isprintable():
        os.chdir(os.sep)  # Pyxel is about to change it anyway
    try:
        yield
    finally:
        sys.orig_argv = words


@contextmanager
def _quietly(descriptor: int) -> Iterator[None]:
    """Drop the chatter of the sound and graphics drivers. Pyxel panics if its own is refused."""
    stream = os.dup(descriptor)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), descriptor)
    try:
        yield
    finally:
        os.dup2(stream, descriptor)
        os.close(stream)
