"""The "start" plaque."""

from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK
from game.gem.sprite import Sprite
from game.shell.titlefx.shading import Ramp, step_down, swapped

_TRAVEL = 2


class Plaque:
    """A plate in the middle of the screen that stands off its shadow, and sinks when pressed."""

    def __init__(self, plate: Sprite, y: int, metal: Ramp) -> None:
        self.box = Rect((SCREEN.w - plate.w) // 2, y, plate.w, plate.h + _TRAVEL)
        self._plate, self._darker = plate, step_down(metal)

    def draw(self, pressed: bool) -> None:
        x, y = self.box.x, self.box.y
        with swapped(self._darker if pressed else ((colour, BLACK) for colour in range(BLACK))):
            self._plate.draw(x, y + _TRAVEL)
        if not pressed:
            self._plate.draw(x, y)
