"""What scrolls: a page to read, a list to choose from, and the bar beside them."""

from collections.abc import Sequence

import pyxel

from game.gem import paint
from game.gem.account import Control, paragraphs
from game.gem.geometry import Rect
from game.gem.input import Key
from game.gem.palette import BLACK
from game.gem.script import Action
from game.gem.text import SMALL, SYSTEM, fit
from game.gem.widgets.widget import Hotspot, Widget

PADDING = 3
_OFFERED = 40


class Extent:
    """What a bar scrolls: `rows` of the `total` show at once, from the `first` on."""

    first, rows, _total = 0, 1, 0

    @property
    def hidden(self) -> int:
        return max(self._total - self.rows, 0)

    def measure(self, rows: int, total: int) -> None:
        self.rows, self._total = rows, total
        self.scroll(0)

    def scroll(self, lines: int) -> bool:
        before, self.first = self.first, max(0, min(self.first + lines, self.hidden))
        return self.first != before

    def reveal(self, row: int) -> None:
        self.scroll(min(0, row - self.first) + max(0, row - self.first - self.rows + 1))


class TextPane(Extent, Widget):
    """Lines to read. Arrows, the wheel and dragging scroll them."""

    def __init__(self, box: Rect, lines: Sequence[str], row_height: int) -> None:
        super().__init__(box)
        self.lines = lines
        self.rows = box.h // row_height
        self._row_height = row_height
        self._grip = 0

    @property
    def hidden(self) -> int:
        return max(0, len(self.lines) - self.rows)

    def row_box(self, line: int) -> Rect:
        y = self.box.y + (line - self.first) * self._row_height
        return Rect(self.box.x, y, self.box.w, self._row_height)

    def press(self, x: int, y: int) -> None:
        self._grip = self._line_at(y)

    def drag(self, x: int, y: int) -> None:
        self.scroll(self._grip - self._line_at(y))

    def take_key(self, key: Key) -> bool:
        return self.scroll({Key.UP: -1, Key.DOWN: 1}.get(key, 0))

    def draw(self) -> None:
        room, shown = self.box.w - PADDING, self.lines[self.first : self.first + self.rows]
        face = SYSTEM if all(SYSTEM.width(text) <= room for text in shown) else SMALL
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
        label: str = "",
        *,
        key: str,
    ) -> None:
        super().__init__(box, lines, row_height)
        self.key, self.label = key, label
        self._opened = opened
        self._items: Sequence[object] = ()
        self._line = 0
        self._only_selecting = False

    @property
    def selected(self) -> int | None:
        """None only while the list is empty."""
        return min(self._line, len(self.lines) - 1) if self.lines else None

    def select(self, line: int) -> None:
        self._line = line
        self.reveal(line)

    def refill(self, items: Sequence[object], lines: Sequence[str]) -> None:
        """The selection stays with its item, so that an arrival cannot redirect a click."""
        if (items, lines) != (self._items, self.lines):
            chosen = self._items[self.selected or 0] if self._items else None
            self._items, self.lines = items, lines
            self.scroll(0)
            self.select(items.index(chosen) if chosen in items else 0)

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


BAR_WIDTH, ARROW_HEIGHT = 12, 11
SHORTEST_SLIDER = 10
ARROW_OUTLINE = ((5, 2), (9, 6), (7, 6), (7, 8), (4, 8), (4, 6), (2, 6), (6, 2))


class ScrollBar:
    """A lying one is an upright one with across and down exchanged."""

    def __init__(self, page: Extent, lying: bool = False) -> None:
        self._lying = lying
        self.widgets = [_Arrow(page, -1, lying), _Slider(page, lying), _Arrow(page, 1, lying)]

    def place(self, box: Rect) -> None:
        x, y, w, h = _turned(box, self._lying)
        upright = (
            Rect(x, y, w, ARROW_HEIGHT),
            Rect(x, y + ARROW_HEIGHT - 1, w, h - 2 * ARROW_HEIGHT + 2),
            Rect(x, y + h - ARROW_HEIGHT, w, ARROW_HEIGHT),
        )
        for widget, part in zip(self.widgets, upright, strict=True):
            widget.box = _turned(part, self._lying)


def _turned(box: Rect, lying: bool) -> Rect:
    return Rect(box.y, box.x, box.h, box.w) if lying else box


class _Arrow(Hotspot):
    pointer_only = True

    def __init__(self, page: Extent, step: int, lying: bool) -> None:
        way = (("up", "down"), ("left", "right"))[lying][step > 0]
        super().__init__(Rect(0, 0, 0, 0), "", lambda: page.scroll(step), key=f"scroll-{way}")
        self._step, self._lying = step, lying

    def draw(self) -> None:
        paint.panel(self.box.grown(-1))
        x, y = self.box[:2]
        shape = [(u, v if self._step < 0 else 10 - v) for u, v in ARROW_OUTLINE]
        corners = [(x + v, y + u) if self._lying else (x + u, y + v) for u, v in shape]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            pyxel.line(*start, *end, BLACK)
        if self.pressed:
            paint.invert(self.box.grown(-1))


class _Slider(Widget):
    pointer_only = True

    def __init__(self, page: Extent, lying: bool) -> None:
        super().__init__(Rect(0, 0, 0, 0), key="slider-across" if lying else "slider")
        self._page, self._lying = page, lying
        self._grip: int | None = None

    @property
    def _track(self) -> Rect:
        return _turned(self.box, self._lying)

    @property
    def _knob(self) -> Rect:
        page, track = self._page, self._track
        height = max(SHORTEST_SLIDER, track.h * page.rows // (page.rows + page.hidden))
        y = track.y + (track.h - height) * min(page.first, page.hidden) // max(page.hidden, 1)
        return Rect(track.x, y, track.w, height)

    def press(self, x: int, y: int) -> None:
        knob, along = self._knob, x if self._lying else y
        self._grip = along - knob.y if knob.y <= along < knob.bottom else None
        if self._grip is None:
            self._page.scroll(self._page.rows * (1 if along > knob.y else -1))

    def drag(self, x: int, y: int) -> None:
        if self._grip is not None and (travel := self._track.h - self._knob.h):
            way = (x if self._lying else y) - self._grip - self._track.y
            self._page.scroll(round(way * self._page.hidden / travel) - self._page.first)

    def draw(self) -> None:
        paint.slider(self.box, _turned(self._knob, self._lying))
