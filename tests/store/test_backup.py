import json
import random
from dataclasses import replace
from itertools import islice

import pytest

from game.accessories import backed_up
from game.core import record, seating
from game.core.game import think
from game.core.header import Assistance, Header, Seat
from game.core.match import Match
from game.core.rules import with_variant
from game.store import backup as module
from game.store import catalogue
from game.store.backup import BackupError
from game.store.fame import Fame, halls_of
from game.store.memory import MemoryStorage
from game.store.shelf import FINISHED, Shelf
from game.store.standings import Standings
from game.store.storage import StorageError
from game.store.store import Store
from tests.store.games import (
    ANN_AND_ZOE,
    CHIGG,
    FIVE,
    RULEBOOKS,
    FollowedGame,
    data_of,
    mutated,
    play_on,
    played,
)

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
    return fame.index.standings


def backup(store):
    return think(module.pack(store, GAMES, backed_up())).encode()


def unpack(store, data):
    return module.restore(store, GAMES, backed_up(), module.read(data))


def restore(store, data):
    return think(unpack(store, data)).games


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


@pytest.mark.parametrize("cap", [None, 2])
def test_halls_with_games_in_common_also_add_those_whose_record_has_gone(cap):
    ours, theirs = folder([1, 2, 3]), folder([1, 2, 4, 5, 6, 7], cap)
    think(catalogue.delete(theirs, GAMES, "games/chigg-00005.txt"))
    whole = hall(folder(range(1, 8)))
    for _ in range(2):
        restore(ours, backup(theirs))
        assert (hall(ours).games, hall(ours).players) == (7, whole.players)


def test_an_old_backup_neither_displaces_a_game_in_progress_nor_doubles_it():
    ours, theirs = folder([]), folder([])
    ours.storage.files["saved/5000.txt"] = longer = data_of(played(moves=9))
    theirs.storage.files["saved/5000.txt"] = data_of(played(moves=4))
    theirs.storage.files["saved/5000-2.txt"] = other = data_of(played(moves=4, seed=2))
    restore(ours, backup(theirs))
    assert records(ours) == {"saved/5000.txt": longer, "abandoned/5000-00001.txt": other}


def test_a_restore_that_was_cut_off_at_any_point_can_be_run_again():
    data, whole = backup(folder([3, 4])), hall(folder([1, 3, 4]))
    for slices in range(len(list(unpack(folder([1]), data)))):
        ours = folder([1])
        list(islice(unpack(ours, data), slices))
        hall(ours)  # somebody looks at it in between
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
        (b'{"kind": "dice-st backup", "version": 3}', "A newer"),
    ],
)
def test_another_file_is_refused_and_changes_nothing(store, storage, data, message):
    with pytest.raises(BackupError, match=message):
        restore(store, data)
    assert not storage.files


def test_what_a_record_holds_decides_where_it_goes(store):
    fields = json.loads(backup(folder([])))
    fields["version"] = 1  # which has no checksum
    fields["records"] = {"options.json": data_of(played()).decode(), "games/a.txt": "no game"}
    restore(store, json.dumps(fields).encode())
    assert {name.partition("-")[0] for name in records(store)} == {"games/5000", "aside/backup"}


def test_a_damaged_backup_is_refused_and_changes_nothing():
    data, chooser, ours = backup(folder([2])), random.Random(1), folder([1])
    before = dict(ours.storage.files)
    for damaged in (mutated(data, chooser) for _ in range(150)):
        if b"".join(damaged.split()) != b"".join(data.split()):
            with pytest.raises(BackupError):
                restore(ours, damaged)
    assert ours.storage.files == before


def test_a_damaged_backup_of_version_1_leaves_our_games_alone():
    data, chooser = backup(folder([2])).replace(b'"version": 2', b'"version": 1'), random.Random(1)
    for _ in range(100):
        before = records(ours := folder([1]))
        try:
            restore(ours, mutated(data, chooser))
        except BackupError:
            assert records(ours) == before
        assert records(ours).items() >= before.items()
        assert hall(ours).games >= 1


@pytest.fixture(params=["0123456789ab", ""], ids=["with an id", "from before ids"])
def header(request):
    return replace(ANN_AND_ZOE, id=request.param)


def playing(store, header, moves=12):
    FollowedGame(store, CHIGG.rules).follow(match := played(CHIGG, 0, header=header))
    return play_on(match, moves)


def test_a_trashed_game_comes_back_under_its_name_and_counts_once(header):
    playing(store := folder([]), header, None)
    data, before, figures = backup(store), records(store), hall(store)
    think(catalogue.delete(store, GAMES, "games/chigg-00001.txt"))
    assert (restore(store, data), records(store)) == (1, before)
    assert (hall(store), hall(store).best) == (figures, figures.best)


def test_a_game_that_was_finished_since_does_not_wait_again_whatever_its_header(header):
    match = playing(store := folder([]), header)
    data = backup(store)
    match.mark_assisted(Assistance.HINT)
    seating.rename(match, 0, "Annie")
    play_on(match)
    assert (restore(store, data), list(records(store))) == (0, ["games/chigg-00001.txt"])


def test_nor_does_it_once_its_record_has_gone_and_a_move_was_taken_back():
    match = playing(store := folder([]), replace(ANN_AND_ZOE, id="0123456789ab"))
    data = backup(store)
    match.rewind(3)
    play_on(match, seed=5)
    think(catalogue.delete(store, GAMES, "games/chigg-00001.txt"))
    assert (restore(store, data), records(store)) == (0, {})


@pytest.mark.parametrize("moves", [3, None])
def test_a_game_that_was_played_on_elsewhere_takes_the_place_of_its_earlier_state(header, moves):
    playing(ours := folder([]), header)
    match = playing(theirs := folder([]), header)
    match.mark_assisted(Assistance.HINT)
    play_on(match, moves)
    assert (restore(ours, backup(theirs)), records(ours)) == (1, records(theirs))
    assert restore(theirs, backup(ours)) == 0


def test_a_latecomer_does_not_make_it_another_game(store):
    saved = FollowedGame(store, FIVE.rules)
    saved.follow(match := played(moves=9, header=replace(ANN_AND_ZOE, id="0123456789ab")))
    data = backup(store)
    seating.add_seat(match, Seat("Cy"))
    assert (restore(store, data), records(store)) == (0, {"saved/5000.txt": data_of(match)})


def test_one_game_played_to_two_ends_keeps_both_and_a_second_copy_counts_once():
    ours, theirs, header = folder([]), folder([]), replace(ANN_AND_ZOE, id="0123456789ab")
    for seed, store in enumerate((ours, theirs)):
        play_on(playing(store, header), seed=seed)
    assert restore(ours, backup(theirs)) == 1
    ours.storage.files["games/copy.txt"] = ours.storage.files["games/chigg-00001.txt"]
    assert hall(ours).games == 2


@pytest.mark.parametrize("cap", [None, 2])
def test_each_place_in_the_hall_names_its_own_record_or_none(cap):
    ours = folder([1], cap)
    restore(ours, backup(folder(range(2, 8), 4)))
    for number in range(8, 14):  # later games take the names that the backup had
        FollowedGame(ours, CHIGG.rules).follow(match := played(CHIGG, 0))
        play_on(match, seed=number)
    places = [place for place in hall(Store(ours.storage)).top if place.record in records(ours)]
    assert places
    for place in places:
        match = record.read(records(ours)[place.record], RULEBOOKS)
        alone = Standings()
        alone.add(CHIGG, match, place.record)
        assert place in alone.top


def test_where_only_so_many_are_kept_ours_stay_and_a_second_time_changes_nothing():
    ours, data = folder([1, 2], cap=3), backup(folder([3, 4, 5, 6]))
    before = records(ours)
    assert restore(ours, data) == 1
    assert (hall(ours).games, records(ours).items() > before.items()) == (6, True)
    files = dict(ours.storage.files)
    assert think(unpack(ours, data)) == (0, False)
    assert ours.storage.files == files


def any_game(chance):
    """For each kind of hall: the usual one, a set of rules, a full table, and real dice."""
    seats = (*ANN_AND_ZOE.seats, Seat("Cy"))[: chance.choice([2, 3])]
    assisted = frozenset(chance.choice([(), (), (Assistance.REAL_DICE,)]))
    header = Header(seats, assisted=assisted, id=f"{chance.getrandbits(48):012x}")
    rules = chance.choice([CHIGG.rules, with_variant(FIVE.rules, ["rule target 1000"])])
    return play_on(Match(rules, header), seed=chance.random())


def every_hall(store):
    figures = {}
    for name, fame in halls_of(store, GAMES).items():
        think(fame.refresh())
        figures[name] = fame.index.by_hand
        for key, each in fame.index.halls.items():
            figures[name, key] = (each.games, each.unranked, each.players)
    return figures


@pytest.mark.parametrize("seed", range(3))
def test_a_desktop_and_a_browser_that_swap_backups_count_every_game_once(seed):
    chance, desk, browser, whole = random.Random(seed), folder([]), folder([], 4), folder([])
    for _ in range(3):
        for _ in range(6):
            match = any_game(chance)
            for store in (chance.choice([desk, browser, browser]), whole):
                Shelf(store, FINISHED, match.rules.name).add(record.write(match))
                every_hall(store)
        restore(desk, backup(browser))
        restore(browser, backup(desk))
        assert every_hall(desk) == every_hall(browser) == every_hall(whole)


def test_a_game_that_takes_a_deleted_ones_number_is_listed_as_itself():
    ours, theirs, name = folder([]), folder([2]), "games/chigg-00001.txt"
    ours.update(catalogue.Listed, files={name: "1 2030-01-01"})
    restore(ours, backup(theirs))
    assert think(catalogue.entries(ours, RULEBOOKS)) == [(name, len(records(theirs)[name]), "")]
