"""Chigg, as the shell sees it."""

from game.cartridges.chigg import GAME
from game.cartridges.chigg.art import sprites
from game.core.language import mark
from game.shell.cartridge import Cartridge, Program


def _load() -> Program:
    from game.cartridges.chigg.art.sounds import TUNE
    from game.cartridges.chigg.art.title import TitleArt
    from game.cartridges.chigg.manual import lesson
    from game.cartridges.chigg.regulars import MORE_REGULARS, REGULARS
    from game.cartridges.chigg.setup import set_up
    from game.cartridges.chigg.table.scene import ChiggTable

    return Program(
        lambda _: TitleArt(),
        TUNE,
        set_up,
        ChiggTable,
        lambda _, device: lesson(device),
        regulars=REGULARS,
        more_regulars=MORE_REGULARS,
    )


CARTRIDGE = Cartridge(GAME, "Chigg", mark("the iPhone game\nby Urs Brauchli"), sprites.ICON, _load)
