"""A folder of numbered records, such as games/5000-00042.txt."""

import re
from collections.abc import Callable, Iterable
from itertools import count

from game.core.game import Thinking
from game.store.document import Document
from game.store.store import Store

FINISHED = "games"
ABANDONED = "abandoned"
NAMES_A_SLICE = 250
LARGEST_NUMBER = 10**8
"""A remembered number beyond this is damage."""

_NUMBERED = re.compile(r"[^/]+/(?P<game>.+)-(?P<number>[0-9]{5,9})\.txt")


class Shelf:
    """One cartridge's share of a folder."""

    def __init__(self, store: Store, folder: str, game: str) -> None:
        self._store = store
        self._folder = folder
        self._game = game

    def put(self, name: str) -> str:
        """Move a file here, under the next number. Raises StorageError."""
        return self._number(lambda new_name: self._store.storage.move(name, new_name))

    def add(self, text: str) -> str:
        """Write a record here, under the next number. Raises StorageError."""
        return self._number(lambda name: self._write_if_free(name, text))

    def number_of(self, name: str) -> int:
        """0 for a file that this shelf did not name."""
        parts = _NUMBERED.fullmatch(name)
        return int(parts["number"]) if parts and parts["game"] == self._game else 0

    def trim(self, names: Iterable[str]) -> Thinking[None]:
        """Delete the oldest of these, down to the store's cap. Files named by others stay."""
        if (most := self._store.most_finished) is None:
            return
        numbered = []
        for index, name in enumerate(names, start=1):
            if number := self.number_of(name):
                numbered.append((number, name))
            if index % NAMES_A_SLICE == 0:
                yield
        for _, name in sorted(numbered, reverse=True)[most:]:
            yield
            self._store.storage.delete(name)

    def _number(self, take: Callable[[str], bool]) -> str:
        # Listing 10,000 files would drop a frame, so the last number is remembered.
        numbers, key = Document(self._store, "numbers"), f"{self._folder}/{self._game}"
        last = numbers.get(key, 0)
        if not 0 < last < LARGEST_NUMBER:
            last = max(map(self.number_of, self._store.storage.names(self._folder)), default=0)
        name = next(filter(take, (f"{key}-{number:05}.txt" for number in count(last + 1))))
        numbers.update(**{key: self.number_of(name)})
        return name

    def _write_if_free(self, name: str, text: str) -> bool:
        if not self._store.claim_if_free(name):
            return False
        try:
            self._store.storage.write(name, text)
        finally:
            self._store.storage.release(name)
        return True


def listing(store: Store, folder: str) -> Thinking[list[str]]:
    """The records in a folder. Raises StorageError."""
    names = []
    for index, name in enumerate(store.storage.names(folder), start=1):
        if name.lower().endswith(".txt"):
            names.append(name)
        if index % NAMES_A_SLICE == 0:
            yield
    return names
