"""5000 as the shell sees it."""

from game.cartridges.five_thousand import GAME
from game.cartridges.five_thousand.art.sprites import ICON
from game.core.language import mark
from game.shell.cartridge import Cartridge, Program


def _load() -> Program:
    from game.cartridges.five_thousand.art.sounds import TUNE
    from game.cartridges.five_thousand.art.title import TitleArt
    from game.cartridges.five_thousand.custom import differences
    from game.cartridges.five_thousand.manual import lesson
    from game.cartridges.five_thousand.rules_dialogs import choose_rules
    from game.cartridges.five_thousand.setup import ask_seats
    from game.cartridges.five_thousand.table.remarks import REGULARS
    from game.cartridges.five_thousand.table.scene import FiveThousandTable

    return Program(
        TitleArt,
        TUNE,
        ask_seats,
        FiveThousandTable,
        lesson,
        choose_rules,
        differences,
        REGULARS,
    )


CARTRIDGE = Cartridge(
    GAME,
    "5000",
    mark("A Dice Game, 1988,\nby Michael L. Morgan"),
    ICON,
    _load,
    {"quick": mark("Quick"), "farkle": "Farkle", "zilch": "Zilch", "tavern": mark("Tavern")},
)
