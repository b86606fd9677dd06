import json
import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from game.core import record
from game.core.game import think
from game.core.header import Assistance, Header, Level, Seat
from game.store import fame as fame_module
from game.store.fame import Fame
from game.store.standings import Figures, Place, Standings
from game.store.storage import StorageError
from game.store.store import KeptAside, Store, Unsaved
from tests.store.games import ANN_AND_ZOE, CHIGG, FIVE, RULEBOOKS, data_of, mutated, played

INDEX = "fame/chigg.json"
ANN_BEATS_BOB = b"""dice-st 1
game 5000
player Ann
computer master Bob
roll 1 2 3 4 5
keep 1 2 3 4 5
roll 1 2 3 4 5
keep 1 2 3 4 5
bank
roll 2 2 3 3 4
roll 1 1 1 1 1
keep 1 1 1 1 1
roll 1 1 1 6 6
keep 1 1 1
bank
roll 6 6 6 2 3
keep 6 6 6
bank
"""


def shelve(storage, numbers, game=CHIGG, header=ANN_AND_ZOE):
    for number in numbers:
        name = f"games/{game.rules.name}-{number:05}.txt"
        storage.files[name] = data_of(played(game, seed=number, header=header))


def refreshed(store, game=CHIGG):
    fame = Fame(store, game)
    think(fame.refresh())
    return fame.index.standings


def test_the_figures_of_a_known_game(store, storage):
    storage.files["games/5000-00001.txt"] = ANN_BEATS_BOB
    expected = Standings(
        games=1,
        top=[Place("Ann", 5200, won=True, throws=4, record="games/5000-00001.txt")],
        players={
            Seat("Ann"): Figures(1, 1, 3000, 0, [10, 2, 2, 2, 2, 2], {Level.MASTER: (1, 0)}),
            Seat("Bob", Level.MASTER): Figures(1, 0, 600, 1, [0, 3, 3, 1, 0, 3], {}),
        },
    )
    assert refreshed(store, FIVE) == expected
    assert refreshed(Store(storage), FIVE) == expected  # now from the index


def test_every_die_thrown_is_in_the_chart_and_no_other(store, storage):
    shelve(storage, range(1, 6))
    lines = b"".join(storage.files.values()).decode().splitlines()
    thrown = Counter(word for line in lines if line.startswith("roll") for word in line.split())
    assert refreshed(store).faces == [thrown[face] for face in "123456"]


def test_without_feats_the_quickest_wins_lead(store, storage):
    shelve(storage, range(1, 15))
    top = refreshed(store, replace(CHIGG, feats=None)).top
    assert [place.won for place in top] == [True] * 10
    assert [place.throws for place in top] == sorted(place.throws for place in top)


def test_the_top_ten_are_the_ten_highest_scores_of_people(store, storage):
    header = Header((Seat("Ann"), Seat("Bob", Level.EASY)))
    shelve(storage, range(1, 13), FIVE, header)
    scores = [record.read(data, RULEBOOKS).state.scores[0] for data in storage.files.values()]
    top = refreshed(store, FIVE).top
    assert [place.score for place in top] == sorted(scores, reverse=True)[:10]


@pytest.mark.parametrize(
    "terms", [{"handicap": (1, 0)}, *({"assisted": frozenset({kind})} for kind in Assistance)]
)
def test_handicaps_and_assisted_games_do_not_rank(store, storage, terms):
    shelve(storage, [1], header=replace(ANN_AND_ZOE, **terms))
    assert refreshed(store) == Standings(unranked=1)


def test_only_new_records_are_read(store, storage):
    shelve(storage, range(1, 5))
    refreshed(store)
    storage.files.update({f"games/chigg-0000{number}.txt": b"junk" for number in range(1, 5)})
    shelve(storage, [5])
    assert (refreshed(store).games, list(store.notices)) == (5, [])


def test_records_copied_in_count_for_their_own_cartridge(store, storage):
    storage.files["games/From Ann.TXT"] = ANN_BEATS_BOB
    assert (refreshed(store, FIVE).games, refreshed(store).games, *store.notices) == (1, 0)


def test_a_known_cartridges_files_are_not_even_listed_in_the_index(store, storage):
    shelve(storage, [1])
    storage.files["games/5000-00001.txt"] = ANN_BEATS_BOB
    think(Fame(store, CHIGG, RULEBOOKS).refresh())
    index = json.loads(storage.files[INDEX])
    assert (index["counted"], index["skipped"]) == (["games/chigg-00001.txt"], [])


def test_work_dropped_at_any_slice_counts_each_game_once(storage, monkeypatch):
    monkeypatch.setattr(fame_module, "GAMES_A_SAVE", 2)
    shelve(storage, range(1, 6))
    files = dict(storage.files)
    slices = len(list(Fame(Store(storage, most_finished=2), CHIGG).refresh()))
    expected = refreshed(Store(storage))
    for done in range(slices):
        for restart in (False, True):
            storage.files = dict(files)
            fame = Fame(Store(storage, most_finished=2), CHIGG)
            list(islice(fame.refresh(), done))
            fame = Fame(Store(storage), CHIGG) if restart else fame
            think(fame.refresh())
            assert fame.index.standings == expected


def test_the_cap_deletes_the_oldest_records_and_keeps_their_figures(storage):
    shelve(storage, range(1, 8))
    storage.files["games/mine.txt"] = storage.files["games/chigg-00001.txt"]
    storage.files |= {f"abandoned/chigg-0000{number}.txt": b"" for number in range(1, 4)}
    storage.files["games/chigg-00002.txt"] = b"damaged"
    before = refreshed(Store(storage, most_finished=2))
    assert sorted(storage.files) == [
        "abandoned/chigg-00002.txt",
        "abandoned/chigg-00003.txt",
        INDEX,
        "games/chigg-00002.txt",
        "games/chigg-00006.txt",
        "games/chigg-00007.txt",
        "games/mine.txt",
    ]
    assert before.games == 7
    assert refreshed(Store(storage)) == before


def test_two_copies_with_a_cap_lose_no_game_in_any_interleaving(storage):
    shelve(storage, range(1, 5))
    files, chooser = dict(storage.files), random.Random(2)
    for _ in range(40):
        storage.files = dict(files)
        works = [Fame(Store(storage, most_finished=1), CHIGG).refresh() for _ in range(2)]
        while works:
            work = chooser.choice(works)
            if not list(islice(work, chooser.randint(1, 20))):
                works.remove(work)
        assert refreshed(Store(storage)).games == 4


def test_clearing_lasts_and_keeps_the_records(store, storage):
    shelve(storage, [1, 2])
    refreshed(store)
    shelve(storage, [3])
    think(Fame(store, CHIGG).clear())
    assert refreshed(store) == Standings()
    shelve(storage, [4])
    assert refreshed(store).games == 1
    assert len(list(storage.names("games"))) == 4


def test_a_read_only_folder_still_has_its_figures(storage):
    shelve(storage, [1, 2, 3])
    store, storage.refusal = Store(storage, most_finished=1), "the disk is read-only"
    assert refreshed(store).games == 3
    assert list(store.notices) == [Unsaved("the disk is read-only")]


def test_damaged_records_are_left_alone_with_one_alert(store, storage):
    shelve(storage, [3])
    storage.files["games/chigg-00001.txt"] = data_of(played(CHIGG, 5))
    storage.files["games/chigg-00002.txt"] = b"\0\0\0"
    assert refreshed(store).games == refreshed(store).games == 1
    name = "games/chigg-00001.txt"
    assert list(store.notices) == [KeptAside(name, "its game does not end", name)]


def with_one_odd_value(value):
    """Every copy of a JSON value in which one part has been swapped for something else."""
    yield from (None, -1, 10**400, 1.5, "", " x", [], [[]], {"x": 1})
    if isinstance(value, dict):
        for key, part in value.items():
            yield from (value | {key: odd} for odd in with_one_odd_value(part))
    elif isinstance(value, list) and value:
        yield from ([odd, *value[1:]] for odd in with_one_odd_value(value[0]))


def test_a_cut_or_fuzzed_index_is_used_or_kept_aside_and_rebuilt(store, storage):
    shelve(storage, [1], header=Header((Seat("Ann"), Seat("Bob", Level.EASY))))
    storage.files["games/chigg-00002.txt"] = data_of(played(CHIGG, seed=2))
    expected, files, chooser = refreshed(store), dict(storage.files), random.Random(4)
    whole = files[INDEX].strip()
    cuts = [whole[:length] for length in range(len(whole))]
    odd = [json.dumps(value).encode() for value in with_one_odd_value(json.loads(whole))]
    for data in cuts + odd + [mutated(whole, chooser) for _ in range(200)]:
        store, storage.files = Store(storage), files | {INDEX: data}
        standings = refreshed(store)
        assert len(standings.faces) == 6
        if store.notices or data in cuts:
            assert (storage.files["aside/chigg-1.json"], standings) == (data, expected)


def test_a_game_that_could_not_be_read_for_a_while_is_counted_afterwards(storage, monkeypatch):
    def read(name):
        if name == "games/chigg-00002.txt":
            raise StorageError("the disk failed")
        return storage.files.get(name)

    shelve(storage, range(1, 4))
    fame = Fame(store := Store(storage), CHIGG)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "read", read)
        think(fame.refresh())
    assert fame.index.standings.games == 2
    assert [notice.name for notice in store.notices] == ["games/chigg-00002.txt"]
    think(fame.refresh())
    assert fame.index.standings.games == 3


def test_a_game_that_is_deleted_during_the_count_is_not_called_damaged(store, storage):
    shelve(storage, range(1, 4))
    fame = Fame(store, CHIGG)
    for _ in fame.refresh():
        if fame.waiting:
            storage.files.pop("games/chigg-00003.txt", None)
    assert fame.index.standings.games == 2
    assert not store.notices
