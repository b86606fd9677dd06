"""A picture while it is being made."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.gem.palette import BLACK, WHITE

Pixel = int | None
"""A palette index, or None where nothing is drawn."""

COLOURS = 16
_LEGEND: dict[str, Pixel] = {f"{index:x}": index for index in range(COLOURS)}
_LEGEND |= {".": None, "-": WHITE, "#": BLACK}


class ArtError(Exception):
    """A source that cannot be built. The message says where and why."""


@dataclass(frozen=True)
class Picture:
    rows: tuple[tuple[Pixel, ...], ...]

    def __post_init__(self) -> None:
        widths = sorted({len(row) for row in self.rows})
        if not any(widths):
            raise ArtError("it has no pixels")
        if len(widths) > 1:
            raise ArtError(f"its rows differ in length: {widths}")

    @classmethod
    def from_grid(cls, lines: Sequence[str]) -> "Picture":
        try:
            return cls(tuple(tuple(_LEGEND[char] for char in line) for line in lines))
        except KeyError as unknown:
            raise ArtError(f"{unknown} is not one of {''.join(_LEGEND)}") from None

    @classmethod
    def painted(cls, w: int, h: int, colour_at: Callable[[int, int], Pixel]) -> "Picture":
        return cls(tuple(tuple(colour_at(x, y) for x in range(w)) for y in range(h)))

    @property
    def w(self) -> int:
        return len(self.rows[0])

    @property
    def h(self) -> int:
        return len(self.rows)

    def at(self, x: int, y: int) -> Pixel:
        """None outside the picture too."""
        return self.rows[y][x] if 0 <= x < self.w and 0 <= y < self.h else None

    def pixels(self) -> Iterator[Pixel]:
        return (pixel for row in self.rows for pixel in row)

    def with_overlay(self, top: "Picture", left: int = 0, down: int = 0) -> "Picture":
        def colour_at(x: int, y: int) -> Pixel:
            upper = top.at(x - left, y - down)
            return self.rows[y][x] if upper is None else upper

        return Picture.painted(self.w, self.h, colour_at)
