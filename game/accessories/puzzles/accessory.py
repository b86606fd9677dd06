"""Puzzles as a desk accessory. All else of it loads when it is first wanted."""

from game.accessories.puzzles import sprites
from game.core.language import tr
from game.gem.script import Script
from game.gem.widgets.icon import Icon
from game.shell.cartridge import Cartridge
from game.shell.machine import Accessory
from game.store.store import Store


class Puzzles(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store

    def desktop_icons(self) -> list[Icon]:
        return [Icon(sprites.ICON, tr("Puzzles"), self._open, key="puzzles")] * bool(self._solved)

    @property
    def _solved(self) -> list[Cartridge]:
        return [each for each in self.machine.cartridges.values() if each.game.coach]

    def _open(self) -> Script[None]:
        from game.accessories.puzzles.quiz import Quiz, choose_game

        chooser = choose_game(self._solved, self._store)
        if cartridge := (yield from self.machine.stage.top.ask(chooser)):
            yield from Quiz(self.machine, cartridge, self._store).set_next()
