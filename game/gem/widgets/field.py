"""An edit field: a label, then one underscore for each empty place."""

import unicodedata

from game.gem import paint
from game.gem.account import Control
from game.gem.geometry import Rect
from game.gem.input import Key
from game.gem.text import CELL, ELLIPSIS, SYSTEM, drawable, fit
from game.gem.widgets.widget import Widget

CURSOR_OVERHANG = 3


class Field(Widget):
    """Text that it starts with is a suggestion: it shows selected, and typing replaces it.

    While it is empty it shows its `default`, greyed. Past `places` it scrolls, up to `longest`.
    """

    editing = False
    """It has the cursor. The form sets this."""
    wanted = True
    """Return stops here, on its way from the field before."""

    def __init__(
        self,
        x: int,
        y: int,
        label: str,
        places: int,
        text: str = "",
        default: str = "",
        longest: int = 0,
        *,
        key: str,
    ) -> None:
        super().__init__(Rect(x, y, SYSTEM.width(label) + places * CELL, CELL), label, key=key)
        self.places = places
        self.default = default
        self._longest = longest or places
        self.suggest(text)

    @property
    def value(self) -> str:
        return self.text.strip() or self.default

    @property
    def outline(self) -> Rect:
        return self.box.grown(1)

    @property
    def starts_afresh(self) -> bool:
        """The next character typed will be the first."""
        return self._suggested or not self.text

    @property
    def full(self) -> bool:
        return len(self.text) >= self._longest

    def suggest(self, text: str) -> None:
        self.text = text
        self._suggested = bool(text)

    def type(self, characters: str) -> None:
        if typed := "".join(filter(str.isprintable, characters)):
            kept = "" if self._suggested else self.text
            self._edit(unicodedata.normalize("NFC", kept + typed)[: self._longest])

    def erase(self) -> None:
        self._edit("" if self._suggested else self.text[:-1])

    def take_key(self, key: Key) -> bool:
        if key is Key.ESCAPE and self.text:
            self._edit("")
            return True
        return False

    def controls(self) -> list[Control]:
        label = self.label.strip(" :")
        label = label if any(map(str.isalpha, label)) else self.default or label
        return [Control(self.key, "field", label, self.enabled, value=self.text)]

    def take_control(self, key: str, entry: str) -> bool:
        self._edit("")
        self.type(entry)
        return False

    def draw(self) -> None:
        x, y = self.box.x + SYSTEM.width(self.label), self.box.y
        text = self._in_view
        shown = text or fit(self.default, self.places)
        SYSTEM.draw(self.box.x, y, self.label + shown.ljust(self.places, "_"))
        if not self.enabled:
            paint.grey_out(self.box)
        elif not text:
            paint.grey_out(Rect(x, y, len(shown) * CELL, CELL))
        if self.editing and self._suggested:
            paint.invert(Rect(x, y - 1, len(text) * CELL, CELL + 1))
        elif self.editing:
            height = CELL + 2 * CURSOR_OVERHANG
            paint.invert(Rect(x + len(text) * CELL, y - CURSOR_OVERHANG, 1, height))

    @property
    def _in_view(self) -> str:
        """A text that is too long shows its start, and its end only while that is being typed."""
        text = drawable(self.text)
        if len(text) <= self.places or not self.editing or self._suggested:
            return fit(text, self.places)
        return ELLIPSIS + text[1 - self.places :]

    def _edit(self, text: str) -> None:
        self.text = text
        self._suggested = False
