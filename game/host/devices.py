"""Reads Pyxel's mouse, keyboard and pads into one Input a frame."""

from collections.abc import Callable, Mapping

import pyxel

from game.gem.geometry import SCREEN
from game.gem.input import Device, Input, Key
from game.gem.script import TICKS_A_SECOND

Bindings = Mapping[int, Key]
Locator = Callable[[int], int]
"""Tells where a key lies on the keyboard. A host that can ask SDL has one."""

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
    getattr(pyxel, f"GAMEPAD{pad}_BUTTON_{name}")
    for pad in PAD_NUMBERS
    for name in ("LEFTSHOULDER", "RIGHTSHOULDER", "Y", "LEFTSTICK", "RIGHTSTICK", "GUIDE")
}
"""These count as any key, unless an encoder that poses as a pad gives them a meaning."""
AXES = {
    getattr(pyxel, f"GAMEPAD{pad}_AXIS_LEFT{name}"): keys
    for pad in PAD_NUMBERS
    for name, keys in (("X", (Key.LEFT, Key.RIGHT)), ("Y", (Key.UP, Key.DOWN)))
}
_TRIGGERS = {
    getattr(pyxel, f"GAMEPAD{pad}_AXIS_TRIGGER{side}"): (Key.OTHER, Key.OTHER)
    for pad in PAD_NUMBERS
    for side in ("LEFT", "RIGHT")
}
_AXES = AXES | _TRIGGERS
TILTED, UPRIGHT = 18_000, 12_000  # of 32,767; apart, so that a trembling stick steps once
REPEATING = {Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.NEXT, Key.ERASE}
REPEAT_AFTER, REPEAT_EVERY = 24, 5
JAMMED = 60 * TICKS_A_SECOND
"""What is held for this long stops repeating, or a stuck stick would pass for a player."""
EITHER_SIDE = {pyxel.KEY_SHIFT, pyxel.KEY_CTRL, pyxel.KEY_ALT, pyxel.KEY_GUI}
"""Pyxel reports these along with the left or the right key."""
_CHORDING = {pyxel.KEY_CTRL, pyxel.KEY_ALT, pyxel.KEY_GUI}
_ECHO_TICKS = 6
"""Some handhelds send Return along with their Start button, within this time."""


class Devices:
    def __init__(self, encoder: Bindings | None = None, scancode_of: Locator | None = None) -> None:
        """`encoder` has the keys that an arcade encoder sends for its stick and buttons."""
        self.pointer = Device.MOUSE
        """What moves the pointer. A host that can tell a finger from a mouse sets this."""
        self.pressed: list[int] = []
        """The keys and buttons that went down in the frame that was read last."""
        self._encoder = encoder or {}
        self._scancode_of = scancode_of
        self._buttons = [*PADS, *MORE_BUTTONS]
        self._stick = {*self._buttons, *self._encoder}
        self._last_return = (False, -_ECHO_TICKS)
        self._bindings = {**KEYBOARD, **PADS, **self._encoder}
        self._untyped = dict.fromkeys(self._encoder)  # a printable key's code is its character
        self._last = Input(Device.MOUSE, *_pointer_place())
        self._repeating: int | None = None
        self._held_for = 0
        self._tilted_for = dict.fromkeys(_AXES, 0)

    def read(self) -> Input:
        last, place, left = self._last, _pointer_place(), pyxel.MOUSE_BUTTON_LEFT
        moved = place != (last.x, last.y)
        pressed, released = pyxel.btnp(left), pyxel.btnr(left)
        # Both in one frame is a whole tap, or else the end of one and the start of the next.
        held = last.held if pressed and released else pyxel.btn(left)
        right_click = pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT)
        codes, tilts = self._struck(), self._tilts()
        text, wheel = pyxel.input_text.translate(self._untyped), pyxel.mouse_wheel
        device = self.pointer if last.device.points else last.device
        if tilts or not self._stick.isdisjoint(codes):
            device = Device.STICK
        elif text or not KEYBOARD.keys().isdisjoint(codes):
            device = Device.KEYS
        elif moved or pressed or right_click:
            device = self.pointer
        elif not (codes or released or wheel):  # as in most frames
            self._last = Input(device, *place, held=held, commands="")
            return self._last
        keys = (*map(self._meaning, codes), *tilts)
        fresh = [code for code in codes if code in self.pressed]
        typing = [code for code in fresh if code not in self._stick]
        commands = shortcuts(typing, text, self._scancode_of) if typing else ""
        anew = fresh or pressed or right_click or 1 in self._tilted_for.values()
        self._last = Input(
            device,
            *place,
            moved,
            pressed,
            released,
            held,
            right_click,
            wheel,
            keys,
            text,
            False,
            commands,
            bool(keys or text) and not anew,
        )
        return self._last

    def _struck(self) -> list[int]:
        """The keys and buttons that went down, in order, and a held one each time it repeats."""
        keys = (code for code in pyxel.input_keys if code not in EITHER_SIDE)
        codes = self.pressed = [*keys, *filter(pyxel.btnp, self._buttons)]
        if codes and not self._encoder and _chording():
            codes = [code for code in codes if code in self._stick]
        codes = [code for code in codes if not self._echoes_return(code)]
        if codes:
            repeating = [code for code in codes if self._bindings.get(code) in REPEATING]
            self._repeating, self._held_for = repeating[-1] if repeating else None, 0
        elif self._repeating and pyxel.btn(self._repeating):
            self._held_for += 1
            codes = [self._repeating] if _repeats(self._held_for) else []
        return codes

    def _echoes_return(self, code: int) -> bool:
        if self._bindings.get(code) is not Key.RETURN:
            return False
        (from_pad, frame), now = self._last_return, pyxel.frame_count
        self._last_return = (code in PADS, now)
        return from_pad != (code in PADS) and now - frame < _ECHO_TICKS

    def _meaning(self, code: int) -> Key:
        key = self._bindings.get(code, Key.OTHER)
        return Key.PREVIOUS if key is Key.NEXT and pyxel.btn(pyxel.KEY_SHIFT) else key

    def _tilts(self) -> list[Key]:
        keys: list[Key] = []
        if not (any(map(pyxel.btnv, _AXES)) or any(self._tilted_for.values())):
            return keys
        for axis, ticks in self._tilted_for.items():
            tilt = pyxel.btnv(axis)
            tilted = abs(tilt) >= (UPRIGHT if ticks else TILTED)
            if tilted and (not ticks or (axis in AXES and _repeats(ticks))):
                keys.append(_AXES[axis][tilt > 0])
            self._tilted_for[axis] = ticks + 1 if tilted else 0
        return keys


def _chording() -> bool:
    """With Ctrl, Alt or the system's key, a key is meant for the window or the browser."""
    return any(pyxel.btn(code) or pyxel.btnp(code) or pyxel.btnr(code) for code in _CHORDING)


def _repeats(held_for: int) -> bool:
    return REPEAT_AFTER <= held_for < JAMMED and held_for % REPEAT_EVERY == 0


def _pointer_place() -> tuple[int, int]:
    return max(0, min(pyxel.mouse_x, SCREEN.w - 1)), max(0, min(pyxel.mouse_y, SCREEN.h - 1))


_QWERTY = "qwertyuiopasdfghjklzxcvbnm<>"
_LATIN_PLACES = {
    letter: place
    for letters in ("йцукенгшщзфывапролдячсмитьбю", ";ςερτυθιοπασδφγηξκλζχψωβνμ")
    for letter, place in zip(letters, _QWERTY, strict=False)
    if letter.isalpha()
} | {"і": "s", "&": "1", "é": "2", '"': "3", "(": "5"}
"""For where SDL cannot be asked: Cyrillic, Greek, and the top row of AZERTY."""
_KEYPAD = {getattr(pyxel, f"KEY_KP_{digit}"): str(digit) for digit in range(10)}
_BY_SCANCODE = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", start=4))
_LAST_CHARACTER, _LAST_LATIN = 0xFFFF, 0x24F
_SIGNS = "<>"


def shortcuts(codes: list[int], text: str, scancode_of: Locator | None) -> str:
    """What the keys that have just gone down command. Only signs are taken from typed text."""
    if signs := "".join(sign for sign in _SIGNS if sign in text):
        return signs if codes else ""
    return "".join(_shortcut(code, scancode_of) for code in codes)


def _shortcut(code: int, scancode_of: Locator | None) -> str:
    """A Latin letter goes by its name, and any other key by its place."""
    if code > _LAST_CHARACTER:
        return _KEYPAD.get(code, "")
    character = chr(code).lower()
    if character.isascii() and character.isalnum():
        return character
    place = _BY_SCANCODE.get(scancode_of(code), "") if scancode_of else ""
    if place.isdigit() or (place and code > _LAST_LATIN):
        return place
    place = _LATIN_PLACES.get(character, "")
    return place if place not in _SIGNS or pyxel.btn(pyxel.KEY_SHIFT) else ""
