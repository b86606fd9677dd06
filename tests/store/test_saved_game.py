import random
from dataclasses import replace

import pytest

from game.core import record
from game.core.header import Assistance
from game.store.memory import MemoryStorage
from game.store.storage import StorageError
from game.store.store import KeptAside, SavedElsewhere, Store, Unsaved
from tests.store.games import (
    ANN_AND_ZOE,
    CHIGG,
    FIVE,
    FollowedGame,
    data_of,
    moves_of,
    mutated,
    new_match,
    play_on,
    played,
)

SAVED = "saved/5000.txt"
both_games = pytest.mark.parametrize("game", [FIVE, CHIGG], ids=["5000", "chigg"])


def following(store, match):
    saved = FollowedGame(store, match.rules)
    saved.follow(match)
    return saved


def records(storage):
    return {name: data for name, data in storage.files.items() if name.endswith(".txt")}


def restart_with(data, game=FIVE):
    store = Store(MemoryStorage())
    store.storage.files[f"saved/{game.rules.name}.txt"] = data
    return store, FollowedGame(store, game.rules).find()


@both_games
def test_each_move_is_stored_by_the_time_it_is_made(store, storage, game):
    match = new_match(game)
    following(store, match)
    while not match.over:
        assert records(storage) == {f"saved/{game.rules.name}.txt": data_of(match)}
        play_on(match, 1, seed=len(match.steps))
    assert records(storage) == {f"games/{game.rules.name}-00001.txt": data_of(match)}
    assert not store.notices


def test_a_resumed_game_has_its_moves_and_tally_and_goes_on_in_the_same_file(store, storage):
    first = played(CHIGG, 9, header=replace(ANN_AND_ZOE, tally=(2, 1)))
    following(store, first).close()

    saved = FollowedGame(Store(storage), CHIGG.rules)
    resumed = saved.find()
    assert (moves_of(resumed), resumed.tally) == (moves_of(first), (2, 1))
    resumed.mark_assisted(Assistance.HINT)
    saved.follow(resumed)
    assert records(storage) == {"saved/chigg.txt": data_of(resumed)}


def test_a_closed_game_is_saved_no_more(store, storage):
    match = played(moves=4)
    following(store, match).close()
    play_on(match, 1)
    assert records(storage) == {SAVED: data_of(match.prefix(4))}


def test_rematches_are_numbered_in_order(store, storage):
    saved, match, expected = FollowedGame(store, CHIGG.rules), new_match(CHIGG), {}
    for number in (1, 2, 3):
        saved.follow(match)
        expected[f"games/chigg-0000{number}.txt"] = data_of(play_on(match, seed=number))
        match = match.rematch()
    assert records(storage) == expected


@pytest.mark.parametrize("numbers", [None, b'{"version": 1, "games/chigg": 6}'])
def test_a_lost_or_stale_counter_overwrites_no_finished_game(store, storage, numbers):
    storage.files["games/chigg-00007.txt"] = b"old"
    if numbers:
        storage.files["numbers.json"] = numbers
    match = new_match(CHIGG)
    following(store, match)
    play_on(match)
    assert records(storage) == {
        "games/chigg-00007.txt": b"old",
        "games/chigg-00008.txt": data_of(match),
    }


def test_another_game_displaces_the_saved_one_without_losing_it(store, storage):
    old, new = played(moves=6), played(moves=3, seed=2)
    storage.files[SAVED] = data_of(old)
    following(store, new)
    assert records(storage) == {SAVED: data_of(new), "abandoned/5000-00001.txt": data_of(old)}


def test_loading_the_saved_file_itself_displaces_nothing(store, storage):
    storage.files[SAVED] = data_of(played(moves=6)) + b"# my note\n"
    following(store, played(moves=6))
    assert records(storage) == {SAVED: data_of(played(moves=6))}


def test_loading_a_finished_game_changes_nothing(store, storage):
    storage.files[SAVED] = before = data_of(played(moves=6))
    following(store, played())
    assert storage.files == {SAVED: before}


def test_an_abandoned_game_is_not_offered(store, storage):
    match = played(moves=6)
    saved = following(store, match)
    saved.abandon()
    assert saved.find() is None
    assert records(storage) == {"abandoned/5000-00001.txt": data_of(match)}


def test_a_game_that_ended_just_before_a_kill_is_shelved():
    store, found = restart_with(data_of(played()))
    assert found is None
    assert records(store.storage) == {"games/5000-00001.txt": data_of(played())}


def test_taking_back_the_last_throw_unfinishes_a_game(store, storage):
    match = new_match(CHIGG)
    following(store, match)
    play_on(match).mark_assisted(Assistance.HINT)
    assert list(records(storage)) == ["games/chigg-00001.txt"]
    match.rewind(len(match.steps) - 2)
    assert records(storage) == {"saved/chigg.txt": data_of(match)}


@both_games
def test_cut_at_every_byte_it_offers_exactly_the_whole_lines(game):
    match = played(game, 24)
    data = data_of(match)
    header_lines = data.count(b"\n") - len(match.steps)
    for length in range(len(data)):
        cut = data[:length]
        store, found = restart_with(cut, game)
        whole_moves = max(cut.count(b"\n") - header_lines, 0)
        assert (moves_of(found) if found else []) == moves_of(match)[:whole_moves], length
        if not cut.endswith(b"\n") or not found:
            (notice,) = store.notices
            assert store.storage.files[notice.kept_as] == cut


@both_games
def test_fuzzed_files_are_read_or_kept_byte_for_byte(game):
    chooser, whole = random.Random(5), data_of(played(game, 20))
    for _ in range(400):
        data = mutated(whole, chooser)
        store, found = restart_with(data, game)
        assert data in store.storage.files.values()
        assert found or store.notices
        if found:  # what is offered is safe for the next start too
            assert moves_of(FollowedGame(store, game.rules).find()) == moves_of(found)
            assert len(store.notices) <= 1


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda data: data + b"dance\nbank\n", "line 11: 'dance' is no move"),
        (lambda data: data + b"\0" * 30, "line 11: "),
        (lambda data: data + b"\x81\xff\n", "line 11: this is not text"),
        (lambda data: data.replace(b"dice-st 1", b"dice-st 3"), "version 3, newer"),
    ],
)
def test_a_damaged_file_is_kept_aside_and_its_moves_are_offered(damage, reason):
    match = played(moves=6)
    data = damage(data_of(match))
    store, found = restart_with(data)
    (notice,) = store.notices
    assert (notice.name, notice.kept_as) == (SAVED, "aside/5000-1.txt")
    assert reason in notice.reason
    assert data_of(found) == data_of(match)
    assert store.storage.files == {"aside/5000-1.txt": data, SAVED: data_of(match)}


def test_a_file_past_the_limit_is_kept_aside_unread():
    store, found = restart_with(data := data_of(played(moves=6)).ljust(record.MOST_BYTES + 1))
    assert (found, store.storage.files) == (None, {"aside/5000-1.txt": data})
    assert "at most 1 MB" in store.notices[0].reason


def test_a_second_damaged_file_leaves_the_first_alone(store, storage):
    for junk in (b"one", b"two"):
        storage.files[SAVED] = junk
        assert FollowedGame(store, FIVE.rules).find() is None
    assert storage.files == {"aside/5000-1.txt": b"one", "aside/5000-2.txt": b"two"}


def test_a_typed_record_needs_no_last_line_end():
    store, found = restart_with(b"game 5000\nplayer Ann\nroll 1 2 3 4 6")
    assert (len(found.steps), list(store.notices)) == (1, [])


def test_a_damaged_file_that_cannot_be_moved_is_never_overwritten(store, storage):
    storage.files[SAVED] = data = data_of(played(moves=6)) + b"junk\n"
    storage.refusal = "the disk is full"
    saved = FollowedGame(store, FIVE.rules)
    match = saved.find()
    saved.follow(match)
    assert len(match.steps) == 6
    assert [type(notice) for notice in store.notices] == [KeptAside, Unsaved]
    storage.refusal = None
    play_on(match, 1)
    assert storage.files == {SAVED: data, "saved/5000-2.txt": data_of(match)}


def test_a_full_disk_is_told_once_and_saving_recovers(store, storage):
    match = new_match()
    following(store, match)
    storage.refusal = "the disk is full"
    play_on(match, 10)
    assert list(store.notices) == [Unsaved("the disk is full")]
    storage.refusal = None
    play_on(match, 1)
    assert storage.files == {SAVED: data_of(match)}


def test_two_tabs_that_resume_one_game_each_keep_theirs(storage):
    storage.files[SAVED] = data_of(played(moves=4))
    stores, matches = [Store(storage), Store(storage)], []
    for store in stores:
        saved = FollowedGame(store, FIVE.rules)
        matches.append(saved.find())
        saved.follow(matches[-1])
    for turn in range(8):
        play_on(matches[turn % 2], 1, seed=turn)
    assert storage.files == {SAVED: data_of(matches[0]), "saved/5000-2.txt": data_of(matches[1])}
    assert [list(store.notices) for store in stores] == [[], [SavedElsewhere("saved/5000-2.txt")]]

    play_on(matches[0])
    assert data_of(FollowedGame(Store(storage), FIVE.rules).find()) == data_of(matches[1])


def test_a_game_begun_in_another_tab_during_set_up_is_left_alone(store, storage):
    slow, quick = FollowedGame(store, FIVE.rules), played(moves=4)
    assert slow.find() is None
    following(Store(storage), quick)
    slow.follow(new_match())
    assert storage.files == {SAVED: data_of(quick), "saved/5000-2.txt": data_of(new_match())}


class Cramped(MemoryStorage):
    """Like a browser that has room for one more line, but not for a second copy of a game."""

    cramped = True

    def move(self, name, new_name):
        if self.cramped:
            raise StorageError("the browser's storage is full")
        return super().move(name, new_name)


@pytest.mark.parametrize("restarted", [False, True])
def test_a_finished_game_that_could_not_be_shelved_outlives_the_next_game(restarted):
    store = Store(storage := Cramped())
    saved = following(store, first := new_match())
    play_on(first)
    if restarted:
        saved = FollowedGame(store, FIVE.rules)
        assert saved.find() is None
    saved.follow(second := played(moves=3, seed=2))
    assert records(storage) == {SAVED: data_of(first)}

    storage.cramped = False
    play_on(second, 1)
    assert records(storage) == {"games/5000-00001.txt": data_of(first), SAVED: data_of(second)}


def test_a_finished_game_is_never_shelved_as_abandoned():
    saved = following(Store(storage := Cramped()), match := new_match())
    play_on(match)
    storage.cramped = False
    saved.abandon()
    assert records(storage) == {"games/5000-00001.txt": data_of(match)}


def test_a_loaded_game_goes_on_in_whichever_saved_file_holds_it(store, storage):
    first, second = played(moves=8), played(moves=5, seed=2)
    storage.files |= {SAVED: data_of(first), "saved/5000-2.txt": data_of(second)}
    following(store, second)
    play_on(second, 1)
    assert records(storage) == {SAVED: data_of(first), "saved/5000-2.txt": data_of(second)}
