"""A QR code. Whoever places it keeps four modules around it white, as a scanner needs."""

from collections.abc import Sequence

import pyxel

from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.widgets.widget import Picture


def qr_picture(room: Rect, modules: Sequence[Sequence[int]]) -> Picture:
    """As large as whole pixels allow. A module is dark if it is not zero."""
    scale = room.w // len(modules)
    image = pyxel.Image(scale * len(modules), scale * len(modules))
    for y, line in enumerate(modules):
        for x, dark in enumerate(line):
            image.rect(x * scale, y * scale, scale, scale, BLACK if dark else WHITE)
    place = room.centred(image.width, image.height)
    return Picture(place, lambda box: pyxel.blt(box.x, box.y, image, 0, 0, box.w, box.h))
