"""A walk through the stored records, for a file selector. It reads a little at a time."""

from game.core.game import Thinking
from game.core.language import mark, tr
from game.core.record import Rulebooks
from game.store.catalogue import Entry, glance
from game.store.chore import Chore
from game.store.salvage import Salvage, salvage
from game.store.shelf import ABANDONED, FINISHED, listing
from game.store.storage import StorageError
from game.store.store import ASIDE, Store

TOP = ""
_NEAR = 20
FOLDERS = {
    FINISHED: mark("Finished games, the newest first."),
    ABANDONED: mark("Unfinished games that made way for a new one."),
    ASIDE: mark("Files that could not be read to their end."),
}


class Catalogue:
    def __init__(self, store: Store, rulebooks: Rulebooks) -> None:
        self.folder = FINISHED
        self.labels: list[str] = []
        self.selected: int | None = None
        self.found: Salvage | None = None
        """What the selected file holds, once it has been read."""
        self.remark = ""
        """Something to say while nothing is found."""
        self.glances: dict[int, Entry] = {}
        """What the lines near the selected one hold."""
        self.chore = Chore()
        self._store = store
        self._rulebooks = rulebooks
        self._names: list[str] = []

    @property
    def name(self) -> str:
        return "" if self.selected is None else self._names[self.selected]

    def enter(self, folder: str, prefix: str = "") -> None:
        """List a folder's records whose names begin so. TOP lists the folders."""
        self.folder, self.selected, self.found, self.remark = folder, None, None, ""
        self._names, self.labels, self.glances = [], [], {}
        self.chore.begin(self._list(f"{folder}/{prefix}"))

    def select(self, line: int) -> None:
        self.selected, self.found = line, None
        self.remark = tr(FOLDERS.get(self.name, ""))
        if self.folder != TOP:
            self.chore.begin(self._read_around(line))

    def search(self, text: str) -> int | None:
        """The first line whose label has this text in it."""
        wanted = text.upper()
        return next((line for line, label in enumerate(self.labels) if wanted in label), None)

    def _list(self, start: str) -> Thinking[None]:
        if self.folder == TOP:
            self._names, self.labels = list(FOLDERS), list(map(str.upper, FOLDERS))
            return
        try:
            names = yield from listing(self._store, self.folder)
        except StorageError as error:
            self.remark = tr("Cannot read this folder: {cause}.", cause=error)
            return
        names = [name for name in names if name.startswith(start)]
        yield
        names.sort(reverse=True)
        yield
        skip = len(self.folder) + 1
        self._names, self.labels = names, [name[skip:].upper() for name in names]
        self.remark = "" if names else tr("There are no games here yet.")

    def _read_around(self, line: int) -> Thinking[None]:
        yield from self.read(self._names[line])
        for near in range(max(line - _NEAR, 0), min(line + 2 * _NEAR, len(self._names))):
            if near not in self.glances and (
                entry := glance(self._store, self._rulebooks, self._names[near])
            ):
                self.glances[near] = entry
                if near % 10 == 0:
                    yield

    def read(self, name: str) -> Thinking[None]:
        """Set `found`, or else `remark`."""
        try:
            data = self._store.storage.read(name)
        except StorageError as error:
            self.remark = tr("Cannot read this file: {cause}.", cause=error)
            return
        if data is None:
            self.remark = tr("This file has gone.")
        else:
            self.found = yield from salvage(data, self._rulebooks)
