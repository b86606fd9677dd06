"""Browsers clear their storage, so the games and the hall of fame can leave it as a file."""

from typing import Any

from game.accessories.accessory import Accessory
from game.core.game import Game, in_strides
from game.core.language import tr, tr_count
from game.gem.scenes.alert import NOTE, STOP, Alert
from game.gem.scenes.menu import Item, Menus
from game.gem.script import Script
from game.shell.screen import Screen
from game.store.storage import StorageError
from game.store.store import Store

_SLICES_A_FRAME = 6


class Backups(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        table = self.machine.table
        if not table or table.play.mode.resumable:  # nobody else would have to wait
            menus["File"][1:1] = [
                Item(tr("Download backup"), self._download, key="backup"),
                Item(tr("Restore backup..."), self._choose, key="restore"),
            ]

    @property
    def _games(self) -> list[Game[Any]]:
        return [cartridge.game for cartridge in self.machine.cartridges.values()]

    def _download(self) -> Script[None]:
        from game.store.backup import pack

        text = yield from in_strides(pack(self._store, self._games), lambda: _SLICES_A_FRAME)
        name = f"dice-st-{self.machine.today()}.json"
        yield from self.machine.outside.save(self.machine.stage.top, name, text)

    def _choose(self) -> Script[None]:
        if (data := (yield from self.machine.outside.choose(self.machine.stage.top))) is not None:
            yield from self._tell(self._restore(data))

    def _restore(self, data: bytes) -> Script[str]:
        from game.store.backup import unpack

        added = yield from unpack(self._store, self._games, data)
        if not added:
            return tr("All the games of this backup are here already.")
        return tr_count(
            "One game was added from the backup. Nothing was replaced.",
            "{n} games were added from the backup. Nothing was replaced.",
            added,
        )

    def _tell(self, work: Script[str]) -> Script[None]:
        from game.store.backup import BackupError

        stage = self.machine.stage
        stage.bee = True
        try:
            alert = Alert(NOTE, (yield from in_strides(work, lambda: _SLICES_A_FRAME)))
        except BackupError as error:
            alert = Alert(STOP, str(error))
        except StorageError as error:
            alert = Alert(
                STOP, tr("That stopped part of the way: {cause}. Nothing is lost.", cause=error)
            )
        stage.bee = False
        yield from stage.top.ask(alert)
