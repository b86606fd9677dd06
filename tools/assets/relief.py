"""Shapes with a height, lit from the upper left: the stuff of shaded logos."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product

from tools.assets.picture import Picture, Pixel

Point = tuple[float, float]
Knot = tuple[float, float, float]
"""A point and a radius: of the pen in a stroke, or of the corner in an outline."""

_LIGHT = (-0.55, -0.83)
_OUTSIDE = -2.0
_DEEPEST = 7
"""A filled outline is flat from this depth on."""
_CORNER_STEPS = 6
_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


class Relief:
    """How deep inside a shape each pixel lies. Outside it, the depth is negative."""

    def __init__(self, w: int, h: int) -> None:
        self.w, self.h = w, h
        self._depths: dict[tuple[int, int], float] = {}

    def depth(self, x: int, y: int) -> float:
        return self._depths.get((x, y), _OUTSIDE)

    def covers(self, x: int, y: int) -> bool:
        return self.depth(x, y) > 0

    def light(self, x: int, y: int) -> float:
        """From -1 on a slope that faces away from the lamp, to 1 on one that faces it."""
        across = self.depth(x - 1, y) - self.depth(x + 1, y)
        down = self.depth(x, y - 1) - self.depth(x, y + 1)
        return (across * _LIGHT[0] + down * _LIGHT[1]) / 2

    def add_disc(self, centre_x: float, centre_y: float, radius: float) -> None:
        centre = centre_x, centre_y
        for x, y in _pixels_near(centre, centre, radius - _OUTSIDE):
            self._raise(x, y, radius - math.dist((x, y), centre))

    def add_stroke(self, knots: Sequence[Knot]) -> None:
        """Draw a round pen along a smooth curve through the knots."""
        for knot in _spline(knots):
            self.add_disc(*knot)

    def add_outline(self, *contours: Sequence[Knot]) -> None:
        """Fill a polygon with rounded corners. A contour inside another is a hole."""
        loops = [list(_rounded(contour)) for contour in contours]
        edges = [edge for loop in loops for edge in pairwise([*loop, loop[0]])]
        gaps: dict[tuple[int, int], float] = {}
        for start, end in edges:
            for x, y in _pixels_near(start, end, _DEEPEST):
                gaps[x, y] = min(gaps.get((x, y), _DEEPEST), _gap(x, y, start, end))
        for y in range(-1, self.h + 1):
            crossings = [
                ax + (y - ay) * (bx - ax) / (by - ay)
                for (ax, ay), (bx, by) in edges
                if (ay > y) != (by > y)
            ]
            for x in range(-1, self.w + 1):
                gap = gaps.get((x, y), _DEEPEST)
                inside = sum(crossing < x for crossing in crossings) % 2
                self._raise(x, y, gap if inside else -gap)

    def _raise(self, x: int, y: int, depth: float) -> None:
        # Rounded, so that one machine's last bit cannot change a pixel.
        if depth > self.depth(x, y):
            self._depths[x, y] = round(depth, 3)


def slanted(knots: Iterable[Knot], slant: float, baseline: float) -> list[Knot]:
    return [(x + (baseline - y) * slant, y, radius) for x, y, radius in knots]


def rounded_box(x: int, y: int, w: int, h: int, radius: float) -> list[Knot]:
    """The contour around these pixels."""
    left, top, right, bottom = x - 0.5, y - 0.5, x + w - 0.5, y + h - 0.5
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return [(*corner, radius) for corner in corners]


def banded(ramp: Sequence[int], share: float) -> int:
    """The ramp's colour at a share of its length, from 0 to 1."""
    return ramp[min(max(int(share * len(ramp)), 0), len(ramp) - 1)]


def dithered(ramp: Sequence[int], share: float, x: int, y: int) -> int:
    """Like `banded`, with an ordered dither between neighbouring colours."""
    position = share * (len(ramp) - 1) + (_BAYER[y % 4][x % 4] + 0.5) / 16
    return ramp[min(max(int(position), 0), len(ramp) - 1)]


def outlined(picture: Picture, colour: int) -> Picture:
    """With a line around it, in the clear pixels that it has to spare."""

    def colour_at(x: int, y: int) -> Pixel:
        around = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
        return colour if any(picture.at(*place) is not None for place in around) else None

    return Picture.painted(picture.w, picture.h, colour_at).with_overlay(picture)


def _spline(knots: Sequence[Knot]) -> Iterator[Knot]:
    """Catmull-Rom, in steps of about a pixel."""
    padded = [knots[0], *knots, knots[-1]]
    for index in range(len(knots) - 1):
        four = padded[index : index + 4]
        steps = math.ceil(math.dist(four[1][:2], four[2][:2]))
        for step in range(steps + 1):
            t = step / steps
            x, y, radius = (
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                for a, b, c, d in zip(*four, strict=True)
            )
            yield x, y, radius


def _rounded(contour: Sequence[Knot]) -> Iterator[Point]:
    for index, (x, y, radius) in enumerate(contour):
        if not radius:
            yield x, y
            continue
        start = _towards((x, y), contour[index - 1][:2], radius)
        end = _towards((x, y), contour[(index + 1) % len(contour)][:2], radius)
        for step in range(_CORNER_STEPS + 1):
            t = step / _CORNER_STEPS
            yield _between(_between(start, (x, y), t), _between((x, y), end, t), t)


def _towards(start: Point, end: Point, distance: float) -> Point:
    return _between(start, end, distance / math.dist(start, end))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _pixels_near(start: Point, end: Point, reach: float) -> Iterator[tuple[int, int]]:
    across, down = (
        range(math.floor(min(ends) - reach), math.ceil(max(ends) + reach))
        for ends in zip(start, end, strict=True)
    )
    return product(across, down)


def _gap(x: int, y: int, start: Point, end: Point) -> float:
    """From a pixel to the nearest point of a line."""
    across, down = end[0] - start[0], end[1] - start[1]
    x_off, y_off = x - start[0], y - start[1]
    along = (x_off * across + y_off * down) / (across * across + down * down or 1)
    along = min(max(along, 0), 1)
    return math.hypot(x_off - along * across, y_off - along * down)
