"""What dice-st.pyxapp shows on an old Pyxel, whose synthesizer, input or SDL it cannot use.

A handheld has no terminal to complain to. This uses only what every Pyxel has, its font too.
"""

import pyxel

_NAVY, _WHITE, _YELLOW = 1, 7, 10
_WAYS_OUT = ("KEY_RETURN", *(f"GAMEPAD1_BUTTON_{name}" for name in ("A", "B", "START")))


def main() -> None:
    pyxel.init(160, 120, title="dice-st")
    pyxel.run(_update, _draw)


def _update() -> None:
    if any(pyxel.btnp(getattr(pyxel, name)) for name in _WAYS_OUT):
        pyxel.quit()


def _draw() -> None:
    pyxel.cls(_NAVY)
    pyxel.text(10, 36, "dice-st needs Pyxel 2.9.5 or later.", _YELLOW)
    pyxel.text(10, 50, f"This system has Pyxel {pyxel.VERSION}.\nPlease update it.", _WHITE)
    pyxel.text(10, 76, "Press A or Return to leave.", _WHITE)
