"""A cartridge's game in progress, kept up to date move by move, and found again by its bookmark."""

import os
import re
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count
from typing import Any

from game.core import record
from game.core.game import think
from game.core.match import Match
from game.core.record import Rulebooks
from game.core.rules import Rules
from game.store.salvage import salvage
from game.store.shelf import ABANDONED, FINISHED, SAVED, Shelf
from game.store.storage import StorageError, encode
from game.store.store import SavedElsewhere, Store

_MOST_WAITING = 100
"""Games to keep in memory for a storage that refuses, perhaps for ever."""
_BOOKMARK = re.compile(r"\w+/(.+?)(?:-\d+)?\.txt(?:#(\d{1,9})-(\d{1,10})(?:-(\w+))?)?")


def saved_names(game: str) -> Iterator[str]:
    yield f"{SAVED}/{game}.txt"
    yield from (f"{SAVED}/{game}-{number}.txt" for number in count(2))


def new_id() -> str:
    return os.urandom(6).hex()


def is_filed(store: Store, match: Match[Any]) -> bool:
    """While the storage refused us, another window may have ended this game in the same way."""
    may_be = store.refusal and match.over and match.header.id
    return bool(may_be and Shelf(store, FINISHED, match.rules.name).holding(record.write(match)))


class SavedGame:
    """It lives in saved/NAME.txt, or in NAME-2.txt and so on while other copies are playing.

    The file is claimed from `find` or `save` until `close`. Nothing here raises.
    """

    def __init__(self, store: Store, rules: Rules[Any]) -> None:
        self._store = store
        self._storage = store.storage
        self._rules = rules
        self._name: str | None = None
        self._data: bytes | None = None
        """What the file held when we last read or wrote it. Anything else is not ours to change."""
        self._held: Match[Any] | None = None
        """The match that `_data` is a record of."""
        self._current: Match[Any] | None = None
        self.waiting: deque[Match[Any]] = deque(maxlen=_MOST_WAITING)
        """The games that the storage has refused, the oldest first. `catch_up` tries again."""
        self._ended = False
        """The current game is over, and needs no more saving unless its end is taken back."""
        self._finished_as: str | None = None
        self._noticed: bytes | None = b""
        self._looked = False
        self._made_way = False
        self.bookmark: str | None = None
        """The current game's file, and enough of its text to know it by: see `reopen`."""

    def was_overtaken(self) -> bool:
        """Whether another tab, or a restore, has changed our file. Each change is told once."""
        if self.waiting or not (self._name and self._data):
            return False
        try:
            data = self._storage.read(self._name)
        except StorageError:
            return False
        is_news, self._noticed = data not in (self._data, self._noticed), data
        return is_news

    def find(self, file: str | None = None) -> Match[Any] | None:
        """The game to offer for resuming, from this file or any, unless another copy plays it."""
        if self.waiting:  # what is in memory is newer than any file
            return None if self.waiting[-1].over else self.waiting[-1]
        return self._find(lambda: file in (None, self._name))

    def save(self, match: Match[Any]) -> None:
        """Store this match as it stands. A game that it displaces is shelved."""
        if match is not self._current:
            self._take_up(match)
        if not (self._ended and match.over) and match not in self.waiting:
            self.waiting.append(match)
        self._ended = match.over
        self.catch_up()

    def catch_up(self) -> None:
        while self.waiting:
            with self._store.attempt():
                self._write(self.waiting[0])
                self.waiting.popleft()
                continue
            return

    def abandon(self) -> None:
        """Shelve the game in progress, so that it is not offered again."""
        self._drop_current()
        if self.waiting and not self.waiting[-1].over:
            self.waiting.pop()
        self.catch_up()
        with self._store.attempt():
            if self._name and self._data and self._storage.read(self._name) == self._data:
                self._shelve(self._name)

    def close(self) -> None:
        """Stop saving, and leave the file for whoever resumes it."""
        self._drop_current()
        self.waiting.clear()
        self._release()
        self._looked = False

    def _take_up(self, match: Match[Any]) -> None:
        self._drop_current()
        if match.over:
            self._recognise(match)
        elif not (self._looked or self.waiting or self._find(lambda: not self._would_lose(match))):
            self.find()
        self._current, self._ended = match, match.over

    def _recognise(self, match: Match[Any]) -> None:
        """A result that is shown again may yet be corrected, and must not then be stored twice."""
        text = record.write(match)
        with self._store.attempt():
            if name := Shelf(self._store, FINISHED, self._rules.name).holding(text):
                self._finished_as = name
                self.bookmark = _bookmark(name, encode(text), match.header.id)

    def _write(self, match: Match[Any]) -> None:
        if is_filed(self._store, match):
            return
        name, text = self._own_file(), record.write(match)
        if self._held is not match and self._would_lose(match):
            self._shelve(name)
        self._storage.write(name, text)
        data = self._data = encode(text)
        self._held, self._noticed = match, data
        if self._made_way:
            self._store.notices.append(SavedElsewhere(name))
            self._made_way = False
        if match is self._current and self._finished_as:
            self._take_back_end(match, self._finished_as)
        finished_as = self._shelve(name) if match.over else None
        if match is self._current:
            self._finished_as = finished_as
            self.bookmark = _bookmark(finished_as or name, data, match.header.id)

    def _take_back_end(self, match: Match[Any], name: str) -> None:
        """The last throw was typed in, and has been corrected."""
        from game.store.fame import uncount

        uncount(self._store, match, name)
        self._storage.delete(name)
        self._finished_as = None

    def _would_lose(self, match: Match[Any]) -> bool:
        """The file has moves that saving this match in it would wipe out."""
        return bool(
            self._data and self._held and self._held.steps and not match.continues(self._held)
        )

    def _own_file(self) -> str:
        """Ours, unless something that ignores claims has written to it: a browser's other tab."""
        if self._name:
            data = self._storage.read(self._name)
            if data in (self._data, None):
                self._data = data
                return self._name
        self._release()
        name = self._name = next(filter(self._store.claim_if_free, saved_names(self._rules.name)))
        self._made_way = name != next(saved_names(self._rules.name))
        return name

    def _find(self, suits: Callable[[], bool]) -> Match[Any] | None:
        self.close()
        self._looked = True
        with self._store.attempt():
            self._open_first(suits)
        return self._held if self._held and not self._held.over and suits() else None

    def _open_first(self, suits: Callable[[], bool]) -> None:
        ours = re.compile(rf"{SAVED}/{re.escape(self._rules.name)}(-[0-9]+)?\.txt")
        names = filter(ours.fullmatch, self._storage.names(SAVED))
        for name in sorted(names, key=lambda name: (len(name), name)):
            if self._storage.claim(name):
                self._name = name
                self._open(name)
                if self._held and suits():
                    return
                self._release()

    def _open(self, name: str) -> None:
        if (data := self._storage.read(name)) is None:
            return
        found = think(salvage(data, {self._rules.name: self._rules}))
        # Set first: the moves are offered even if the storage refuses what follows.
        self._held = found.match
        if found.fault:
            self._store.keep_aside(name, found.fault)
            if not found.match:
                return
            text = record.write(found.match)
            self._storage.write(name, text)
            data = encode(text)
        self._data = data
        if self._held and self._held.over:  # the program died before it could shelve the game
            self._shelve(name)

    def _shelve(self, name: str) -> str:
        folder = FINISHED if self._held and self._held.over else ABANDONED
        new_name = Shelf(self._store, folder, self._rules.name).put(name)
        self._data = self._held = None
        return new_name

    def _drop_current(self) -> None:
        self._current = self._finished_as = self.bookmark = None

    def _release(self) -> None:
        if self._name:
            self._storage.release(self._name)
        self._name = self._data = self._held = None


# A bookmark finds one particular game again, wherever another copy of the program has moved it.


def _bookmark(name: str, data: bytes, id: str) -> str:
    return f"{name}#{len(data)}-{zlib.crc32(data)}-{id}".rstrip("-")


def reopen(store: Store, rulebooks: Rulebooks, bookmark: str) -> Match[Any] | None:
    """The game of a `SavedGame.bookmark`, finished or not. A bare file name will do too."""
    parts = _BOOKMARK.fullmatch(bookmark)
    if not (parts and (rules := rulebooks.get(parts[1]))):
        return None
    with store.attempt():
        name: str | None = bookmark.partition("#")[0]
        if name and parts[2]:
            name = _search(store, rules, name, int(parts[2]), int(parts[3]), parts[4])
        if name:
            return _open(store, rules, name)
    return None


def _search(
    store: Store, rules: Rules[Any], file: str, length: int, check: int, id: str | None
) -> str | None:
    """The file with exactly that record, or else one in which it has been played on."""
    longer = None
    for name in _places(store, rules, file):
        data = store.storage.read(name) or b""
        begins_so = data and zlib.crc32(data[:length]) == check
        if begins_so and len(data) == length:
            return name
        if begins_so or (id and f"\n# id {id}".encode() in data):
            longer = longer or name
    return longer


def _places(store: Store, rules: Rules[Any], file: str) -> Iterator[str]:
    yield file
    yield from store.storage.names(SAVED)
    for folder in (ABANDONED, FINISHED):
        yield from Shelf(store, folder, rules.name).newest()


def _open(store: Store, rules: Rules[Any], name: str) -> Match[Any] | None:
    storage = store.storage
    if name.startswith(f"{FINISHED}/"):
        return think(salvage(storage.read(name) or b"", {rules.name: rules})).match
    if name.startswith(f"{ABANDONED}/"):  # to a file of its own, so that it displaces no other
        name = next(free for free in saved_names(rules.name) if storage.move(name, free))
    with closing(SavedGame(store, rules)) as saved:
        return saved.find(name)
