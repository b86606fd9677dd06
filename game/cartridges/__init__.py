"""The games. Each is a folder whose `__init__` has GAME, and whose `cartridge` has CARTRIDGE."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from game.core.game import Game
from game.core.record import Rulebooks

if TYPE_CHECKING:
    from game.shell.cartridge import Cartridge

FOLDERS = ("five_thousand", "chigg")


def games() -> dict[str, Game[Any]]:
    """Every game by its name in a record. This does not import Pyxel."""
    found = (import_module(f"{__name__}.{folder}").GAME for folder in FOLDERS)
    return {game.rules.name: game for game in found}


def rulebooks() -> Rulebooks:
    return {name: game.rules for name, game in games().items()}


def cartridges() -> list["Cartridge"]:
    return [import_module(f"{__name__}.{folder}.cartridge").CARTRIDGE for folder in FOLDERS]
