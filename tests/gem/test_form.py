"""Widgets under each device."""

import pytest

from game.gem.input import Device, Key
from game.gem.sound import effects
from game.gem.widgets.button import Border, Button, Radio, row
from game.gem.widgets.form import DOUBLE_CLICK, NEAR_MISS


@pytest.fixture
def used(dialog):
    """The labels of the buttons that were activated, out of a grid of two rows."""
    log = []
    for y, labels in ((20, "abc"), (80, "def")):
        buttons = [Button(c, lambda c=c: log.append(c), Border.TOGGLE, c, key=c) for c in labels]
        dialog.add(*row(buttons, dialog.middle, y, gap=40))
    return log


def test_a_button_inverts_when_pressed_and_acts_on_release(app, used):
    button = app.widget("a")
    app.point(*button.box.centre)
    app.frame(pressed=True, held=True)
    assert (button.pressed, used) == (True, [])
    app.frame(released=True)
    assert (button.pressed, used) == (False, ["a"])


def test_releasing_elsewhere_does_nothing(app, used):
    app.point(*app.widget("a").box.centre)
    app.frame(pressed=True, held=True)
    app.x, app.y = app.widget("b").box.centre
    app.frame(moved=True, held=True)
    assert not app.widget("a").pressed
    app.frame(released=True)
    assert used == []


def test_taps_on_consecutive_frames_all_count(app, used):
    for label in "abba":
        app.x, app.y = app.widget(label).box.centre
        app.frame(moved=True, pressed=True, released=True)
    assert used == list("abba")


def test_a_release_and_the_next_press_in_one_frame_both_count(app, used):
    app.point(*app.widget("a").box.centre)
    app.frame(pressed=True, held=True)
    app.frame(released=True, pressed=True, held=True)
    app.frame(released=True)
    assert used == ["a", "a"]


def test_a_double_click_counts_once_where_that_is_asked_for(app, used):
    app.widget("a").once = True
    app.use("a", "a")
    assert used == ["a"]
    app.wait(DOUBLE_CLICK)
    app.use("a")
    assert used == ["a", "a"]


@pytest.mark.parametrize(("device", "expected"), [(Device.TOUCH, ["a"]), (Device.MOUSE, [])])
def test_only_a_finger_may_miss_narrowly(app, used, device, expected):
    app.device = device
    box = app.widget("a").box
    app.click((box.x, box.y - NEAR_MISS))
    app.click((box.x, box.y - 2 * NEAR_MISS))
    assert used == expected


def test_a_disabled_button_is_out_of_every_devices_reach(app, used):
    button = app.widget("b")
    button.enabled = False
    app.click(button.box)
    app.type("b")
    app.press(Key.RIGHT, Key.FIRE)
    assert used == ["c"]


@pytest.mark.parametrize(
    ("keys", "reached"),
    [
        ([Key.RIGHT], "b"),
        ([Key.LEFT], "c"),
        ([Key.RIGHT, Key.DOWN], "e"),
        ([Key.UP], "d"),
        ([Key.NEXT] * 3, "d"),
        ([Key.PREVIOUS], "f"),
    ],
)
def test_arrows_and_tab_move_the_focus_and_wrap(app, used, keys, reached):
    app.frame(keys=(*keys, Key.FIRE))
    assert used == [reached]


def test_several_shortcuts_in_one_frame_all_count(app, used):
    app.type("aXfB")
    assert used == ["a", "f", "b"]


@pytest.mark.parametrize("device", Device)
def test_radio_buttons_hold_one_value(app, dialog, device):
    radio = Radio({1: "One", 2: "Two"}, 1)
    dialog.add(*row(radio.buttons, dialog.middle, 20))
    app.device = device
    app.use("2")
    assert (radio.value, [button.selected for button in radio.buttons]) == (2, [False, True])


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ([Key.RETURN], "yes"),
        ([Key.NEXT, Key.RETURN], "no"),
        ([Key.ESCAPE], "cancelled"),
        ([Key.BACK], "cancelled"),
    ],
)
def test_keys_close_a_dialog(app, dialog, keys, answer):
    dialog.add(
        *row(
            [dialog.button("No", "no", key="no"), dialog.button("Yes", "yes", True, key="yes")],
            100,
            20,
        )
    )
    app.press(*keys)
    assert (dialog.answer, app.top is dialog) == (answer, False)


def test_a_click_outside_a_dialog_rings_the_bell_and_leaves_it_open(app, dialog):
    app.click((160, 198))
    assert (app.machine.speaker.last_effect, app.top) == (effects.BELL, dialog)
