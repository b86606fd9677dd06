"""Keeps Pyxel's shortcuts, the window manager's, and the close button from a visitor.

Pyxel acts on a chord before the program sees it, so the events are changed inside SDL: every chord
needs Alt or pad Y, and Pyxel never hears of those. That works on Linux only.
"""

import ctypes
import os
import sys
from ctypes import POINTER, c_int, c_int32, c_uint8, c_uint32, c_void_p
from typing import Any

from game.host.desktop import joysticks
from game.host.desktop.sdl import library, window
from game.host.kiosk.keys import ALT_STAND_INS

HINTS = {
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_GRAB_KEYBOARD": "1",
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_WINDOWS_NO_CLOSE_ON_ALT_F4": "1",
}

# From SDL_events.h and SDL_gamecontroller.h.
QUIT, KEY_DOWN, KEY_UP, PAD_DOWN, PAD_UP = 0x100, 0x300, 0x301, 0x651, 0x652
DROP_FILE, AUDIO_ADDED, AUDIO_REMOVED = 0x1000, 0x1100, 0x1101
PAD_Y, _PAD_RIGHT_STICK = 3, 8
IGNORE = 0


class Event(ctypes.Structure):
    """The parts of SDL_Event that matter here. A key's event has `key`, and a pad's `button`."""

    _fields_ = (
        ("type", c_uint32),
        ("timestamp", c_uint32),
        ("source", c_uint32),
        ("button", c_uint8),
        ("repeat", c_uint8),
        ("scancode", c_int32),
        ("key", c_int32),
    )


def _sift(_: object, pointer: Any) -> bool:
    """False drops the event."""
    event = pointer.contents
    if event.type in {KEY_DOWN, KEY_UP}:
        event.key = ALT_STAND_INS.get(event.key, event.key)
    elif event.type in {PAD_DOWN, PAD_UP} and event.button == PAD_Y:
        event.button = _PAD_RIGHT_STICK
    return bool(event.type != QUIT)


_FILTER = ctypes.CFUNCTYPE(c_int, c_void_p, POINTER(Event))(_sift)


def prepare() -> None:
    """Before the window opens."""
    os.environ.update(HINTS)
    joysticks.adopt_unknown()


def lock_down() -> bool:
    """After the window has opened. False where this platform cannot."""
    if sys.platform != "linux":
        return False
    sdl = library()
    # The audio events come from another thread. In the filter it would wait for Python's lock while
    # holding SDL's, and Pyxel waits for SDL's while holding Python's.
    for unwanted in (DROP_FILE, AUDIO_ADDED, AUDIO_REMOVED):
        sdl.SDL_EventState(unwanted, IGNORE)
    sdl.SDL_SetEventFilter(_FILTER, None)
    # Two buttons and the stick are Ctrl+Alt+arrow, which most desktops take for themselves.
    sdl.SDL_SetWindowGrab(window(), True)
    return True


def unlock() -> None:
    """Before Python ends, after which SDL must not call into it."""
    if sys.platform == "linux":
        library().SDL_SetEventFilter(None, None)
