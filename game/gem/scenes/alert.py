"""An alert: an icon, a text and a row of buttons, in a box that grows with them."""

from collections.abc import Callable

from game.core.language import tr
from game.gem import sprites
from game.gem.account import Account, paragraphs
from game.gem.geometry import SCREEN, WORK_AREA, Rect
from game.gem.input import Input
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.sprite import Sprite
from game.gem.text import CELL, SYSTEM, cut, drawable, wrap
from game.gem.widgets.button import row
from game.gem.widgets.widget import Label, Labels, Picture

NOTE, QUESTION, STOP = sprites.NOTE_ICON, sprites.QUESTION_ICON, sprites.STOP_ICON
_USUAL_LINES, COLUMNS = 5, 30
MARGIN, BUTTON_GAP = 8, 16
TEXT_X, TEXT_Y = 48, 3
BUTTONS_Y, _FOOT = 48, 12
_TALLEST, _WIDEST_ROW = 19, 296
_CLOCK_ABOVE_BUTTONS = 13
OVERTAKEN = "overtaken"
HARMLESS = frozenset({"cancel", "stay", "wait", "decline", "think"})
"""The keys of buttons that leave everything as it is."""


class Alert(Dialog[str]):
    """Its answer is a button's key, and the first is the default.

    Esc and Back never confirm anything: they give the key that is HARMLESS, or else "".
    """

    spare_lines = 0
    """How many a subclass wants for itself, above the buttons."""

    def __init__(
        self,
        icon: Sprite,
        text: str,
        buttons: Labels | None = None,
        default: str | None = None,
        area: Rect = WORK_AREA,
        unbidden: bool = False,
    ) -> None:
        buttons = {"ok": tr("OK")} if buttons is None else buttons
        harmless = next((key for key in buttons if key in HARMLESS), "")
        self.text, self.unbidden = text, unbidden
        lines = _lines(text)
        self.buttons_y = BUTTONS_Y + max(len(lines) + self.spare_lines - _USUAL_LINES, 0) * CELL
        text_width = TEXT_X + max(map(SYSTEM.width, lines))
        widest = max(map(SYSTEM.width, buttons.values()), default=0) + CELL
        row_width = min(len(buttons) * (widest + BUTTON_GAP) - BUTTON_GAP, _WIDEST_ROW)
        width, height = max(text_width, MARGIN + row_width) + MARGIN, self.buttons_y + _FOOT
        super().__init__(width, height, harmless, area)
        self.box = self.box.kept_within(SCREEN.grown(-3))
        exits = self.buttons(buttons, default)
        self.add(
            Picture.of(icon, MARGIN, MARGIN),
            Label(TEXT_X, TEXT_Y, "\n".join(lines)),
            *row(exits, self.middle, self.buttons_y, BUTTON_GAP, room=_WIDEST_ROW),
        )

    def account(self) -> Account:
        """All of the text, also what the box had no room for."""
        account = super().account()
        later = account.text[len(paragraphs("\n".join(_lines(self.text)))) :]
        return account._replace(text=[*paragraphs(self.text), *later])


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


def confirm(
    scene: Scene, text: str, key: str, label: str, wary: bool = True, area: Rect = WORK_AREA
) -> Script[bool]:
    """One button, or Cancel. If `wary`, Cancel is the default, so a hurried press loses nothing."""
    buttons = {key: label, "cancel": tr("Cancel")}
    alert = Alert(QUESTION, text, buttons, "cancel" if wary else key, area)
    return (yield from scene.ask(alert)) == key


def _lines(text: str) -> list[str]:
    lines = wrap("\n".join(map(drawable, text.split("\n"))), COLUMNS)
    return cut(lines, _TALLEST, COLUMNS)
