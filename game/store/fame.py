"""A cartridge's hall of fame, derived from its finished records. Each is replayed only once."""

from collections.abc import Iterable
from typing import Any

from game.core import record
from game.core.game import Game, Thinking
from game.core.record import RecordError
from game.store import fame_index
from game.store.chore import Chore
from game.store.document import parse_or_keep_aside
from game.store.fame_index import Index
from game.store.notices import KeptAside
from game.store.salvage import fault_of
from game.store.shelf import ABANDONED, FINISHED, Shelf, listing
from game.store.standings import Standings
from game.store.storage import StorageError, encode
from game.store.store import Store

GAMES_A_SAVE = 500
"""A long count saves as it goes, so that it need not start again."""


class Fame:
    """Any piece of its work can be dropped half done, and none raises."""

    def __init__(self, store: Store, game: Game[Any], known: Iterable[str] = ()) -> None:
        """Files that are named after another of the `known` games need not be read."""
        self.waiting = 0
        """How many records `refresh` has yet to count."""
        self.chore = Chore()
        """Where its work is run, one piece at a time."""
        self._store = store
        self._game = game
        self._name = f"fame/{game.rules.name}.json"
        self._shelf = Shelf(store, FINISHED, game.rules.name)
        self._theirs = tuple(f"{FINISHED}/{name}-" for name in known if name != game.rules.name)
        self._index = Index()
        self._data: bytes | None = None
        """What the file held when we last read or wrote it."""
        self._unsaved = False
        self._complained = False

    @property
    def standings(self) -> Standings:
        return self._index.standings

    def refresh(self) -> Thinking[None]:
        """Count the games that are new, then delete the records beyond the store's cap."""
        with self._store.attempt():
            new = yield from self._find_new()
            for done, name in enumerate(new):
                self.waiting = len(new) - done
                yield from self._count(name)
                if (done + 1) % GAMES_A_SAVE == 0:
                    yield from self._save()
            self.waiting = 0
            yield from self._save()
            yield from self._trim()

    def clear(self) -> Thinking[None]:
        """Start again from nothing. The records stay, but are not counted again."""
        with self._store.attempt():
            new = yield from self._find_new()
            self._index.counted += new
            self._index.standings, self._unsaved, self.waiting = Standings(), True, 0
            yield from self._save()

    def _find_new(self) -> Thinking[list[str]]:
        names = yield from listing(self._store, FINISHED)
        yield from self._load()
        present = {name for name in names if not name.startswith(self._theirs)}
        yield
        # Forgetting the files that have gone keeps the index no longer than the folder.
        index = self._index
        index.counted = list(filter(present.__contains__, index.counted))
        index.skipped = list(filter(present.__contains__, index.skipped))
        yield
        return sorted(present.difference(index.counted, index.skipped))

    def _load(self) -> Thinking[None]:
        with self._store.attempt():
            data = self._store.storage.read(self._name)
            if data != self._data:
                yield
                index = parse_or_keep_aside(
                    self._store, self._name, data, fame_index.VERSION, fame_index.read
                )
                self._index, self._data = index or Index(), data if index else None
                self._unsaved = False
        yield

    def _count(self, name: str) -> Thinking[None]:
        rules = self._game.rules
        yield
        try:
            if (data := self._store.storage.read(name)) is None:
                return
            match = yield from record.reading(data, {rules.name: rules})
        except RecordError as error:
            self._skip(name, fault_of(error))
        except StorageError as error:  # this may pass, so the next refresh tries again
            self._complain(name, str(error))
            return
        else:
            yield
            if match.over:
                self.standings.add(self._game, match, name)
                self._index.counted.append(name)
            else:
                self._skip(name, "its game does not end")
        self._unsaved = True

    def _skip(self, name: str, reason: str) -> None:
        self._index.skipped.append(name)
        self._complain(name, reason)

    def _complain(self, name: str, reason: str) -> None:
        # A file that was copied in may be another game's, and a folder full of damage is one alert.
        if self._shelf.number_of(name) and not self._complained:
            self._store.notices.append(KeptAside(name, reason, kept_as=name))
            self._complained = True

    def _save(self) -> Thinking[None]:
        if not self._unsaved:
            return
        yield
        text = fame_index.write(self._index)
        yield
        with self._store.attempt():
            # If another copy got there first, its index stands; the next refresh adds our games.
            if self._store.storage.read(self._name) == self._data:
                self._store.storage.write(self._name, text)
                self._data, self._unsaved = encode(text), False

    def _trim(self) -> Thinking[None]:
        if self._store.most_finished is None:
            return
        if not self._unsaved:  # a record goes only once its figures are safe
            yield from self._shelf.trim(self._index.counted)
        abandoned = yield from listing(self._store, ABANDONED)
        yield from Shelf(self._store, ABANDONED, self._game.rules.name).trim(abandoned)
