"""Puzzles as a desk accessory. All else of it loads when it is first wanted."""

from typing import Any

from game.accessories.accessory import Accessory
from game.accessories.puzzles import sprites, words
from game.gem.script import Script, at_once
from game.gem.widgets.icon import Icon
from game.shell.cartridge import Cartridge
from game.shell.table.scene import Table
from game.store.store import Store


class Puzzles(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store

    def desktop_icons(self) -> list[Icon]:
        return [Icon(sprites.ICON, words.TITLE, self._open, key="puzzles")] * bool(self._solved)

    def farewell(self, table: Table[Any]) -> Script[bool] | None:
        """Leaving a puzzle loses nothing."""
        if table is self.machine.table:
            return None
        from game.accessories.puzzles.quiz import Examiner

        return at_once(True) if isinstance(table.play.mode, Examiner) else None

    @property
    def _solved(self) -> list[Cartridge]:
        return [each for each in self.machine.cartridges.values() if each.game.coach]

    def _open(self) -> Script[None]:
        from game.accessories.puzzles.quiz import Quiz
        from game.accessories.puzzles.streaks import Streaks
        from game.accessories.puzzles.windows import Chooser, Progress
        from game.store.costly_errors import CostlyErrors

        store, streaks = self._store, Streaks(self._store)
        progress = {
            each: Progress(streaks.of(each.name), len(CostlyErrors(store, each.name).waiting()))
            for each in self._solved
        }
        if cartridge := (yield from self.machine.stage.top.ask(Chooser(progress))):
            yield from Quiz(self.machine, cartridge, store).set_next()
