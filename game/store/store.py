"""A storage that never stops play: its faults become notices, and its documents catch up."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from itertools import count
from typing import Any, NamedTuple, TypeVar

from game.core.loader import LoadError
from game.store.documents import Document, Fields, fields_in, text_of
from game.store.storage import Storage, StorageError, encode

ASIDE = "aside"

D = TypeVar("D", bound=Document)
_Edit = Callable[[Fields], Fields]


class Unsaved(NamedTuple):
    """The storage refuses, and play goes on without it."""

    cause: str


class KeptAside(NamedTuple):
    """A file could not be read to its end."""

    name: str
    reason: str
    kept_as: str
    """Its own name still, if it could not be moved."""


class SavedElsewhere(NamedTuple):
    """Another copy of the program is using this game's file, so the game has a new one."""

    name: str


Notice = Unsaved | KeptAside | SavedElsewhere
"""What went wrong with stored files, for the shell to tell the player."""


class _File:
    """What we know of a document's file. It is parsed only when it has changed."""

    def __init__(self) -> None:
        self.waiting: list[_Edit] = []
        """The changes that the storage has refused so far."""
        self.holds(None, {})

    def holds(self, data: bytes | None, stored: Fields) -> None:
        self.data, self.stored = data, stored
        self.fields = reduce(lambda fields, edit: edit(fields), self.waiting, stored)
        """With the changes that wait."""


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
        self._files: dict[str, _File] = defaultdict(_File)
        self._followers: list[Callable[[], None]] = []

    def read(self, kind: type[D]) -> D:
        """As it is now, whichever window wrote it, with our changes that wait. Never raises."""
        return kind.of(self._fields(kind))

    def change(self, kind: type[D], change: Callable[[D], D]) -> D:
        """Read, change, write. Never raises.

        If the storage refuses, `change` is called again later, on whatever is stored by then.
        So it must depend on nothing but its argument and on values that stay as they are.
        """
        return kind.of(self.edit(kind, lambda fields: kind.changed(fields, change)))

    def update(self, kind: type[D], /, **values: Any) -> D:
        """Set whole fields. To add to what is there, use `change`."""
        return self.change(kind, lambda document: replace(document, **values))

    def edit(self, kind: type[Document], edit: _Edit) -> Fields:
        """As `change`, but on the file's own keys."""
        known = self._files[kind.FILE]
        known.waiting.append(edit)
        known.fields = edit(known.fields)
        self._write(kind.FILE)
        return known.fields

    def follow(self, kind: type[D], take: Callable[[D], object]) -> None:
        """Call this now, and at each `catch_up` that finds the file changed."""
        last: Fields | None = None

        def look() -> None:
            nonlocal last
            if (fields := self._fields(kind)) != last:
                last = fields
                take(kind.of(fields))

        self._followers.append(look)
        look()

    def is_behind(self, kind: type[Document] | None = None) -> bool:
        """Whether a change to this document, or to any, is not stored yet."""
        return any(self._files[name].waiting for name in ([kind.FILE] if kind else self._files))

    def catch_up(self) -> None:
        """Write what the storage has refused, and take in what another window has written."""
        for name in [name for name, known in self._files.items() if known.waiting]:
            self._write(name)
        for look in self._followers:
            look()

    def stored(self, name: str) -> Fields:
        """A JSON file's keys, with our changes that wait. Raises StorageError.

        There are none if it is missing, or had to go aside.
        """
        known = self._files[name]
        if (data := self.storage.read(name)) != known.data:
            try:
                known.holds(data, {} if data is None else fields_in(data))
            except LoadError as error:
                self.keep_aside(name, str(error))
                known.holds(None, {})
        return known.fields

    def _fields(self, kind: type[Document]) -> Fields:
        with self.attempt():
            self.stored(kind.FILE)
        return self._files[kind.FILE].fields

    def _write(self, name: str) -> None:
        with self.attempt(), self.claimed(name) as ours:
            if not ours:  # another copy is between its read and its write
                return
            fields, known = self.stored(name), self._files[name]
            data = known.data
            if fields != known.stored:
                self.storage.write(name, text := text_of(fields))
                data = encode(text)
            known.waiting.clear()
            known.holds(data, fields)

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

    @contextmanager
    def claimed(self, name: str) -> Iterator[bool]:
        """Whether the name is ours for this block. It is not while another copy has it."""
        ours = self.storage.claim(name)
        try:
            yield ours
        finally:
            if ours:
                self.storage.release(name)

    def claim_if_free(self, name: str) -> bool:
        """Claim a name that no file and no other copy has. Raises StorageError."""
        with self.claimed(name) as ours:
            return ours and self.storage.read(name) is None and self.storage.claim(name)

    def write_if_free(self, name: str, text: str) -> bool:
        """Raises StorageError."""
        with self.claimed(name) as ours:
            if free := ours and self.storage.read(name) is None:
                self.storage.write(name, text)
        return free

    def discard(self, name: str) -> bool:
        """Delete a file, unless another copy has claimed it. Raises StorageError."""
        with self.claimed(name) as ours:
            if ours:
                self.storage.delete(name)
        return ours
