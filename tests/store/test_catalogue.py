import datetime
from dataclasses import replace

import pytest

from game.core.game import think
from game.store import catalogue
from game.store.catalogue import Entry
from game.store.fame import Fame
from game.store.storage import StorageError
from tests.store.games import ANN_AND_ZOE, CHIGG, FIVE, RULEBOOKS, data_of, played

DAY, NAME = datetime.date(1988, 6, 15), "games/chigg-00042.txt"
FINISHED = data_of(played(CHIGG, header=replace(ANN_AND_ZOE, date=DAY)))


def test_every_game_is_listed_with_its_size_players_and_date(store, storage):
    saved = "Game 5000\nplayers Ann, Zoë\n".encode()
    storage.files = {NAME: FINISHED, "saved/5000.txt": saved, "abandoned/a.txt": b"\xff"}
    found = think(catalogue.entries(store, RULEBOOKS))
    assert found == [
        Entry("saved/5000.txt", len(saved), "5000", ("Ann", "Zoë")),
        Entry("abandoned/a.txt", 1),
        Entry(NAME, len(FINISHED), "chigg", ("Ann", "Zoë"), DAY),
    ]
    assert [(each.folder, each.number) for each in found[::2]] == [("saved", 0), ("games", 42)]


def test_a_deleted_game_stays_famous_even_if_it_had_not_been_counted(store, storage):
    storage.files[NAME] = FINISHED
    think(catalogue.delete(store, (FIVE, CHIGG), NAME))
    think((fame := Fame(store, CHIGG)).refresh())
    assert (NAME in storage.files, fame.standings.games) == (False, 1)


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
