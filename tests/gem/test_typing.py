import pytest

from game.gem.input import Device, Key
from game.gem.text import REPLACEMENT, drawable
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
