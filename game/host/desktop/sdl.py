"""The copy of SDL that Pyxel has loaded. Only on Linux is it a library that we can reach."""

import ctypes
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache

LIBRARY = "libSDL2-2.0.so.0"
_VIDEO = 0x20
_FULLSCREEN, _MINIMISED = 0x1001, 0x40  # from SDL_video.h
_LAYOUTS = "SDL_GAMECONTROLLERCONFIG"
_BUTTONS = "a b x y leftshoulder rightshoulder leftstick rightstick back start guide righttrigger"
_STICK = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1"


def library() -> ctypes.CDLL:
    return ctypes.CDLL(LIBRARY)


def window() -> ctypes.c_void_p:
    current = library().SDL_GL_GetCurrentWindow
    current.restype = ctypes.c_void_p
    return ctypes.c_void_p(current())


def cover_display() -> None:
    """X11 leaves a full screen to the window manager, and there may be none."""
    sdl, bounds = library(), (ctypes.c_int * 4)()
    if sdl.SDL_GetDisplayBounds(sdl.SDL_GetWindowDisplayIndex(window()), bounds) == 0:
        x, y, width, height = bounds
        sdl.SDL_SetWindowSize(window(), width, height)
        sdl.SDL_SetWindowPosition(window(), x, y)


def tolerate_x_errors() -> None:
    """Without a GL driver, Xlib would end the process before SDL could say what is wrong."""
    with suppress(OSError):
        # Any C function that does no harm will serve. One of Python's would need Python's lock.
        ctypes.CDLL("libX11.so.6").XSetErrorHandler(_process().getpid)


def load_gl_driver() -> None:
    """X11 keeps it loaded. What fails here fails again, with a reason, when the window opens."""
    sdl = library()
    if sdl.SDL_InitSubSystem(_VIDEO) == 0 and sdl.SDL_GL_LoadLibrary(None) == 0:
        sdl.SDL_GL_UnloadLibrary()


def pose() -> tuple[list[int], int]:
    """The window's place and size, and its flags."""
    sdl, numbers = library(), [ctypes.c_int() for _ in range(4)]
    x, y, width, height = map(ctypes.byref, numbers)
    sdl.SDL_GetWindowPosition(window(), x, y)
    sdl.SDL_GetWindowSize(window(), width, height)
    return [number.value for number in numbers], sdl.SDL_GetWindowFlags(window())


def is_full_screen() -> bool:
    return bool(library().SDL_GetWindowFlags(window()) & _FULLSCREEN)


def strike_pose(box: list[int], flags: int) -> None:
    sdl = library()
    sdl.SDL_SetWindowSize(window(), *box[2:])
    sdl.SDL_SetWindowPosition(window(), *box[:2])
    if flags & _MINIMISED:
        sdl.SDL_MinimizeWindow(window())


def milliseconds() -> int:
    """The clock that Pyxel times its frames by. Pyxel has made SDL's names global."""
    return int(_process().SDL_GetTicks()) % 2**32


@cache
def _process() -> ctypes.CDLL:
    return ctypes.CDLL(None)


def scancodes() -> Callable[[int], int] | None:
    """What tells where a key lies on the keyboard, if SDL can be asked."""
    return library().SDL_GetScancodeFromKey if sys.platform == "linux" else None


def adopt_unknown_joysticks() -> None:
    """Pyxel ignores a joystick for which SDL has no layout, such as most USB arcade encoders.

    Call it before the window opens. SDL uses the layout "default" for whatever it does not know.
    An ordinary window does without, since pedals and tilt sensors are joysticks too.
    """
    buttons = ",".join(f"{name}:b{number}" for number, name in enumerate(_BUTTONS.split()))
    layout, own = f"default,Joystick,{buttons},{_STICK},", os.environ.get(_LAYOUTS, "")
    if layout not in own:  # as it is after a restart
        os.environ[_LAYOUTS] = f"{layout}\n{own}"  # a later line wins
