"""Who counts as one person, and what earns a place."""

import json
import shutil
from pathlib import Path

from game.core import record
from game.core.game import think
from game.core.header import Header, Seat
from game.host.desktop.files import FileStorage
from game.store.fame import Fame
from game.store.store import Store
from tests.store.games import CHIGG, FIVE, RULEBOOKS, data_of, played

STRAIGHT, BUST = "roll 1 2 3 4 5\nkeep 1 2 3 4 5\n", "roll 2 2 3 3 4\n"


def solo(name, busts=0, straights=4, terms=""):
    moves = BUST * busts + STRAIGHT * straights
    return f"dice-st 1\ngame 5000\n{terms}player {name}\n{moves}bank\n".encode()


def chigg(winner, loser):
    seats = [Seat(loser)] * 2
    seats[played(CHIGG).state.winners[0]] = Seat(winner)
    return data_of(played(CHIGG, header=Header(tuple(seats))))


def counted(store, game, *records):
    for number, data in enumerate(records, start=1):
        store.storage.files[f"games/{game.rules.name}-{number:05}.txt"] = data
    think(Fame(store, game).refresh())
    think((fame := Fame(store, game)).refresh())  # as it was stored
    return fame


def test_the_fewest_turns_lead_however_far_another_overshoots(store):
    games = solo("Ann", busts=2, straights=9), solo("Ben", busts=1, terms="# date 1988-06-15\n")
    hall = counted(store, FIVE, *games).index.standings
    assert [(b.name, b.turns, b.date) for b in hall.best] == [
        ("Ben", 2, "1988-06-15"),
        ("Ann", 3, ""),
    ]
    assert [(place.name, place.score) for place in hall.top] == [("Ann", 13500), ("Ben", 6000)]


def test_in_chigg_each_person_has_one_place_for_their_longest_run(store):
    games = [chigg("Ann", "Ben")] * 3 + [chigg("Ben", "ann")] + [chigg("ANN", "Ben")] * 2
    best = counted(store, CHIGG, *games).index.standings.best
    assert [(each.name, each.run) for each in best] == [("Ann", 3), ("Ben", 1)]


def test_case_makes_no_new_person_and_a_name_on_two_seats_counts_once(store):
    hall = counted(store, CHIGG, chigg("Ida", "ida"), chigg("IDA", "Sam")).index.standings
    games = {seat.name: (figures.games, figures.wins) for seat, figures in hall.players.items()}
    assert games == {"Ida": (2, 2), "Sam": (1, 0)}


def test_each_set_of_rules_has_its_own_hall(store):
    terms = ("", "rules quick\n", "rules quick\nrule target 3000\n", "rule target 4000\n")
    games = [solo(name, terms=each) for name, each in zip("ABCD", terms, strict=True)]
    halls = counted(store, FIVE, *games).index.halls
    names = {variant: [seat.name for seat in hall.players] for variant, hall in halls.items()}
    assert names == {
        "": ["A"],
        "quick": ["B"],
        "rules quick\nrule target 3000": ["C"],
        "rules 1988\nrule target 4000": ["D"],
    }


def test_only_the_game_that_won_a_place_is_told_so(store):
    games = [solo("Ann", busts=3)] * 10 + [solo("Ann", busts=4), solo("Ben")]
    fame = counted(store, FIVE, *games)
    assert [fame.places_of(record.read(data, RULEBOOKS)) for data in games[-2:]] == [{}, {0: 1}]


def test_a_hall_of_the_first_release_keeps_its_figures_and_gains_the_new_list(tmp_path):
    old = Path(__file__).parents[1] / "fixtures/version-1"
    store = Store(FileStorage(shutil.copytree(old, tmp_path / "data")))
    for game in (FIVE, CHIGG):
        think((fame := Fame(store, game)).refresh())
        name = f"fame/{game.rules.name}.json"
        before, after = json.loads((old / name).read_bytes()), json.loads(store.storage.read(name))
        assert all(after[key] == before[key] for key in ("games", "unranked", "top", "players"))
        assert [best.name for best in fame.index.standings.best] == ["Zoë"]
