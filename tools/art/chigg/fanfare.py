"""The brass letters of CHIGG!, bevelled from the strokes that a sign-writer would make."""

import math
from itertools import pairwise

from tools.art.chigg._brush import BRASS, outlined, shade
from tools.assets.picture import Picture, Pixel

Stroke = list[tuple[float, float]]
HEIGHT, PEN, BEVEL = 38, 4.6, 2.2
TOP, MIDDLE, BASE = 4, 18.5, 33


def sprites() -> dict[str, Picture]:
    letters: list[tuple[int, list[Stroke]]] = [
        (32, [_arc(48, 312)]),
        (
            31,
            [[(4, TOP), (4, BASE)], [(26, TOP), (26, BASE)], [(4, MIDDLE), (26, MIDDLE)]],
        ),
        (19, [[(9, TOP), (9, BASE)], [(4, TOP), (14, TOP)], [(4, BASE), (14, BASE)]]),
        (35, [[*_arc(52, 348), (20, 21.5)]]),
        (9, [[(4, TOP), (4, 21)], [(4, BASE - 0.5), (4, BASE)]]),
    ]
    return {f"LETTER_{number}": _letter(*letter) for number, letter in enumerate(letters)}


def _arc(start: int, end: int) -> Stroke:
    angles = map(math.radians, range(start, end + 1, 8))
    return [(17 + 13 * math.cos(angle), MIDDLE - 14.5 * math.sin(angle)) for angle in angles]


def _letter(width: int, strokes: list[Stroke]) -> Picture:
    segments = [segment for stroke in strokes for segment in pairwise(stroke)]

    def colour_at(x: int, y: int) -> Pixel:
        away = min((_away(complex(x, y), complex(*a), complex(*b)) for a, b in segments), key=abs)
        if abs(away) > PEN:
            return None
        if abs(away) > PEN - BEVEL:
            return shade(BRASS, 2.3 - 1.3 * (away.real + away.imag) / abs(away), x, y, 0)
        return shade(BRASS, 3.7 - 1.9 * y / HEIGHT, x, y, 0.8)

    return outlined(Picture.painted(width, HEIGHT, colour_at))


def _away(point: complex, start: complex, end: complex) -> complex:
    """From the nearest place on a segment to the point."""
    along = min(max(((point - start) / (end - start)).real, 0), 1)
    return point - (start + along * (end - start))
