"""Browsers clear their storage, so the games and the hall of fame can leave it as a file."""

from base64 import b64decode
from typing import Any

from game.accessories.accessory import Accessory
from game.core.game import Game
from game.gem.input import Input
from game.gem.scenes.alert import NOTE, STOP, Alert
from game.gem.scenes.menu import Item, Menus
from game.gem.script import Script
from game.host.browser import words
from game.host.browser.page import PageExtras
from game.shell.screen import Screen
from game.shell.table.skip import hasten
from game.store.storage import StorageError
from game.store.store import Store


class Backups(Accessory):
    def __init__(self, page: PageExtras, store: Store) -> None:
        self._page = page
        self._store = store
        self._arrived: str | None = None

    def receive(self, base64: str) -> None:
        """The player has chosen a file. It waits until no dialog is open."""
        self._arrived = base64

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        table = self.machine.table
        if not table or table.play.mode.resumable:  # nobody else would have to wait
            menus["File"][1:1] = [
                Item(words.DOWNLOAD_ITEM, self._download, key="download"),
                Item(words.RESTORE_ITEM, self._page.ask_for_file, key="restore"),
            ]

    def tick(self, frame: Input) -> Input:
        top = self.machine.stage.top
        if self._arrived is not None and isinstance(top, Screen) and not top.busy:
            data, self._arrived = b64decode(self._arrived), None
            top.perform(lambda: self._tell(self._restore(data)))
        return frame

    @property
    def _games(self) -> list[Game[Any]]:
        return [cartridge.game for cartridge in self.machine.cartridges.values()]

    def _download(self) -> Script[None]:
        return self._tell(self._pack())

    def _pack(self) -> Script[str]:
        from game.store.backup import pack

        name = f"dice-st-{self.machine.today()}.json"
        self._page.download(name, (yield from pack(self._store, self._games)))
        return words.DOWNLOADED.format(file=name)

    def _restore(self, data: bytes) -> Script[str]:
        from game.store.backup import unpack

        added = yield from unpack(self._store, self._games, data)
        return words.RESTORED[min(added, 2)].format(games=added)

    def _tell(self, work: Script[str]) -> Script[None]:
        from game.store.backup import BackupError

        stage = self.machine.stage
        stage.bee = True
        try:
            alert = Alert(NOTE, (yield from hasten(work, lambda: True)))
        except BackupError as error:
            alert = Alert(STOP, str(error))
        except StorageError as error:
            alert = Alert(STOP, words.BACKUP_STOPPED.format(cause=error))
        stage.bee = False
        yield from stage.top.ask(alert)
