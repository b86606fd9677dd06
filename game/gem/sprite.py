"""A picture in assets.pyxres. tools/build_assets.py lists them in each package's sprites.py."""

from dataclasses import dataclass

import pyxel


@dataclass(frozen=True, slots=True)
class Sprite:
    bank: int
    u: int
    v: int
    w: int
    h: int
    clear: int | None = None
    """The colour index that is not drawn."""

    def draw(self, x: int, y: int, onto: pyxel.Image | None = None) -> None:
        target = onto or pyxel.screen
        target.blt(x, y, self.bank, self.u, self.v, self.w, self.h, colkey=self.clear)
