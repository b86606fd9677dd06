"""Buttons, toggles and radio buttons: the same rectangle, told apart by its border."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import Generic

import pyxel

from game.gem import paint
from game.gem.account import Control
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.script import Action, T
from game.gem.text import CELL, SMALL, SYSTEM, draw_fitted
from game.gem.widgets.widget import Hotspot, Widget

WIDEST_ROW = 304
_NARROWEST_GAP = 6


class Border(IntEnum):
    TOGGLE = 1
    EXIT = 2
    DEFAULT = 3


class Button(Hotspot):
    """It starts at the origin, one cell wider than its label: place it with `at` or `row`."""

    def __init__(
        self,
        label: str,
        action: Action,
        border: Border = Border.EXIT,
        shortcut: str = "",
        *,
        key: str,
    ) -> None:
        super().__init__(
            Rect(0, 0, SYSTEM.width(label) + CELL, CELL), label, action, shortcut, key=key
        )
        self.border = border
        self.takes_return = border is not Border.TOGGLE

    def at(self, x: int, y: int, w: int = 0, h: int = 0) -> "Button":
        self.box = Rect(x, y, w or self.box.w, h or self.box.h)
        return self

    @property
    def caption(self) -> str:
        return self.label

    @property
    def selected(self) -> bool:
        return False

    @property
    def outline(self) -> Rect:
        return self.box.grown(self.border)

    def draw(self) -> None:
        box, inverted = self.box, self.selected != self.pressed
        paint.panel(box, self.border)
        if inverted:
            pyxel.rect(*box, BLACK)
        draw_fitted(box, self.caption, WHITE if inverted else BLACK)
        if not self.enabled:
            paint.grey_out(box)


class Toggle(Button):
    """A button that is black while `is_on` says so."""

    def __init__(self, label: str, is_on: Callable[[], bool], action: Action, key: str) -> None:
        super().__init__(label, action, Border.TOGGLE, key=key)
        self._is_on = is_on

    @property
    def selected(self) -> bool:
        return self._is_on()

    def controls(self) -> list[Control]:
        return [each._replace(role="toggle", on=self.selected) for each in super().controls()]

    def stamp(self) -> object:
        return super().stamp(), self.selected


class Radio(Generic[T]):
    """A choice of one value. Lay its `buttons` out, and add them to a dialog."""

    def __init__(self, labels: Mapping[T, str], value: T, changed: Action = lambda: None) -> None:
        self.value = value
        self._changed = changed
        self.buttons = [self._button(label, choice) for choice, label in labels.items()]

    def _button(self, label: str, choice: T) -> Toggle:
        return Toggle(
            label, lambda: self.value == choice, lambda: self._choose(choice), str(choice)
        )

    def _choose(self, choice: T) -> object:
        self.value = choice
        return self._changed()


def row(
    widgets: Sequence[Widget],
    centre: int,
    y: int,
    gap: int = 16,
    equal: bool = True,
    room: int = WIDEST_ROW,
    size: tuple[int, int] = (0, 0),
) -> Sequence[Widget]:
    """Put widgets side by side around a centre line, all as wide as the widest if `equal`.

    To keep within `room` they give up being equal, then their gaps, and then the large font.
    A `size` stands in for each one's own width and height, where it is not zero.
    """
    for widget in widgets:
        widget.box = Rect(0, y, size[0] or widget.box.w, size[1] or widget.box.h)
    widths, gaps = [widget.box.w for widget in widgets], len(widgets) - 1
    if equal and widths and max(widths) * len(widths) + gap * gaps <= room:
        widths = [max(widths)] * len(widths)
    if sum(widths) + gap * gaps > room:
        gap = max((room - sum(widths)) // max(gaps, 1), min(gap, _NARROWEST_GAP))
    if sum(widths) + gap * gaps > room:
        widths = [min(widget.box.w, SMALL.width(widget.label) + 2) for widget in widgets]
        spare = (room - sum(widths) - gap * gaps) // len(widths)
        widths = [width + spare for width in widths]
    x = centre - (sum(widths) + gap * gaps) // 2
    for widget, width in zip(widgets, widths, strict=True):
        widget.box = widget.box._replace(x=x, w=width)
        x += width + gap
    return widgets
