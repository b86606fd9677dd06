import random

import pytest

from game.gem.input import Device, Key
from game.gem.scenes.dialog import Dialog
from game.gem.text import REPLACEMENT, drawable, fit_apart
from game.gem.widgets.field import Field
from game.gem.widgets.keyboard import Keyboard


@pytest.fixture
def fields(dialog):
    fields = [
        Field(8, 8, "1: ", 6, default="Nobody", key="1"),
        Field(8, 24, "2: ", 6, text="Bob", key="2"),
    ]
    dialog.add(*fields, *Keyboard(8, 48, dialog.form).widgets)
    return fields


@pytest.mark.parametrize(
    ("typed", "stored", "shown"),
    [
        ("Zoë", "Zoë", "Zoë"),
        ("Zoe\u0308", "Zoë", "Zoë"),
        ("李小龙", "李小龙", REPLACEMENT * 3),
        ("A\nB\x1b", "AB", "AB"),
        ("Bartholomew", "Bartho", "Bartho"),
        ("  ", "Nobody", "Nobody"),
    ],
)
def test_a_field_stores_what_was_typed(app, fields, typed, stored, shown):
    app.type(typed)
    assert (fields[0].value, drawable(fields[0].value)) == (stored, shown)


def test_typing_replaces_a_suggestion(app, fields):
    app.press(Key.DOWN)
    assert fields[1].value == "Bob"
    app.type("Al")
    app.type("ex")
    app.press(Key.ERASE)
    assert fields[1].value == "Ale"


def test_escape_clears_the_field_before_it_cancels(app, dialog, fields):
    app.type("Ann")
    app.press(Key.ESCAPE)
    assert (fields[0].text, app.top) == ("", dialog)
    app.press(Key.ESCAPE)
    assert app.top is not dialog


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH, Device.STICK])
def test_the_keyboard_on_the_screen_types_a_name(app, fields, device):
    app.device = device
    app.use("z", "o", "x", "erase", "page", "'", "page", "space", "shift", "b")
    assert "Zoë B" in [field.value for field in fields]


def test_a_stick_types_into_the_field_that_it_chose_and_not_one_that_it_passed(app, fields):
    app.device = Device.STICK
    app.use("a")
    assert [field.value for field in fields] == ["A", "Bob"]
    app.use("2", "x")
    assert [field.value for field in fields] == ["A", "X"]


def test_fire_on_a_field_takes_a_stick_to_the_keyboard(app, dialog, fields):
    app.device = Device.STICK
    app.press(Key.FIRE)
    assert dialog.form.focus.label == "1"


def test_tab_steps_over_the_keyboard_on_the_screen(app, dialog, fields):
    app.device = Device.KEYS
    app.press(Key.NEXT, Key.NEXT)
    assert dialog.form.focus is fields[0]


@pytest.fixture
def names(app):
    """A dialog with a field high up and one low down, and no keyboard."""
    dialog = Dialog(200, 160, "cancelled")
    fields = [Field(8, 8, "1: ", 9, key="high"), Field(8, 120, "2: ", 9, key="low")]
    dialog.add(*fields, dialog.button("Start", "started", True, key="start").at(140, 8))
    app.machine.stage.push(dialog)
    return dialog, *fields


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH, Device.STICK])
def test_a_keyboard_appears_for_a_field_and_never_covers_it(app, names, device):
    dialog, *fields = names
    app.device = device
    for field, name in zip(fields, ("ann", "ben"), strict=True):
        app.use(field, *name)
        assert app.top.box.grown(3).distance_to(*field.box.centre) > field.box.h
        app.use("done")
    assert ([field.value for field in fields], app.top) == (["Ann", "Ben"], dialog)
    assert device.points or dialog.form.focus.key == "start"


def test_a_real_key_puts_the_keyboard_away_and_is_typed(app, names):
    dialog, _, low = names
    app.use(low)
    app.type("Zoë")
    assert (app.top, low.value) == (dialog, "Zoë")


def test_a_click_beside_the_keyboard_still_counts_but_escape_does_not(app, names):
    dialog, high, _ = names
    start = app.widget("start")
    app.use(high, "a")
    app.press(Key.ESCAPE)
    assert (app.top, high.value) == (dialog, "A")
    app.use(high, start)
    assert dialog.answer == "started"


def test_shortened_names_stay_different():
    chance = random.Random(1)
    for _ in range(2000):
        columns, start = chance.randint(3, 10), "Grandma Rose"[: chance.randrange(13)]
        names = [start + "".join(chance.choices("ab 2…", k=chance.randint(1, 9))) for _ in range(7)]
        short = fit_apart(names, columns)
        assert len(set(short)) == len(set(names))
        assert all(len(each) <= columns for each in short)
        assert all(a == b for a, b in zip(names, short, strict=True) if len(a) <= columns)
