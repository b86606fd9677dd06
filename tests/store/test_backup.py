import json
import random
from itertools import islice

import pytest

from game.core.game import think
from game.store.backup import BackupError, pack, unpack
from game.store.fame import Fame
from game.store.memory import MemoryStorage
from game.store.storage import StorageError
from game.store.store import Store
from tests.store.games import CHIGG, FIVE, data_of, mutated, played

GAMES = (FIVE, CHIGG)


def folder(seeds, cap=None):
    """A store in which these games of Chigg were played and counted."""
    store = Store(MemoryStorage(), most_finished=cap)
    for number, seed in enumerate(seeds, start=1):
        store.storage.files[f"games/chigg-{number:05}.txt"] = data_of(played(CHIGG, seed=seed))
    hall(store)
    return store


def hall(store):
    fame = Fame(store, CHIGG)
    think(fame.refresh())
    return fame.standings


def backup(store):
    return think(pack(store, GAMES)).encode()


def restore(store, data):
    return think(unpack(store, GAMES, data))


def records(store):
    return {name: data for name, data in store.storage.files.items() if name.endswith(".txt")}


def test_an_empty_folder_gets_every_game_and_figure_and_a_second_time_nothing():
    old, new = folder([1, 2, 3]), folder([])
    old.storage.files["saved/5000.txt"] = data_of(played(moves=7))
    old.storage.files["abandoned/5000-00001.txt"] = data_of(played(moves=9, seed=2))
    assert (restore(new, backup(old)), restore(new, backup(old))) == (5, 0)
    assert (records(new), hall(new), hall(new).best) == (records(old), hall(old), hall(old).best)


@pytest.mark.parametrize("cap", [None, 1])
def test_two_folders_add_up_also_where_only_the_figures_are_left(cap):
    ours, data = folder([1, 2], cap), backup(folder([3, 4, 5], cap))
    for _ in range(2):
        restore(ours, data)
        assert hall(ours).players == hall(folder([1, 2, 3, 4, 5])).players
        assert hall(ours).games == 5


def test_a_game_that_both_have_counts_once():
    ours = folder([1, 2, 3])
    assert restore(ours, backup(folder([1, 2, 4, 5]))) == 2
    assert hall(ours).players == hall(folder([1, 2, 3, 4, 5])).players


def test_an_old_backup_neither_displaces_a_game_in_progress_nor_doubles_it():
    ours, theirs = folder([]), folder([])
    ours.storage.files["saved/5000.txt"] = longer = data_of(played(moves=9))
    theirs.storage.files["saved/5000.txt"] = data_of(played(moves=4))
    theirs.storage.files["saved/5000-2.txt"] = other = data_of(played(moves=4, seed=2))
    restore(ours, backup(theirs))
    assert records(ours) == {"saved/5000.txt": longer, "abandoned/5000-00001.txt": other}


def test_a_restore_that_was_cut_off_at_any_point_can_be_run_again():
    data, whole = backup(folder([3, 4])), hall(folder([1, 3, 4]))
    for slices in range(len(list(unpack(folder([1]), GAMES, data)))):
        ours = folder([1])
        list(islice(unpack(ours, GAMES, data), slices))
        restore(ours, data)
        assert (hall(ours).players, len(records(ours))) == (whole.players, 3)


def test_a_full_disk_is_named():
    ours = folder([])
    ours.storage.refusal = "the disk is full"
    with pytest.raises(StorageError, match="the disk is full"):
        restore(ours, backup(folder([1])))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        *((data, "no backup") for data in (b"", b"[]", b"\xff", b'{"kind": "dice-st backup"')),
        (b'{"kind": "dice-st backup", "version": 2}', "A newer"),
    ],
)
def test_another_file_is_refused_and_changes_nothing(store, storage, data, message):
    with pytest.raises(BackupError, match=message):
        restore(store, data)
    assert not storage.files


def test_what_a_record_holds_decides_where_it_goes(store):
    fields = json.loads(backup(folder([])))
    fields["records"] = {"options.json": data_of(played()).decode(), "games/a.txt": "no game"}
    restore(store, json.dumps(fields).encode())
    assert {name.partition("-")[0] for name in records(store)} == {"games/5000", "aside/backup"}


def test_a_damaged_backup_is_refused_or_leaves_our_games_alone():
    data, chooser = backup(folder([2])), random.Random(1)
    for _ in range(150):
        before = records(ours := folder([1]))
        try:
            restore(ours, mutated(data, chooser))
        except BackupError:
            assert records(ours) == before
        assert records(ours).items() >= before.items()
        assert hall(ours).games >= 1
