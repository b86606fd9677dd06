"""A picture in assets.pyxres. tools/build_assets.py lists them in each package's sprites.py."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pyxel

from game.gem.palette import Palette

_UNPAINTED = 16


class Sprite(NamedTuple):
    bank: int | pyxel.Image
    u: int
    v: int
    w: int
    h: int
    clear: int | None = None
    """The colour index that is not drawn."""

    def draw(self, x: int, y: int, onto: pyxel.Image | None = None) -> None:
        target = onto or pyxel.screen
        target.blt(x, y, self.bank, self.u, self.v, self.w, self.h, colkey=self.clear)

    def likeness(self, palette: Palette) -> str:
        return _likeness_of(self, palette)


def likeness(
    width: int, height: int, palette: Palette, paint: Callable[[pyxel.Image], None]
) -> str:
    """A small picture as text, for a panel: its width, its palette, and a hex digit a pixel."""
    canvas = pyxel.Image(width, height)
    canvas.cls(_UNPAINTED)
    paint(canvas)
    pixels = bytes(canvas.data_ptr()).translate(b"0123456789abcdef".ljust(256, b".")).decode()
    return f"{width} {''.join(f'{colour:06x}' for colour in palette)} {pixels}"


@cache
def _likeness_of(sprite: Sprite, palette: Palette) -> str:
    return likeness(sprite.w, sprite.h, palette, lambda canvas: sprite.draw(0, 0, canvas))
