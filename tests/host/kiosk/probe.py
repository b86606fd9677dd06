"""The dice-st command, which also evaluates one line of standard input between two frames."""

import ctypes
import json
import os
import select
import sys

import pyxel

from game.cli import main
from game.gem.input import Input, Key
from game.host.desktop.sdl import library
from game.host.kiosk.host import KioskHost
from game.host.kiosk.lockdown import QUIT

sdl = library()
sdl.SDL_GL_GetCurrentWindow.restype = sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
flip, run = pyxel.flip, KioskHost.run
host = pad = None


def top():
    return type(host.machine.stage.top).__name__


def window_flags():
    return sdl.SDL_GetWindowFlags(ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow()))


def close_window():
    """SDL turns the close button into this event, and no window manager is there to draw one."""
    sdl.SDL_PushEvent((ctypes.c_uint32 * 14)(QUIT))


def plug_in_pad(kind=1, axes=6, buttons=15):
    """Of kind 0, SDL has no layout for it."""
    global pad
    index = sdl.SDL_JoystickAttachVirtual(kind, axes, buttons, 0)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))


def set_pad(buttons, down):
    for button in buttons:
        sdl.SDL_JoystickSetVirtualButton(pad, button, down)


def insert_coin():
    host.machine.update(Input(keys=(Key.COIN,)))


def sabotage(target, method):
    setattr(target, method, lambda *_: 1 / 0)


def flip_and_answer():
    os.chdir(os.environ["HOME"])  # with no desktop folder, Pyxel's shortcuts write here
    if select.select([sys.stdin], [], [], 0)[0]:
        print(json.dumps(eval(sys.stdin.readline())), flush=True)
    flip()


def remember_and_run(self):
    global host
    host = self
    run(self)


pyxel.flip, KioskHost.run = flip_and_answer, remember_and_run
sys.exit(main())
