"""More shades than sixteen colours have: dithers, and steps along a ramp."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise

import pyxel

from game.gem.geometry import Rect

Ramp = tuple[int, ...]
"""Palette indices in the order in which they blend."""

_GLOW_RINGS = 4
"""Dither patterns from one colour of a glow to the next."""


def gradient(onto: pyxel.Image, box: Rect, ramp: Ramp) -> None:
    """Fill the box with the ramp, from the top down."""
    for row in range(box.h):
        step, share = divmod(row * (len(ramp) - 1) / box.h, 1)
        onto.rect(box.x, box.y + row, box.w, 1, ramp[int(step)])
        onto.dither(share)
        onto.rect(box.x, box.y + row, box.w, 1, ramp[int(step) + 1])
        onto.dither(1)


def glow(onto: pyxel.Image, box: Rect, ramp: Ramp) -> None:
    """An oval pool of light that fades in at its rim, through the ramp, to its middle."""
    rings = len(ramp) * _GLOW_RINGS
    for ring in range(rings):
        step, density = divmod(ring, _GLOW_RINGS)
        share = 1 - ring / (rings + _GLOW_RINGS)
        onto.dither((density + 1) / _GLOW_RINGS)
        onto.elli(*box.centred(round(box.w * share), round(box.h * share)), ramp[step])
    onto.dither(1)


def step_up(ramp: Ramp) -> list[tuple[int, int]]:
    """Swaps that move each colour one place along the ramp."""
    return list(pairwise(ramp))


def step_down(ramp: Ramp) -> list[tuple[int, int]]:
    return step_up(ramp[::-1])


@contextmanager
def swapped(swaps: Iterable[tuple[int, int]], onto: pyxel.Image | None = None) -> Iterator[None]:
    """Inside this, the first colour of each pair is drawn as the second."""
    target = onto or pyxel.screen
    for old, new in swaps:
        target.pal(old, new)
    try:
        yield
    finally:
        target.pal()
