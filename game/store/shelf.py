"""A folder of numbered records, such as games/5000-00042.txt."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Annotated

from game.core.game import Thinking, think
from game.core.loader import REST, between
from game.store.documents import Document
from game.store.storage import encode
from game.store.store import Store

SAVED = "saved"
FINISHED = "games"
ABANDONED = "abandoned"
NAMES_A_SLICE = 250

_RECENT = 50
_NUMBERED = re.compile(r"[^/]+/(?P<game>.+)-(?P<number>[0-9]{5,9})\.txt")


@dataclass(frozen=True)
class Numbers(Document):
    """Listing 10,000 files would drop a frame, so each shelf's last number is remembered."""

    FILE, LOCAL = "numbers.json", True
    last: Annotated[dict[str, Annotated[int, between(1, 10**8)]], REST] = field(
        default_factory=dict
    )
    """By the start of its files' names, such as games/5000."""


class Shelf:
    """One cartridge's share of a folder."""

    def __init__(self, store: Store, folder: str, game: str) -> None:
        self._store = store
        self._folder = folder
        self._game = game
        self._key = f"{folder}/{game}"

    def prepare(self) -> Thinking[None]:
        """Find a lost last number ahead of time, so that `put` and `add` stay quick."""
        with self._store.attempt():
            yield from self._last_number()

    def put(self, name: str) -> str:
        """Move a file here, under the next number. Raises StorageError."""
        return self._number(lambda new_name: self._store.storage.move(name, new_name))

    def add(self, text: str, wish: int = 0) -> str:
        """Write a record here, under that number or else the next. Raises StorageError."""
        return self._number(lambda name: self._store.write_if_free(name, text), wish)

    def newest(self) -> list[str]:
        """The latest names, the last first. Their files may have gone. Raises StorageError."""
        last = think(self._last_number())
        return [self._name(number) for number in range(last, max(last - _RECENT, 0), -1)]

    def holding(self, text: str) -> str | None:
        """The one among the latest that has this very record. Raises StorageError."""
        data, read = encode(text), self._store.storage.read
        return next((name for name in self.newest() if read(name) == data), None)

    def number_of(self, name: str) -> int:
        """0 for a file that this shelf did not name."""
        parts = _NUMBERED.fullmatch(name)
        return int(parts["number"]) if parts and parts["game"] == self._game else 0

    def trim(self, names: Iterable[str], most: int) -> Thinking[None]:
        """Delete the oldest of these, down to so many. Files named by others stay."""
        numbered = yield from self._numbered(names)
        for _, name in sorted(numbered, reverse=True)[most:]:
            yield
            self._store.storage.delete(name)

    def _name(self, number: int) -> str:
        return f"{self._key}-{number:05}.txt"

    def _number(self, take: Callable[[str], bool], wish: int = 0) -> str:
        following = chain([wish] * (0 < wish < 10**7), count(think(self._last_number()) + 1))
        name = next(filter(take, map(self._name, following)))
        self._remember(self.number_of(name))
        return name

    def _last_number(self) -> Thinking[int]:
        if last := self._store.read(Numbers).last.get(self._key):
            return last
        names = yield from listing(self._store, self._folder)
        numbered = yield from self._numbered(names)
        if not numbered:
            return 0
        last, _ = max(numbered)
        self._remember(last)
        return last

    def _remember(self, number: int) -> None:
        key = self._key
        self._store.change(
            Numbers, lambda old: Numbers(old.last | {key: max(old.last.get(key, 0), number)})
        )

    def _numbered(self, names: Iterable[str]) -> Thinking[list[tuple[int, str]]]:
        numbered = []
        for index, name in enumerate(names, start=1):
            if number := self.number_of(name):
                numbered.append((number, name))
            if index % NAMES_A_SLICE == 0:
                yield
        return numbered


def listing(store: Store, folder: str) -> Thinking[list[str]]:
    """The records in a folder. Raises StorageError."""
    names = []
    for index, name in enumerate(store.storage.names(folder), start=1):
        if name.lower().endswith(".txt"):
            names.append(name)
        if index % NAMES_A_SLICE == 0:
            yield
    return names
