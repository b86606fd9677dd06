"""The small dialogs of network play."""

from collections.abc import Callable
from typing import TypeVar

import pyxel

from game.gem.geometry import SCREEN
from game.gem.input import Input
from game.gem.palette import DESKTOP, GREEN
from game.gem.scenes.alert import TEXT_X, Alert
from game.gem.scenes.dialog import Dialog
from game.gem.sprite import Sprite
from game.gem.widgets import keyboard
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label, Labels

T = TypeVar("T")

OVERTAKEN = "overtaken"
_CLOCK_Y = 35
_SHEET_SIZE = (312, 168)


class Sheet(Dialog[T]):
    """A dialog so large that it takes the whole screen. What lies below is then not drawn."""

    palette = DESKTOP

    def __init__(self, cancelled: T) -> None:
        super().__init__(*_SHEET_SIZE, cancelled, SCREEN)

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
        cancelled: str | None = None,
    ) -> None:
        super().__init__(icon, text, buttons, cancelled=cancelled)
        self._holds = holds
        self._seconds_left = seconds_left
        self._clock = Label(TEXT_X, _CLOCK_Y, "")
        self.add(self._clock)
        self._wind_clock()

    def update(self, frame: Input) -> None:
        if self._holds():
            self._wind_clock()
            super().update(frame)
        else:
            self.close(OVERTAKEN)

    def _wind_clock(self) -> None:
        if self._seconds_left:
            minutes, seconds = divmod(self._seconds_left(), 60)
            self._clock.label = f"{minutes}:{seconds:02} left"


class Typing(Sheet[str | None]):
    """Asks for one line of text."""

    def __init__(self, question: str, field: Field, capitalises: bool) -> None:
        super().__init__(None)
        keys = keyboard.Keyboard(12, 64, self.form, capitalises)
        done = Button("OK", lambda: self.close(field.value), Border.DEFAULT)
        field.box = field.box._replace(x=12, y=38)
        self.add(
            Label(12, 16, question),
            field,
            *keys.widgets,
            *row([done, self.button("Cancel", None)], self.middle, 146),
        )
