import datetime
from dataclasses import replace

import pytest

from game.core.game import think
from game.store import catalogue
from game.store.catalogue import Entry
from game.store.fame import Fame
from game.store.storage import StorageError
from game.store.store import Store
from tests.store.games import ANN_AND_ZOE, CHIGG, FIVE, RULEBOOKS, data_of, played

DAY, NAME = datetime.date(1988, 6, 15), "games/chigg-00042.txt"
FINISHED = data_of(played(CHIGG, header=replace(ANN_AND_ZOE, date=DAY)))


def listed(store):
    return sorted(think(catalogue.entries(store, RULEBOOKS)))


def test_every_game_is_listed_with_its_size_and_date(store, storage):
    storage.files = {NAME: FINISHED, "abandoned/a.txt": b"\xff", "aside/options-1.json": b""}
    assert listed(store) == [Entry("abandoned/a.txt", 1), Entry(NAME, len(FINISHED), "1988-06-15")]


def test_a_header_is_read_as_people_type_it(store, storage):
    storage.write(NAME, "Friday\nGame 5000\nplayers Ann, Ben\nroll 1 2 3 4 6")
    assert catalogue.glance(store, RULEBOOKS, NAME)[1].names == ["Ann", "Ben"]


def test_of_many_records_only_the_new_and_those_in_progress_are_read_again(store, storage):
    storage.files = {f"games/chigg-{number:05}.txt": FINISHED for number in range(1, 150)}
    storage.files["saved/chigg.txt"] = FINISHED[:60]
    listed(store)
    del storage.files["games/chigg-00001.txt"]
    storage.files |= {"games/new.txt": FINISHED, "saved/chigg.txt": FINISHED[:70]}
    read, storage.read = [], lambda name: read.append(name) or storage.files.get(name)
    found = listed(Store(storage))
    assert read == ["catalogue.json", "saved/chigg.txt", "games/new.txt"]
    storage.files["catalogue.json"], storage.refusal = b"{", "the disk is full"
    assert (listed(store), *store.notices) == (found,)


def test_a_deleted_game_stays_famous_even_if_it_had_not_been_counted(store, storage):
    storage.files[NAME] = FINISHED
    think(catalogue.delete(store, (FIVE, CHIGG), NAME))
    think((fame := Fame(store, CHIGG)).refresh())
    assert (NAME in storage.files, fame.index.standings.games) == (False, 1)


def test_a_game_stays_while_its_figures_cannot_be_stored(store, storage):
    def refuse(name, text):
        raise StorageError("the disk is full")

    storage.files[NAME], storage.write = FINISHED, refuse
    with pytest.raises(StorageError, match="the disk is full"):
        think(catalogue.delete(store, (FIVE, CHIGG), NAME))
    assert NAME in storage.files


def test_a_game_stays_while_another_copy_plays_it(store, storage):
    storage.files["saved/5000.txt"], storage.claim = b"game 5000", lambda name: False
    with pytest.raises(StorageError, match="another copy"):
        think(catalogue.delete(store, (FIVE, CHIGG), "saved/5000.txt"))
    assert storage.files
