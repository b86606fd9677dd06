import json
from dataclasses import dataclass, field, replace

import pytest

from game.core.loader import Count
from game.store.documents import Document
from game.store.memory import MemoryStorage
from game.store.store import KeptAside, Store, Unsaved


@dataclass(frozen=True)
class Medals(Document):
    FILE = "medals.json"
    shown: bool = True
    won: dict[str, Count] = field(default_factory=dict)


def win(store, name):
    return store.change(Medals, lambda m: replace(m, won=m.won | {name: m.won.get(name, 0) + 1}))


@pytest.fixture
def storage():
    return MemoryStorage()


def test_only_what_changed_is_written_and_unknown_keys_stay(storage):
    storage.write("medals.json", '{"version": 1, "later": [1], "won": {"Cy": "gold"}}')
    assert win(Store(storage), "Ann") == Medals(won={"Ann": 1})
    stored = json.loads(storage.read("medals.json"))
    assert stored == {"version": 1, "later": [1], "won": {"Cy": "gold", "Ann": 1}}


def test_a_change_that_changes_nothing_writes_nothing(storage):
    Store(storage).update(Medals, shown=True)
    assert not storage.files


def test_two_windows_add_up(storage):
    one, other = Store(storage), Store(storage)
    for store in (one, other, one):
        win(store, "Ann")
    assert other.read(Medals).won == {"Ann": 3}


def test_what_a_full_disk_refused_is_added_to_what_is_stored_by_then(storage):
    one, other = Store(storage), Store(storage)
    storage.refusal = "the disk is full"
    win(one, "Ann")
    assert win(one, "Ann").won == {"Ann": 2}
    assert one.is_behind(Medals) and list(one.notices) == [Unsaved("the disk is full")]
    storage.refusal = None
    win(other, "Ann")
    one.catch_up()
    one.catch_up()
    assert other.read(Medals).won == {"Ann": 3} and not one.is_behind()


@pytest.mark.parametrize("text", ["", "[]", '{"won": {}}', '{"version": 2}', "[" * 100_000])
def test_a_damaged_or_newer_file_goes_aside_whole(storage, text):
    storage.write("medals.json", text)
    store = Store(storage)
    assert store.read(Medals) == Medals()
    assert storage.files == {"aside/medals-1.json": text.encode()}
    assert [type(notice) for notice in store.notices] == [KeptAside]


def test_a_backup_fills_in_what_is_missing_and_replaces_nothing():
    ours, theirs = {"shown": True, "won": {"Ann": 1}}, {"shown": False, "won": {"Ann": 5, "Cy": 2}}
    restored = Medals.restored(ours, theirs)
    assert Medals.of(restored) == Medals(True, {"Ann": 1, "Cy": 2})
    assert Medals.restored(restored, theirs) == restored
