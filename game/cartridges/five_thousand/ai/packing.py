"""Runs of chances as bytes that deflate well. Neighbours are alike, so differences are stored."""

import struct
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import asin, pi, sin, sqrt

WORD_BYTES = 4
_ANGLE = pi / 2 / 0xFFFF
"""A chance is the squared sine of a multiple of this: within 0.000012, and finer near 0 and 1."""
_OFFSET = 128
"""It keeps a small negative difference within one byte."""


def pack_floats(values: Sequence[float]) -> bytes:
    """The differences between the bit patterns of 32-bit floats."""
    words = struct.unpack(f"<{len(values)}i", struct.pack(f"<{len(values)}f", *values))
    return _to_planes(_differences(words))


def unpack_floats(planes: bytes) -> Sequence[float]:
    count = len(planes) // WORD_BYTES
    words = accumulate(struct.unpack(f"<{count}i", _from_planes(planes)))
    return struct.unpack(f"<{count}f", struct.pack(f"<{count}i", *words))


def pack_rows(chances: Sequence[float], width: int) -> bytes:
    """In each row, the second differences between the chances' angles."""
    angles = [round(asin(sqrt(min(max(chance, 0), 1))) / _ANGLE) for chance in chances]
    rows = (angles[start : start + width] for start in range(0, len(angles), width))
    return _to_planes([_OFFSET + step for row in rows for step in _differences(_differences(row))])


class PackedRows(Sequence[float]):
    """What `pack_rows` was given. A turn needs only a row for each rival, unpacked on demand."""

    def __init__(self, planes: bytes, width: int) -> None:
        self._words, self._width = _from_planes(planes), width
        self._rows: dict[int, list[float]] = {}

    def __len__(self) -> int:
        return len(self._words) // WORD_BYTES

    def __getitem__(self, index: int) -> float:  # type: ignore[override]
        row, column = divmod(range(len(self))[index], self._width)
        if row not in self._rows:
            start = row * self._width * WORD_BYTES
            steps = struct.unpack_from(f"<{self._width}i", self._words, start)
            angles = accumulate(accumulate(step - _OFFSET for step in steps))
            self._rows[row] = [sin(angle * _ANGLE) ** 2 for angle in angles]
        return self._rows[row][column]


def _differences(words: Sequence[int]) -> list[int]:
    return [word - previous for previous, word in pairwise((0, *words))]


def _to_planes(words: Sequence[int]) -> bytes:
    """All first bytes, then all second bytes, and so on."""
    data = struct.pack(f"<{len(words)}i", *words)
    return b"".join(data[plane::WORD_BYTES] for plane in range(WORD_BYTES))


def _from_planes(planes: bytes) -> bytearray:
    data, count = bytearray(len(planes)), len(planes) // WORD_BYTES
    for plane in range(WORD_BYTES):
        data[plane::WORD_BYTES] = planes[plane * count : (plane + 1) * count]
    return data
