import pytest

from game.core import record
from game.store.saved_game import reopen
from game.store.store import Store
from tests.store.games import FIVE, RULEBOOKS, FollowedGame, data_of, play_on, played


def tab(storage, match):
    (saved := FollowedGame(Store(storage), FIVE.rules)).follow(match)
    return saved


def test_a_reload_finds_its_own_game_after_another_tab_has_displaced_it(store, storage):
    first, second = played(moves=5), played(moves=7, seed=2)
    mark = tab(storage, first).bookmark
    other = tab(storage, second)
    assert storage.files["abandoned/5000-00001.txt"] == data_of(first)
    again = reopen(store, RULEBOOKS, mark)
    assert record.write(again) == record.write(first)
    tab(storage, again)
    play_on(again, 2), play_on(second, 2)
    kept = {name: data for name, data in storage.files.items() if name.endswith(".txt")}
    assert kept == {"saved/5000.txt": data_of(second), "saved/5000-2.txt": data_of(again)}
    assert data_of(reopen(store, RULEBOOKS, other.bookmark)) == data_of(second)


@pytest.mark.parametrize("moves", [0, 3, None])
def test_it_follows_a_game_that_was_played_on_or_finished_meanwhile(store, storage, moves):
    mark = tab(storage, match := played(moves=5)).bookmark
    play_on(match, moves)
    assert data_of(reopen(store, RULEBOOKS, mark)) == data_of(match)


@pytest.mark.parametrize("mark", ["", "saved/5000.txt#9-1", "saved/dice.txt", "games/5000-1.txt"])
def test_it_never_opens_somebody_elses_game(store, storage, mark):
    tab(storage, played(moves=5))
    assert reopen(store, RULEBOOKS, mark) is None
