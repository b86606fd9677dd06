"""Finding one particular game again, wherever another copy of the program has moved it."""

import re
import zlib
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from game.core.game import think
from game.core.match import Match
from game.core.record import Rulebooks
from game.core.rules import Rules
from game.store.salvage import salvage
from game.store.saved_game import SavedGame, saved_names
from game.store.shelf import ABANDONED, FINISHED, SAVED, Shelf
from game.store.store import Store

_BOOKMARK = re.compile(r"\w+/(.+?)(?:-\d+)?\.txt(?:#(\d{1,9})-(\d{1,10})(?:-(\w+))?)?")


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
