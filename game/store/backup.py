"""The games and the halls of fame as one file, to take to another browser or keep safe."""

import json
from collections.abc import Iterable
from typing import Any

from game.core import record
from game.core.game import Game, Thinking
from game.core.language import tr
from game.store.fame import Fame, fingerprint
from game.store.salvage import salvage
from game.store.saved_game import saved_names
from game.store.shelf import ABANDONED, FINISHED, SAVED, Shelf, listing
from game.store.standings import Index
from game.store.storage import encode
from game.store.store import ASIDE, Store

_VERSION = 1
_KIND = "dice-st backup"


class BackupError(ValueError):
    """The message is one sentence for the player."""


def pack(store: Store, games: Iterable[Game[Any]]) -> Thinking[str]:
    """Raises StorageError."""
    halls = {}
    for name, fame in _halls(store, games).items():
        yield from fame.refresh()
        halls[name] = {"version": 1} | fame.index.fields()
    records = {}
    for name, data in (yield from _records(store)).items():
        try:
            records[name] = record.decode(data)
        except record.RecordError:
            records[name] = data.decode(errors="replace")
    return (
        json.dumps({"kind": _KIND, "version": _VERSION, "fame": halls, "records": records}) + "\n"
    )


def unpack(store: Store, games: Iterable[Game[Any]], data: bytes) -> Thinking[int]:
    """Add what is not here yet, and return how many games that was. Nothing is replaced.

    Raises BackupError before any change. After a StorageError it can simply be run again.
    """
    by_name = {game.rules.name: game for game in games}
    records, theirs = _parse(data)
    halls, known, added = _halls(store, by_name.values()), set[str](), 0
    for fame in halls.values():
        yield from fame.refresh()
        known.update(fame.index.seen or ())
    here = list((yield from _records(store)).values())
    known.update(map(fingerprint, here))
    for name, text in records.items():
        yield
        content = encode(text)
        if fingerprint(content) in known or any(each.startswith(content) for each in here):
            continue
        added += yield from _file(store, by_name, name, text)
        known.add(fingerprint(content))
    for name in halls.keys() & theirs.keys():
        counted = [encode(records[each]) for each in theirs[name].counted if each in records]
        yield from halls[name].merge(theirs[name], set(map(fingerprint, counted)))
    return added


def _halls(store: Store, games: Iterable[Game[Any]]) -> dict[str, Fame]:
    by_name = {game.rules.name: game for game in games}
    return {name: Fame(store, game, by_name) for name, game in by_name.items()}


def _records(store: Store) -> Thinking[dict[str, bytes]]:
    records = {}
    for folder in (SAVED, FINISHED, ABANDONED):
        for name in sorted((yield from listing(store, folder))):
            yield
            if data := store.storage.read(name):
                records[name] = data
    return records


def _parse(data: bytes) -> tuple[dict[str, str], dict[str, Index]]:
    try:
        fields = json.loads(data)
        if fields["kind"] == _KIND and fields["version"] <= _VERSION:
            records = fields["records"]
            if all(isinstance(text, str) for text in records.values()):
                return records, {n: Index.of(hall) for n, hall in fields["fame"].items()}
        newer = fields["kind"] == _KIND and fields["version"] > _VERSION
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        newer = False
    if newer:
        raise BackupError(tr("A newer dice-st wrote this backup."))
    raise BackupError(tr("This file is no backup of dice-st, or it is cut short."))


def _file(store: Store, games: dict[str, Game[Any]], name: str, text: str) -> Thinking[bool]:
    """What a record holds decides where it goes. Its name in the backup is never a path here."""
    found = yield from salvage(encode(text), {each: game.rules for each, game in games.items()})
    if found.fault or not (match := found.match):
        store.storage.write(f"{ASIDE}/backup-{fingerprint(encode(text))}.txt", text)
        return False
    game = match.rules.name
    saved = next(saved_names(game))
    if name.startswith(f"{SAVED}/") and not match.over and store.write_if_free(saved, text):
        return True
    Shelf(store, FINISHED if match.over else ABANDONED, game).add(text)
    return True
