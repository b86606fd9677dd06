"""Rotations in space. The x axis points right, y up, and z out of the screen."""

import math
from typing import NamedTuple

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
