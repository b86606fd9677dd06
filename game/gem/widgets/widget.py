"""Widgets. One is hit, focused and activated, and never knows by which device."""

from collections.abc import Callable, Mapping

from game.gem.account import Control, paragraphs
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Key
from game.gem.script import Action
from game.gem.sprite import Sprite
from game.gem.text import CELL, SMALL, SYSTEM, Typeface, draw_wrapped, fit

Labels = Mapping[str, str]
"""Each control's label by its key."""


class Widget:
    enabled = True
    visible = True
    interactive = True
    """False for what is only there to be read."""
    takes_return = False
    """Return activates it when it has the focus, in place of the default."""
    once = False
    """A double click activates it only once."""
    final = False
    """What it does cannot be undone, so it takes only a real tap on itself, and no drumming."""
    pointer_only = False
    """The focus passes it by, because keys do the same elsewhere."""
    stands_in_for_keys = False
    pressed = False
    """The pointer holds it down. The form sets this."""

    def __init__(self, box: Rect, label: str = "", shortcut: str = "", key: str = "") -> None:
        self.box = box
        self.key = key
        """What a program knows it by. It stays when the label changes or is translated."""
        self.label = label
        self.shortcut = shortcut

    @property
    def usable(self) -> bool:
        return self.interactive and self.enabled and self.visible

    @property
    def outline(self) -> Rect:
        """All that can be hit, borders included."""
        return self.box

    def press(self, x: int, y: int) -> None:
        """The pointer came down here."""

    def drag(self, x: int, y: int) -> None:
        """The pointer is here, and has been held since the press."""

    def release(self) -> None:
        """The pointer let go, on the widget or off it."""

    def scroll(self, lines: int) -> bool:
        """The wheel turned. True if that moved anything."""
        return False

    def take_key(self, key: Key) -> bool:
        """Offered each key while it has the focus. True if it used the key."""
        return False

    def take_text(self, text: str, tick: int) -> None:
        """What is typed while it has the focus, in a form without a field."""

    def activate(self) -> object:
        """Do what the widget is for. May return a script."""
        return None

    def draw(self) -> None:
        pass

    def controls(self) -> list[Control]:
        """What it is on a panel."""
        shown = self.interactive and not (self.pointer_only or self.stands_in_for_keys)
        return [Control(self.key, "button", self.label, self.enabled)] if shown else []

    def reading(self) -> list[str]:
        """What there is to read in it, in paragraphs."""
        return []

    def stamp(self) -> object:
        """It differs whenever `controls` or `reading` may have changed without any input."""
        return self.label, self.enabled

    def take_control(self, key: str, entry: str) -> bool:
        """One of its controls was used on a panel. True if the widget is to be activated."""
        return True


class Hotspot(Widget):
    """A place to click on a picture that the scene draws itself."""

    def __init__(
        self, box: Rect, label: str, action: Action, shortcut: str = "", *, key: str
    ) -> None:
        super().__init__(box, label, shortcut, key)
        self.action = action

    def activate(self) -> object:
        return self.action()


class Label(Widget):
    """Text from its top left corner, or centred in a width. Assign to `label` to change it."""

    interactive = False
    room = SCREEN.w
    """Wider than this, it takes the small font. A dialog sets it by what lies beside it."""

    def __init__(self, x: int, y: int, text: str, width: int = 0, face: Typeface = SYSTEM) -> None:
        super().__init__(Rect(x, y, width, CELL), text)
        self._face = face

    @property
    def outline(self) -> Rect:
        """What its text would cover, given all the room that it wants."""
        x, y, width, _ = self.box
        lines = self.label.split("\n")
        widest = max(map(self._face.width, lines))
        return Rect(x + (width - widest) // 2 if width else x, y, widest, len(lines) * CELL)

    def draw(self) -> None:
        x, y, width, _ = self.box
        face = self._face if self.outline.w <= self.room else SMALL
        y += (self._face.cell - face.cell) // 2
        for row, whole in enumerate(self.label.split("\n")):
            line = fit(whole, max(self.room // face.cell, 1))
            face.draw(x + (width - face.width(line)) // 2 if width else x, y + row * CELL, line)

    def reading(self) -> list[str]:
        return paragraphs(self.label)


class Paragraph(Widget):
    """Text that is wrapped into a box, in the small font if it must be."""

    interactive = False

    def __init__(self, box: Rect, text: str, align: float = 0, leading: int = 0) -> None:
        super().__init__(box, text)
        self._align, self._leading = align, leading

    def draw(self) -> None:
        draw_wrapped(self.box, self.label, align=self._align, leading=self._leading)

    def reading(self) -> list[str]:
        return paragraphs(self.label)


class Picture(Widget):
    """Whatever a function draws, given the place where the widget has come to lie."""

    interactive = False

    def __init__(self, box: Rect, paint: Callable[[Rect], None]) -> None:
        super().__init__(box)
        self._paint = paint

    @classmethod
    def of(cls, sprite: Sprite, x: int, y: int) -> "Picture":
        return cls(Rect(x, y, sprite.w, sprite.h), lambda box: sprite.draw(box.x, box.y))

    def draw(self) -> None:
        self._paint(self.box)


_SLACK = 8
"""A hand that strays no further than this has clicked."""


class Drag:
    def __init__(self, slack: int = _SLACK) -> None:
        self.began = False
        """Since the latest press. It is still set when the widget is activated."""
        self.pull = (0, 0)
        self._slack = slack
        self._grip = (0, 0)

    @property
    def pointer(self) -> tuple[int, int]:
        return self._grip[0] + self.pull[0], self._grip[1] + self.pull[1]

    def press(self, x: int, y: int) -> None:
        self._grip, self.began = (x, y), False

    def follow(self, x: int, y: int) -> None:
        pull = (x - self._grip[0], y - self._grip[1])
        self.began |= max(map(abs, pull)) > self._slack
        self.pull = pull if self.began else (0, 0)

    def end(self) -> tuple[int, int]:
        """How far it went."""
        pull, self.pull = self.pull, (0, 0)
        return pull
