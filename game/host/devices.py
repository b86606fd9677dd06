"""Reads Pyxel's mouse, keyboard and pads into one Input a frame."""

from collections.abc import Mapping

import pyxel

from game.gem.geometry import SCREEN
from game.gem.input import Device, Input, Key
from game.gem.script import TICKS_A_SECOND

Bindings = Mapping[int, Key]

KEYBOARD = {
    pyxel.KEY_LEFT: Key.LEFT,
    pyxel.KEY_RIGHT: Key.RIGHT,
    pyxel.KEY_UP: Key.UP,
    pyxel.KEY_DOWN: Key.DOWN,
    pyxel.KEY_TAB: Key.NEXT,
    pyxel.KEY_SPACE: Key.FIRE,
    pyxel.KEY_RETURN: Key.RETURN,
    pyxel.KEY_KP_ENTER: Key.RETURN,
    pyxel.KEY_ESCAPE: Key.ESCAPE,
    pyxel.KEY_BACKSPACE: Key.ERASE,
    pyxel.KEY_DELETE: Key.ERASE,
    pyxel.KEY_F10: Key.MENU,
}
PAD_BUTTONS = {
    "DPAD_LEFT": Key.LEFT,
    "DPAD_RIGHT": Key.RIGHT,
    "DPAD_UP": Key.UP,
    "DPAD_DOWN": Key.DOWN,
    "A": Key.FIRE,
    "B": Key.BACK,
    "X": Key.ERASE,
    "START": Key.RETURN,
    "BACK": Key.MENU,
}
PAD_NUMBERS = range(1, 5)
PADS: Bindings = {
    getattr(pyxel, f"GAMEPAD{pad}_BUTTON_{name}"): key
    for pad in PAD_NUMBERS
    for name, key in PAD_BUTTONS.items()
}
MORE_BUTTONS = {
    getattr(pyxel, f"GAMEPAD{pad}_BUTTON_{side}SHOULDER")
    for pad in PAD_NUMBERS
    for side in ("LEFT", "RIGHT")
}
"""These mean nothing, unless an encoder that poses as a pad has its coin slot there."""
AXES = {
    getattr(pyxel, f"GAMEPAD{pad}_AXIS_LEFT{name}"): keys
    for pad in PAD_NUMBERS
    for name, keys in (("X", (Key.LEFT, Key.RIGHT)), ("Y", (Key.UP, Key.DOWN)))
}
TILTED, UPRIGHT = 18_000, 12_000  # of 32,767; apart, so that a trembling stick steps once
REPEATING = {Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.NEXT, Key.ERASE}
REPEAT_AFTER, REPEAT_EVERY = 24, 5
JAMMED = 60 * TICKS_A_SECOND
"""What is held for this long stops repeating, or a stuck stick would pass for a player."""
EITHER_SIDE = {pyxel.KEY_SHIFT, pyxel.KEY_CTRL, pyxel.KEY_ALT, pyxel.KEY_GUI}
"""Pyxel reports these along with the left or the right key."""
WINDOW_CHORDS = {pyxel.KEY_LALT, pyxel.KEY_RALT, pyxel.KEY_RETURN, pyxel.KEY_TAB}
"""With Alt held, these are meant for the window and not for the game."""


class Devices:
    def __init__(self, encoder: Bindings | None = None) -> None:
        """`encoder` has the keys that an arcade encoder sends for its stick and buttons."""
        self.pointer = Device.MOUSE
        """What moves the pointer. A host that can tell a finger from a mouse sets this."""
        self.pressed: list[int] = []
        """The keys and buttons that went down in the frame that was read last."""
        self._encoder = encoder or {}
        self._stick = {*PADS, *self._encoder}
        self._buttons = [*PADS, *(code for code in self._encoder if code in MORE_BUTTONS)]
        self._bindings = {**KEYBOARD, **PADS, **self._encoder}
        self._untyped = dict.fromkeys(self._encoder)  # a printable key's code is its character
        self._last = Input(Device.MOUSE, *_pointer_place())
        self._repeating: int | None = None
        self._held_for = 0
        self._tilted_for = dict.fromkeys(AXES, 0)

    def read(self) -> Input:
        last, place, left = self._last, _pointer_place(), pyxel.MOUSE_BUTTON_LEFT
        moved = place != (last.x, last.y)
        pressed, released = pyxel.btnp(left), pyxel.btnr(left)
        # Both in one frame is a whole tap, or else the end of one and the start of the next.
        held = last.held if pressed and released else pyxel.btn(left)
        right_click = pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT)
        codes, tilts = self._struck(), self._tilts()
        text = pyxel.input_text.translate(self._untyped)
        device = self.pointer if last.device.points else last.device
        if tilts or not self._stick.isdisjoint(codes):
            device = Device.STICK
        elif text or not KEYBOARD.keys().isdisjoint(codes):
            device = Device.KEYS
        elif moved or pressed or right_click:
            device = self.pointer
        keys = (*map(self._meaning, codes), *tilts)
        wheel = pyxel.mouse_wheel
        self._last = Input(
            device, *place, moved, pressed, released, held, right_click, wheel, keys, text
        )
        return self._last

    def _struck(self) -> list[int]:
        """The keys and buttons that went down, in order, and a held one each time it repeats."""
        keys = (code for code in pyxel.input_keys if code not in EITHER_SIDE)
        codes = self.pressed = [*keys, *filter(pyxel.btnp, self._buttons)]
        if codes and not self._encoder and pyxel.btn(pyxel.KEY_ALT):
            codes = [code for code in codes if code not in WINDOW_CHORDS]
        if codes:
            repeating = [code for code in codes if self._bindings.get(code) in REPEATING]
            self._repeating, self._held_for = repeating[-1] if repeating else None, 0
        elif self._repeating and pyxel.btn(self._repeating):
            self._held_for += 1
            codes = [self._repeating] if _repeats(self._held_for) else []
        return codes

    def _meaning(self, code: int) -> Key:
        key = self._bindings.get(code, Key.OTHER)
        return Key.PREVIOUS if key is Key.NEXT and pyxel.btn(pyxel.KEY_SHIFT) else key

    def _tilts(self) -> list[Key]:
        keys: list[Key] = []
        if not (any(map(pyxel.btnv, AXES)) or any(self._tilted_for.values())):
            return keys
        for axis, ticks in self._tilted_for.items():
            tilt = pyxel.btnv(axis)
            tilted = abs(tilt) >= (UPRIGHT if ticks else TILTED)
            if tilted and (not ticks or _repeats(ticks)):
                keys.append(AXES[axis][tilt > 0])
            self._tilted_for[axis] = ticks + 1 if tilted else 0
        return keys


def _repeats(held_for: int) -> bool:
    return REPEAT_AFTER <= held_for < JAMMED and held_for % REPEAT_EVERY == 0


def _pointer_place() -> tuple[int, int]:
    return max(0, min(pyxel.mouse_x, SCREEN.w - 1)), max(0, min(pyxel.mouse_y, SCREEN.h - 1))
