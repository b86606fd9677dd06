"""Tallies and puzzle counts of several machines add up, in whatever order backups travel."""

import random

import pytest

from game.accessories.puzzles import Streaks
from game.accessories.saving import PairTallies
from game.store.shares import Pooled, folder_id
from tests.accessories.saving.test_coming_back import chigg
from tests.store.games import play_on
from tests.store.test_every_document import ROOT, holding, restore

RELEASED = ROOT / "tests/fixtures/version-2"


def solve(store):
    here = folder_id(store)
    store.change(Streaks, lambda streaks: streaks.after("chigg", True, here))


def tally(store):
    wins = store.read(PairTallies).wins("chigg", ["zoë", "bob"])
    return [won.total for won in wins.values()]


@pytest.mark.parametrize("seed", range(5))
def test_every_puzzle_counts_once_on_top_of_those_from_a_release(seed):
    chance, solved = random.Random(seed), 31
    machines = [holding(RELEASED / "puzzles.json"), holding(), holding()]
    for _ in range(40):
        one, other = chance.sample(machines, 2)
        if chance.random() < 0.7:
            solve(one)
            solved += 1
        else:
            restore(one, other)
    for one, other in ((0, 1), (0, 2), (1, 0), (2, 0)):
        restore(machines[one], machines[other])
    assert [each.read(Streaks).at("chigg").solved for each in machines] == [solved] * 3


def test_two_machines_tallies_add_up_and_a_cleared_one_stays_cleared(start):
    desk, phone = holding(RELEASED / "tallies.json"), holding()
    restore(phone, desk)
    wins = [3, 2]
    for seed, store in enumerate((desk, phone, phone)):
        match = play_on(chigg(start(storage=store.storage), "Zoë", "Bob"), seed=seed)
        wins[match.state.winners[0]] += 1
    for _ in range(2):
        restore(desk, phone)
        restore(phone, desk)
        assert tally(desk) == tally(phone) == wins
    chigg(app := start(storage=desk.storage), "Zoë", "Bob")
    app.until_ready()
    app.choose("Game", "clear-tally")
    app.use("clear")
    restore(desk, phone)
    assert tally(desk) == [0, 0]


def test_what_a_loaded_record_told_is_not_added_again_by_its_own_machine():
    there, here = Pooled(3, {"there": 3}), Pooled(0, {}).plus(1, "here").set_to(4)
    assert here.merged(there).total == there.merged(here).total == 4
