"""An icon on the desktop."""

import pyxel

from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.script import Action
from game.gem.sprite import Sprite
from game.gem.text import SMALL, fit
from game.gem.widgets.widget import Hotspot

WIDTH, PICTURE, LABEL_HEIGHT = 72, 32, 8


class Icon(Hotspot):
    takes_return = True
    selected = False

    def __init__(self, sprite: Sprite, label: str, action: Action, key: str = "") -> None:
        super().__init__(Rect(0, 0, WIDTH, PICTURE + LABEL_HEIGHT), label, action, key=key)
        self._sprite = sprite

    @property
    def picture(self) -> Rect:
        return Rect(self.box.x + (WIDTH - PICTURE) // 2, self.box.y, PICTURE, PICTURE)

    def draw(self) -> None:
        if self.selected or self.pressed:
            pyxel.pal(WHITE, BLACK)
            pyxel.pal(BLACK, WHITE)
        self._sprite.draw(*self.picture[:2])
        pyxel.rect(self.box.x, self.picture.bottom, WIDTH, LABEL_HEIGHT, WHITE)
        name = fit(self.label.upper(), WIDTH // SMALL.cell)
        SMALL.draw_centred(self.box.centre[0], self.picture.bottom + 1, name)
        pyxel.pal()
