"""Lines of text that scroll: a list to choose from, and a page to read."""

from collections.abc import Sequence

from game.gem import paint
from game.gem.account import Control, paragraphs
from game.gem.geometry import Rect
from game.gem.input import Key
from game.gem.script import Action
from game.gem.text import SMALL, SYSTEM, Typeface, fit
from game.gem.widgets.scroll_bar import BAR_WIDTH as BAR_WIDTH
from game.gem.widgets.scroll_bar import ScrollBar
from game.gem.widgets.widget import Widget

PADDING = 3
_OFFERED = 40


class TextPane(Widget):
    """Lines to read. Arrows, the wheel and dragging scroll them."""

    def __init__(
        self, box: Rect, lines: Sequence[str], row_height: int = 9, face: Typeface = SYSTEM
    ) -> None:
        super().__init__(box)
        self.lines = lines
        self.first = 0
        self.rows = box.h // row_height
        self._row_height = row_height
        self._face = face
        self._grip = 0

    @property
    def hidden(self) -> int:
        return max(0, len(self.lines) - self.rows)

    def row_box(self, line: int) -> Rect:
        y = self.box.y + (line - self.first) * self._row_height
        return Rect(self.box.x, y, self.box.w, self._row_height)

    def scroll(self, lines: int) -> bool:
        before, self.first = self.first, max(0, min(self.first + lines, self.hidden))
        return self.first != before

    def press(self, x: int, y: int) -> None:
        self._grip = self._line_at(y)

    def drag(self, x: int, y: int) -> None:
        self.scroll(self._grip - self._line_at(y))

    def take_key(self, key: Key) -> bool:
        return self.scroll({Key.UP: -1, Key.DOWN: 1}.get(key, 0))

    def draw(self) -> None:
        room, shown = self.box.w - PADDING, self.lines[self.first : self.first + self.rows]
        face = self._face if all(self._face.width(text) <= room for text in shown) else SMALL
        lift = (self._row_height - face.cell + 1) // 2
        for line, text in enumerate(shown, self.first):
            box = self.row_box(line)
            face.draw(box.x + PADDING, box.y + lift, fit(text, room // face.cell))

    def controls(self) -> list[Control]:
        return []

    def reading(self) -> list[str]:
        return paragraphs("\n".join(self.lines))

    def stamp(self) -> object:
        return id(self.lines), len(self.lines)

    def _line_at(self, y: int) -> int:
        return self.first + (y - self.box.y) // self._row_height


class ListBox(TextPane):
    """Lines to choose from. A click selects one; a click on the selected one, or fire, opens it."""

    def __init__(
        self,
        box: Rect,
        lines: Sequence[str],
        opened: Action,
        row_height: int = 12,
        face: Typeface = SYSTEM,
    ) -> None:
        super().__init__(box, lines, row_height, face)
        self._opened = opened
        self._line = 0
        self._only_selecting = False

    @property
    def selected(self) -> int | None:
        """None only while the list is empty."""
        return min(self._line, len(self.lines) - 1) if self.lines else None

    def select(self, line: int) -> None:
        self._line = line
        self.scroll(min(0, line - self.first) + max(0, line - self.first - self.rows + 1))

    def press(self, x: int, y: int) -> None:
        super().press(x, y)
        self._only_selecting = self._grip != self.selected
        if self._grip in range(len(self.lines)):
            self.select(self._grip)

    def drag(self, x: int, y: int) -> None:
        self._only_selecting |= self.scroll(self._grip - self._line_at(y))

    def take_key(self, key: Key) -> bool:
        self._only_selecting = False
        step = {Key.UP: -1, Key.DOWN: 1}.get(key)
        if not step or self.selected is None or self.selected + step not in range(len(self.lines)):
            return False
        self.select(self.selected + step)
        return True

    def activate(self) -> object:
        return None if self._only_selecting or self.selected is None else self._opened()

    def controls(self) -> list[Control]:
        """A long list offers only the lines around the selected one."""
        first = max((self.selected or 0) - _OFFERED // 2, 0)
        return [
            Control(
                f"{self.key}/{line}", "item", text, on=line == self.selected, caption=self.label
            )
            for line, text in enumerate(self.lines[first : first + _OFFERED], first)
        ]

    def reading(self) -> list[str]:
        return []

    def take_control(self, key: str, entry: str) -> bool:
        line = int(key.rpartition("/")[2])
        self._only_selecting = line != self.selected
        self.select(line)
        return True

    def draw(self) -> None:
        paint.panel(self.box)
        super().draw()
        if self.selected is not None and 0 <= self.selected - self.first < self.rows:
            paint.invert(self.row_box(self.selected))


def scroll_bar(page: TextPane) -> list[Widget]:
    """The arrows and the slider, to the right of a page. Call it before the page is added."""
    bar = ScrollBar(page)
    bar.place(Rect(page.box.right, page.box.y - 1, BAR_WIDTH, page.box.h + 2))
    return bar.widgets
