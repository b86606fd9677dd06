"""`pyxel play`, with a joystick that SDL has no layout for. It evaluates a line between frames."""

import ctypes
import gc
import json
import select
import sys

import pyxel
import pyxel.cli

sdl, flip = ctypes.CDLL("libSDL2-2.0.so.0"), pyxel.flip
sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
pad = machine = None


def plug_in():
    global pad, machine
    unknown_kind, axes, buttons, hats = 0, 2, 12, 1
    index = sdl.SDL_JoystickAttachVirtual(unknown_kind, axes, buttons, hats)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    gc.unfreeze()
    machine = next(each for each in gc.get_objects() if type(each).__name__ == "Machine")


def flip_and_answer():
    if select.select([sys.stdin], [], [], 0)[0]:
        print("answer", json.dumps(eval(sys.stdin.readline())), flush=True)
    flip()


pyxel.flip = flip_and_answer
pyxel.cli.play_pyxel_app(sys.argv[1])
