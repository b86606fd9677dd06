"""Rectangles on the 320 by 200 screen."""

from typing import NamedTuple


class Rect(NamedTuple):
    """Unpacks straight into Pyxel's calls: `pyxel.rect(*box, colour)`."""

    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.w // 2, self.y + self.h // 2

    @property
    def edges(self) -> "tuple[Rect, ...]":
        """The four sides, each one pixel thick."""
        x, y, w, h = self
        across = (Rect(x, y, w, 1), Rect(x, y + h - 1, w, 1))
        return *across, Rect(x, y + 1, 1, h - 2), Rect(x + w - 1, y + 1, 1, h - 2)

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def distance_to(self, x: int, y: int) -> int:
        """Zero inside; outside, the larger of the gaps across and down."""
        return max(self.x - x, x - self.right + 1, self.y - y, y - self.bottom + 1, 0)

    def grown(self, margin: int) -> "Rect":
        return Rect(self.x - margin, self.y - margin, self.w + 2 * margin, self.h + 2 * margin)

    def moved(self, across: int, down: int) -> "Rect":
        return Rect(self.x + across, self.y + down, self.w, self.h)

    def kept_within(self, bounds: "Rect") -> "Rect":
        """This rectangle, moved as little as it takes."""
        x = max(bounds.x, min(self.x, bounds.right - self.w))
        y = max(bounds.y, min(self.y, bounds.bottom - self.h))
        return Rect(x, y, self.w, self.h)

    def centred(self, w: int, h: int) -> "Rect":
        """A rectangle of the given size in the middle of this one."""
        return Rect(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)


SCREEN = Rect(0, 0, 320, 200)
MENU_BAR = Rect(0, 0, 320, 11)
WORK_AREA = Rect(0, MENU_BAR.h, SCREEN.w, SCREEN.h - MENU_BAR.h)
