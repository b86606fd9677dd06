"""A window: a dialog with a title bar and a closer, which can be dragged, and its parts."""

from collections.abc import Callable

import pyxel

from game.core.language import mark, tr
from game.gem import paint, sprites
from game.gem.account import paragraphs
from game.gem.geometry import WORK_AREA, Rect
from game.gem.input import Key
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.dialog import Dialog
from game.gem.script import Action
from game.gem.sprite import Sprite
from game.gem.text import CELL, face_for, fit, wrap
from game.gem.widgets.scrolling import BAR_WIDTH, TextPane, scroll_bar
from game.gem.widgets.widget import Drag, Hotspot, Widget

TITLE_HEIGHT, SHADOW = 11, 2
FULL = WORK_AREA._replace(w=WORK_AREA.w - SHADOW, h=WORK_AREA.h - SHADOW)
"""A window keeps within this."""


class Window(Dialog[str]):
    """Its content starts at TITLE_HEIGHT. Draw it with widgets, so that it moves along.

    Its answer is a button's key, or "" if it was only closed.
    """

    button_hints = (mark("Choose"), mark("Close"))

    def __init__(self, title: str, width: int, height: int) -> None:
        super().__init__(width, height, "", area=FULL)
        self._closer = closer = Corner(sprites.CLOSER, tr("Close"), self.cancel, "close")
        bar = Rect(closer.box.w - 1, 0, width - closer.box.w + 1, TITLE_HEIGHT)
        self._title_bar = TitleBar(bar, title, self.move, "title")
        self.heading = title
        self.add(self._title_bar, closer)
        self.form.default = closer

    def move(self, across: int, down: int) -> None:
        box = self.box.moved(across, down).kept_within(FULL)
        self.shift(box.x - self.box.x, box.y - self.box.y)

    def widen(self, by: int) -> None:
        super().widen(by)
        self._closer.box = closer = self._closer.box._replace(x=self.box.x)
        self._title_bar.box = closer._replace(x=closer.right - 1, w=self.box.w - closer.w + 1)

    def draw_frame(self) -> None:
        draw_outline(self.box)

    def draw(self) -> None:
        super().draw()
        if self._title_bar.pull != (0, 0):
            paint.invert_dotted(*self.box.moved(*self._title_bar.pull).edges)


class TextWindow(Window):
    """A text to read. It is wrapped to fit, but for indented lines, which stay as they are."""

    COLUMNS, ROWS, ROW_HEIGHT = 36, 17, 9
    button_hints = (mark("Page"), mark("Close"))

    def __init__(self, title: str, text: str) -> None:
        area = Rect(1, TITLE_HEIGHT, (self.COLUMNS + 1) * CELL - 2, self.ROWS * self.ROW_HEIGHT + 2)
        super().__init__(title, area.right + BAR_WIDTH, area.bottom + 1)
        lines = [
            line
            for part in text.strip("\n").split("\n")
            for line in ([part] if part.startswith(" ") else wrap(part, self.COLUMNS))
        ]
        self.words = paragraphs(text)
        self.page = _Reading(area, lines, self.ROW_HEIGHT)
        self.add(self.page, *scroll_bar(self.page))
        self.form.focus = self.page

    @property
    def marks_focus(self) -> bool:
        return super().marks_focus and self.form.focus is not self.page


class _Reading(TextPane):
    _clicked = False

    def press(self, x: int, y: int) -> None:
        super().press(x, y)
        self._clicked = True

    def take_key(self, key: Key) -> bool:
        self._clicked = False
        return super().take_key(key)

    def activate(self) -> None:
        """Fire turns the page. A click is the start of a drag, and must not."""
        if not self._clicked and not self.scroll(self.rows - 1):
            self.first = 0


def draw_outline(box: Rect) -> None:
    x, y, w, h = box
    pyxel.rect(x, y, w + SHADOW, h + SHADOW, BLACK)
    pyxel.rect(x + 1, y + 1, w - 2, h - 2, WHITE)


class Corner(Hotspot):
    """The closer, or the full box."""

    def __init__(self, sprite: Sprite, label: str, action: Action, key: str) -> None:
        super().__init__(Rect(0, 0, sprite.w, sprite.h), label, action, key=key)
        self._sprite = sprite

    def draw(self) -> None:
        self._sprite.draw(self.box.x, self.box.y)
        if self.pressed:
            paint.invert(self.box.grown(-1))


class Handle(Widget):
    """It tells how far it was dragged."""

    pointer_only = True

    def __init__(
        self, box: Rect, label: str, dragged: Callable[[int, int], None], key: str
    ) -> None:
        super().__init__(box, label, key=key)
        self._dragged = dragged
        self._drag = Drag(slack=0)

    @property
    def pull(self) -> tuple[int, int]:
        return self._drag.pull

    def press(self, x: int, y: int) -> None:
        self._drag.press(x, y)

    def drag(self, x: int, y: int) -> None:
        self._drag.follow(x, y)

    def release(self) -> None:
        self._dragged(*self._drag.end())


class TitleBar(Handle):
    def draw(self) -> None:
        room = self.box.w - 3 * CELL
        face = face_for(self.label, room)
        title = fit(self.label, room // face.cell)
        paint.dots(self.box, 2, 2)
        name = self.box.centred(face.width(title) + 2 * CELL, self.box.h)
        pyxel.rect(*name, WHITE)
        pyxel.rectb(*self.box, BLACK)
        face.draw(name.x + CELL, name.y + (name.h - face.cell + 1) // 2, title)
