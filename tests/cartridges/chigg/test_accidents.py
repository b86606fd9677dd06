"""No move that nobody meant, and no flicker."""

from dataclasses import replace

import numpy as np
import pytest

from game.cartridges.chigg.art import layout
from game.cartridges.chigg.art.colours import PUB
from game.gem.input import Device, Key
from game.shell.options import Speed
from tests.cartridges.chigg.playing import BARRING_CALL, offered, shake, verbs
from tests.flashes import luminances, worst_flashing

WINNING, LOSING = f"{BARRING_CALL}; roll 6 6 4", f"{BARRING_CALL}; roll 2 3 4"


@pytest.mark.parametrize(
    ("moves", "place"),
    [
        (LOSING, (layout.STAND.centre[0], layout.EDGE.y + 4)),
        (LOSING, (layout.STAND.x - 2, layout.STAND.centre[1])),
        ("roll 2 3 4", (layout.MORE.x - 2, layout.MORE.centre[1])),
        ("roll 2 3 4", (layout.LESS.right + 1, layout.LESS.centre[1])),
        ("roll 2 3 4", (layout.THROW.centre[0], layout.EDGE.y + 4)),
        ("roll 1 1 1", (layout.CALL_BAR.centre[0], layout.EDGE.y + 4)),
    ],
)
def test_a_tap_beside_a_button_does_nothing(sit, moves, place):
    app = sit(moves, device=Device.TOUCH)
    app.wait(60)
    app.click(place)
    assert (verbs(app), app.top) == ([], app.table)


@pytest.mark.parametrize(
    ("moves", "control", "verb"),
    [
        (WINNING, "throw", "roll"),
        (WINNING, "flip", "flip"),
        ("roll 1 1 1", "throw", "roll"),
        (LOSING, "stand", "stand"),
        ("roll 1 6 2; call more 162; roll 6 6 4", "stand", "stand"),
    ],
)
def test_throwing_a_round_away_asks_first(sit, moves, control, verb):
    app = sit(moves)
    app.use(control)
    assert "cancel" in offered(app)
    app.press(Key.RETURN)
    assert verbs(app) == []
    app.use(control, "yes")
    assert verbs(app)[0] == verb


def test_so_does_a_shake_of_the_mouse_or_the_phone(sit):
    app = sit(WINNING)
    shake(app)
    assert "win the round already" in app.text
    app.use("cancel")
    app.frame(shaken=True)
    assert "win the round already" in app.text
    assert verbs(app) == []


@pytest.mark.parametrize(
    "moves",
    ["roll 6 6 3; call more 123; roll 6 6 2", "roll 1 1 1; roll 1 1 1; call chigg; roll 2 3 4"],
)
def test_a_round_that_cannot_be_won_is_given_up_unasked(sit, moves):
    app = sit(moves)
    app.use("stand")
    assert verbs(app) == ["stand"]


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH])
def test_a_tag_takes_the_value_that_is_tapped(sit, device):
    app = sit("roll 1 2 3", device=device)
    x, y = layout.TAGS[0].centre
    figures = []
    for across in (8, 8, -14, -14, 8):
        app.click((x + across, y))
        figures.append(app.table.view.figure)
    assert figures == ["105", "105", "6", "6", "105"]


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.FAST])
def test_throws_swing_no_more_than_three_times_a_second(start, speed):
    """Judged in overlapping squares, so that no die can slip between two."""
    app, history = start(seed=0), []
    app.machine.set_options(replace(app.machine.options, speed=speed))
    app.load("game chigg\ncomputer steady A\ncomputer steady B")
    for _ in range(700):
        app.frame()
        cells = luminances(PUB)[60:180, 80:].reshape(6, 20, 12, 20).mean(axis=(1, 3))
        squares = np.lib.stride_tricks.sliding_window_view(cells, (2, 2))
        history.append(squares.mean(axis=(2, 3)).ravel())
    assert 1 <= worst_flashing(history) <= 3


def test_a_held_key_throws_once(sit):
    app = sit(device=Device.KEYS)
    app.frame(text="t", commands="t")
    for _ in range(300):
        app.frame(text="t", commands="", repeated=True)
    assert app.table.state.throws == 1
