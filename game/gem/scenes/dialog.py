"""A dialog box."""

from typing import TypeVar

from game.gem import paint
from game.gem.account import Account
from game.gem.geometry import SCREEN, WORK_AREA, Rect
from game.gem.input import Input
from game.gem.scenes.scene import Modal
from game.gem.sound import effects
from game.gem.widgets.button import Border, Button
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label, Widget

T = TypeVar("T")

_WIDEST, _MARGIN = SCREEN.w - 6, 4


class Dialog(Modal[T]):
    """Centred in `area`. Esc and a stick's second button close it with the answer `cancelled`.

    It widens on both sides for what sticks out, so draw its content with widgets.
    """

    def __init__(self, width: int, height: int, cancelled: T, area: Rect = WORK_AREA) -> None:
        super().__init__(area.centred(width, height), cancelled)
        self._widened = 0
        """By how much on each side. Widgets are placed as if it had not."""

    @property
    def middle(self) -> int:
        """The centre line, for laying out."""
        return self.box.w // 2 - self._widened

    def add(self, *widgets: Widget) -> None:
        """Add widgets that were placed relative to the dialog's corner. Tab follows this order."""
        for widget in widgets:
            widget.box = widget.box.moved(self.box.x + self._widened, self.box.y)
            self.form.widgets.append(widget)
            if isinstance(widget, Button) and widget.border is Border.DEFAULT:
                self.form.default = widget
            if isinstance(widget, Field) and not self.form.field:
                self.form.focus = widget
        self.make_room()

    def make_room(self) -> None:
        """Widen as far as the screen allows, and tell each label what it has."""
        widgets = self.form.widgets
        words = [w.outline for w in widgets if isinstance(w, Label | Button | Field)]
        excess = max((max(self.box.x - w.x, w.right - self.box.right) for w in words), default=0)
        if excess > 0:
            self.widen(min(excess + _MARGIN, max(_WIDEST - self.box.w, 0) // 2))
        for label in widgets:
            if isinstance(label, Label):
                label.room = self._room_for(label)

    def widen(self, by: int) -> None:
        self._widened += by
        self.box = self.box._replace(x=self.box.x - by, w=self.box.w + 2 * by)
        self.shift(self.box.kept_within(SCREEN.grown(-3)).x - self.box.x, 0)

    def shift(self, across: int, down: int) -> None:
        self.box = self.box.moved(across, down)
        for widget in self.form.widgets:
            widget.box = widget.box.moved(across, down)

    def _room_for(self, label: Label) -> int:
        """Up to the frame, or to the next widget on its line."""
        x, y, width, _ = label.box
        middle, bottom = x + width // 2, label.outline.bottom
        others = [w.outline for w in self.form.widgets if w is not label and w.visible]
        beside = [box for box in others if box.w and box.y < bottom - 2 and y + 2 < box.bottom]
        right = min([self.box.right, *(box.x for box in beside if box.x > middle)])
        left = max([self.box.x, *(box.right for box in beside if box.right < middle)])
        return 2 * min(right - middle, middle - left) if width else right - x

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
