"""The faces at the table, and the bubble in which they talk."""

from functools import lru_cache

import pyxel

from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art import layout, sprites
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.sprite import Sprite
from game.gem.text import SMALL, wrap
from game.shell.opponent import Portrait

_EYES_X, _MOUTH_X, _SPECTACLES_X = 11, 14, 9
_LINE_HEIGHT, _PADDING = 8, 3
BUBBLE_COLUMNS = (layout.BUBBLE.w - 2 * _PADDING) // SMALL.cell
BUBBLE_LINES = (layout.BUBBLE.h - 2 * _PADDING) // _LINE_HEIGHT


def _portrait(
    head: Sprite, eyes_y: int, mouth_y: int, inks: tuple[int, int, int], spectacles: bool = False
) -> Portrait:
    """All share the eyes and the mouths, in their own inks for brows, shade and lips."""
    own = dict(zip((c.PEWTER, c.HONEY, c.OXBLOOD), inks, strict=True))
    worn = (sprites.SPECTACLES, (_SPECTACLES_X, eyes_y + 2)) if spectacles else None
    eyes_at, mouth_at = (_EYES_X, eyes_y), (_MOUTH_X, mouth_y)
    return Portrait(head, sprites.EYES, eyes_at, sprites.MOUTHS, mouth_at, c.PUB, own, worn)


ALF = _portrait(sprites.ALF, 15, 29, (c.CREAM, c.HONEY, c.WALNUT))
MAUD = _portrait(sprites.MAUD, 16, 27, (c.OXBLOOD, c.OAK, c.RED))
VICAR = _portrait(sprites.VICAR, 13, 27, (c.STEEL, c.AMBER, c.OAK), spectacles=True)
KEV = _portrait(sprites.KEV, 15, 28, (c.BOTTLE, c.AMBER, c.OAK))
MAJOR = _portrait(sprites.MAJOR, 14, 29, (c.CREAM, c.HONEY, c.WALNUT))
PYM = _portrait(sprites.PYM, 15, 28, (c.PEWTER, c.WALNUT, c.OXBLOOD), spectacles=True)
_RUDDY, _TANNED = (c.WALNUT, c.HONEY, c.OXBLOOD), (c.SOOT, c.OAK, c.OXBLOOD)
_PALE, _BROWN = (c.OAK, c.AMBER, c.OAK), (BLACK, c.WALNUT, c.SOOT)
_COMPLEXIONS = (_RUDDY, _TANNED, _PALE, _BROWN, _RUDDY, _TANNED, _PALE)
GUESTS = [
    _portrait(head, 15, 28, inks) for head, inks in zip(sprites.GUEST, _COMPLEXIONS, strict=True)
]
"""A person's face, by seat."""


@lru_cache(maxsize=1)
def _bubble(line: str, speaker: Rect) -> tuple[Rect, list[str]]:
    """It hangs beside the head, where it covers nothing that is played with."""
    lines = wrap(line, BUBBLE_COLUMNS)
    width = max(map(SMALL.width, lines)) + 2 * _PADDING
    box = layout.BUBBLE.centred(width, len(lines) * _LINE_HEIGHT + 2 * _PADDING)
    box = box._replace(x=speaker.x - 1 - width if speaker.x > width else speaker.right + 1)
    return box.moved(0, (speaker.y - layout.PORTRAIT.y) // 2), lines


def draw_bubble(line: str, speaker: Rect) -> None:
    box, lines = _bubble(line, speaker)
    x, y, w, h = box
    for inset, colour in ((-1, BLACK), (0, c.CREAM)):
        pyxel.rect(x + inset + 1, y + inset, w - 2 * inset - 2, h - 2 * inset, colour)
        pyxel.rect(x + inset, y + inset + 1, w - 2 * inset, h - 2 * inset - 2, colour)
    root, tip = (box.right, box.right + 7) if x < speaker.x else (x - 1, x - 8)
    tail = box.centre[1]
    pyxel.tri(root, tail, root, tail + 4, tip, tail + 8, c.CREAM)
    for row, text in enumerate(lines):
        SMALL.draw(x + _PADDING, y + _PADDING + 1 + row * _LINE_HEIGHT, text, c.SOOT)
