"""Browsers clear their storage, so the games and the hall of fame can leave it as a file."""

from base64 import b64decode
from typing import Any

from game.accessories.accessory import Accessory
from game.core.game import Game, in_strides
from game.core.language import tr, tr_count
from game.gem.input import Input
from game.gem.scenes.alert import NOTE, STOP, Alert
from game.gem.scenes.menu import Item, Menus
from game.gem.script import Script
from game.host.browser.page import WebPage
from game.shell.screen import Screen
from game.store.storage import StorageError
from game.store.store import Store

_SLICES_A_FRAME = 6


class Backups(Accessory):
    def __init__(self, page: WebPage, store: Store) -> None:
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
                Item(tr("Download backup"), self._download, key="download"),
                Item(tr("Restore backup..."), self._page.ask_for_file, key="restore"),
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
        return tr(
            "Your games and the hall of fame are now among your downloads, as {file}.", file=name
        )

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
