"""A storage that never stops play: its faults become notices."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from game.core.loader import LoadError
from game.store.documents import Document, Fields, fields_in, text_of
from game.store.notices import KeptAside, Notice, Unsaved
from game.store.storage import Storage, StorageError, encode

ASIDE = "aside"

D = TypeVar("D", bound=Document)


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
        self._seen: dict[str, tuple[bytes | None, Fields]] = {}
        """Each document's file as it was last read, so that it is parsed only when it changes."""
        self._waiting: dict[str, tuple[int, list[Callable[[Fields], Fields]]]] = {}
        """Each file's version, and the changes to it that the storage has refused so far."""

    def read(self, kind: type[D], file: str = "") -> D:
        """As it is now, whichever window wrote it, with our changes that wait. Never raises."""
        name = file or kind.FILE
        with self.attempt():
            self.stored(name, kind.VERSION)
        return kind.of(self._with_changes(name))

    def change(self, kind: type[D], change: Callable[[D], D], file: str = "") -> D:
        """Read, change, write. Never raises.

        If the storage refuses, `change` is called again later, on whatever is stored by then.
        So it must depend on nothing but its argument and on values that stay as they are.
        """
        self.edit(kind, lambda fields: kind.changed(fields, change), file)
        return kind.of(self._with_changes(file or kind.FILE))

    def update(self, kind: type[D], /, **values: Any) -> D:
        """Set whole fields. To add to what is there, use `change`."""
        return self.change(kind, lambda document: replace(document, **values))

    def edit(self, kind: type[Document], edit: Callable[[Fields], Fields], file: str = "") -> None:
        """As `change`, but on the file's own keys."""
        name = file or kind.FILE
        self._waiting.setdefault(name, (kind.VERSION, []))[1].append(edit)
        self._write(name)

    def is_behind(self, kind: type[Document] | None = None) -> bool:
        """Whether a change to this document, or to any, is not stored yet."""
        return kind.FILE in self._waiting if kind else bool(self._waiting)

    def catch_up(self) -> None:
        """The one retry, for every document."""
        for name in list(self._waiting):
            self._write(name)

    def stored(self, name: str, version: int) -> Fields:
        """A JSON file's keys; none if it is missing, or had to go aside. Raises StorageError."""
        data = self.storage.read(name)
        if name not in self._seen or data != self._seen[name][0]:
            try:
                self._seen[name] = data, {} if data is None else fields_in(data, version)
            except LoadError as error:
                self.keep_aside(name, str(error))
                self._seen[name] = None, {}
        return self._seen[name][1]

    def _with_changes(self, name: str) -> Fields:
        fields = self._seen.get(name, (None, {}))[1]
        for edit in self._waiting.get(name, (0, []))[1]:
            fields = edit(fields)
        return fields

    def _write(self, name: str) -> None:
        version = self._waiting[name][0]
        with self.attempt():
            if self.stored(name, version) != (fields := self._with_changes(name)):
                self.storage.write(name, text := text_of(fields, version))
                self._seen[name] = encode(text), fields
            del self._waiting[name]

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
