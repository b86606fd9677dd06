"""While the kiosk restarts, a copy of the old process keeps its window open and counts the coins.

So no coin is lost, and nobody sees the desktop underneath. It takes Linux and a window system:
on a bare console the copy would keep the display from the new process.
"""

import ctypes
import os
import select
import signal
import socket
import sys
from collections.abc import Collection
from contextlib import suppress
from typing import NoReturn

import pyxel

from game.host.desktop.sdl import library, window
from game.host.kiosk import lockdown
from game.host.kiosk.lockdown import KEY_DOWN, PAD_DOWN, Event

_LONGEST_SECONDS, _POLL_SECONDS = 120, 0.005
_AUDIO, _EVENT_BYTES, _LAST_EVENT, _TAKE = 0x10, 56, 0xFFFF, 2  # from SDL's headers
_PAD_BUTTONS, _MOST_EVENTS = 15, 1024


def post(coin_codes: Collection[int]) -> list[int]:
    """Just before the process is replaced. Returns what `relieve` needs in the next one."""
    sdl = library() if sys.platform == "linux" else None
    if not sdl:
        return []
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
        lockdown.unlock()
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
