"""Chigg, as the shell sees it."""

from game.cartridges.chigg import GAME
from game.cartridges.chigg.art import sprites
from game.shell.cartridge import Cartridge, Program


def _load() -> Program:
    from game.cartridges.chigg.art.sounds import TUNE
    from game.cartridges.chigg.art.title import TitleArt
    from game.cartridges.chigg.manual import MANUAL
    from game.cartridges.chigg.setup import set_up
    from game.cartridges.chigg.table.scene import ChiggTable

    return Program(TitleArt, TUNE, set_up, ChiggTable, MANUAL)


CARTRIDGE = Cartridge(GAME, "Chigg", "the iPhone game\nby Urs Brauchli", sprites.ICON, _load)
