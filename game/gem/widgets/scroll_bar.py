"""A scroll bar, upright or lying: two arrows, and a slider between them."""

from typing import Protocol

import pyxel

from game.gem import paint
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.widgets.widget import Hotspot, Widget

BAR_WIDTH, ARROW_HEIGHT = 12, 11
SHORTEST_SLIDER = 10
ARROW_OUTLINE = ((5, 2), (9, 6), (7, 6), (7, 8), (4, 8), (4, 6), (2, 6), (6, 2))


class _Scrolled(Protocol):
    first: int
    rows: int
    """How many show at once."""

    @property
    def hidden(self) -> int: ...
    def scroll(self, lines: int) -> bool: ...


class Extent:
    """What a bar scrolls, for a pane that has one each way."""

    def __init__(self) -> None:
        self.first = self.hidden = 0
        self.rows = 1

    def measure(self, rows: int, total: int) -> None:
        self.rows, self.hidden = rows, max(total - rows, 0)
        self.scroll(0)

    def scroll(self, lines: int) -> bool:
        before, self.first = self.first, max(0, min(self.first + lines, self.hidden))
        return self.first != before

    def reveal(self, row: int) -> None:
        self.scroll(min(0, row - self.first) + max(0, row - self.first - self.rows + 1))


class ScrollBar:
    """A lying one is an upright one with across and down exchanged."""

    def __init__(self, page: _Scrolled, lying: bool = False) -> None:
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

    def __init__(self, page: _Scrolled, step: int, lying: bool) -> None:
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

    def __init__(self, page: _Scrolled, lying: bool) -> None:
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
        knob = _turned(self._knob, self._lying)
        paint.dots(self.box, 4, 2, stagger=2)
        pyxel.rectb(*self.box, BLACK)
        pyxel.rect(*knob, WHITE)
        pyxel.rectb(*knob, BLACK)
