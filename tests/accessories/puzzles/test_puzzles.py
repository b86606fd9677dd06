"""Puzzles, through clicks."""

import json
import random
import re
from itertools import chain
from pathlib import Path

import pytest

from game.accessories.puzzles import Streak
from game.accessories.puzzles.quiz import STAGES, Setter
from game.cartridges import games
from game.commands.advise import advice
from game.core import record
from game.core.game import think
from game.core.move import ROLL
from game.gem.input import Device, Input, Key
from game.gem.scenes.alert import Alert
from game.shell.desktop import Desktop
from game.shell.panel import Panel
from game.shell.table.scene import Table
from game.store.costly_errors import CostlyError, CostlyErrors
from game.store.memory import MemoryStorage
from game.store.store import Store
from tools import hands

GAMES = games()
HOT_DICE = "game 5000\nplayer Ann\ncomputer steady Bob\nstart 1000 3000\nroll 1 1 1 5 5\n"
TWO_SIXES = "game chigg\nplayer Ann\nplayer Ben\nrolloff 5 2\nroll 6 6 2\n"
SAMPLE = Path(__file__).parents[2] / "fixtures/version-2/puzzles.json"


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def at(start, storage):
    """`at(name)` starts the machine, and opens a puzzle of that cartridge."""

    def first_puzzle(name, **more):
        app = start(storage=storage, **more)
        app.draw_every = 20
        app.use("puzzles", name)
        app.until_ready()
        return app

    return first_puzzle


def solvers(app):
    """Asked afresh, of the record alone."""
    match = record.read(record.write(app.top.match), app.machine.rulebooks)
    return think(GAMES[match.rules.name].coach().rank(match.state))


def answer(app, choice):
    """Make this move with the table's own controls, whatever it asks on the way."""
    table, plan = app.top, choice.plan
    while plan:
        (hands._play_chigg if table.cartridge.name == "chigg" else hands._play_five_thousand)(
            app, table, plan
        )
        if isinstance(app.top, Alert):
            app.use("as-tagged" if plan[0].verb == "call less" else "yes")
        app.until_ready()
        plan = plan[1:] if plan[0].verb == "flip" and app.top is table else ()
    assert not isinstance(app.top, Table)


def go_on(app):
    app.use("next")
    app.until_ready()


def plant(storage, name, *records):
    errors = [CostlyError("Ann", each, 0.1, "other") for each in records]
    Store(storage).change(CostlyErrors, lambda kept: kept.with_more(name, errors))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("stage", range(len(STAGES)))
def test_a_puzzle_has_one_clearly_best_move_which_its_level_misses(name, stage):
    game, wanted = GAMES[name], STAGES[stage]
    setter = Setter(game, game.coach(), random.Random(1))
    for _ in range(3):
        puzzle = think(setter.find(stage))
        told = advice(think(game.coach().rank(puzzle.match.state)))
        [solution] = filter(puzzle.is_solved_by, puzzle.choices)
        assert list(map(str, solution.plan)) == told["move"]
        lead = told["win_chance"] - told["alternatives"][0]["win_chance"]
        assert wanted.least - 1e-5 < lead < wanted.most + 1e-5
        assert think(game.computer().choose(puzzle.match.state, wanted.fools)) != solution.plan


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH, Device.STICK])
def test_the_solvers_move_builds_a_streak_and_any_other_ends_it(at, storage, name, device):
    app = at(name, device=device, seed=list(Device).index(device))
    for streak in range(1, 5):
        account, best = app.top.account(), solvers(app)[0]
        assert "What is best here?" in " ".join([account.sentence, *account.text])
        assert app.top.badge == f"STAGE {1 + (streak > 3)}"
        answer(app, best)
        assert app.top.heading == f"Right! Streak: {streak}"
        assert best.words in app.top.account().text[0] and best.reason in app.text
        go_on(app)
    table, (best, other, *_) = app.top, solvers(app)
    before = table.state
    answer(app, other)
    assert app.top.heading == "Not the best" and f"Yours: {other.words}" in app.text
    assert table.state == before
    app.use("quit", "puzzles")
    assert re.search(r"Streak 0, longest 4 Solved at \w+: 4", app.text)
    assert not [path for path in storage.files if "/" in path]  # no game was saved or counted


@pytest.mark.parametrize(("name", "text"), [("5000", HOT_DICE), ("chigg", TWO_SIXES)])
def test_every_move_of_a_position_is_told_apart(at, storage, name, text):
    plant(storage, name, text)
    choices = solvers(at(name))
    for choice in choices[:0:-1]:
        app = at(name)
        answer(app, choice)
        assert f"Yours: {choice.words}" in app.text
        plant(storage, name, text)


def test_an_own_error_returns_until_it_is_solved(start, at, storage):
    app = start(storage=storage)
    app.draw_every = 100
    app.load(
        HOT_DICE
        + "keep 1 1 1 5 5\nbank\n"
        + "roll 1 1 1 5 5\nkeep 1 1 1 5 5\nroll 1 1 1 3 4\nkeep 1 1 1\nbank"
    )
    app.until_ready()
    app.wait(200)
    app = at("5000")
    assert app.top.badge == "YOUR GAME" and app.top.state.scores == (1000, 3000)
    app.use("all", "bank")
    app.until_ready()
    assert "Roll 5 dice. That busts 8% of the time." in app.text and "come back" in app.top.heading
    go_on(app)
    assert app.top.badge == "STAGE 1"
    answer(app, solvers(app)[0])
    go_on(app)
    assert app.top.badge == "YOUR GAME" and solvers(app)[0].plan[-1] == ROLL
    app.use("all", "roll")
    app.until_ready()
    assert app.top.heading == "Right! Streak: 2"
    assert at("5000").top.badge == "STAGE 1"


@pytest.mark.parametrize("others", ["", "player Ben\nplayer Cy\n"])
def test_an_error_under_any_rules_and_seats_becomes_a_puzzle(start, at, storage, others):
    app = start(storage=storage)
    app.draw_every = 100
    bust = "roll 2 2 3 3 4\n" * others.count("player")
    turns = (f"roll 1 1 1 3 4\nkeep {kept}\nbank\n{bust}" for kept in ("1", "1 1 1", "1 1 1"))
    app.load(f"game 5000\nrule target 2000\nrule opening 0\nplayer Ann\n{others}{''.join(turns)}")
    app.until(lambda: "skill.json" in storage.files)
    app = at("5000")
    assert app.top.badge == "YOUR GAME" and app.top.state.house.target == 2000
    answer(app, solvers(app)[0])
    assert app.top.heading == "Right! Streak: 1" and "about" in app.text


def test_a_puzzle_is_played_through_the_panel(start, storage):
    plant(storage, "5000", HOT_DICE)
    app = start(storage=storage)
    panel = Panel(app.machine)
    for key in ("puzzles", "5000", "all", "roll"):
        app.wait(60)
        panel.refresh()
        panel.press(panel.number, key)
        app.machine.update(panel.feed(Input()))
        app.until_ready()
    assert app.top.account().text[0].startswith("Best: Keep 1 1 1 5 5, roll 5 dice (21.4%)")


def test_leaving_asks_nothing_and_no_help_is_on_offer(at):
    app = at("chigg", device=Device.KEYS)
    app.type("h")
    assert not {"hint", "take-back"} & {i.key for i in chain(*app.top.menus().values()) if i.action}
    app.press(Key.ESCAPE)
    assert isinstance(app.top, Desktop)


def test_what_cannot_be_set_is_passed_over(at, storage):
    storage.write("puzzles.json", json.dumps({"version": 1, "5000": {"now": "x", "longest": -1}}))
    junk = [
        "?",
        TWO_SIXES,
        "game 5000\nplayer Ann\nroll 5 2 3 3 4",
        "game 5000\nplayer A\nplayer B",
    ]
    plant(storage, "5000", *junk)
    assert at("5000").top.badge == "STAGE 1"
    assert not Store(storage).read(CostlyErrors).waiting("5000")


def test_the_stored_sample_opens(at, storage):
    storage.write("puzzles.json", SAMPLE.read_text())
    assert at("chigg").top.badge == "STAGE 3"


@pytest.mark.parametrize(
    ("one", "other", "both"),
    [((2, 9, 30), (5, 5, 33), (5, 9, 33)), ((4, 4, 8), (0, 4, 8), (0, 4, 8))],
)
def test_the_later_of_two_streaks_stands(one, other, both):
    one, other = Streak(*one), Streak(*other)
    assert one.merged(other) == other.merged(one) == Streak(*both)
