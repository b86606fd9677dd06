"""Saves whatever is played, and offers it again when its cartridge is opened."""

from typing import Any

from game.accessories.accessory import Accessory, Slot
from game.accessories.saving import summary
from game.accessories.saving.alerts import tell_notices
from game.core import record
from game.core.match import Match
from game.gem.input import Input
from game.gem.scenes.alert import COLUMNS, QUESTION, Alert
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.shell.cartridge import Cartridge
from game.shell.table.scene import Table
from game.store.chore import Chore
from game.store.saved_game import SavedGame
from game.store.shelf import FINISHED, Shelf
from game.store.store import Store

RESUME, NEW_GAME, CANCEL = "Resume", "New game", "Cancel"


class Autosave(Accessory):
    slot = Slot.SAVING

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[Cartridge, tuple[SavedGame[Any], Scene]] = {}
        """Each saved game that this copy has a claim on, and the scene that needs it."""
        self._chore = Chore()

    @property
    def file(self) -> str | None:
        """Where the game on the table is saved, if it is."""
        return saved.file if (saved := self._on_the_table) else None

    def saved_file(self) -> str | None:
        return self.file

    def tick(self, frame: Input) -> Input:
        self._chore.advance()
        # Not in `table_closed`: a rematch takes over the file of the table that it replaces.
        for cartridge, (saved, scene) in tuple(self._open.items()):
            if scene not in self.machine.stage.scenes:
                saved.close()
                del self._open[cartridge]
        return frame

    def before_setup(self, cartridge: Cartridge) -> Script[bool]:
        title = self.machine.stage.top
        match = self._saved_game(cartridge, title).find()
        yield from tell_notices(self._store, title)
        if not match:
            return True
        text = "\n".join(
            (
                f"A game of {cartridge.title} is waiting:",
                "",
                summary.players(match, COLUMNS),
                f"after {summary.moves(match)}.",
            )
        )
        answer = yield from title.ask(Alert(QUESTION, text, (RESUME, NEW_GAME, CANCEL)))
        if answer == RESUME:
            self.machine.open_table(match)
        elif answer == CANCEL:
            self.machine.go_home()
        return answer == NEW_GAME

    def table_opened(self, table: Table[Any]) -> None:
        match = table.match
        self._chore.begin(Shelf(self._store, FINISHED, match.rules.name).prepare())
        if self._await_end in match.watchers:
            match.watchers.remove(self._await_end)
        if table.director.dealer.resumable:
            self._saved_game(table.cartridge, table).follow(match)
        elif not match.over:
            match.watchers.append(self._await_end)

    def abandon(self) -> None:
        """Shelve the game on the table, so that it is not offered to whoever comes next."""
        if saved := self._on_the_table:
            saved.abandon()

    @property
    def _on_the_table(self) -> SavedGame[Any] | None:
        table = self.machine.table
        return next((saved for saved, scene in self._open.values() if scene is table), None)

    def _saved_game(self, cartridge: Cartridge, scene: Scene) -> SavedGame[Any]:
        held = self._open.get(cartridge)
        saved = held[0] if held else SavedGame(self._store, cartridge.game.rules)
        self._open[cartridge] = (saved, scene)
        return saved

    def _await_end(self, match: Match[Any]) -> None:
        """For a game that cannot go on from its record alone, such as one over a network."""
        table = self.machine.table
        if not table or table.match is not match:
            return
        if match.over:
            match.watchers.remove(self._await_end)
            with self._store.attempt():
                Shelf(self._store, FINISHED, match.rules.name).add(record.write(match))
        elif table.director.dealer.resumable:  # the computer has taken the other seat
            self.table_opened(table)
