"""A dialog box."""

from typing import TypeVar

from game.gem import paint
from game.gem.account import Account
from game.gem.geometry import WORK_AREA, Rect
from game.gem.input import Input
from game.gem.scenes.scene import Modal
from game.gem.sound import effects
from game.gem.widgets.button import Border, Button
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label, Widget

T = TypeVar("T")


class Dialog(Modal[T]):
    """Centred in `area`. Esc and a stick's second button close it with the answer `cancelled`."""

    def __init__(self, width: int, height: int, cancelled: T, area: Rect = WORK_AREA) -> None:
        super().__init__(area.centred(width, height), cancelled)

    @property
    def middle(self) -> int:
        """The centre line, for laying out."""
        return self.box.w // 2

    def add(self, *widgets: Widget) -> None:
        """Add widgets that were placed relative to the dialog's corner. Tab follows this order."""
        for widget in widgets:
            widget.box = widget.box.moved(self.box.x, self.box.y)
            self.form.widgets.append(widget)
            if isinstance(widget, Button) and widget.border is Border.DEFAULT:
                self.form.default = widget
            if isinstance(widget, Field) and not self.form.field:
                self.form.focus = widget

    def button(self, label: str, answer: T, default: bool = False, key: str = "") -> Button:
        """A button that closes the dialog with this answer."""
        border = Border.DEFAULT if default else Border.EXIT
        return Button(label, lambda: self.close(answer), border, key=key)

    def account(self) -> Account:
        """A centred line at the top is its heading."""
        account, first = super().account(), next(iter(self.form.widgets), None)
        centred = (
            isinstance(first, Label) and first.box.w and list(account.text[:1]) == [first.label]
        )
        if centred and not account.heading:
            return account._replace(heading=account.text[0], text=account.text[1:])
        return account

    def handle(self, frame: Input) -> None:
        outside = frame.pressed and not self.box.contains(frame.x, frame.y)
        if outside and not self.form.widget_at(frame):
            self.stage.speaker.play(effects.BELL)
        super().handle(frame)

    def draw(self) -> None:
        self.draw_frame()
        super().draw()

    def draw_frame(self) -> None:
        paint.dialog_frame(self.box)
