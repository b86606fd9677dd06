"""A flat-shaded die with bevelled edges, at any size and rotation."""

import math
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import pyxel

from game.shell.dice.model import PIP_RADIUS, PIP_STEP, PIPS, SIDES, DieColours
from game.shell.dice.rotation import Rotation, Vector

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
_NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class _Facet(NamedTuple):
    normal: Vector
    triangles: tuple[tuple[int, int, int], ...]


def draw_cube(
    x: int,
    y: int,
    size: float,
    rotation: Rotation,
    colours: DieColours,
    shadow: tuple[int, int] | None = None,
    onto: pyxel.Image | None = None,
) -> None:
    """Draw a die `size` pixels wide around (x, y), and its shadow that far across and down."""
    picture, target = _picture(size, rotation, colours), onto or pyxel.screen
    side, clear = picture.height, colours.clear
    left, top = x - side // 2, y - side // 2
    if shadow:
        target.blt(left + shadow[0], top + shadow[1], picture, side, 0, side, side, colkey=clear)
    target.blt(left, top, picture, 0, 0, side, side, colkey=clear)


@lru_cache(maxsize=16)
def _picture(size: float, rotation: Rotation, colours: DieColours) -> pyxel.Image:
    """The die on the left, and its shadow on the right."""
    middle = math.ceil(size * _REACH) + 1
    side, clear = 2 * middle + 1, colours.clear
    body, picture = pyxel.Image(side, side), pyxel.Image(2 * side, side)
    body.cls(clear)
    _paint_body(body, middle, size, rotation, colours.shades)
    picture.cls(clear)
    for places, ink in ((_NEIGHBOURS, colours.outline), (((side, 0),), colours.shadow)):
        for shade in colours.shades:
            picture.pal(shade, ink)
        for x, y in places:
            picture.blt(x, y, body, 0, 0, side, side, colkey=clear)
    picture.pal()
    picture.blt(0, 0, body, 0, 0, side, side, colkey=clear)
    _paint_pips(picture, middle, size, rotation, colours.pip)
    return picture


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


def _paint_pips(
    canvas: pyxel.Image, middle: int, size: float, rotation: Rotation, colour: int
) -> None:
    step, turned = size * PIP_STEP, rotation.turn
    for face, side in SIDES.items():
        out_x, out_y, facing = turned(side.z)
        if facing < EDGE_ON:
            continue
        (right_x, right_y, _), (up_x, up_y, _) = turned(side.x), turned(side.y)
        rows = _ellipse(round(out_x * _SLANTS), round(out_y * _SLANTS), round(size))
        for across, along in PIPS[face]:
            x = middle + round(out_x * size / 2 + (across * right_x + along * up_x) * step)
            y = middle - round(out_y * size / 2 + (across * right_y + along * up_y) * step)
            for left, rise, width in rows:
                canvas.rect(x + left, y - rise, width, 1, colour)


@lru_cache(maxsize=1024)
def _ellipse(slant_x: int, slant_y: int, size: int) -> list[tuple[int, int, int]]:
    """A pip on a slanted side, as rows of pixels, so that all of the side's come out alike."""
    x, y, radius = slant_x / _SLANTS, slant_y / _SLANTS, size * PIP_RADIUS
    thinnest = EDGE_ON**2
    tall = max(1 - y * y, thinnest)
    lean, squash = -x * y / tall, math.sqrt(max(1 - x * x - y * y, thinnest) / tall)
    reach = int(radius * math.sqrt(tall))
    rows = []
    for rise in range(-reach, reach + 1):
        half = squash * math.sqrt(max(radius**2 - rise**2 / tall, 0))
        left, last = math.ceil(lean * rise - half), math.floor(lean * rise + half)
        rows.append((left, rise, max(last - left + 1, 1)))
    return rows
