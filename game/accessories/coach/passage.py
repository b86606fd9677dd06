"""Text that is wrapped for the screen, and whole for the panel."""

from game.gem.text import SYSTEM, Typeface, wrap
from game.gem.widgets.widget import Label


class Passage(Label):
    def __init__(self, x: int, y: int, text: str, columns: int, face: Typeface = SYSTEM) -> None:
        super().__init__(x, y, "", face=face)
        self._columns = columns
        self.write(text)

    def write(self, text: str) -> None:
        self._text = text
        self.label = "\n".join(wrap(text, self._columns))

    def reading(self) -> list[str]:
        return self._text.splitlines()
