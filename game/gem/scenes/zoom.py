"""GEM's grow and shrink boxes."""

from dataclasses import dataclass

from game.gem import paint
from game.gem.geometry import Rect

OUTLINES = 6
"""In each of the two phases: the travelling box, then the spreading corners."""
TRAIL = 4
ARM_ACROSS, ARM_DOWN = 24, 22


@dataclass(frozen=True)
class Zoom:
    small: Rect
    large: Rect
    began: int
    backwards: bool = False

    def over(self, tick: int) -> bool:
        return tick - self.began >= 2 * OUTLINES

    def draw(self, tick: int) -> None:
        age = tick - self.began
        middle = self.large.centred(self.small.w, self.small.h)
        for shown in range(max(0, age - TRAIL + 1), age + 1):
            spreading, step = divmod(
                2 * OUTLINES - 1 - shown if self.backwards else shown, OUTLINES
            )
            if spreading:
                paint.invert_dotted(*_corners(_between(middle, self.large, step + 1)))
            else:
                paint.invert_dotted(*_between(self.small, middle, step).edges)


def _between(start: Rect, end: Rect, step: int) -> Rect:
    return Rect(*(a + (b - a) * step // OUTLINES for a, b in zip(start, end, strict=True)))


def _corners(box: Rect) -> list[Rect]:
    across, down = min(ARM_ACROSS, box.w // 2), min(ARM_DOWN, box.h // 2)
    return [
        *(Rect(x, y, across, 1) for x in (box.x, box.right - across) for y in (box.y, box.bottom)),
        *(Rect(x, y, 1, down) for x in (box.x, box.right) for y in (box.y, box.bottom - down)),
    ]
