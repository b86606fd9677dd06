"""A meter for flashing pictures."""

import numpy as np
import pyxel

from game.gem.geometry import SCREEN

SECOND = 60
BLOCK = 40
"""Flashing is judged in squares of this side: a fortieth of the screen."""
FLASH = 0.1
"""A flash is a rise and a fall of this much relative luminance, as in WCAG."""


def luminances(palette):
    """Of each pixel on the screen."""
    channels = np.array([list(colour.to_bytes(3)) for colour in palette])
    luminance = (channels / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)
    return luminance[np.frombuffer(pyxel.screen.data_ptr(), np.uint8)].reshape(SCREEN.h, SCREEN.w)


def block_luminances(palette):
    blocks = luminances(palette).reshape(-1, BLOCK, SCREEN.w // BLOCK, BLOCK)
    return blocks.mean(axis=(1, 3)).ravel()


def worst_flashing(history):
    """The most flashes in a second at any place, from each frame's luminances."""
    return max(most_flashes_in_a_second(place.tolist()) for place in np.array(history).T)


def most_flashes_in_a_second(levels):
    turns, rising, low, high = [], None, levels[0], levels[0]
    for tick, level in enumerate(levels):
        low, high = min(low, level), max(high, level)
        rose = level - low >= FLASH and rising is not True
        if rose or (high - level >= FLASH and rising is not False):
            turns.append(tick)
            rising, low, high = rose, level, level
    return (
        max((sum(0 <= turn - first < SECOND for turn in turns) for first in turns), default=0) / 2
    )
