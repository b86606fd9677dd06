"""Raster bars, and the three palette entries that cycle to colour them."""

import pyxel

from game.gem.geometry import SCREEN
from game.gem.palette import BLACK, WHITE, Palette, st_colour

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
