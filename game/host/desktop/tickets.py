"""A desktop's ticket, in the data folder. Each running copy of the program claims its own."""

import json
import time
from itertools import count

from game.link.network import SEATS_FOLDER
from game.store.document import Fields, parse_or_keep_aside
from game.store.store import Store

_VERSION = 1
_LIFE = 3600
"""In seconds. No lobby keeps a seat for longer."""


class StoredTicket:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._name = ""

    @property
    def held(self) -> bool:
        return bool(self._name)

    def keep(self, ticket: str, port: int) -> None:
        """`port` is that of this machine's lobby, if it runs."""
        fields = {"version": _VERSION, "ticket": ticket, "port": port, "time": int(time.time())}
        with self._store.attempt():
            names = (f"{SEATS_FOLDER}/{number}.json" for number in count(1))
            self._name = self._name or next(filter(self._store.claim_if_free, names))
            self._store.storage.write(self._name, json.dumps(fields) + "\n")
            return
        self.forget()  # An old ticket would let a throw be made twice.

    def find(self) -> tuple[str, int] | None:
        """A ticket that no running copy holds, and its port."""
        store, storage = self._store, self._store.storage
        with store.attempt():
            for name in filter(storage.claim, sorted(storage.names(SEATS_FOLDER))):
                self._name = name
                stored = parse_or_keep_aside(store, name, storage.read(name), _VERSION, _checked)
                if stored and time.time() - stored["time"] < _LIFE:
                    return stored["ticket"], stored["port"]
                self.forget()
        return None

    def forget(self) -> None:
        name, self._name = self._name, ""
        if name:
            with self._store.attempt():
                self._store.storage.delete(name)
            self._store.storage.release(name)


def _checked(fields: Fields) -> Fields:
    kinds = [type(fields.get(key)) for key in ("ticket", "port", "time")]
    if kinds != [str, int, int] or not 0 <= fields["time"] < 2**40:
        raise ValueError("it is not a ticket")
    return fields
