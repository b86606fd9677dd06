"""Turns any device's input into the focusing and activating of widgets."""

from collections.abc import Iterator

from game.gem import paint
from game.gem.account import Control
from game.gem.geometry import Rect
from game.gem.input import Device, Input, Key
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label, Widget

NEAR_MISS = 10
"""How many pixels a finger may land beside a widget."""
DOUBLE_CLICK = 30
DIRECTIONS = {Key.LEFT: (-1, 0), Key.RIGHT: (1, 0), Key.UP: (0, -1), Key.DOWN: (0, 1)}
STEPS = {Key.NEXT: 1, Key.PREVIOUS: -1}
SIDEWAYS_COST = 3
_LONGEST_TAP, _TAP_SLIP = 60, 8
"""A finger that stays longer is resting, and one that travels further is swiping."""


class Form:
    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.default: Widget | None = None
        """What Return activates."""
        self.field: Field | None = None
        """Where typing goes. It stays so while the focus roams an on-screen keyboard."""
        self._focus: Widget | None = None
        self._held: Widget | None = None
        self._touched = (0, 0, 0)
        """Where and when the pointer came down."""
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
        if not (nearest and nearest.enabled):
            return None
        return nearest if distances[nearest] <= (0 if nearest.final else reach) else None

    def controls(self) -> Iterator[Control]:
        """For a panel. Toggles in the row after a label are the answers to it."""
        question, row = "", None
        for widget in self.widgets:
            if isinstance(widget, Label):
                question, row = " ".join(widget.reading()), None
            for control in widget.controls() if widget.visible else ():
                row = widget.box.y if row is None else row
                if control.role != "toggle" or widget.box.y != row:
                    question = ""
                default = control.default or (widget is self.default and control.role == "button")
                yield control._replace(caption=control.caption or question, default=default)

    def update(self, frame: Input, tick: int) -> Iterator[Widget | Key]:
        """Yield each widget that the frame activates, and each key that no widget wants."""
        if frame.wheel:
            any(widget.scroll(-frame.wheel) for widget in self.widgets)
        pointed = (*self._point(frame, tick), *self._use_control(frame))
        for outcome in (*pointed, *self._type(frame, tick)):
            if not isinstance(outcome, Key):
                if self._is_new_use(outcome, tick):
                    yield outcome
            else:
                yield from self._press(outcome, frame, tick)

    def let_go(self) -> None:
        held, self._held = self._held, None
        if held:
            held.pressed = False
            held.release()

    def draw(self, device: Device | None) -> None:
        """Draw the widgets, and mark the focus if the device in use is one that moves it."""
        for widget in self.widgets:
            if widget.visible:
                widget.draw()
        focused = self.focus if device and not device.points else None
        if focused and not (device is Device.KEYS and focused is self.field):  # it has a cursor
            paint.focus_mark(focused.outline)

    def _point(self, frame: Input, tick: int) -> Iterator[Widget]:
        if self._held and frame.released and frame.pressed:
            yield from self._release(frame)  # one tap ended, and the next began, in one frame
        if frame.pressed:
            self.let_go()
            self._held, self._touched = self.widget_at(frame), (frame.x, frame.y, tick)
            if self._held:
                if not (self._held.pointer_only or self._held.stands_in_for_keys):
                    self.focus = self._held
                self._held.press(frame.x, frame.y)
        if self._held and self._held.final and not self._is_still_a_tap(frame, tick):
            self.let_go()
        if not self._held:
            return
        if frame.held:
            self._held.pressed = self.widget_at(frame) is self._held
            self._held.drag(frame.x, frame.y)
        else:
            yield from self._release(frame)

    def _is_still_a_tap(self, frame: Input, tick: int) -> bool:
        x, y, began = self._touched
        slipped = max(abs(frame.x - x), abs(frame.y - y)) > _TAP_SLIP
        rested = frame.lingered or tick - began > _LONGEST_TAP
        return frame.device is not Device.TOUCH or not (slipped or rested)

    def _use_control(self, frame: Input) -> Iterator[Widget]:
        for widget in self.widgets if frame.control else ():
            if widget.usable and any(each.key == frame.control for each in widget.controls()):
                self.focus = widget
                if widget.take_control(frame.control, frame.entry):
                    yield widget
                return

    def _release(self, frame: Input) -> Iterator[Widget]:
        held = self._held
        hit = held is self.widget_at(frame)
        self.let_go()
        if held and hit and frame.released:
            yield held

    def _type(self, frame: Input, tick: int) -> Iterator[Widget | Key]:
        """Text goes to the field, or else works as shortcuts. Space is both text and a key."""
        if self.field and self.field.usable:
            on_field = self.focus is self.field
            self.field.type(frame.text if on_field else frame.text.replace(" ", ""))
        else:
            if self.focus and frame.text.strip():
                self.focus.take_text(frame.text, tick)
            for character in frame.shortcuts:
                yield from (w for w in self.widgets if w.usable and w.shortcut == character)
        yield from frame.keys

    def _press(self, key: Key, frame: Input, tick: int) -> Iterator[Widget | Key]:
        focused = self.focus
        if focused and focused.take_key(key):
            return
        if focused and (key in DIRECTIONS or key in STEPS):
            self._focus = self.neighbour(focused, key, frame.device)
            # A stick has to cross other fields on its way to the keyboard: only fire chooses one.
            if frame.device is not Device.STICK:
                self.focus = self._focus
        elif key is Key.ERASE and self.field:
            self.field.erase()
        elif key is Key.RETURN and (field := self.field_after(focused)):
            self.focus = field
        elif not (target := self._target(key, focused)):
            yield key
        elif self._is_new_use(target, tick):
            if isinstance(target, Field):
                self._edit(target, frame.device)
            yield target

    def field_after(self, focused: Widget | None) -> Field | None:
        """Return ends what is typed in one field, and only from the last one the whole dialog."""
        if not isinstance(focused, Field) or focused.starts_afresh:
            return None
        later = self.widgets[self.widgets.index(focused) + 1 :]
        return next((w for w in later if isinstance(w, Field) and w.usable and w.wanted), None)

    def _edit(self, field: Field, device: Device) -> None:
        self.focus = field
        if device is Device.STICK:  # it can only type on the keyboard on the screen
            self._focus = next((w for w in self.widgets if w.stands_in_for_keys), field)

    def neighbour(self, focused: Widget, key: Key, device: Device) -> Widget:
        """The next widget in order for Tab, and the nearest one that way for an arrow."""
        reachable = [w for w in self.widgets if w is focused or (w.usable and not w.pointer_only)]
        if device is Device.KEYS:  # whoever has a real keyboard steps over the one on the screen
            reachable = [w for w in reachable if w is focused or not w.stands_in_for_keys]
        if key in STEPS:
            return reachable[(reachable.index(focused) + STEPS[key]) % len(reachable)]
        others = [widget for widget in reachable if widget is not focused]
        return min(others, key=lambda other: _cost(focused.box, other.box, key), default=focused)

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


def _cost(source: Rect, target: Rect, key: Key) -> tuple[int, int, int]:
    across, down = DIRECTIONS[key]
    (source_x, source_y), (target_x, target_y) = source.centre, target.centre
    ahead = across * (target_x - source_x) + down * (target_y - source_y)
    apart_x = max(target.x - source.right + 1, source.x - target.right + 1, 0)
    apart_y = max(target.y - source.bottom + 1, source.y - target.bottom + 1, 0)
    gap, aside = (apart_x, apart_y) if across else (apart_y, apart_x)
    off_centre = abs(target_y - source_y) if across else abs(target_x - source_x)
    # Left and right keep to the row, and wrap round it, before they try another.
    in_row = bool(across) and not aside
    if ahead > 0 and (gap or not aside):
        rank = 0 if in_row or down else 2
        return rank, gap + aside * (SIDEWAYS_COST if across else 0), aside + off_centre
    return 1 if in_row else 3, ahead, aside + off_centre
