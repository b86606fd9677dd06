"""Keeps Pyxel's shortcuts, the window manager's, and the close button from a visitor.

Pyxel acts on a chord before the program sees it, so the events are changed inside SDL: every chord
needs Alt or pad Y, and Pyxel never hears of those. That works on Linux only.
"""

import ctypes
import os
import select
import signal
import socket
import sys
from collections.abc import Collection
from contextlib import suppress
from ctypes import POINTER, c_int, c_int32, c_uint8, c_uint32, c_void_p
from typing import Any, NoReturn

import pyxel

from game.host.desktop.sdl import adopt_unknown_joysticks, library, window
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
    adopt_unknown_joysticks()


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


_LONGEST_SECONDS, _POLL_SECONDS = 120, 0.005
_AUDIO, _EVENT_BYTES, _LAST_EVENT, _TAKE = 0x10, 56, 0xFFFF, 2  # from SDL's headers
_PAD_BUTTONS, _MOST_EVENTS = 15, 1024


def post_watch(coin_codes: Collection[int]) -> list[int]:
    """While the kiosk restarts, a copy of this process keeps its window open and counts the coins.

    So no coin is lost, and nobody sees the desktop underneath. It takes Linux and a window system:
    on a bare console the copy would keep the display from the new process.
    Returns what `relieve` needs in that one.
    """
    if sys.platform != "linux":
        return []
    sdl = library()
    sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    if sdl.SDL_GetCurrentVideoDriver() not in {b"x11", b"wayland"}:
        return []
    sdl.SDL_QuitSubSystem(_AUDIO)  # or the copy would keep the device busy
    try:
        ours, theirs = socket.socketpair()
        if not (process := os.fork()):
            ours.close()
            _stand_watch(theirs, coin_codes)
    except OSError:
        return []
    theirs.close()
    return [process, ours.detach()]


def relieve(watch: list[int], coin_codes: Collection[int]) -> int:
    """Between opening the new window and locking it down. Returns the coins of the meantime."""
    if not watch:
        return 0
    process, descriptor = watch
    coins = 0
    with suppress(OSError), socket.socket(fileno=descriptor) as line:
        # Both processes hear a pad, so what this one has heard of it so far is counted already.
        library().SDL_PumpEvents()
        library().SDL_FlushEvent(PAD_DOWN)
        coins += _coins_in_queue(coin_codes)  # locking down would throw them away
        line.shutdown(socket.SHUT_WR)
        while marks := line.recv(1024):
            coins += len(marks)
    with suppress(OSError):
        os.waitpid(process, 0)
    return coins


def _stand_watch(line: socket.socket, coin_codes: Collection[int]) -> NoReturn:
    try:
        signal.alarm(_LONGEST_SECONDS)
        unlock()
        relieved = False
        while not relieved:
            if relieved := bool(select.select([line], [], [], _POLL_SECONDS)[0]):
                library().SDL_HideWindow(window())  # so that no key comes after the last look
            library().SDL_PumpEvents()
            line.sendall(b"c" * _coins_in_queue(coin_codes))
    finally:
        os._exit(0)


def _coins_in_queue(coin_codes: Collection[int]) -> int:
    room = ctypes.create_string_buffer(_EVENT_BYTES * _MOST_EVENTS)
    count = library().SDL_PeepEvents(room, _MOST_EVENTS, _TAKE, 0, _LAST_EVENT)
    events = (Event.from_buffer(room, _EVENT_BYTES * place) for place in range(count))
    return sum(_code_of(event) in coin_codes for event in events)


def _code_of(event: Event) -> int | None:
    """Pyxel's code for what went down. Its pad buttons are in SDL's order."""
    if event.type == KEY_DOWN and not event.repeat:
        return int(event.key)
    if event.type == PAD_DOWN and event.button < _PAD_BUTTONS:
        return int(pyxel.GAMEPAD1_BUTTON_A + event.button)
    return None
