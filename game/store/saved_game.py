"""A cartridge's game in progress, kept up to date move by move."""

import re
from collections.abc import Callable
from itertools import count
from typing import Generic

from game.core import record
from game.core.game import think
from game.core.match import Match
from game.core.rules import Rules, S
from game.store.notices import SavedElsewhere
from game.store.salvage import salvage
from game.store.shelf import ABANDONED, FINISHED, Shelf
from game.store.storage import encode
from game.store.store import Store

SAVED = "saved"


class SavedGame(Generic[S]):
    """It lives in saved/NAME.txt, or in NAME-2.txt and so on while other copies are playing.

    The file is claimed from `find` or `follow` until `close`. Nothing here raises.
    """

    def __init__(self, store: Store, rules: Rules[S]) -> None:
        self._store = store
        self._storage = store.storage
        self._rules = rules
        self._name: str | None = None
        self._data: bytes | None = None
        """What the file held when we last read or wrote it. Anything else is not ours to change."""
        self._held: Match[S] | None = None
        """The match that `_data` is a record of."""
        self._followed: Match[S] | None = None
        self._finished_as: str | None = None
        self._looked = False
        self._made_way = False

    @property
    def file(self) -> str | None:
        return self._name

    def find(self, file: str | None = None) -> Match[S] | None:
        """The game to offer for resuming, from this file or any, unless another copy plays it."""
        return self._find(lambda: file in (None, self._name))

    def follow(self, match: Match[S]) -> None:
        """Save this match now and after every change. A game that it displaces is shelved."""
        self._unfollow()
        if match.over:
            return
        if not self._looked and not self._find(lambda: not self._would_be_lost(match)):
            self.find()
        self._followed = match
        match.watchers.append(self._save)
        self._save(match)

    def abandon(self) -> None:
        """Shelve the game in progress, so that it is not offered again."""
        self._unfollow()
        with self._store.attempt():
            if self._name and self._data and self._storage.read(self._name) == self._data:
                self._shelve(self._name)

    def close(self) -> None:
        """Stop saving, and leave the file for whoever resumes it."""
        self._unfollow()
        self._release()
        self._looked = False

    def _save(self, match: Match[S]) -> None:
        if self._finished_as and match.over:
            return
        with self._store.attempt():
            name, text = self._own_file(), record.write(match)
            if self._held is not match and self._would_be_lost(match):
                self._shelve(name)
            self._storage.write(name, text)
            self._data, self._held = encode(text), match
            if self._made_way:
                self._store.notices.append(SavedElsewhere(name))
                self._made_way = False
            if self._finished_as:  # its last throw was typed in, and has been taken back
                self._storage.delete(self._finished_as)
            self._finished_as = self._shelve(name) if match.over else None

    def _would_be_lost(self, match: Match[S]) -> bool:
        """The file has moves that saving this match in it would wipe out."""
        if not (self._data and self._held and self._held.steps):
            return False
        return not record.write(match).startswith(record.write(self._held))

    def _own_file(self) -> str:
        """Ours, unless something that ignores claims has written to it: a browser's other tab."""
        if self._name:
            data = self._storage.read(self._name)
            if data in (self._data, None):
                self._data = data
                return self._name
        self._release()
        names = map(self._name_of, count(1))
        name = self._name = next(filter(self._store.claim_if_free, names))
        self._made_way = name != self._name_of(1)
        return name

    def _find(self, suits: Callable[[], bool]) -> Match[S] | None:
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

    def _name_of(self, number: int) -> str:
        return f"{SAVED}/{self._rules.name}{f'-{number}' if number > 1 else ''}.txt"

    def _shelve(self, name: str) -> str:
        folder = FINISHED if self._held and self._held.over else ABANDONED
        new_name = Shelf(self._store, folder, self._rules.name).put(name)
        self._data = self._held = None
        return new_name

    def _unfollow(self) -> None:
        if self._followed:
            self._followed.watchers.remove(self._save)
        self._followed = self._finished_as = None

    def _release(self) -> None:
        if self._name:
            self._storage.release(self._name)
        self._name = self._data = self._held = None
