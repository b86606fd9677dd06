"""The names that kiosk.toml gives to keys, pad buttons and a touch screen's corners."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase, digits

import pyxel

from game.gem.geometry import SCREEN
from game.gem.input import Key
from game.host.devices import PAD_NUMBERS

ROLES = {
    "up": Key.UP,
    "down": Key.DOWN,
    "left": Key.LEFT,
    "right": Key.RIGHT,
    "a": Key.FIRE,
    "b": Key.BACK,
    "start": Key.RETURN,
    "coin": Key.COIN,
}
KeyMap = Mapping[str, Sequence[str]]
"""The names of the keys for each role."""
ENCODER: KeyMap = {
    **{way: (way,) for way in ("up", "down", "left", "right")},
    "a": ("left_ctrl", "space"),
    "b": ("left_alt",),
    "start": ("1",),
    "coin": ("5",),
}

CORNERS = ("top_left", "top_right", "bottom_left", "bottom_right")
_CORNER = 32

ALT_STAND_INS = {pyxel.KEY_LALT: pyxel.KEY_F23, pyxel.KEY_RALT: pyxel.KEY_F24}
"""Where Pyxel's shortcuts are blocked, the Alt keys arrive as these."""

_Y_STAND_IN = "rightstick"
"""And a pad's Y arrives as this."""

_WORDS = ("up", "down", "left", "right", "space", "escape", "tab", "backspace")
_PAD = ("a", "b", "x", "back", "start", "leftshoulder", "rightshoulder", "leftstick", "guide")
_SERIES = (
    *ascii_lowercase,
    *digits,
    *(f"f{n}" for n in range(1, 13)),
    *(f"kp_{n}" for n in digits),
)
_NAMED = {
    **{word: [f"KEY_{word}"] for word in _WORDS},
    "enter": ["KEY_RETURN", "KEY_KP_ENTER"],
    **{
        f"{side}_{key}": [f"KEY_{side[0]}{key}"]
        for side in ("left", "right")
        for key in ("ctrl", "alt", "shift")
    },
    **{f"pad_{name}": [f"GAMEPAD{pad}_BUTTON_{name}" for pad in PAD_NUMBERS] for name in _PAD},
    "pad_y": [f"GAMEPAD{pad}_BUTTON_{name}" for pad in PAD_NUMBERS for name in ("y", _Y_STAND_IN)],
}
CODES: Mapping[str, Sequence[int]] = {
    name: [getattr(pyxel, constant.upper()) for constant in constants]
    for name, constants in ({name: [f"KEY_{name}"] for name in _SERIES} | _NAMED).items()
}
NAMES_IN_WORDS = f"a to z, 0 to 9, f1 to f12, kp_0 to kp_9, {', '.join(_NAMED)}"


def codes_of(name: str) -> list[int]:
    codes = CODES[name]
    return [*codes, *(ALT_STAND_INS[code] for code in codes if code in ALT_STAND_INS)]


NAMES = {code: name for name in CODES for code in codes_of(name)}


def bindings(key_map: KeyMap) -> dict[int, Key]:
    return {
        code: ROLES[role]
        for role, names in key_map.items()
        for name in names
        for code in codes_of(name)
    }


def corner_at(x: int, y: int) -> str:
    """The name of the screen's corner, or nothing. The black border round the picture counts."""
    across = "left" if x < _CORNER else "right" if x >= SCREEN.w - _CORNER else ""
    down = "top" if y < _CORNER else "bottom" if y >= SCREEN.h - _CORNER else ""
    return f"{down}_{across}" if across and down else ""


class Code:
    """Watches for the operator's keys or corners, pressed one after another."""

    def __init__(self, names: Sequence[str]) -> None:
        self._wanted = list(names)
        self._latest: list[str] = []

    def completed_by(self, names: Sequence[str]) -> bool:
        for name in names if self._wanted else ():
            self._latest = [*self._latest, name][-len(self._wanted) :]
            if self._latest == self._wanted:
                return True
        return False
