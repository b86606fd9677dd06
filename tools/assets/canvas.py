"""Paints pictures that are too large for a grid: shapes, filled in sixteen colours.

    canvas.oval(20, 20, 9).solid(PINK, RED, WINE)
    (canvas.box(0, 0, 40, 9) - canvas.poly("0,0 9,0 0,9")).grade(BLACK, NAVY)

An ink is an ST colour, such as "700". The light comes from the upper left.
"""

import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools.assets.grids import read_grids
from tools.assets.picture import COLOURS, ArtError, Picture

WHITE, BLACK = "777", "000"
CLEAR = COLOURS
FRAMES = 8

Field = NDArray[Any] | float
Points = str | Sequence[tuple[float, float]]

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
_CURVE_STEPS = 6
_HAIR = 1e-4
"""Added to each pixel's centre, so that none lies on an edge, where machines might differ."""


class Canvas:
    def __init__(self, w: int, h: int, inks: Sequence[str], scale: float = 1) -> None:
        """Shapes are given in units, of which there are `w` by `h`, each of `scale` pixels."""
        self.inks = [WHITE, *inks, BLACK]
        if len(set(self.inks)) != COLOURS:
            raise ArtError(f"a canvas takes 14 inks besides white and black, not {inks}")
        self.scale, self.w = scale, w
        self.pixels = np.full((round(h * scale), round(w * scale)), CLEAR, np.uint8)
        rows, columns = np.indices(self.pixels.shape, sparse=True)
        self.x, self.y = (columns + 0.5 + _HAIR) / scale, (rows + 0.5 + _HAIR) / scale
        self.threshold = (_BAYER[rows % 4, columns % 4] + 0.5) / 16
        self.frames: list[NDArray[Any]] = []
        self.darker, self.lighter = self._steps(0.6, 0), self._steps(1.2, 1)

    @property
    def fine(self) -> bool:
        """There is room for detail."""
        return self.scale > 1

    @contextmanager
    def at(self, x: float, y: float) -> Iterator[None]:
        """Within it, this is where 0,0 lies."""
        before = self.x, self.y
        self.x, self.y = self.x - x, self.y - y
        yield
        self.x, self.y = before

    def animated(self) -> Iterator[int]:
        """What is painted in each turn of this loop is in that frame alone."""
        still = self.pixels
        for frame in range(FRAMES):
            self.pixels = copy.copy(still)
            yield frame
            self.frames.append(self.pixels)

    def where(self, condition: Any) -> "Shape":
        return Shape(self, np.broadcast_to(condition, self.pixels.shape))

    def inked(self, *inks: str) -> "Shape":
        """All that has one of these colours so far."""
        return self.where(np.isin(self.pixels, [self.inks.index(ink) for ink in inks]))

    def box(self, x: float, y: float, w: float, h: float, r: float = 0) -> "Shape":
        across, down = abs(self.x - x - w / 2) - w / 2, abs(self.y - y - h / 2) - h / 2
        if not r:
            return self.where((across < 0) & (down < 0))
        return self.where((across + r).clip(0) ** 2 + (down + r).clip(0) ** 2 < r * r)

    def reach(self, x: float, y: float, rx: float, ry: float = 0) -> NDArray[Any]:
        """0 at the middle of an oval, and 1 on its rim."""
        return np.asarray(np.sqrt(((self.x - x) / rx) ** 2 + ((self.y - y) / (ry or rx)) ** 2))

    def oval(self, x: float, y: float, rx: float, ry: float = 0) -> "Shape":
        return self.where(((self.x - x) / rx) ** 2 + ((self.y - y) / (ry or rx)) ** 2 < 1)

    def poly(self, points: Points) -> "Shape":
        corners, inside = _listed(points), np.zeros(self.pixels.shape, bool)
        for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
            if len(rows := np.flatnonzero((ay > self.y) != (by > self.y))):
                inside[rows] ^= self.x < ax + (self.y[rows] - ay) * (bx - ax) / (by - ay)
        return self.where(inside)

    def blob(self, points: Points) -> "Shape":
        """A smooth outline through the points. One that is given twice is a corner."""
        knots = _listed(points)
        return self.poly(_smoothed([knots[-1], *knots, *knots[:2]]))

    def line(self, points: Points, w: float = 0) -> "Shape":
        """Without a width it is one pixel thin, at any scale."""
        ink = np.zeros(self.pixels.shape, bool)
        corners = (np.array(_listed(points)) - (self.x[0, 0], self.y[0, 0])) * self.scale + 0.51
        for start, end in pairwise(corners):
            steps = int(abs(np.floor(end) - np.floor(start)).max()) + 1
            x, y = (
                np.floor(np.linspace(np.floor(start), np.floor(end), steps) + 0.501).astype(int).T
            )
            seen = (x >= 0) & (x < ink.shape[1]) & (y >= 0) & (y < ink.shape[0])
            ink[y[seen], x[seen]] = True
        return self.where(ink).spread(w * self.scale)

    def curve(self, points: Points, w: float = 0) -> "Shape":
        knots = _listed(points)
        return self.line(_smoothed([knots[0], *knots, knots[-1]]), w)

    def stripes(self, across: float = 0, down: float = 0, w: float = 1) -> "Shape":
        """Upright lines that are `across` apart, and lying ones that are `down` apart."""
        upright = self.x % across < w if across else False
        return self.where(upright | (self.y % down < w if down else False))

    def specks(self, share: float, seed: int = 0) -> "Shape":
        x, y = (
            np.floor(self.x * self.scale).astype(np.int64),
            np.floor(self.y * self.scale).astype(np.int64),
        )
        mixed = (x * 374761393 + y * 668265263 + seed * 987643211) & 0xFFFFFFFF
        mixed = ((mixed ^ mixed >> 13) * 1274126177) & 0xFFFFFFFF
        return self.where((mixed ^ mixed >> 16) % 10_000 < share * 10_000)

    def words(self, x: int, y: int, text: str, font: str = "small") -> "Shape":
        glyphs = [_font(font)["U+0020" if char == " " else char] for char in text]
        rows = (sum(parts, ()) for parts in zip(*(each.rows for each in glyphs), strict=True))
        return self.grid(x, y, ["".join(".#"[p is not None] for p in row) for row in rows], "#")

    def grid(self, x: int, y: int, rows: Sequence[str], mark: str) -> "Shape":
        """Wherever the rows have this character. Each is one unit."""
        cells = np.pad(np.array([[char == mark for char in row] for row in rows]), 1)
        row = np.floor(self.y - y + 1).astype(int).clip(0, cells.shape[0] - 1)
        return self.where(
            cells[row, np.floor(self.x - x + 1).astype(int).clip(0, cells.shape[1] - 1)]
        )

    def _steps(self, gain: float, lift: float) -> NDArray[Any]:
        """For each ink, the one that it turns into in the shade, or in the light."""
        rgb = np.array([[int(digit) for digit in ink] for ink in self.inks])
        light, steps = rgb @ (3, 6, 1), []
        for own, colour in enumerate(rgb):
            distance = ((rgb - (colour * gain + lift).clip(0, 7)) ** 2 @ (3, 4, 2)).round(3)
            wrong_way = light <= light[own] if lift else light >= light[own]
            steps.append(own if wrong_way.all() else np.where(wrong_way, 1e9, distance).argmin())
        return np.array([*steps, CLEAR], np.uint8)


class Shape:
    """Combine shapes with `|`, `&` and `-`. Whatever paints one returns it."""

    def __init__(self, canvas: Canvas, mask: NDArray[Any]) -> None:
        self.canvas, self.mask = canvas, mask

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(self.canvas, self.mask | other.mask)

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(self.canvas, self.mask & other.mask)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(self.canvas, self.mask & ~other.mask)

    def both(self) -> "Shape":
        """With its mirror image, as ears and eyes come."""
        return Shape(self.canvas, self.mask | self.mask[:, ::-1])

    def moved(self, across: float, down: float) -> "Shape":
        return self._nudged(round(across * self.canvas.scale), round(down * self.canvas.scale))

    def spread(self, pixels: float) -> "Shape":
        """As if traced with a round pen that wide."""
        size, wide = round(pixels), self
        for x, y in np.ndindex(size, size):
            if (2 * x + 1 - size) ** 2 + (2 * y + 1 - size) ** 2 <= size * size - (size == 3) * 2:
                wide |= self._nudged(x - size // 2, y - size // 2)
        return wide

    def halo(self) -> "Shape":
        """The pixels just outside it."""
        return self.spread(3) - self

    def rim(self, across: int, down: int) -> "Shape":
        """Its pixels that look out this way: -1, -1 are those that the light catches."""
        return self - self._nudged(-across, -down)

    def fill(self, ink: str, density: Field = 1) -> "Shape":
        self.canvas.pixels[self._dithered(density)] = self.canvas.inks.index(ink)
        return self

    def edge(self, ink: str = BLACK) -> "Shape":
        self.halo().fill(ink)
        return self

    def grade(self, *inks: str, along: Field | None = None) -> "Shape":
        """Bands with dithered seams: from the top down, or as `along` goes from 0 to 1."""
        if along is None:
            rows = self.canvas.y[self.mask.any(axis=1)]
            along = (self.canvas.y - rows.min()) / (rows.max() - rows.min() + _HAIR)
        self.fill(inks[0])
        for step, ink in enumerate(inks[1:]):
            self.fill(ink, (along * (len(inks) - 1) - step - 0.5) * 1.5 + 0.5)
        return self

    def solid(
        self, light: str, body: str, dark: str, depth: float = 2, edge: str = BLACK
    ) -> "Shape":
        """A thing with an outline, a lit edge, and a side in shadow that is `depth` units wide."""
        if edge:
            self.edge(edge)
        self.fill(body)
        (self - self.moved(-depth, -depth * 0.6)).fill(dark)
        thin = 2 if self.canvas.fine else 1
        (self.rim(-thin, -thin) & self.moved(-depth, -depth * 0.6)).fill(light)
        return self

    def shade(self, density: Field = 1) -> "Shape":
        return self._turn(self.canvas.darker, density)

    def light(self, density: Field = 1) -> "Shape":
        return self._turn(self.canvas.lighter, density)

    def cast(self, across: float = 2, down: float = 2) -> "Shape":
        """Its shadow, on what lies behind."""
        (self.moved(across, down) - self).shade()
        return self

    def _turn(self, steps: NDArray[Any], density: Field) -> "Shape":
        pixels, where = self.canvas.pixels, self._dithered(density)
        pixels[where] = steps[pixels[where]]
        return self

    def _dithered(self, density: Field) -> NDArray[Any]:
        """In quarters, which make calm patterns."""
        return np.asarray(
            self.mask & (np.floor(density * 4 + 0.5 + _HAIR) / 4 > self.canvas.threshold)
        )

    def _nudged(self, across: int, down: int) -> "Shape":
        """At the canvas's border, it goes on as it was."""
        h, w = self.mask.shape
        rows, columns = (np.arange(h) - down).clip(0, h - 1), (np.arange(w) - across).clip(0, w - 1)
        return Shape(self.canvas, self.mask[rows].take(columns, axis=1))


def _listed(points: Points) -> list[tuple[float, float]]:
    if not isinstance(points, str):
        return list(points)
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in points.split())]


def _smoothed(knots: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """Catmull-Rom, from the second knot to the last but one."""
    places, t = np.array(knots), np.linspace(0, 1, _CURVE_STEPS, endpoint=False)[:, None, None]
    a, b, c, d = places[:-3], places[1:-2], places[2:-1], places[3:]
    curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    curve = np.where((b == c).all(axis=1, keepdims=True), b, curve)
    return [*map(tuple, curve.round(3).transpose(1, 0, 2).reshape(-1, 2).tolist()), knots[-2]]


@cache
def _font(name: str) -> dict[str, Picture]:
    return read_grids(Path(__file__).parent.parent / "art" / "fonts" / f"{name}.txt")
