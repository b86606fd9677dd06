"""Other dice, cloths and desktops than the plain ones. The Tour's stars earn them."""

from functools import cache
from typing import NamedTuple

import pyxel

from game.core.language import mark
from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK, WHITE, Palette, nearest_colours, st_colour
from game.shell.dice.model import DieColours
from game.shell.dice.resting import Die

CHOICES = {
    "dice": {"ruby": mark("Ruby"), "jet": mark("Jet"), "gold": mark("Gold")},
    "cloth": {"blue": mark("Blue"), "claret": mark("Claret"), "violet": mark("Violet")},
    "pattern": {"bricks": mark("Bricks"), "waves": mark("Waves"), "dice": mark("Dice")},
}
"""For each field of `Looks`, the names by their keys."""
_DICE = {"ruby": "210 401 611 754 777", "jet": "000 000 213 444 777", "gold": "421 642 761 777 000"}
"""Four shades, from the darkest, and the pips."""
_CLOTHS = {"blue": "246 024 012", "claret": "623 401 200", "violet": "526 314 102"}
"""Lit, as it is, and in shade."""
_PATTERNS = {
    "bricks": "ffff 8000 8000 8000 8000 8000 8000 8000 ffff 0080 0080 0080 0080 0080 0080 0080",
    "waves": "8000 8000 8000 4001 4001 2002 180c 07f0 0080 0080 0080 0140 0140 0220 0c18 f007",
    "dice": "0000 7fc0 8020 b020 b020 8020 8620 8620 8020 81a0 81a0 8020 7fc0 0000 0000 0000",
}
"""As GEM's fill patterns were: sixteen words of sixteen bits."""


class Looks(NamedTuple):
    """Whatever is not among the CHOICES is plain."""

    dice: str = ""
    cloth: str = ""
    pattern: str = ""

    def die(self, plain: Die, palette: Palette) -> Die:
        if self.dice not in _DICE:
            return plain
        *shades, pip = nearest_colours(_colours(_DICE[self.dice]), palette)
        return plain._replace(colours=plain.colours._replace(shades=tuple(shades), pip=pip))

    def laid(self, palette: Palette, places: tuple[int, ...]) -> Palette:
        """With the cloth's colours at these places, as many as there are."""
        cloth = dict(zip(places, _colours(_CLOTHS.get(self.cloth, "")), strict=False))
        return tuple(cloth.get(place, colour) for place, colour in enumerate(palette))

    def draw_pattern(self, box: Rect) -> None:
        if self.pattern in _PATTERNS:
            pyxel.blt(box.x, box.y, _tiled(self.pattern), *box, colkey=WHITE)

    def draw_sample(self, box: Rect, palette: Palette) -> None:
        """A die on the cloth, on the pattern, as nearly as this palette can show them."""
        cloth = _colours(_CLOTHS.get(self.cloth, "142"))[:1]
        desktop, felt = nearest_colours((st_colour("070"), *cloth), palette)
        pyxel.rect(*box, desktop)
        self.draw_pattern(box)
        mat = box.centred(box.w // 2, box.h * 3 // 4)
        pyxel.rect(*mat.grown(1), BLACK)
        pyxel.rect(*mat, felt)
        ivory = DieColours(nearest_colours(_colours("333 555 776 777"), palette))
        self.die(Die(min(mat.h * 2 // 3, 27), ivory), palette).draw(*mat.centre, 5)


def _colours(codes: str) -> Palette:
    return tuple(map(st_colour, codes.split()))


@cache
def _tiled(pattern: str) -> pyxel.Image:
    rows = [f"{int(word, 16):016b}".replace("1", "f") for word in _PATTERNS[pattern].split()]
    image = pyxel.Image(SCREEN.w, SCREEN.h)
    image.set(0, 0, [rows[y % len(rows)] * (SCREEN.w // 16) for y in range(SCREEN.h)])
    return image
