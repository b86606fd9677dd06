"""Which shortcut a key stands for, whatever the keyboard's layout."""

from collections.abc import Callable

import pyxel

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


def shortcuts(codes: list[int], text: str, scancode_of: Callable[[int], int] | None) -> str:
    """What the keys that have just gone down command. Only signs are taken from typed text."""
    if signs := "".join(sign for sign in _SIGNS if sign in text):
        return signs if codes else ""
    return "".join(_shortcut(code, scancode_of) for code in codes)


def _shortcut(code: int, scancode_of: Callable[[int], int] | None) -> str:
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
