"""Grades and costly errors are kept from game to game."""

import json
from pathlib import Path

import pytest

from game.accessories.coach import Grades, Row
from game.cartridges import rulebooks
from game.core import record
from game.core.game import think
from game.core.loader import dump
from game.store.costly_errors import CostlyError, CostlyErrors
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
    app.use("review")
    app.until(lambda: "Skill" in app.labels())
    app.use("skill")
    app.until_ready()
    return " ".join(app.top.account().text)


def waiting(storage):
    return Store(storage).read(CostlyErrors).waiting("5000")


def rows(storage):
    return json.loads(storage.read("skill.json"))["5000"]


def test_a_grade_takes_its_course_over_restarts_and_each_game_counts_once(start):
    storage = MemoryStorage()
    for name, moves in (("ann", GOOD), ("Ben", BUST * 2 + GOOD), ("ann", GOOD), ("Ann", POOR)):
        app = start(storage=storage)
        finish(app, moves, name)
    text = skill(app)
    assert text.startswith("Ann: 31, Easy Down 69 from 100, over 2 games.")
    app.use("next")
    assert app.text.startswith("Ben: 100, Master")


def test_whoever_asks_for_a_review_shares_the_one_that_grades(start):
    app = start(storage=(storage := MemoryStorage()))
    match, adviser = app.load(HEADER.format(name="Ann") + POOR).match, app.machine.adviser
    given_up = adviser.reviewed(match)
    next(given_up)
    given_up.close()
    review = think(adviser.reviewed(match))
    app.until_ready()
    assert len(review.chances) == len(match.steps) + 1
    assert rows(storage) and think(adviser.reviewed(match)) is review
    assert think(adviser.reviewed(match.prefix(3))) is not review


def test_a_helped_game_is_not_graded(start):
    app = start()
    finish(app, GOOD, more="assisted hint\n")
    assert skill(app).startswith("Nobody has a grade yet.")


def test_an_ending_that_is_corrected_is_graded_once(start):
    storage = MemoryStorage()
    app = start(storage=storage)
    finish(app, GOOD, more="assisted real-dice\n")
    first = rows(storage)
    app.use("no")
    app.until_ready()
    app.use("die-5", "face-6", "ok")
    app.until_ready()
    assert len(rows(storage)) == len(first) == 1 and rows(storage) != first


def test_a_costly_error_waits_for_puzzles_until_it_is_solved(start):
    storage = MemoryStorage()
    finish(start(storage=storage), POOR)
    [error] = waiting(storage)
    assert (error.name, error.kind) == ("Ann", "leaves-points")
    assert record.read(error.record, rulebooks()).state.roll == (1, 1, 1, 3, 4)
    Store(storage).change(CostlyErrors, lambda errors: errors.without(error))
    finish(start(storage=storage), POOR)
    assert not waiting(storage)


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
    assert len(waiting(storage)) == 1


def test_the_stored_samples_open(start):
    storage = MemoryStorage()
    for name in ("skill.json", "errors.json"):
        storage.write(name, (Path(__file__).parents[2] / "fixtures/version-2" / name).read_text())
    app = start(storage=storage)
    finish(app, BUST * 2 + GOOD, more="assisted hint\n")
    assert skill(app).startswith("Zoë: 0, Novice Down 100 from 100, over 2 games.")
    assert [error.name for error in waiting(storage)] == ["Zoë"]


def restored(ours, theirs):
    once = ours.restored(dump(ours), dump(theirs))
    assert ours.restored(once, dump(theirs)) == once
    return ours.of(once)


@pytest.mark.parametrize(
    ("ours", "theirs", "both"),
    [("12", "123", "123"), ("34", "12", "1234"), ("24", "123", "1243"), ("", "12", "12")],
)
def test_a_backup_adds_the_grades_that_are_missing(ours, theirs, both):
    def grades(games):
        return Grades({"5000": [Row(int(game), "Ann", 0.1, 9) for game in games]})

    assert restored(grades(ours), grades(theirs)) == grades(both)


def test_a_backup_brings_waiting_errors_back_but_no_solved_one():
    a, b, c, d = (CostlyError("Ann", text, 0.1, "other") for text in "abcd")
    ours = CostlyErrors({"5000": [a, b, d]}).without(a)
    theirs = CostlyErrors({"5000": [a, c, d]}).without(d)
    assert restored(ours, theirs).waiting("5000") == [c, b]
