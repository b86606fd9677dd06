"""A cartridge's hall of fame, derived from its finished records. Each is replayed only once."""

import re
import zlib
from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from game.core import record, seating
from game.core.game import Game, Thinking
from game.core.language import tr
from game.core.loader import LoadError
from game.core.match import Match
from game.core.record import RecordError
from game.core.rules import CUSTOM, Rules, variant_name
from game.store.documents import fields_in, text_of
from game.store.salvage import fault_of, salvage
from game.store.shelf import ABANDONED, FINISHED, Shelf, listing
from game.store.standings import Index, Standings, hall_of
from game.store.storage import StorageError, encode
from game.store.store import KeptAside, Store

GAMES_A_SAVE = 500
"""A long count saves as it goes, so that it need not start again."""

_UNUSUAL = re.compile(rb"(?i)rule\s|real-dice")
_ID = re.compile(rb"\n# id ([0-9a-f]{12})\b")


class Chore:
    """Sliced work that goes on from frame to frame."""

    def __init__(self) -> None:
        self._work: Thinking[None] | None = None

    @property
    def busy(self) -> bool:
        return self._work is not None

    def begin(self, work: Thinking[None]) -> None:
        """Drop whatever was under way, for this."""
        self._work = work

    def advance(self, slices: int = 1) -> None:
        if self._work and len(list(islice(self._work, slices))) < slices:
            self._work = None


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
        self._rulebooks = {game.rules.name: game.rules}
        self._name = _file_of(game.rules)
        self._shelf = Shelf(store, FINISHED, game.rules.name)
        self._theirs = tuple(f"{FINISHED}/{name}-" for name in known if name != game.rules.name)
        self.index = Index()
        self._data: bytes | None = None
        """What the file held when we last read or wrote it."""
        self._unsaved = False
        self._complained = False
        self._latest: tuple[str, Standings] | None = None
        """The record that was counted last, and its hall as it was before."""

    def places_of(self, match: Match[Any]) -> dict[int, int]:
        """The seats of a counted game, with the places that it gave them, from 1 and in order."""
        data, places = encode(record.write(match)), dict[int, int]()
        best = self.index.hall(hall_of(match)).best
        winners = [match.header.names[seat] for seat in match.state.winners]
        with self._store.attempt():
            for place, entry in enumerate(best, start=1):
                if (
                    entry.name in winners
                    and entry.record.startswith(f"{FINISHED}/")
                    and self._store.storage.read(entry.record) == data
                ):
                    places.setdefault(match.header.names.index(entry.name), place)
        return places

    def refresh(self) -> Thinking[None]:
        """Count the games that are new, then delete the records beyond the store's cap."""
        with self._store.attempt():
            yield from self.count()
            yield from self._trim()

    def count(self) -> Thinking[None]:
        """Raises StorageError if the records cannot be listed."""
        new = yield from self._find_new()
        if self.index.seen is None:
            yield from self._upgrade()
        for done, name in enumerate(new):
            self.waiting = len(new) - done
            yield from self._count(name)
            if (done + 1) % GAMES_A_SAVE == 0:
                yield from self._save()
        if not self.index.sorted_out:
            yield from self._sort_out()
        self.waiting = 0
        yield from self._save()

    def has_counted(self, id: str) -> bool:
        return any(mark.startswith(f"{id}-") for mark in self.index.seen or ())

    def clear(self) -> Thinking[None]:
        """Start again from nothing. The records stay, but are not counted again."""
        with self._store.attempt():
            new = yield from self._find_new()
            self.index = Index(counted=self.index.counted + new, skipped=self.index.skipped)
            self._unsaved, self.waiting, self._latest = True, 0, None
            yield from self._save()

    def rename(self, ended: Match[Any], seat: int, name: str) -> Thinking[None]:
        """Call a seat by another name, in the record too, if this game was the last one counted."""
        if not self._latest:
            return
        file, before = self._latest
        with self._store.attempt():
            found = yield from self._read_again(file)
            if not found or found[1] != encode(record.write(ended)):
                return
            seating.rename(match := found[0], seat, name)
            text = record.write(match)
            self._store.storage.write(file, text)
            vars(self.index.hall(hall_of(match))).update(vars(before))
            self.index.seen = (self.index.seen or [])[:-1]
            self._add(match, file, encode(text))
            yield from self._save()

    def secure(self) -> Thinking[None]:
        """Count and store every finished game, so that its record may go. Raises StorageError."""
        new = yield from self._find_new()
        yield from self.count()
        if self._unsaved or set(new).difference(self.index.counted, self.index.skipped):
            raise StorageError(self._store.refusal or tr("the hall of fame could not be stored"))

    def forget(self, name: str) -> Thinking[None]:
        """Take a person out of every hall of this cartridge."""
        yield from self.refresh()
        for standings in self.index.halls.values():
            standings.forget(name)
        self._unsaved, self._latest = True, None
        yield from self._save()

    def merge(
        self, theirs: Index, new: dict[str, str], coming: Container[str], twins: dict[str, str]
    ) -> Thinking[None]:
        """Take in a backup's hall, before its records. Raises StorageError.

        By the backup's names, these are the records that we lack, those of them that are about
        to be filed, and our names for the rest. Two halls with no game in common add up.
        Otherwise we count the games that we lack. If their figures have yet others, of which no
        record is left, those are what remains when the games in common are taken away.
        """
        yield from self.secure()
        index = self.index
        our_games, their_games = set(index.seen or ()), set(theirs.seen or ())
        same_games, counted_there = not our_games.isdisjoint(their_games), set(theirs.counted)
        links, expected = dict(twins), dict.fromkeys(index.expected)
        for name, text in new.items():
            yield
            mark = fingerprint(data := encode(text))
            if name in coming:
                links[name], expected[mark] = mark, None  # the mark stands in for its name
            comes_with_theirs = name in counted_there and not (same_games and mark in their_games)
            if mark not in our_games and not comes_with_theirs:
                match = yield from record.reading(data, self._rulebooks)
                self._add(match, links.get(name, ""), data)
                our_games.add(mark)
        common = None
        if same_games and their_games - our_games:
            common = yield from self._figures_of(their_games & our_games, new.values())
        for variant, standings in theirs.halls.items():
            standings.relink(lambda name: links.get(name, ""))
            if common:
                standings.take_away(common.hall(variant))
            index.hall(variant).merge(standings, same_games and not common)
        index.by_hand |= theirs.by_hand
        index.sorted_out &= theirs.sorted_out
        index.seen = [*(index.seen or ()), *(m for m in theirs.seen or () if m not in our_games)]
        index.expected, self._unsaved, self._latest = list(expected), True, None
        yield from self._save()
        if self._unsaved:
            raise StorageError(self._store.refusal or tr("the hall of fame could not be stored"))

    def _figures_of(self, marks: set[str], texts: Iterable[str]) -> Thinking[Index | None]:
        """Of those games alone, from our records and these. None if one has no record."""
        figures = Index()
        stored = (self._store.storage.read(name) or b"" for name in self.index.counted)
        for data in chain(stored, map(encode, texts)):
            yield
            if (mark := fingerprint(data)) in marks and (
                match := (yield from salvage(data, self._rulebooks)).match
            ):
                marks.remove(mark)
                figures.hall(hall_of(match)).add(self._game, match, "")
        return None if marks else figures

    def _find_new(self) -> Thinking[list[str]]:
        names = yield from listing(self._store, FINISHED)
        yield from self._load()
        present = {name for name in names if not name.startswith(self._theirs)}
        yield
        # Forgetting the files that have gone keeps the index no longer than the folder.
        index = self.index
        index.counted = list(filter(present.__contains__, index.counted))
        index.skipped = list(filter(present.__contains__, index.skipped))
        yield
        return sorted(present.difference(index.counted, index.skipped))

    def _load(self) -> Thinking[None]:
        with self._store.attempt():
            data = self._store.storage.read(self._name)
            if data != self._data:
                yield
                index = _index_in(self._store, self._name, data)
                self.index, self._data = index or Index(), data if index else None
                self._unsaved, self._latest = False, None
        yield

    def _upgrade(self) -> Thinking[None]:
        """Release 1.0 had another top ten. Ours is made from the records that are left."""
        old, again = self.index.standings, Standings()
        seen = [fingerprint(self._data or b"")]  # it stands for the games that have no record
        # Any that come before these were cleared.
        names = self.index.counted[-(old.games + old.unranked) :] if old.games else []
        for done, name in enumerate(names):
            self.waiting = len(names) - done
            if found := (yield from self._read_again(name)):
                again.add(self._game, found[0], name)
                seen.append(fingerprint(found[1]))
        # With every die accounted for, the new count stands: it has a name that sat twice once.
        whole = again.faces == old.faces
        self.index.standings = replace(again if whole else old, best=again.best, runs=again.runs)
        self.index.standings.unranked = old.unranked
        self.index.seen, self._unsaved = seen, True

    def _sort_out(self) -> Thinking[None]:
        """Go through the records of an earlier release, for real dice and for rules of one's own.

        The hall that all such rules shared goes, unless it has games of which no record is left.
        """
        index, old = self.index, Standings()
        halls: dict[str, Standings] = {}
        worth_it = CUSTOM in index.variants or any(hall.unranked for hall in index.halls.values())
        names, seen = index.counted[:] if worth_it else [], set(index.seen or ())
        for done, name in enumerate(names):
            self.waiting = len(names) - done
            yield
            data = self._store.storage.read(name) or b""
            if not (_UNUSUAL.search(data) and (mark := fingerprint(data)) in seen):
                continue
            if found := (yield from self._read_again(name)):
                index.note_if_by_hand(match := found[0], mark)
                if variant_name(match.rules) == CUSTOM and CUSTOM in index.variants:
                    halls.setdefault(hall_of(match), Standings()).add(self._game, match, name)
                    if not match.header.id:
                        old.add(self._game, match, name)
        for key, hall in halls.items():
            index.hall(key).merge(hall, same_games=True)
        if (shared := index.variants.get(CUSTOM)) and shared.faces == old.faces:
            del index.variants[CUSTOM]
        index.sorted_out, self._unsaved, self._latest = True, True, None

    def _read_again(self, name: str) -> Thinking[tuple[Match[Any], bytes] | None]:
        yield
        data = self._store.storage.read(name) or b""
        match = (yield from salvage(data, self._rulebooks)).match
        return (match, data) if match and match.over else None

    def _count(self, name: str) -> Thinking[None]:
        yield
        try:
            if (data := self._store.storage.read(name)) is None:
                return
            if self._is_in_the_figures(name, fingerprint(data)):
                self.index.counted.append(name)
                self._unsaved = True
                return
            match = yield from record.reading(data, self._rulebooks)
        except RecordError as error:
            self._skip(name, fault_of(error))
        except StorageError as error:  # this may pass, so the next refresh tries again
            self._complain(name, str(error))
            return
        else:
            yield
            if match.over:
                self._add(match, name, data)
                self.index.counted.append(name)
            else:
                self._skip(name, tr("its game does not end"))
        self._unsaved = True

    def _is_in_the_figures(self, name: str, mark: str) -> bool:
        """It came in with a backup's figures, or is a second copy of a game with an id."""
        if mark not in self.index.expected:
            return "-" in mark and mark in (self.index.seen or ())
        self.index.expected.remove(mark)
        for hall in self.index.halls.values():
            hall.relink(lambda old: name if old == mark else old)
        return True

    def _add(self, match: Match[Any], name: str, data: bytes) -> None:
        standings = self.index.hall(hall_of(match))
        self._latest = (name, standings.copy())
        standings.add(self._game, match, name)
        self.index.note_if_by_hand(match, fingerprint(data))
        if self.index.seen is not None:
            self.index.seen.append(fingerprint(data))
        self._unsaved = True

    def _skip(self, name: str, reason: str) -> None:
        self.index.skipped.append(name)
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
        text = text_of(self.index.fields())
        yield
        with self._store.attempt():
            # If another copy got there first, its index stands; the next refresh adds our games.
            if self._store.storage.read(self._name) == self._data:
                self._store.storage.write(self._name, text)
                self._data, self._unsaved = encode(text), False

    def _trim(self) -> Thinking[None]:
        if (most := self._store.most_finished) is None:
            return
        if not self._unsaved:  # a record goes only once its figures are safe
            yield from self._shelf.trim(self.index.counted, most)
        abandoned = yield from listing(self._store, ABANDONED)
        yield from Shelf(self._store, ABANDONED, self._game.rules.name).trim(abandoned, most)


def halls_of(store: Store, games: Iterable[Game[Any]]) -> dict[str, Fame]:
    by_name = {game.rules.name: game for game in games}
    return {name: Fame(store, game, by_name) for name, game in by_name.items()}


def uncount(store: Store, match: Match[Any], name: str) -> None:
    """This game's end was taken back, and it will be counted again. Raises StorageError.

    Only the end of a game that does not rank can be, and that has added to no list of ten.
    """
    file = _file_of(match.rules)
    data = store.storage.read(file)
    index = _index_in(store, file, data)
    if index and name in index.counted and (hall := index.hall(hall_of(match))).unranked:
        hall.unranked -= 1
        index.counted.remove(name)
        mark = fingerprint(store.storage.read(name) or b"")
        index.by_hand.pop(mark, None)
        index.seen = index.seen and [each for each in index.seen if each != mark]
        store.storage.write(file, text_of(index.fields()))


def fingerprint(data: bytes) -> str:
    """It tells a backup's games from ours, also after their records have been deleted.

    With an id it is that and the moves, since two copies of a game can be played to two ends.
    """
    if found := _ID.search(data):
        return f"{found[1].decode()}-{zlib.crc32(b''.join(data[found.end() :].split())):08x}"
    return f"{zlib.crc32(data):08x}{len(data):x}"


def _index_in(store: Store, name: str, data: bytes | None) -> Index | None:
    try:
        return None if data is None else Index.of(fields_in(data))
    except LoadError as error:
        store.keep_aside(name, str(error))
        return None


def _file_of(rules: Rules[Any]) -> str:
    return f"fame/{rules.name}.json"
