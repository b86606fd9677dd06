"""An on-screen keyboard, so that a mouse, a finger or a stick can type."""

from functools import partial

from game.gem.button import Border, Button, Toggle
from game.gem.form import Form
from game.gem.text import LEFT

PLAIN = ("1234567890", "qwertyuiop-'", "asdfghjkl.:_", "zxcvbnm")
ACCENTED = ("!?&@#/[]+ß", "àáâãäåæçèéêë", "ìíîïðñòóôõöø", "ùúûüýþÿ")
KEY_WIDTH, KEY_HEIGHT = 24, 16
COLUMNS = 12
WIDTH, HEIGHT = COLUMNS * KEY_WIDTH, len(PLAIN) * KEY_HEIGHT


class Keyboard:
    """Types into the form's field, from the keys in `buttons`. A first letter is a capital."""

    def __init__(self, x: int, y: int, form: Form, capitalises: bool = True) -> None:
        self._origin = (x, y)
        self._form = form
        self._capitalises = capitalises
        self._shifted = False
        self.accented = False
        self.buttons: list[Button] = []
        for row, letters in enumerate(PLAIN):
            indent = 2 if letters is PLAIN[-1] else 0
            for column in range(len(letters)):
                self._place(_Letter(self, row, column), row, indent + column)
        self._place(Button(f"{LEFT}Del", self._erase, Border.TOGGLE), 0, 10, span=2)
        self._place(Toggle("Shift", lambda: self.capital, self._shift), 3, 0, span=2)
        self._place(Button("Space", partial(self.type, " "), Border.TOGGLE), 3, 9, span=2)
        self._place(Toggle("äé", lambda: self.accented, self._switch_page), 3, 11)

    @property
    def capital(self) -> bool:
        field = self._form.field
        return self._shifted != bool(self._capitalises and field and field.starts_afresh)

    def type(self, character: str) -> None:
        if self._form.field:
            self._form.field.type(character)
        self._shifted = False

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
        self.buttons.append(key)


class _Letter(Button):
    def __init__(self, keyboard: Keyboard, row: int, column: int) -> None:
        super().__init__(PLAIN[row][column], lambda: keyboard.type(self.caption), Border.TOGGLE)
        self._keyboard = keyboard
        self._accented = ACCENTED[row][column]

    @property
    def caption(self) -> str:
        letter = self._accented if self._keyboard.accented else self.label
        has_capital = letter not in "ßÿ"  # in Latin-1
        return letter.upper() if self._keyboard.capital and has_capital else letter
