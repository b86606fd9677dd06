"""What lies round the edge of a window."""

from collections.abc import Callable

import pyxel

from game.gem import paint
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.script import Action
from game.gem.sprite import Sprite
from game.gem.text import CELL, face_for, fit
from game.gem.widgets.drag import Drag
from game.gem.widgets.widget import Hotspot, Widget

SHADOW = 2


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
