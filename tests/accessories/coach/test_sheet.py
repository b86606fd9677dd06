"""The sheet of a game with real dice, and corrections in it."""

import random

import pytest

from game.accessories.coach.sheet import corrected, parts_of
from game.cartridges import games, rulebooks
from game.core import record, seating
from game.core.dice import Dice
from game.core.game import think
from game.core.header import Level, Seat
from game.gem.input import Device, Input, Key
from game.shell.panel import Panel
from game.store.memory import MemoryStorage
from tests.accessories.saving.pigs import records

DUEL = "game 5000\nplayer Ann\nplayer Ben\nassisted real-dice\n"


def turns(*points):
    return "".join(f"turn {each}\n" for each in points)


def moves(table):
    return [str(step.move) for step in table.match.steps]


def at_sheet(start, text, **more):
    app = start(**more)
    app.load(text)
    app.until_ready()
    app.use("sheet")
    return app


def correct(app, number, seat, points):
    app.click(app.top.grid.cell_box(number, seat))
    app.type(str(points))
    app.use("ok")


@pytest.mark.parametrize("device", Device)
def test_an_entry_of_seven_turns_ago_is_corrected_and_the_later_ones_stay(start, device):
    storage = MemoryStorage()
    text = DUEL + turns(500, 600, 0, 350, 100, 0, 50, 200)
    app = at_sheet(start, text, device=device, storage=storage)
    if device.points:
        app.click(app.top.grid.cell_box(1, 1))
    else:
        app.press(Key.UP, Key.UP, Key.UP, Key.FIRE)
    assert app.top.heading == "Ben, round 1"
    app.use("add-50", "ok", "done")
    app.until_ready()
    assert moves(app.table) == turns(500, 650, 0, 350, 100, 0, 50, 200).splitlines()
    assert app.table.state.scores == (650, 1200) and app.top.heading == "Ann's turn"
    assert list(records(storage).values()) == [record.write(app.table.match)]


def test_a_turn_with_faces_becomes_one_in_points_and_the_turn_in_progress_goes_on(start):
    thrown = "roll 1 1 1 3 4\nkeep 1 1 1\nbank\n"
    app = start()
    app.load(DUEL + thrown * 2 + "roll 1 5 2 3 3")
    app.until_ready()
    app.choose("Game", "sheet")
    correct(app, 1, 0, 1050)
    assert moves(app.table) == ["turn 1050", *thrown.splitlines(), "roll 1 5 2 3 3"]


def test_a_turn_that_inherited_from_the_corrected_one_keeps_its_points(start):
    terms = "rule piggyback yes\nstart 500 500\n"
    played = "roll 1 1 1 3 4\nkeep 1 1 1\nbank\ninherit\nroll 1 2\nkeep 1\nbank\nturn 0\n"
    app = at_sheet(start, DUEL + terms + played)
    correct(app, 1, 0, 1050)
    assert moves(app.table) == ["turn 1050", "turn 1100", "turn 0"]


def test_points_that_the_rules_refuse_change_nothing(start):
    app = at_sheet(start, DUEL + turns(500, 600))
    correct(app, 1, 0, 450)
    assert "opening takes 500 points, not 450" in app.text
    app.use("cancel")
    assert app.table.state.scores == (500, 600)


@pytest.mark.parametrize(
    ("points", "told", "after"),
    [
        (0, "Then Ann's turn in round 2 cannot stand. Not open yet", (0, 600, 0, 50, 700, 0)),
        (5000, "Then Ann's turn in round 2 cannot stand. The game is over", (5000, 600)),
    ],
)
def test_a_later_turn_that_becomes_illegal_is_named_first(start, points, told, after):
    text = DUEL + turns(500, 600, 300, 50, 700, 0)
    app = at_sheet(start, text)
    for refusal in (Key.ESCAPE, Key.RETURN):
        correct(app, 1, 0, points)
        assert app.text.startswith(told), app.text
        app.press(refusal)
        assert moves(app.table) == text.splitlines()[4:]
    correct(app, 1, 0, points)
    assert ("with 3 later entries" if points else "opening takes 500 points, not 300") in app.text
    app.use("correct")
    assert moves(app.table) == turns(*after).splitlines()


def test_a_corrected_ending_is_filed_once(start):
    app = start(storage=(storage := MemoryStorage()))
    app.load(DUEL + turns(5000))
    app.type("4950")
    app.use("ok")
    app.until_ready()
    app.use("sheet")
    correct(app, 1, 1, 5050)
    app.use("done")
    app.until_ready()
    app.use("yes")
    app.until_ready()
    assert app.text.startswith("Ben wins.")
    assert list(records(storage).values()) == [record.write(app.table.match)]


def test_a_latecomer_bars_neither_a_correction_nor_the_way_back(start):
    app = start()
    table = app.load(DUEL + turns(500, 600, 100))
    seat = seating.add_seat(table.match, Seat("Cy"))
    seating.give_head_start(table.match, seat, 550)
    app.machine.open_table(table.match)
    app.until_ready()
    app.use("sheet")
    correct(app, 1, 1, 700)
    app.use("done", "correct")
    app.until_ready()
    assert app.top.heading == "Ann's turn"
    assert app.table.state.scores == (500, 700, 550) and not app.table.state.away


def test_the_sheet_is_used_through_the_panel(start):
    app = at_sheet(start, DUEL + turns(500, 0, 100))
    panel = Panel(app.machine)
    labels = [(each.caption, each.label) for each in app.top.account().controls if each.caption]
    assert labels == [("Round 1", "Ann: 500"), ("Round 1", "Ben: Bust"), ("Round 2", "Ann: 100")]
    for key in ("turns/1/1", "add-500", "ok"):
        panel.refresh()
        panel.press(panel.number, key)
        app.machine.update(panel.feed(Input()))
    assert app.table.state.scores == (600, 500)


@pytest.mark.parametrize("preset", ["1988", "farkle", "tavern"])
def test_any_correction_leaves_a_legal_game_and_all_else_that_it_does_not_name(preset):
    game, chance = games()["5000"], random.Random(preset)
    for seed in range(6):
        match = record.read(f"{DUEL}rules {preset}", rulebooks())
        dice, computer = Dice(seed), game.computer()
        while not match.over and len(match.steps) < 150:
            if (
                len(match.header.seats) < 4
                and not match.state.last_round
                and chance.random() < 0.05
            ):
                seating.add_seat(match, Seat(f"Late {len(match.steps)}"))
            plan = think(computer.choose(match.state, Level.EASY))
            for move in plan:
                match.play(dice.complete(match.rules, match.state, move))
        parts = parts_of(game, match)
        assert corrected(match, parts, None, 0)[0].state == match.state
        wrong = chance.choice([part for part in parts if part.gain is not None])
        points = chance.choice([0, 1000, 4000])
        mended, faults = corrected(match, parts, wrong, points)
        assert record.read(record.write(mended), rulebooks()).state == mended.state
        kept = iter((each.seat, each.gain) for each in parts_of(game, mended))
        for part in parts:
            if part not in dict(faults):
                assert (part.seat, points if part is wrong else part.gain) in kept
