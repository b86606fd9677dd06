"""The file of a solved game: rows of chances, each with a name. tools/solve.py writes them.

After its signature the file is deflated. It holds a line of JSON with each row's name, length and
bits, and then a 64-bit word for every chance. All else serves the deflating: neighbours are alike,
so the words are second differences, stored as all their first bytes, then all second, and so on.
"""

import json
import struct
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from math import asin, pi, sin, sqrt
from pathlib import Path
from typing import NamedTuple

SIGNATURE = b"dice-st chances 3\n"
_WORD_BYTES = 8
_OFFSET = 128
"""It keeps a small negative difference within one byte."""


class Row(NamedTuple):
    name: str
    chances: Sequence[float]
    bits: int
    """Each chance is kept to within 2 ** -bits, and more finely near 0 and 1."""


def pack(rows: Iterable[Row]) -> bytes:
    index, words = [], []
    for name, chances, bits in rows:
        index.append((name, len(chances), bits))
        angles = [round(asin(sqrt(min(max(chance, 0), 1))) / _unit(bits)) for chance in chances]
        words += [_OFFSET + step for step in _differences(_differences(angles))]
    data = struct.pack(f"<{len(words)}q", *words)
    planes = b"".join(data[plane::_WORD_BYTES] for plane in range(_WORD_BYTES))
    return SIGNATURE + zlib.compress(json.dumps(index).encode() + b"\n" + planes, level=9)


class Rows(Mapping[str, Sequence[float]]):
    """What `pack` was given. A turn needs only a few rows, so each is unpacked on demand."""

    def __init__(self, path: Path) -> None:
        try:
            body = zlib.decompress(path.read_bytes().removeprefix(SIGNATURE))
        except zlib.error:
            raise ValueError(f"{path.name} is damaged: install dice-st again") from None
        index, _, self._planes = body.partition(b"\n")
        self._places: dict[str, tuple[int, int, int]] = {}
        self._words = 0
        for name, length, bits in json.loads(index):
            self._places[name] = self._words, length, bits
            self._words += length
        self._unpacked: dict[str, list[float]] = {}

    def __getitem__(self, name: str) -> Sequence[float]:
        if name not in self._unpacked:
            self._unpacked[name] = self._unpack(*self._places[name])
        return self._unpacked[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def _unpack(self, first: int, length: int, bits: int) -> list[float]:
        data = bytearray(length * _WORD_BYTES)
        for plane in range(_WORD_BYTES):
            start = plane * self._words + first
            data[plane::_WORD_BYTES] = self._planes[start : start + length]
        steps, unit = struct.unpack(f"<{length}q", data), _unit(bits)
        return [sin(n * unit) ** 2 for n in accumulate(accumulate(s - _OFFSET for s in steps))]


def _unit(bits: int) -> float:
    """A chance is the squared sine of a multiple of this angle."""
    return pi / 2 / ((1 << bits) - 1)


def _differences(words: Sequence[int]) -> list[int]:
    return [word - previous for previous, word in pairwise((0, *words))]
