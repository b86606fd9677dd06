"""Grades and costly errors are kept from game to game."""

import json
from pathlib import Path

import pytest

from game.cartridges import rulebooks
from game.core import record
from game.store.costly_errors import CostlyErrors
from game.store.memory import MemoryStorage
from game.store.store import Store

HEADER = "game 5000\nplayer {name}\ncomputer steady Bob\nstart 4400 4400\n"
BUST = "roll 2 2 3 3 4\n"
GOOD = "roll 1 1 1 3 4\nkeep 1 1 1\nbank\n" + BUST
POOR = "roll 1 1 1 3 4\nkeep 1\nbank\n" + BUST + GOOD


def finish(app, moves, name="Ann", more=""):
    table = app.load(HEADER.format(name=name) + more + moves)
    app.draw_every = 100
    app.until_ready()
    return table


def skill(app):
    app.use("Review")
    app.until(lambda: "Skill" in app.labels())
    app.use("Skill")
    app.until_ready()
    return " ".join(app.top.account().text)


def rows(storage):
    return json.loads(storage.read("skill.json"))["5000"]


def test_a_grade_takes_its_course_over_restarts_and_each_game_counts_once(start):
    storage = MemoryStorage()
    for name, moves in (("ann", GOOD), ("Ben", BUST * 2 + GOOD), ("ann", GOOD), ("Ann", POOR)):
        app = start(storage=storage)
        finish(app, moves, name)
    text = skill(app)
    assert text.startswith("Ann: 31, Easy Down 69 from 100, over 2 games.")
    app.use("Next player")
    assert app.text.startswith("Ben: 100, Master")


def test_a_helped_game_is_not_graded(start):
    app = start()
    finish(app, GOOD, more="assisted hint\n")
    assert skill(app).startswith("Nobody has a grade yet.")


def test_an_ending_that_is_corrected_is_graded_once(start):
    storage = MemoryStorage()
    app = start(storage=storage)
    finish(app, GOOD, more="assisted real-dice\n")
    first = rows(storage)
    app.use("No")
    app.until_ready()
    app.use("Die 5", "6", "OK")
    app.until_ready()
    assert len(rows(storage)) == len(first) == 1 and rows(storage) != first


def test_a_costly_error_waits_for_puzzles_until_it_is_solved(start):
    storage = MemoryStorage()
    finish(start(storage=storage), POOR)
    errors = CostlyErrors(Store(storage), "5000")
    [error] = errors.waiting()
    assert (error.name, error.kind) == ("Ann", "leaves-points")
    assert record.read(error.record, rulebooks()).state.roll == (1, 1, 1, 3, 4)
    errors.solved(error)
    finish(start(storage=storage), POOR)
    assert not errors.waiting()


@pytest.mark.parametrize(
    "junk", [7, [7, None, {}, [1, "Ann", -1, 2], [1, "Ann", 1e999, 2], "abcd"]]
)
def test_damaged_entries_are_passed_over(start, junk):
    storage = MemoryStorage()
    for name in ("skill.json", "errors.json"):
        storage.write(name, json.dumps({"version": 1, "5000": junk}))
    app = start(storage=storage)
    finish(app, POOR)
    assert "After one game" in skill(app)
    assert len(CostlyErrors(Store(storage), "5000").waiting()) == 1


def test_the_stored_samples_open(start):
    storage = MemoryStorage()
    for name in ("skill.json", "errors.json"):
        storage.write(name, (Path(__file__).parents[2] / "fixtures/version-2" / name).read_text())
    app = start(storage=storage)
    finish(app, BUST * 2 + GOOD, more="assisted hint\n")
    assert skill(app).startswith("Zoë: 0, Novice Down 100 from 100, over 2 games.")
    assert [error.name for error in CostlyErrors(Store(storage), "5000").waiting()] == ["Zoë"]
