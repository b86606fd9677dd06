"""All that a person has earned or chosen as one file, and how it is merged back in.

Restoring loses nothing that is here, and can be broken off and done again at any point.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import dropwhile
from typing import Any, NamedTuple

from game.core import record
from game.core.game import Game, Thinking
from game.core.header import Header
from game.core.language import tr, tr_count
from game.core.loader import DEEPEST, LoadError, dump, load, parse
from game.core.notation import words_of
from game.store.catalogue import Listed
from game.store.documents import VERSION, Document, Fields
from game.store.fame import Fame, fingerprint, halls_of
from game.store.salvage import salvage
from game.store.saved_game import saved_names
from game.store.shelf import ABANDONED, FINISHED, SAVED, Shelf, listing
from game.store.standings import Index
from game.store.storage import StorageError, encode
from game.store.store import ASIDE, Store

MOST_BYTES = 200_000_000
"""A game takes about 1,200."""
_KIND, _BACKUP_VERSION = "dice-st backup", 2
_TELLING_MOVES = 8
"""Two games of one day do not begin with so many equal moves by chance."""

Games = Iterable[Game[Any]]
Documents = Iterable[type[Document]]


class BackupError(ValueError):
    """The message is one sentence for the player."""


@dataclass(frozen=True)
class Backup:
    kind: str
    version: int
    records: dict[str, str]
    """By path."""
    fame: dict[str, Fields]
    """Each cartridge's file in fame/."""
    documents: dict[str, Fields] = field(default_factory=dict)
    """By file. Version 1 has none."""


class Restored(NamedTuple):
    games: int
    """Those that were new here, or further on."""
    more: bool
    """Something else was new: a figure, a result or a choice."""

    @property
    def sentence(self) -> str:
        if self.games:
            return tr_count(
                "The backup is restored, with {n} game. Nothing that was here is lost.",
                "The backup is restored, with {n} games. Nothing that was here is lost.",
                self.games,
            )
        if self.more:
            return tr("The backup is restored. Nothing that was here is lost.")
        return tr("All that this backup holds is here already.")


def pack(
    store: Store, games: Games, documents: Documents, unsaved: Iterable[str] = ()
) -> Thinking[str]:
    """It includes what a full disk has refused, such as these records. Raises StorageError."""
    halls, kept = {}, {}
    for name, hall in halls_of(store, games).items():
        yield from hall.count()
        halls[name] = {"version": VERSION} | hall.index.fields()
    for kind in documents:
        if fields := store.stored(kind.FILE):
            kept[kind.FILE] = {"version": VERSION} | fields
    records = yield from _records(store)
    records |= {f"{SAVED}/unsaved-{number}.txt": text for number, text in enumerate(unsaved)}
    fields = dump(Backup(_KIND, _BACKUP_VERSION, records, halls, kept))
    return json.dumps(fields | {"check": _checksum(fields)}) + "\n"


def read(data: bytes) -> Backup:
    """Raises BackupError."""
    no_backup = BackupError(tr("This file is no backup of dice-st, or it is cut short."))
    if len(data) > MOST_BYTES:
        raise BackupError(tr("A backup has at most 200 MB, and this file is larger."))
    try:
        fields = load(Fields, parse(data, DEEPEST + 2))  # a document lies two levels down
    except LoadError:
        raise no_backup from None
    if fields.get("kind") != _KIND:
        raise no_backup
    try:
        _require_version(fields, _BACKUP_VERSION)
        if fields["version"] > 1 and fields.pop("check", None) != _checksum(fields):
            raise LoadError("its checksum is wrong")
        backup = load(Backup, fields)
        for file in (*backup.fame.values(), *backup.documents.values()):
            _require_version(file, VERSION)
            del file["version"]
        for hall in backup.fame.values():
            Index.of(hall)
    except LoadError:
        raise BackupError(tr("This backup is damaged.")) from None
    return backup


def restore(store: Store, games: Games, documents: Documents, backup: Backup) -> Thinking[Restored]:
    """After a StorageError it can simply be run again."""
    kinds = [kind for kind in documents if kind.FILE in backup.documents]
    halls = halls_of(store, games := list(games))
    for hall in halls.values():
        yield from hall.secure()

    def earned() -> list[Fields]:
        figures = [hall.index.fields() for hall in halls.values()]
        return figures + [store.stored(kind.FILE) for kind in kinds]

    before = earned()
    for kind in kinds:
        store.edit(kind, partial(kind.restored, theirs=backup.documents[kind.FILE]))
        if store.is_behind(kind):
            raise StorageError(store.refusal or tr("another copy of dice-st is writing"))
    added = 0
    arrivals = _Arrivals(store, {game.rules.name: game.rules for game in games})
    yield from arrivals.sort(backup.records)
    for name, hall in halls.items():
        their_hall = Index.of(backup.fame[name]) if name in backup.fame else Index()
        added += yield from arrivals.take_in(name, hall, their_hall)
    if added:  # perhaps under the number of a game that was deleted
        store.storage.delete(Listed.FILE)
    return Restored(added, earned() != before)


class _Telling(NamedTuple):
    """One record of a game. Another of the same game may have more moves, or another header."""

    name: str
    text: str
    game: str
    header: Header
    moves: str

    @property
    def identity(self) -> object:
        """A record without an id is known by its day, and then by its moves."""
        return self.game, self.header.id or (self.header.date, len(self.header.seats))

    @property
    def shelf(self) -> str:
        return self.name.partition("/")[0]

    def is_within(self, other: "_Telling") -> bool:
        """Whether the other, which has the same identity, tells all that this one does."""
        if not other.moves.startswith(self.moves):
            return False
        played_on = other.moves != self.moves and self.moves.count("\n") >= _TELLING_MOVES
        return bool(self.header.id) or played_on or self.header.names == other.header.names


class _Arrivals:
    """A backup's records. What one holds decides where it goes; its name is never a path here."""

    def __init__(self, store: Store, rulebooks: record.Rulebooks) -> None:
        self._store, self._rulebooks = store, rulebooks
        self._here: dict[object, list[_Telling]] = defaultdict(list)
        self._twins: dict[str, str] = {}
        """Our name for each of theirs that is here already."""
        self._finished: list[_Telling] = []
        self._unfinished: list[_Telling] = []

    def sort(self, records: dict[str, str]) -> Thinking[None]:
        """Find out which are new here."""
        names = {}
        for name, text in (yield from _records(self._store)).items():
            yield
            names[text] = name
            if ours := self._telling(name, text):
                self._here[ours.identity].append(ours)
        for name, text in records.items():
            yield
            theirs = self._telling(name, text)
            twin = names.get(text) or (self._twin_of(theirs) if theirs else "")
            if twin or text in names:
                self._twins[name] = twin
                continue
            found = yield from salvage(encode(text), self._rulebooks)
            names[text] = ""
            if theirs and found.match and not found.fault:
                (self._finished if found.match.over else self._unfinished).append(theirs)
            else:
                self._store.storage.write(f"{ASIDE}/backup-{fingerprint(encode(text))}.txt", text)

    def take_in(self, game: str, hall: Fame, their_hall: Index) -> Thinking[int]:
        """The figures go first, so that no record is counted on top of them."""
        finished = [each for each in self._finished if each.game == game]
        kept = self._with_room(finished, FINISHED)
        texts = {each.name: each.text for each in finished}
        yield from hall.merge(their_hall, texts, {each.name for each in kept}, self._twins)
        for theirs in kept:
            yield
            self._shelve(theirs, FINISHED)
        yield from hall.secure()
        for theirs in finished:
            for ours in self._earlier_than(theirs):
                self._store.discard(ours.name)
        unfinished = [each for each in self._unfinished if each.game == game]
        longest_first = sorted(unfinished, key=lambda each: -len(each.moves))
        added = len(kept)
        for theirs in sorted(longest_first, key=lambda each: each.shelf != SAVED):
            yield
            has_ended = theirs.header.id and hall.has_counted(theirs.header.id)
            added += not (has_ended or self._twin_of(theirs)) and self._go_on_with(theirs)
        return added

    def _go_on_with(self, theirs: _Telling) -> bool:
        """It takes the place of an earlier state of itself, and never that of another game."""
        store = self._store
        for ours in self._earlier_than(theirs):
            with store.claimed(ours.name) as free:
                if free:
                    store.storage.write(ours.name, theirs.text)
                    self._here[ours.identity].remove(ours)
                    return self._note(theirs, ours.name)
        usual = next(saved_names(theirs.game))
        if theirs.shelf == SAVED and store.write_if_free(usual, theirs.text):
            return self._note(theirs, usual)
        return bool(self._with_room([theirs], ABANDONED)) and self._shelve(theirs, ABANDONED)

    def _shelve(self, theirs: _Telling, folder: str) -> bool:
        shelf = Shelf(self._store, folder, theirs.game)
        return self._note(theirs, shelf.add(theirs.text, shelf.number_of(theirs.name)))

    def _note(self, theirs: _Telling, name: str) -> bool:
        self._here[theirs.identity].append(theirs._replace(name=name))
        return True

    def _with_room(self, arrivals: list[_Telling], folder: str) -> list[_Telling]:
        """Where only so many records are kept, their newest get the room that ours leave."""
        if not arrivals or (most := self._store.most_finished) is None:
            return arrivals
        place = (arrivals[0].game, folder)
        here = sum(
            (ours.game, ours.shelf) == place for each in self._here.values() for ours in each
        )
        return arrivals[max(len(arrivals) - max(most - here, 0), 0) :]

    def _twin_of(self, theirs: _Telling) -> str:
        alike = self._here[theirs.identity]
        return next((ours.name for ours in alike if theirs.is_within(ours)), "")

    def _earlier_than(self, theirs: _Telling) -> list[_Telling]:
        alike = self._here[theirs.identity]
        return [ours for ours in alike if ours.shelf != FINISHED and ours.is_within(theirs)]

    def _telling(self, name: str, text: str) -> _Telling | None:
        try:
            rules, header, rest = record.outline(encode(text), self._rulebooks)
        except record.RecordError:
            return None
        # A latecomer's line is put in before the first move.
        moves = dropwhile(lambda words: words[0] == "leave", filter(None, map(words_of, rest)))
        return _Telling(name, text, rules.name, header, "".join(f"{' '.join(m)}\n" for m in moves))


def _records(store: Store) -> Thinking[dict[str, str]]:
    records = {}
    for folder in (SAVED, FINISHED, ABANDONED):
        for name in sorted((yield from listing(store, folder))):
            yield
            if (data := store.storage.read(name)) and len(data) <= record.MOST_BYTES:
                records[name] = data.decode("utf-8-sig", "replace")
    return records


def _require_version(fields: Fields, newest: int) -> None:
    """Raises LoadError if it has none."""
    if load(int, fields.get("version")) > newest:
        raise BackupError(tr("A newer dice-st wrote this backup."))


def _checksum(fields: Fields) -> int:
    return zlib.crc32(json.dumps(fields, sort_keys=True, separators=(",", ":")).encode())
