"""A flat-shaded die with bevelled edges, at any size and rotation."""

import math
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

import pyxel

from game.shell.dice.model import (
    PIP_RADIUS,
    PIP_STEP,
    SIDES,
    DieColours,
    Rotation,
    Step,
    Vector,
    pips_by_side,
)

FLAT = 0.8
"""The share of each side that the bevel leaves flat."""
LIGHT: Vector = (-0.45, 0.55, 0.7)
GLEAM, DARKEST = 0.83, -0.6
"""How squarely a facet meets the light to get the ramp's last shade, and its first."""
EDGE_ON = 0.25
"""A side that faces the viewer less than this is too thin for pips."""
_SLANTS = 10
"""Pips are shaped for this many slants each way, so that their shapes can be cached."""
_REACH = math.hypot(1, FLAT, FLAT) / 2
_GRID = tuple((across, up) for across in (-1, 0, 1) for up in (-1, 0, 1))
_NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class _Side(NamedTuple):
    number: int
    pip: pyxel.Image
    pip_width: int
    places: dict[Step, Step]
    """For each place that a pip can have, where its picture goes."""


class _Facet(NamedTuple):
    normal: Vector
    triangles: tuple[tuple[int, int, int], ...]


class Cube:
    """A die `size` pixels wide at one rotation. It is painted once, and serves for every face."""

    def __init__(self, size: float, rotation: Rotation, colours: DieColours) -> None:
        self._middle = math.ceil(size * _REACH) + 1
        self._side = 2 * self._middle + 1
        self._colours, self._clear = colours, colours.clear
        self._body = pyxel.Image(self._side, self._side)
        self._body.cls(self._clear)
        _paint_body(self._body, self._middle, size, rotation, colours.shades)
        self._outlined = self._silhouette(_NEIGHBOURS, colours.outline)
        self._outlined.blt(0, 0, self._body, 0, 0, self._side, self._side, colkey=self._clear)
        self._sides = list(_visible_sides(size, rotation, colours))

    def draw(self, x: int, y: int, front: int = 1, onto: pyxel.Image | None = None) -> None:
        """Around (x, y). `front` is the face that met the viewer before the rotation."""
        blt, clear, pips = (onto or pyxel.screen).blt, self._clear, pips_by_side(front)
        left, top = x - self._middle, y - self._middle
        blt(left, top, self._outlined, 0, 0, self._side, self._side, colkey=clear)
        for side, pip, width, places in self._sides:
            for step in pips[side]:
                across, down = places[step]
                blt(x + across, y + down, pip, 0, 0, width, width, colkey=clear)

    def draw_shadow(self, x: int, y: int) -> None:
        left, top = x - self._middle, y - self._middle
        pyxel.blt(left, top, self._shadow, 0, 0, self._side, self._side, colkey=self._clear)

    @cached_property
    def _shadow(self) -> pyxel.Image:
        return self._silhouette(((0, 0),), self._colours.shadow)

    def _silhouette(self, offsets: tuple[Step, ...], ink: int) -> pyxel.Image:
        image = pyxel.Image(self._side, self._side)
        image.cls(self._clear)
        for shade in self._colours.shades:
            image.pal(shade, ink)
        for x, y in offsets:
            image.blt(x, y, self._body, 0, 0, self._side, self._side, colkey=self._clear)
        image.pal()
        return image


@cache
def _mesh() -> tuple[list[Vector], list[_Facet]]:
    """The corners, and the 26 facets: six sides, twelve edges and eight tips."""
    corners: list[Vector] = [
        (sign_x * x, sign_y * y, sign_z * z)
        for sign_x, sign_y, sign_z in product((-0.5, 0.5), repeat=3)
        for x, y, z in ((1, FLAT, FLAT), (FLAT, 1, FLAT), (FLAT, FLAT, 1))
    ]
    facets = []
    for x, y, z in product((-1, 0, 1), repeat=3):
        if length := math.hypot(x, y, z):
            heights = [round(a * x + b * y + c * z, 3) for a, b, c in corners]
            top = max(heights)
            first, *others = (index for index, height in enumerate(heights) if height == top)
            # The first corner's diagonal splits a rectangle, so the furthest corner comes last.
            others.sort(key=lambda index: math.dist(corners[first], corners[index]))
            triangles = tuple((first, near, others[-1]) for near in others[:-1])
            facets.append(_Facet((x / length, y / length, z / length), triangles))
    return corners, facets


def _paint_body(
    canvas: pyxel.Image, middle: int, size: float, rotation: Rotation, shades: tuple[int, ...]
) -> None:
    corners, facets = _mesh()
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = rotation
    points = [
        (middle + size * (a * xx + b * yx + c * zx), middle - size * (a * xy + b * yy + c * zy))
        for a, b, c in corners
    ]
    light_x, light_y, light_z = rotation.inverse().turn(LIGHT)
    steps = (len(shades) - 1) / (GLEAM - DARKEST)
    for (a, b, c), triangles in facets:
        if a * xz + b * yz + c * zz > 0:
            lit = a * light_x + b * light_y + c * light_z
            shade = shades[-1 if lit >= GLEAM else max(int((lit - DARKEST) * steps), 0)]
            for first, second, third in triangles:
                canvas.tri(*points[first], *points[second], *points[third], shade)


def _visible_sides(size: float, rotation: Rotation, colours: DieColours) -> Iterator[_Side]:
    step, turned, reach = size * PIP_STEP, rotation.turn, int(size * PIP_RADIUS)
    for number, side in SIDES.items():
        out_x, out_y, facing = turned(side.z)
        if facing < EDGE_ON:
            continue
        (right_x, right_y, _), (up_x, up_y, _) = turned(side.x), turned(side.y)
        x, y = out_x * size / 2 - reach, out_y * size / 2 + reach
        places = {
            (a, b): (
                round(x + (a * right_x + b * up_x) * step),
                -round(y + (a * right_y + b * up_y) * step),
            )
            for a, b in _GRID
        }
        slant = round(out_x * _SLANTS), round(out_y * _SLANTS)
        pip = _pip(slant, round(size * PIP_RADIUS, 1), reach, colours)
        yield _Side(number, pip, 2 * reach + 1, places)


@lru_cache(maxsize=1024)
def _pip(slant: Step, radius: float, reach: int, colours: DieColours) -> pyxel.Image:
    """A circle on a slanted side. One picture serves all of the side's, so they come out alike."""
    x, y, thinnest = slant[0] / _SLANTS, slant[1] / _SLANTS, EDGE_ON**2
    tall = max(1 - y * y, thinnest)
    lean, squash = -x * y / tall, math.sqrt(max(1 - x * x - y * y, thinnest) / tall)
    image, rows = pyxel.Image(2 * reach + 1, 2 * reach + 1), int(radius * math.sqrt(tall))
    image.cls(colours.clear)
    for rise in range(-rows, rows + 1):
        half = squash * math.sqrt(max(radius**2 - rise**2 / tall, 0))
        left, last = math.ceil(lean * rise - half), math.floor(lean * rise + half)
        image.rect(reach + left, reach - rise, max(last - left + 1, 1), 1, colours.pip)
    return image
