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
from game.shell import words
from game.shell.cartridge import Cartridge

WIDTH = 288
FIRST_CREDIT, CREDIT_HEIGHT = 24, 36


def about_dialog(cartridges: Collection[Cartridge]) -> Dialog[None]:
    foot = FIRST_CREDIT + len(cartridges) * CREDIT_HEIGHT + 2
    dialog = Dialog(WIDTH, foot + 48, None)
    dialog.add(Label(0, 8, words.VERSION.format(version=__version__), WIDTH))
    for place, cartridge in enumerate(cartridges):
        y = FIRST_CREDIT + place * CREDIT_HEIGHT
        dialog.add(
            Picture(Rect(12, y, 32, 32), partial(_draw_icon, cartridge.icon)),
            Label(52, y + 4, words.CREDIT.format(title=cartridge.title, credit=cartridge.credit)),
        )
    ok = dialog.button(words.OK, None, default=True, key="ok")
    dialog.add(
        Label(0, foot, words.HOMAGE, WIDTH, SMALL),
        *row([ok.at(0, 0, 64)], dialog.middle, foot + 32),
    )
    return dialog


def _draw_icon(icon: Sprite, box: Rect) -> None:
    icon.draw(box.x, box.y)
