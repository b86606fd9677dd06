"""Desk > About."""

from collections.abc import Collection
from functools import partial

from game import __version__
from game.gem.geometry import Rect
from game.gem.scenes.dialog import Dialog
from game.gem.sprite import Sprite
from game.gem.text import SMALL
from game.gem.widgets.button import row
from game.gem.widgets.widget import Label, Picture
from game.shell.cartridge import Cartridge

WIDTH = 288
FIRST_CREDIT, CREDIT_HEIGHT = 24, 36
HOMAGE = (
    "An independent homage to these games, and\n"
    "to the Atari ST. Their makers have no part\n"
    "in it. Code, pictures and music are our own."
)


def about_dialog(cartridges: Collection[Cartridge]) -> Dialog[None]:
    foot = FIRST_CREDIT + len(cartridges) * CREDIT_HEIGHT + 2
    dialog = Dialog(WIDTH, foot + 48, None)
    dialog.add(Label(0, 8, f"dice-st {__version__}", WIDTH))
    for place, cartridge in enumerate(cartridges):
        y = FIRST_CREDIT + place * CREDIT_HEIGHT
        dialog.add(
            Picture(Rect(12, y, 32, 32), partial(_draw_icon, cartridge.icon)),
            Label(52, y + 4, f"{cartridge.title}, after\n{cartridge.credit}"),
        )
    dialog.add(
        Label(0, foot, HOMAGE, WIDTH, SMALL),
        *row([dialog.button("OK", None, default=True).at(0, 0, 64)], dialog.middle, foot + 32),
    )
    return dialog


def _draw_icon(icon: Sprite, box: Rect) -> None:
    icon.draw(box.x, box.y)
