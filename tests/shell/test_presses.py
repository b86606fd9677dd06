"""A move that cannot be undone follows only from a press that was meant for it."""

import pytest

from game.gem.input import Device, Key
from game.shell.table.result import ResultWindow


def banked(app):
    return any(step.move.verb == "bank" for step in app.table.match.steps)


def touch(app, *places, rest=0):
    app.device = Device.TOUCH
    for number, (app.x, app.y) in enumerate(places):
        app.frame(moved=True, pressed=not number, held=True)
    for _ in range(rest):
        app.frame(held=True)
    app.frame(released=True)
    app.wait(2)


def test_a_tap_on_the_control_makes_the_move(pig):
    app = pig("roll 4")
    x, y = app.widget("bank").box.centre
    touch(app, (x, y), (x + 3, y), rest=20)
    assert banked(app)


@pytest.mark.parametrize("slip", ["beside", "swipe", "rest"])
def test_a_near_miss_a_swipe_and_a_resting_thumb_do_not(pig, slip):
    app = pig("roll 4")
    box = app.widget("bank").outline
    x, y = box.centre
    places = {"beside": [(x, box.bottom + 1)], "swipe": [(x - 8, y), (x + 8, y)], "rest": [(x, y)]}
    touch(app, *places[slip], rest=180 if slip == "rest" else 0)
    assert not banked(app)


def test_a_control_that_can_be_undone_still_takes_a_near_miss(pig):
    app = pig("roll 4")
    box = app.widget("roll").outline
    touch(app, (box.centre[0], box.bottom + 4))
    assert len(app.table.match.steps) == 2


def test_clicks_that_began_by_hurrying_do_not_run_on_into_a_move(pig):
    app = pig("roll 4", seed=5)
    app.use("roll")
    bank = app.widget("bank").box
    for _ in range(10):
        app.click(bank)
        app.wait(12)
    assert app.table.state.turn > 4
    assert not banked(app)
    app.wait(30)
    app.click(bank)
    assert banked(app)


@pytest.mark.parametrize("beat", [4, 20, 55])
@pytest.mark.parametrize("key", [Key.FIRE, Key.RETURN])
def test_the_result_waits_for_the_presses_to_pause(pig, key, beat):
    app = pig("start 29 0\nroll 2", device=Device.STICK)
    finished = app.table.match
    app.use("bank")
    for _ in range(12):
        app.press(key)
        app.wait(beat)
    assert isinstance(app.top, ResultWindow)
    app.until_ready()
    app.press(key)
    assert app.table.match is not finished


def test_one_press_skips_the_computers_turn_and_leaves_a_line(pig):
    app = pig("roll 4", seed=5)
    table = app.table
    app.use("bank")
    app.until(lambda: table.play.level)
    app.press(Key.OTHER)
    app.until_ready(limit=30)
    turn = [str(step.move) for step in table.match.steps[2:]]
    assert len(turn) > 2
    assert table.message == table.missed == ", ".join(turn)


def test_a_held_key_does_not_skip(pig):
    app = pig("roll 4", seed=5)
    app.use("bank")
    while not app.table.play.awaiting:
        app.frame(text="t", commands="", repeated=True)
    assert not app.table.missed
