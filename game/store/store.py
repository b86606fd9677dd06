"""A storage that never stops play: its faults become notices."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from game.store.notices import KeptAside, Notice, Unsaved
from game.store.storage import Storage, StorageError

ASIDE = "aside"


class Store:
    def __init__(self, storage: Storage, most_finished: int | None = None) -> None:
        self.storage = storage
        self.most_finished = most_finished
        """How many finished games of each cartridge to keep; None keeps them all."""
        self.notices: deque[Notice] = deque()
        """Those that the player has not seen yet."""
        self.refusal = ""
        """Why the storage last refused, if it ever has."""
        self._immovable: set[str] = set()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Abandon a block if the storage refuses. Only the first refusal of a run is told."""
        try:
            yield
        except StorageError as error:
            if not self.refusal:
                self.notices.append(Unsaved(str(error)))
            self.refusal = str(error)

    def keep_aside(self, name: str, reason: str) -> None:
        """Move an unreadable file out of harm's way. Raises StorageError if it has to stay."""
        stem, _, extension = name.rpartition("/")[2].rpartition(".")
        new_names = (f"{ASIDE}/{stem}-{number}.{extension}" for number in count(1))
        try:
            kept_as = next(new_name for new_name in new_names if self.storage.move(name, new_name))
        except StorageError:
            if name not in self._immovable:
                self._immovable.add(name)
                self.notices.append(KeptAside(name, reason, kept_as=name))
            raise
        self.notices.append(KeptAside(name, reason, kept_as))

    def claim_if_free(self, name: str) -> bool:
        """Claim a name that no file and no other copy has. Raises StorageError."""
        if not self.storage.claim(name):
            return False
        if self.storage.read(name) is None:
            return True
        self.storage.release(name)
        return False

    def write_if_free(self, name: str, text: str) -> bool:
        """Raises StorageError."""
        if not self.claim_if_free(name):
            return False
        try:
            self.storage.write(name, text)
        finally:
            self.storage.release(name)
        return True
