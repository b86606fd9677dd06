"""Chigg, as the shell sees it."""

from game.cartridges.chigg import GAME, sprites
from game.shell.cartridge import Cartridge, Program


def _load() -> Program:
    from game.cartridges.chigg.manual import MANUAL
    from game.cartridges.chigg.setup import set_up
    from game.cartridges.chigg.sounds import TUNE
    from game.cartridges.chigg.table import ChiggTable
    from game.cartridges.chigg.title import TitleArt

    return Program(TitleArt, TUNE, set_up, ChiggTable, MANUAL)


CARTRIDGE = Cartridge(GAME, "Chigg", "the iPhone game\nby Urs Brauchli", sprites.ICON, _load)
