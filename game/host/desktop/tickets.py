"""A desktop's ticket, in the data folder. Each running copy of the program claims its own."""

import time
from dataclasses import dataclass
from itertools import count

from game.core.loader import Count, dump
from game.link.network import SEATS_FOLDER
from game.store.documents import Document, text_of
from game.store.store import Store

_LIFE = 3600
"""In seconds. No lobby keeps a seat for longer."""


@dataclass(frozen=True)
class SeatFile(Document):
    FILE = f"{SEATS_FOLDER}/1.json"
    LOCAL = True
    ticket: str = ""
    port: Count = 0
    """Of this machine's lobby, if it runs."""
    time: Count = 0


class StoredTicket:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._name = ""

    @property
    def held(self) -> bool:
        return bool(self._name)

    def keep(self, ticket: str, port: int) -> None:
        """Unlike other documents, it is written now or never."""
        fields = dump(SeatFile(ticket, port, int(time.time())))
        with self._store.attempt():
            names = (f"{SEATS_FOLDER}/{number}.json" for number in count(1))
            self._name = self._name or next(filter(self._store.claim_if_free, names))
            self._store.storage.write(self._name, text_of(fields))
            return
        self.forget()  # An old ticket would let a throw be made twice.

    def find(self) -> tuple[str, int] | None:
        """A ticket that no running copy holds, and its port."""
        store, storage = self._store, self._store.storage
        with store.attempt():
            for name in filter(storage.claim, sorted(storage.names(SEATS_FOLDER))):
                self._name = name
                stored = SeatFile.of(store.stored(name))
                if stored.ticket and time.time() - stored.time < _LIFE:
                    return stored.ticket, stored.port
                self.forget()
        return None

    def forget(self) -> None:
        name, self._name = self._name, ""
        if name:
            with self._store.attempt():
                self._store.storage.delete(name)
            self._store.storage.release(name)
