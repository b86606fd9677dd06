"""A die as an object: how it turns, which face is where, its pips and its colours.

The x axis points right, y up, and z out of the screen.
"""

import math
from functools import cache
from typing import NamedTuple

from game.gem.palette import BLACK

Vector = tuple[float, float, float]

X: Vector = (1, 0, 0)
Y: Vector = (0, 1, 0)
Z: Vector = (0, 0, 1)


class Rotation(NamedTuple):
    """Where a body's three axes point."""

    x: Vector = X
    y: Vector = Y
    z: Vector = Z

    def turn(self, vector: Vector) -> Vector:
        (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = self
        a, b, c = vector
        return a * xx + b * yx + c * zx, a * xy + b * yy + c * zy, a * xz + b * yz + c * zz

    def then(self, other: "Rotation") -> "Rotation":
        return Rotation(other.turn(self.x), other.turn(self.y), other.turn(self.z))

    def inverse(self) -> "Rotation":
        return Rotation(*zip(*self, strict=True))


def about(axis: Vector, turns: float) -> Rotation:
    """Anticlockwise, seen from the axis's tip. The axis may have any length."""
    length = math.hypot(*axis)
    x, y, z = axis[0] / length, axis[1] / length, axis[2] / length
    cos, sin = math.cos(turns * math.tau), math.sin(turns * math.tau)
    rest = 1 - cos
    return Rotation(
        (cos + x * x * rest, x * y * rest + z * sin, x * z * rest - y * sin),
        (x * y * rest - z * sin, cos + y * y * rest, y * z * rest + x * sin),
        (x * z * rest + y * sin, y * z * rest - x * sin, cos + z * z * rest),
    )


def spin(x: float, y: float, z: float) -> Rotation:
    """So many turns about each axis, in that order."""
    return about(X, x).then(about(Y, y)).then(about(Z, z))


Step = tuple[int, int]

_MINUS_X, _MINUS_Y, _MINUS_Z = (-1, 0, 0), (0, -1, 0), (0, 0, -1)

SIDES = {
    1: Rotation(X, Y, Z),
    2: Rotation(Y, Z, X),
    3: Rotation(Z, X, Y),
    4: Rotation(X, Z, _MINUS_Y),
    5: Rotation(Z, Y, _MINUS_X),
    6: Rotation(X, _MINUS_Y, _MINUS_Z),
}
"""Each face's right, up and outwards. As on Western dice, 1, 2 and 3 run anticlockwise."""

_CENTRE, _RISING, _FALLING = ((0, 0),), ((-1, -1), (1, 1)), ((-1, 1), (1, -1))
PIPS: dict[int, tuple[Step, ...]] = {
    1: _CENTRE,
    2: _RISING,
    3: _RISING + _CENTRE,
    4: _RISING + _FALLING,
    5: _RISING + _FALLING + _CENTRE,
    6: (*_RISING, *_FALLING, (-1, 0), (1, 0)),
}
"""Steps to the right and up from a face's centre."""

PIP_STEP = 0.25
PIP_RADIUS = 0.096
"""Both as shares of the die's size."""


class DieColours(NamedTuple):
    """Palette indices."""

    shades: tuple[int, ...]
    """Four or more, from the darkest to the gleam. A die at rest has the last but one on top."""
    pip: int = BLACK
    outline: int = BLACK
    shadow: int = BLACK

    @property
    def clear(self) -> int:
        """An index that this die does not use."""
        return _unused(self)


def showing(face: int) -> Rotation:
    """The rotation that turns this face to the viewer, upright."""
    return SIDES[face].inverse()


@cache
def pips_by_side(front: int) -> dict[int, list[Step]]:
    """The pips that come to lie on each of SIDES when this face is turned to the viewer."""
    by_direction = {side.z: number for number, side in SIDES.items()}
    found = {}
    for face, side in SIDES.items():
        turned = side.then(showing(front))
        number = by_direction[turned.z]
        within = turned.then(SIDES[number].inverse())
        steps = (within.turn((across, up, 0)) for across, up in PIPS[face])
        found[number] = [(int(across), int(up)) for across, up, _ in steps]
    return found


@cache
def _unused(colours: DieColours) -> int:
    return min(set(range(BLACK)) - {*colours.shades, colours.pip, colours.outline, colours.shadow})
