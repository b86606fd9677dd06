"""A number from 0 up, set by dragging a knob or by the arrows."""

from collections.abc import Callable

from game.core.language import tr
from game.gem import paint
from game.gem.account import Control
from game.gem.geometry import Rect
from game.gem.input import Key
from game.gem.text import CELL, SYSTEM, draw_fitted
from game.gem.widgets.widget import Widget

_LABEL_WIDTH, _KNOB_WIDTH = 8 * CELL, 20


class Slider(Widget):
    """`changed` is told whether the value has settled, or is still being dragged."""

    def __init__(
        self,
        box: Rect,
        label: str,
        key: str,
        most: int,
        value: int,
        changed: Callable[[bool], None],
    ) -> None:
        super().__init__(box, label, key=key)
        self.value = value
        self._most = most
        self._changed = changed
        self._gripped = False

    def knob(self, value: int) -> Rect:
        x, y, w, h = self._track
        return Rect(x + (w - _KNOB_WIDTH) * value // self._most, y, _KNOB_WIDTH, h)

    def press(self, x: int, y: int) -> None:
        self._gripped = x >= self._track.x  # its label is no part of it
        self.drag(x, y)

    def drag(self, x: int, y: int) -> None:
        if self._gripped:
            values = range(self._most + 1)
            self.value = min(values, key=lambda value: abs(self.knob(value).centre[0] - x))
            self._changed(False)

    def release(self) -> None:
        self._changed(True)

    def take_key(self, key: Key) -> bool:
        if step := {Key.LEFT: -1, Key.RIGHT: 1}.get(key):
            self.value = min(max(self.value + step, 0), self._most)
            self._changed(True)
        return bool(step)

    def controls(self) -> list[Control]:
        ends = (
            ("less", tr("{label}: less", label=self.label), 0),
            ("more", tr("{label}: more", label=self.label), self._most),
        )
        return [
            Control(
                f"{self.key}/{way}",
                "button",
                text,
                self.value != end,
                value=str(self.value),
                caption=self.label,
            )
            for way, text, end in ends
        ]

    def take_control(self, key: str, entry: str) -> bool:
        return not self.take_key(Key.LEFT if key.endswith("less") else Key.RIGHT)

    def draw(self) -> None:
        knob, text_y = self.knob(self.value), self.box.y + (self.box.h - CELL + 1) // 2
        draw_fitted(Rect(self.box.x, text_y, _LABEL_WIDTH, CELL), self.label, align=0)
        paint.slider(self._track, knob)
        SYSTEM.draw_centred(knob.centre[0], text_y, str(self.value))

    @property
    def _track(self) -> Rect:
        return self.box._replace(x=self.box.x + _LABEL_WIDTH, w=self.box.w - _LABEL_WIDTH)
