"""The stored games as files: listing them, what each is at a glance, and deleting one."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.core import record
from game.core.game import Game, Thinking
from game.core.header import Header
from game.core.language import tr
from game.core.loader import LoadError
from game.core.record import RecordError, Rulebooks
from game.store.documents import Document, fields_in, text_of
from game.store.shelf import ABANDONED, FINISHED, NAMES_A_SLICE, SAVED, listing
from game.store.storage import StorageError
from game.store.store import ASIDE, Store

_FILES_A_SLICE = 5
_WORTH_KEEPING = 100
"""Fewer files than this are read again sooner than the list is written."""


@dataclass(frozen=True)
class Listed(Document):
    """It saves reading every record again. If it is lost or cannot be written, nobody is told."""

    FILE, LOCAL = "catalogue.json", True
    files: dict[str, str] = field(default_factory=dict)
    """Each record's size and date, with a space between."""


class Entry(NamedTuple):
    name: str
    """The whole path, such as games/5000-00042.txt."""
    size: int
    day: str = ""
    """As 1988-06-15, if the record says."""

    @property
    def folder(self) -> str:
        return self.name.rpartition("/")[0]


def entries(store: Store, rulebooks: Rulebooks) -> Thinking[list[Entry]]:
    """Every record, in no order. Raises StorageError."""
    listed, found, read = (yield from _listed(store)), [], 0
    for folder in (SAVED, ABANDONED, FINISHED, ASIDE):
        for name in (yield from listing(store, folder)):
            size, _, day = listed.get(name, "").partition(" ")
            if folder != SAVED and size.isdecimal() and len(size) < 10:
                found.append(Entry(name, int(size), day))
            elif glanced := glance(store, rulebooks, name):
                found.append(glanced[0])
                read += 1
                if read % _FILES_A_SLICE == 0:
                    yield
            if len(found) % NAMES_A_SLICE == 0:
                yield
    if read >= _WORTH_KEEPING:
        yield
        files = {name: f"{size} {day}" for name, size, day in found}
        yield
        with suppress(StorageError):
            store.storage.write(Listed.FILE, text_of({"files": files}))
    return found


def glance(store: Store, rulebooks: Rulebooks, name: str) -> tuple[Entry, Header | None] | None:
    """No move is checked. None for a file that has gone, or that the storage will not hand over."""
    try:
        if (data := store.storage.read(name)) is None:
            return None
        header = record.outline(data, rulebooks).header
    except StorageError:
        return None
    except RecordError:
        return Entry(name, len(data or b"")), None
    return Entry(name, len(data), str(header.date or "")), header


def delete(store: Store, games: Iterable[Game[Any]], name: str) -> Thinking[None]:
    """A finished game goes only once the hall of fame has its figures. Raises StorageError."""
    from game.store.fame import halls_of

    for hall in halls_of(store, games).values() if name.startswith(f"{FINISHED}/") else ():
        yield from hall.secure()
    if not store.discard(name):
        raise StorageError(tr("another copy of dice-st is playing this game"))


def _listed(store: Store) -> Thinking[dict[str, str]]:
    try:
        fields = fields_in(store.storage.read(Listed.FILE) or b"")
    except (StorageError, LoadError):
        return {}
    yield
    return Listed.of(fields).files
