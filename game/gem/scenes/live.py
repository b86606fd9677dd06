"""Dialogs about what goes on elsewhere, and so changes while they are open."""

from collections.abc import Callable

import pyxel

from game.core.language import tr
from game.gem.geometry import SCREEN
from game.gem.input import Input
from game.gem.palette import DESKTOP, GREEN
from game.gem.scenes.alert import TEXT_X, Alert
from game.gem.scenes.dialog import Dialog
from game.gem.script import T
from game.gem.sprite import Sprite
from game.gem.widgets.widget import Label, Labels

OVERTAKEN = "overtaken"
_CLOCK_ABOVE_BUTTONS = 13
_SHEET_WIDTH = 312


class Sheet(Dialog[T]):
    """A dialog so large that it takes the whole screen. What lies below is then not drawn."""

    palette = DESKTOP

    def __init__(self, cancelled: T, height: int = 168) -> None:
        super().__init__(_SHEET_WIDTH, height, cancelled, SCREEN)

    def draw_frame(self) -> None:
        pyxel.cls(GREEN)
        super().draw_frame()


class LiveAlert(Alert):
    """An alert that goes away by itself, with the answer OVERTAKEN, once it is no longer true."""

    def __init__(
        self,
        icon: Sprite,
        text: str,
        buttons: Labels,
        holds: Callable[[], object],
        seconds_left: Callable[[], int] | None = None,
        unbidden: bool = True,
    ) -> None:
        self.spare_lines = int(seconds_left is not None)
        super().__init__(icon, text, buttons, unbidden=unbidden)
        self._holds = holds
        self._seconds_left = seconds_left
        self._clock = Label(TEXT_X, self.buttons_y - _CLOCK_ABOVE_BUTTONS, "")
        self.add(self._clock)

    def update(self, frame: Input) -> None:
        if self._holds():
            super().update(frame)
        else:
            self.close(OVERTAKEN)

    def refresh(self) -> None:
        if self._seconds_left:
            minutes, seconds = divmod(self._seconds_left(), 60)
            time = f"{minutes}:{seconds:02}"
            self._clock.label = tr("{time} left", time=time)
