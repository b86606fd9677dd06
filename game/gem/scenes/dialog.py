"""A dialog box."""

from collections.abc import Sequence

import pyxel

from game.core.language import mark, tr
from game.gem import paint
from game.gem.account import ON_THE_DESKTOP, Account
from game.gem.geometry import SCREEN, WORK_AREA, Rect
from game.gem.input import Device, Input, Key
from game.gem.palette import DESKTOP, GREEN
from game.gem.scenes.scene import Modal, Scene
from game.gem.script import Action, T
from game.gem.sound import effects
from game.gem.text import CELL
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label, Labels, Widget

_WIDEST, _MARGIN = SCREEN.w - 6, 4
_SHEET_WIDTH = 312
_KEYBOARD_Y = 100
"""So that it ends above the hints for a stick's buttons."""


class Dialog(Modal[T]):
    """Centred in `area`. Esc and a stick's second button close it with the answer `cancelled`.

    It widens on both sides for what sticks out, so draw its content with widgets.
    """

    starts_on_default = False
    """A stick begins there and not in a field, so that fire again agrees."""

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

    def button(self, label: str, answer: T, default: bool = False, *, key: str) -> Button:
        """A button that closes the dialog with this answer."""
        border = Border.DEFAULT if default else Border.EXIT
        return Button(label, lambda: self.close(answer), border, key=key)

    def buttons(self: "Dialog[str]", labels: Labels, default: str | None = None) -> list[Button]:
        """Each answers with its key. Unless another is named, the first is the default."""
        chosen = default or next(iter(labels), None)
        return [self.button(label, key, key == chosen, key=key) for key, label in labels.items()]

    def exits(self, accept: Action, y: int, **labels: str) -> Sequence[Widget]:
        """A row of two, one to accept and one to cancel. Without labels by key, OK and Cancel."""
        (yes, agree), (no, refuse) = (labels or {"ok": tr("OK"), "cancel": tr("Cancel")}).items()
        pair = [Button(agree, accept, Border.DEFAULT, key=yes), Button(refuse, self.cancel, key=no)]
        return row(pair, self.middle, y)

    def refresh(self) -> None:
        """Bring the widgets into line with what they show: on opening, and after each frame."""

    def opened(self) -> None:
        self.refresh()
        if self.starts_on_default and self.stage.input.device is Device.STICK:
            self.form.focus = self.form.default

    def update(self, frame: Input) -> None:
        super().update(frame)
        self.refresh()

    def account(self) -> Account:
        """A centred line at the top is its heading."""
        account, first = super().account(), next(iter(self.form.widgets), None)
        centred = (
            isinstance(first, Label) and first.box.w and list(account.text[:1]) == [first.label]
        )
        if centred and not account.heading:
            return account._replace(heading=account.text[0], text=account.text[1:])
        return account

    def activate(self, widget: Widget) -> None:
        """Whoever chooses a field without a real keyboard is given one."""
        has_keys = any(each.stands_in_for_keys for each in self.form.widgets)
        if (
            isinstance(widget, Field)
            and self.stage.input.device is not Device.KEYS
            and not has_keys
        ):
            self.stage.push(PopUpKeyboard(self, widget))
        super().activate(widget)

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


class Sheet(Dialog[T]):
    """A dialog so large that it takes the whole screen. What lies below is then not drawn."""

    palette, trim = DESKTOP, ON_THE_DESKTOP

    def __init__(self, cancelled: T, height: int = 168) -> None:
        super().__init__(_SHEET_WIDTH, height, cancelled, SCREEN)

    def draw_frame(self) -> None:
        pyxel.cls(GREEN)
        super().draw_frame()


class PopUpKeyboard(Modal[None]):
    """It keeps clear of its field. A real key or a click beside it ends it, and still counts."""

    pauses_below = False
    button_hints = (mark("Type"), mark("Done"))

    def __init__(self, dialog: Scene, field: Field) -> None:
        from game.gem.widgets.keyboard import HEIGHT, WIDTH, Keyboard

        low = SCREEN.centred(WIDTH + 2 * _MARGIN, HEIGHT + 24)._replace(y=_KEYBOARD_Y)
        super().__init__(low if field.box.bottom + CELL <= low.y else low._replace(y=_MARGIN), None)
        self._dialog, self._field = dialog, field
        self.form.field = field
        keys = Keyboard(self.box.x + _MARGIN, self.box.y + _MARGIN, self.form).widgets
        done = Button(tr("Done"), self.cancel, Border.DEFAULT, key="done")
        self.form.widgets += [*keys, *row([done.at(0, 0, 96)], low.centre[0], self.box.bottom - 14)]
        self.form.default = done
        self.form.focus = next(each for each in keys if each.key == "a")

    def account(self) -> Account:
        """A panel has a keyboard of its own."""
        return self._dialog.account()

    def closed(self) -> None:
        if self.stage.input.device is Device.STICK:
            form = self._dialog.form
            form.focus = form.field_after(self._field) or form.default

    def handle(self, frame: Input) -> None:
        real_keys = frame.text or (frame.keys and frame.device is not Device.STICK)
        beside = frame.pressed and not self.box.grown(3).contains(frame.x, frame.y)
        if Key.ESCAPE in frame.keys:
            self.cancel()
        elif real_keys or beside or frame.control:
            self.cancel()
            self._dialog.handle(frame)
        else:
            super().handle(frame)

    def draw(self) -> None:
        paint.dialog_frame(self.box)
        super().draw()
