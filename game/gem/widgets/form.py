"""Turns any device's input into the focusing and activating of widgets."""

from collections.abc import Iterable, Iterator

from game.gem import paint
from game.gem.input import Device, Input, Key
from game.gem.widgets import focus
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Widget

NEAR_MISS = 10
"""How many pixels a finger may land beside a widget."""
DOUBLE_CLICK = 30


class Form:
    def __init__(self, widgets: Iterable[Widget] = ()) -> None:
        self.widgets = list(widgets)
        self.default: Widget | None = None
        """What Return activates."""
        self.field: Field | None = None
        """Where typing goes. It stays so while the focus roams an on-screen keyboard."""
        self._focus: Widget | None = None
        self._held: Widget | None = None
        self._last_use: tuple[Widget | None, int] = (None, 0)

    @property
    def focus(self) -> Widget | None:
        """Always a usable widget, if there is one."""
        for widget in (self._focus, self.default, *self.widgets):
            if widget and widget.usable and widget in self.widgets:
                return widget
        return None

    @focus.setter
    def focus(self, widget: Widget | None) -> None:
        """A field that is given the focus takes the cursor too."""
        self._focus = widget
        if isinstance(widget, Field):
            if self.field:
                self.field.editing = False
            self.field, widget.editing = widget, True

    def widget_at(self, frame: Input) -> Widget | None:
        """What the pointer is on. Where widgets overlap, the later one lies on top."""
        reach = NEAR_MISS if frame.device is Device.TOUCH else 0
        distances = {
            widget: widget.outline.distance_to(frame.x, frame.y)
            for widget in reversed(self.widgets)
            if widget.interactive and widget.visible
        }
        nearest = min(distances, key=distances.__getitem__, default=None)
        return nearest if nearest and nearest.enabled and distances[nearest] <= reach else None

    def update(self, frame: Input, tick: int) -> Iterator[Widget | Key]:
        """Yield each widget that the frame activates, and each key that no widget wants."""
        if frame.wheel:
            any(widget.scroll(-frame.wheel) for widget in self.widgets)
        for outcome in (*self._point(frame), *self._type(frame)):
            if not isinstance(outcome, Key):
                if self._is_new_use(outcome, tick):
                    yield outcome
            else:
                yield from self._press(outcome, frame, tick)

    def let_go(self) -> None:
        if self._held:
            self._held.pressed = False
            self._held.release()
            self._held = None

    def draw(self, device: Device | None) -> None:
        """Draw the widgets, and mark the focus if the device in use is one that moves it."""
        for widget in self.widgets:
            if widget.visible:
                widget.draw()
        focused = self.focus if device and not device.points else None
        if focused and not (device is Device.KEYS and focused is self.field):  # it has a cursor
            paint.focus_mark(focused.outline)

    def _point(self, frame: Input) -> Iterator[Widget]:
        if self._held and frame.released and frame.pressed:
            yield from self._release(frame)  # one tap ended, and the next began, in one frame
        if frame.pressed:
            self.let_go()
            self._held = self.widget_at(frame)
            if self._held:
                if not (self._held.pointer_only or self._held.stands_in_for_keys):
                    self.focus = self._held
                self._held.press(frame.x, frame.y)
        if not self._held:
            return
        if frame.held:
            self._held.pressed = self.widget_at(frame) is self._held
            self._held.drag(frame.x, frame.y)
        else:
            yield from self._release(frame)

    def _release(self, frame: Input) -> Iterator[Widget]:
        held = self._held
        hit = held is self.widget_at(frame)
        self.let_go()
        if held and hit and frame.released:
            yield held

    def _type(self, frame: Input) -> Iterator[Widget | Key]:
        """Text goes to the field, or else works as shortcuts. Space is both text and a key."""
        if self.field and self.field.usable:
            on_field = self.focus is self.field
            self.field.type(frame.text if on_field else frame.text.replace(" ", ""))
        else:
            for character in frame.text.lower():
                yield from (w for w in self.widgets if w.usable and w.shortcut == character)
        yield from frame.keys

    def _press(self, key: Key, frame: Input, tick: int) -> Iterator[Widget | Key]:
        focused = self.focus
        if focused and focused.take_key(key):
            return
        if focused and (key in focus.DIRECTIONS or key in focus.STEPS):
            self._focus = self.neighbour(focused, key, frame.device)
            # A stick has to cross other fields on its way to the keyboard: only fire chooses one.
            if frame.device is not Device.STICK:
                self.focus = self._focus
        elif key is Key.ERASE and self.field:
            self.field.erase()
        elif not (target := self._target(key, focused)):
            yield key
        elif self._is_new_use(target, tick):
            if isinstance(target, Field):
                self._edit(target, frame.device)
            yield target

    def _edit(self, field: Field, device: Device) -> None:
        self.focus = field
        if device is Device.STICK:  # it can only type on the keyboard on the screen
            self._focus = next((w for w in self.widgets if w.stands_in_for_keys), field)

    def neighbour(self, focused: Widget, key: Key, device: Device) -> Widget:
        reachable = [w for w in self.widgets if w is focused or (w.usable and not w.pointer_only)]
        if device is Device.KEYS:  # whoever has a real keyboard steps over the one on the screen
            reachable = [w for w in reachable if w is focused or not w.stands_in_for_keys]
        return focus.neighbour(reachable, focused, key)

    def _target(self, key: Key, focused: Widget | None) -> Widget | None:
        if key is Key.FIRE or (key is Key.RETURN and focused and focused.takes_return):
            return focused
        if key is Key.RETURN:
            return self.default if self.default and self.default.usable else focused
        return None

    def _is_new_use(self, widget: Widget, tick: int) -> bool:
        last_widget, last_tick = self._last_use
        if widget.once and widget is last_widget and tick - last_tick < DOUBLE_CLICK:
            return False
        self._last_use = (widget, tick)
        return True
