"""The part of the list of players that tells others how to get here."""

from collections.abc import Sequence

import pyxel

from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.text import wrap
from game.gem.widgets.widget import Label, Picture, Widget
from game.link.network import Invitation

CODE_BOX = Rect(208, 28, 87, 87)
"""The dialog keeps 12 pixels around it white: the four modules that a scanner needs."""
_NO_CODE = "Whoever opens this same page and presses Network Game shows up here."


def invitation_widgets(invitation: Invitation | None) -> list[Widget]:
    if not invitation:
        return [Label(CODE_BOX.x - 6, CODE_BOX.y + 2, "\n".join(wrap(_NO_CODE, 13)))]
    code = _painted(invitation.qr_code)
    place = CODE_BOX.centred(code.width, code.height)
    return [
        Picture(place, lambda box: pyxel.blt(box.x, box.y, code, 0, 0, box.w, box.h)),
        Label(8, 127, f"Scan, or join {invitation.address}"),
    ]


def _painted(modules: Sequence[Sequence[int]]) -> pyxel.Image:
    scale = CODE_BOX.w // len(modules)
    image = pyxel.Image(scale * len(modules), scale * len(modules))
    for y, line in enumerate(modules):
        for x, dark in enumerate(line):
            image.rect(x * scale, y * scale, scale, scale, BLACK if dark else WHITE)
    return image
