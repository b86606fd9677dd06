"""Light that moves: raster bars in three cycling colours, and the shine on polished metal."""

from collections.abc import Sequence

import pyxel

from game.gem.geometry import SCREEN
from game.gem.palette import BLACK, WHITE, Palette, st_colour
from game.gem.sprite import Sprite
from game.shell.titlefx.shading import swapped
from game.shell.titlefx.sprites import SPARKLE

DIM, MID, BRIGHT = 12, 13, 14

_HALF_BAR = ((DIM, 0.5), (DIM, 1), (MID, 1), (BRIGHT, 1))
"""Each line's colour and density, from the rim to the white core."""
_TICKS_A_HUE = 24
_CALM_TICKS_A_HUE = 120


def cycled(base: Palette, hues: tuple[str, ...], tick: int, calm: bool) -> Palette:
    """The palette with the bars' colours of the moment. A hue is three ST colours, dim first."""
    hue = hues[tick // (_CALM_TICKS_A_HUE if calm else _TICKS_A_HUE) % len(hues)]
    return (*base[:DIM], *map(st_colour, hue.split()), base[BLACK])


def draw_bar(y: int, onto: pyxel.Image | None = None) -> None:
    """A shining tube across the screen, with its core on this line."""
    target = onto or pyxel.screen
    for line, (colour, density) in enumerate(_HALF_BAR):
        reach = len(_HALF_BAR) - line
        target.dither(density)
        target.rect(0, y - reach, SCREEN.w, 1, colour)
        target.rect(0, y + reach, SCREEN.w, 1, colour)
    target.rect(0, y, SCREEN.w, 1, WHITE)


_GLEAM_WIDTH = 16
_GLEAM_STAIR = 2
"""Rows for each pixel that the gleam leans."""
_SPARKLE_FRAMES = (0, 1, 2, 2, 1, 0)
_SPARKLE_FRAME_TICKS = 5
_SPARKLE_TINT = 1
SPARKLE_TICKS = len(_SPARKLE_FRAMES) * _SPARKLE_FRAME_TICKS


def draw_gleam(
    sprite: Sprite, x: int, y: int, gleam_x: int, brighter: Sequence[tuple[int, int]]
) -> None:
    """Redraw a slanted stripe of the sprite at (x, y) brighter. Its top is at gleam_x."""
    if not -_GLEAM_WIDTH < gleam_x - x < sprite.w + sprite.h // _GLEAM_STAIR:
        return
    with swapped(brighter):
        for lean, row in enumerate(range(0, sprite.h, _GLEAM_STAIR)):
            start = gleam_x - x - lean
            left, right = max(start, 0), min(start + _GLEAM_WIDTH, sprite.w)
            if left < right:
                stair = sprite.u + left, sprite.v + row, right - left
                rows = min(_GLEAM_STAIR, sprite.h - row)
                pyxel.blt(x + left, y + row, sprite.bank, *stair, rows, colkey=sprite.clear)


def draw_sparkle(x: int, y: int, age: int, tint: int) -> None:
    """A star around (x, y) that grows and fades in its first SPARKLE_TICKS."""
    if 0 <= age < SPARKLE_TICKS:
        star = SPARKLE[_SPARKLE_FRAMES[age // _SPARKLE_FRAME_TICKS]]
        with swapped([(_SPARKLE_TINT, tint)]):
            star.draw(x - star.w // 2, y - star.h // 2)
