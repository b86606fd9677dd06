"""Chigg, as the shell sees it."""

from game.cartridges.chigg import GAME
from game.cartridges.chigg.art import sprites
from game.gem.input import Device
from game.shell.cartridge import Cartridge, Program


def _load() -> Program:
    from game.cartridges.chigg.art.sounds import TUNE
    from game.cartridges.chigg.art.title import TitleArt
    from game.cartridges.chigg.lesson import LESSON
    from game.cartridges.chigg.manual import MANUAL, TOUCH_MANUAL
    from game.cartridges.chigg.setup import set_up
    from game.cartridges.chigg.table.scene import ChiggTable
    from game.cartridges.chigg.words import REGULARS

    return Program(
        TitleArt,
        TUNE,
        set_up,
        ChiggTable,
        MANUAL,
        manual_for=lambda _, device: TOUCH_MANUAL if device is Device.TOUCH else MANUAL,
        lesson=lambda _: LESSON,
        opponent=REGULARS.__getitem__,
    )


CARTRIDGE = Cartridge(GAME, "Chigg", "the iPhone game\nby Urs Brauchli", sprites.ICON, _load)
