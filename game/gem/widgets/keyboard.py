"""An on-screen keyboard, so that a mouse, a finger or a stick can type."""

from functools import cache, partial

import pyxel

from game.core.language import tr_as
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import CELL, LEFT, SYSTEM
from game.gem.widgets.button import Border, Button, Toggle
from game.gem.widgets.form import Form
from game.gem.widgets.widget import Picture, Widget

PLAIN = ("1234567890", "qwertyuiop-'", "asdfghjkl.:_", "zxcvbnm")
ACCENTED = ("!?&@#/[]+ß", "àáâãäåæçèéêë", "ìíîïðñòóôõöø", "ùúûüýþÿ")
INDENTS = (0, 0, 0, 2)
KEY_WIDTH, KEY_HEIGHT = 24, 16
COLUMNS = 12
WIDTH, HEIGHT = COLUMNS * KEY_WIDTH, len(PLAIN) * KEY_HEIGHT


class Keyboard:
    """Types into the form's field, once its `widgets` are added. A first letter is a capital."""

    def __init__(self, x: int, y: int, form: Form, capitalises: bool = True) -> None:
        self._origin = (x, y)
        self._form = form
        self._capitalises = capitalises
        self._shifted = False
        self.accented = False
        self.widgets: list[Widget] = [Picture(Rect(x, y, WIDTH, HEIGHT), self._draw_letters)]
        for row, letters in enumerate(PLAIN):
            for column in range(len(letters)):
                self._place(_Letter(self, row, column), row, INDENTS[row] + column)
        self._place(
            Button(LEFT + tr_as("key", "Del"), self._erase, Border.TOGGLE, key="erase"), 0, 10, 2
        )
        self._place(
            Toggle(tr_as("key", "Shift"), lambda: self.capital, self._shift, "shift"), 3, 0, span=2
        )
        space = Button(tr_as("key", "Space"), partial(self.type, " "), Border.TOGGLE, key="space")
        self._place(space, 3, 9, span=2)
        self._place(Toggle("äé", lambda: self.accented, self._switch_page, "page"), 3, 11)

    @property
    def capital(self) -> bool:
        field = self._form.field
        return self._shifted != bool(self._capitalises and field and field.starts_afresh)

    def type(self, character: str) -> None:
        if self._form.field:
            self._form.field.type(character)
        self._shifted = False

    def _draw_letters(self, box: Rect) -> None:
        letters = _letters(self.accented, self.capital)
        pyxel.blt(box.x - 1, box.y - 1, letters, 0, 0, letters.width, letters.height)

    def _erase(self) -> None:
        if self._form.field:
            self._form.field.erase()

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _switch_page(self) -> None:
        self.accented = not self.accented

    def _place(self, key: Button, row: int, column: int, span: int = 1) -> None:
        x, y = self._origin
        key.at(x + column * KEY_WIDTH, y + row * KEY_HEIGHT, span * KEY_WIDTH - 1, KEY_HEIGHT - 1)
        key.stands_in_for_keys = True
        self.widgets.append(key)


class _Letter(Button):
    def __init__(self, keyboard: Keyboard, row: int, column: int) -> None:
        letter = PLAIN[row][column]
        super().__init__(letter, lambda: keyboard.type(self.caption), Border.TOGGLE, key=letter)
        self._keyboard = keyboard
        self._place = (row, column)

    @property
    def caption(self) -> str:
        return _letter(*self._place, self._keyboard.accented, self._keyboard.capital)

    def draw(self) -> None:
        if self.pressed:  # at rest, it is part of the keyboard's picture
            super().draw()


def _letter(row: int, column: int, accented: bool, capital: bool) -> str:
    letter = (ACCENTED if accented else PLAIN)[row][column]
    has_capital = letter not in "ßÿ"  # in Latin-1
    return letter.upper() if capital and has_capital else letter


@cache
def _letters(accented: bool, capital: bool) -> pyxel.Image:
    image = pyxel.Image(WIDTH + 1, HEIGHT + 1)
    image.cls(WHITE)
    for row, letters in enumerate(PLAIN):
        for column in range(len(letters)):
            x, y = (INDENTS[row] + column) * KEY_WIDTH, row * KEY_HEIGHT
            key = Rect(x, y, KEY_WIDTH + 1, KEY_HEIGHT + 1)
            image.rectb(*key, BLACK)
            glyph = key.centred(CELL, CELL)
            SYSTEM.draw(glyph.x, glyph.y, _letter(row, column, accented, capital), onto=image)
    return image
