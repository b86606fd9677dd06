"""An icon on the desktop."""

from collections.abc import Callable
from functools import lru_cache

import pyxel

from game.gem import paint
from game.gem.account import Control
from game.gem.geometry import Rect
from game.gem.input import Key
from game.gem.palette import BLACK, DESKTOP, WHITE
from game.gem.script import Action
from game.gem.sprite import Sprite
from game.gem.text import SMALL, cut, wrap
from game.gem.widgets.widget import Drag, Hotspot

WIDTH, PICTURE, LABEL_HEIGHT = 72, 32, 8


class Icon(Hotspot):
    takes_return = True
    selected = False
    group = "icons"
    """On a panel, the "cartridges" are large, and the "trash" is small."""
    dropped: "Callable[[Icon, Rect], None] | None" = None
    """If this is set, it can be dragged."""

    def __init__(self, sprite: Sprite, label: str, action: Action, key: str) -> None:
        super().__init__(Rect(0, 0, WIDTH, PICTURE + LABEL_HEIGHT), label, action, key=key)
        self._sprite = sprite
        self._drag = Drag()

    @property
    def picture(self) -> Rect:
        return Rect(self.box.x + (WIDTH - PICTURE) // 2, self.box.y, PICTURE, PICTURE)

    def press(self, x: int, y: int) -> None:
        self._drag.press(x, y)

    def drag(self, x: int, y: int) -> None:
        if self.dropped:
            self._drag.follow(x, y)

    def release(self) -> None:
        if self.dropped and self._drag.began:
            self.dropped(self, self.box.moved(*self._drag.end()))

    def take_key(self, key: Key) -> bool:
        self._drag.began = False
        return False

    def controls(self) -> list[Control]:
        picture = self._sprite.likeness(DESKTOP)
        return [each._replace(picture=picture, group=self.group) for each in super().controls()]

    def take_control(self, key: str, entry: str) -> bool:
        return not self.take_key(Key.FIRE)

    def activate(self) -> object:
        return None if self._drag.began else super().activate()

    def draw(self) -> None:
        draw_icon(self.box, self._sprite, self.label, self.selected or self.pressed)

    def draw_drag(self) -> None:
        if self._drag.pull != (0, 0):
            draw_silhouette(self.box.moved(*self._drag.pull))


def draw_icon(box: Rect, sprite: Sprite, label: str, selected: bool) -> None:
    if selected:
        pyxel.pal(WHITE, BLACK)
        pyxel.pal(BLACK, WHITE)
    sprite.draw(box.x + (WIDTH - PICTURE) // 2, box.y)
    plate = _plate(label)
    pyxel.blt(box.x, box.y + PICTURE, plate, 0, 0, WIDTH, plate.height)
    pyxel.pal()


@lru_cache(maxsize=64)
def _plate(label: str) -> pyxel.Image:
    """Painted once, since every frame of the desktop has all its icons."""
    columns, pitch = WIDTH // SMALL.cell, LABEL_HEIGHT - 1
    lines = cut(wrap(label.upper(), columns), 2, columns)
    plate = pyxel.Image(WIDTH, len(lines) * pitch + 1)
    for row, line in enumerate(lines):
        plate.rect(0, row * pitch, WIDTH, LABEL_HEIGHT, WHITE)
        SMALL.draw_centred(WIDTH // 2, row * pitch + 1, line, onto=plate)
    return plate


def draw_silhouette(box: Rect) -> None:
    """An icon's dotted outline: a picture on a label."""
    wing, foot = (WIDTH - PICTURE) // 2, box.y + PICTURE
    top, _, *sides = Rect(box.x + wing, box.y, PICTURE, PICTURE + 2).edges
    _, *others = Rect(box.x, foot, WIDTH, LABEL_HEIGHT).edges
    wings = (Rect(box.x, foot, wing, 1), Rect(box.right - wing, foot, wing, 1))
    paint.invert_dotted(top, *sides, *wings, *others)
