"""The stored games as files: what each is at a glance, and deleting one."""

import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from game.core import record
from game.core.game import Game, Thinking
from game.core.header import printable
from game.core.language import tr
from game.core.record import RecordError, Rulebooks
from game.store.shelf import ABANDONED, FINISHED, SAVED, listing
from game.store.storage import StorageError
from game.store.store import Store

_FILES_A_SLICE = 10
_NUMBER = re.compile(r"-(\d{1,9})\.txt\Z")


@dataclass(frozen=True)
class Entry:
    """Read from the header alone, without checking any move."""

    name: str
    """The whole path, such as games/5000-00042.txt."""
    size: int
    game: str = ""
    players: tuple[str, ...] = ()
    date: datetime.date | None = None

    @property
    def folder(self) -> str:
        return self.name.partition("/")[0]

    @property
    def number(self) -> int:
        """Its place on its shelf; 0 for a file without one."""
        return int(found[1]) if (found := _NUMBER.search(self.name)) else 0


def glance(store: Store, rulebooks: Rulebooks, name: str) -> Entry | None:
    """None for a file that has gone, or that the storage will not hand over."""
    try:
        if (data := store.storage.read(name)) is None:
            return None
    except StorageError:
        return None
    try:
        rules, header, _ = record.outline(data, rulebooks)
    except RecordError:
        return Entry(name, len(data))
    return Entry(name, len(data), rules.name, tuple(map(printable, header.names)), header.date)


def entries(store: Store, rulebooks: Rulebooks) -> Thinking[list[Entry]]:
    """Saved, abandoned and finished games, the newest of each first. Raises StorageError."""
    found = []
    for folder in (SAVED, ABANDONED, FINISHED):
        names = yield from listing(store, folder)
        for count, name in enumerate(sorted(names, reverse=True), start=1):
            if entry := glance(store, rulebooks, name):
                found.append(entry)
            if count % _FILES_A_SLICE == 0:
                yield
    return found


def delete(store: Store, games: Iterable[Game[Any]], name: str) -> Thinking[None]:
    """A finished game goes only once the hall of fame has its figures. Raises StorageError."""
    from game.store.fame import Fame

    by_name = {game.rules.name: game for game in games}
    for game in by_name.values() if name.startswith(f"{FINISHED}/") else ():
        yield from Fame(store, game, by_name).secure()
    if not store.storage.claim(name):
        raise StorageError(tr("another copy of dice-st is playing this game"))
    try:
        store.storage.delete(name)
    finally:
        store.storage.release(name)
