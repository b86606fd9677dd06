"""The first seat's chance to win, drawn move by move."""

from collections.abc import Sequence
from math import ceil

import pyxel

from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import SMALL
from game.gem.widgets.widget import Widget

AHEAD, BEHIND, GRID = 12, 9, 7
"""The desktop's light blue, light red and light grey."""
GRID_DOTS = 3
FLAG = 9
COLUMNS_A_FRAME = 40


class Graph(Widget):
    """It paints each column once, as soon as the review has come that far."""

    interactive = False

    def __init__(self, box: Rect, moves: int) -> None:
        super().__init__(box)
        self._moves = moves
        self._heights: list[int] = []
        self._flags: list[int] = []
        self._picture = pyxel.Image(box.w, box.h)
        self._picture.cls(WHITE)
        for x in range(0, box.w, GRID_DOTS):
            self._picture.pset(x, self._row(0.25), GRID)
            self._picture.pset(x, self._row(0.75), GRID)
        self._picture.line(0, self._row(0.5), box.w, self._row(0.5), BLACK)

    @property
    def complete(self) -> bool:
        return len(self._heights) == self.box.w

    def extend(self, chances: Sequence[float]) -> None:
        even = self._row(0.5)
        for x in range(len(self._heights), self.box.w)[:COLUMNS_A_FRAME]:
            moment = x * self._moves // (self.box.w - 1)
            if moment >= len(chances):
                return
            y = self._row(chances[moment])
            self._picture.line(x, even, x, y, AHEAD if y < even else BEHIND)
            self._picture.pset(x, even, BLACK)
            self._picture.line(x, self._heights[-1] if x else y, x, y, BLACK)
            self._heights.append(y)

    def flag(self, moves: int, label: str) -> None:
        """Point at the position after so many moves. The graph must be complete."""
        x = ceil(moves * (self.box.w - 1) / self._moves)
        y, picture = self._heights[x], self._picture
        # On the empty side of the curve, and further in for each flag that is in the way.
        inset = FLAG * sum(abs(x - other) <= FLAG for other in self._flags)
        top = inset if y > self._row(0.5) else self.box.h - FLAG - inset
        sign = Rect(x - FLAG // 2, top, FLAG, FLAG).kept_within(Rect(0, 0, *self.box[2:]))
        self._flags.append(x)
        picture.line(x, y, x, sign.centre[1], BLACK)
        picture.rect(*sign, BLACK)
        SMALL.draw(sign.x + 2, sign.y + 2, label, WHITE, onto=picture)

    def draw(self) -> None:
        x, y, w, h = self.box
        pyxel.blt(x, y, self._picture, 0, 0, w, h)
        pyxel.rectb(*self.box.grown(1), BLACK)
        for chance in (1, 0.5, 0):
            top = min(max(self._row(chance) - 2, 0), h - 5)
            SMALL.draw_right(x - 2, y + top, f"{chance:.0%}")

    def _row(self, chance: float) -> int:
        return round((1 - chance) * (self.box.h - 1))
