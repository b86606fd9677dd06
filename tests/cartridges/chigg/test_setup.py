"""Who plays Chigg."""

import pytest

from game.cartridges.chigg.cartridge import CARTRIDGE
from game.core.header import Level, Seat
from game.gem.input import Device, Key
from tests.cartridges.chigg.playing import offered

FIRST, SECOND = "name-1", "name-2"


def open_dialog(app):
    app.machine.open_title(CARTRIDGE)
    app.frame(right_click=True)
    app.until(lambda: FIRST in offered(app))
    return app


def seats(app):
    app.use("start")
    app.until(lambda: app.table)
    return app.table.match.header.seats


@pytest.fixture
def app(start):
    return open_dialog(start())


def test_left_alone_it_plays_the_steady_regular(app):
    assert seats(app) == (Seat("Player 1"), Seat("Maud", Level.STEADY))


@pytest.mark.parametrize(
    ("typed", "seat"),
    [
        ("iPhone", Seat("iPhone", Level.MASTER)),
        (" IPHONE ", Seat("IPHONE", Level.MASTER)),
        ("computer", Seat("computer", Level.MASTER)),
        ("  ", Seat("Vicar", Level.MASTER)),
        ("iPhone 2", Seat("iPhone 2")),
        ("Alf", Seat("Alf")),
        ("ZOË", Seat("ZOË 2")),
        ("Иван", Seat("Иван")),
    ],
)
def test_the_second_name_decides_who_sits_there(app, typed, seat):
    app.use("master")
    app.type("Zoë")
    app.use(SECOND)
    app.type(typed)
    assert seats(app) == (Seat("Zoë"), seat)


def test_only_the_computer_has_a_level(app):
    app.use("human")
    assert "easy" not in offered(app)
    app.use("computer", "easy")
    assert seats(app)[1] == Seat("Alf", Level.EASY)


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH, Device.STICK])
def test_two_names_need_no_keyboard(start, device):
    app = open_dialog(start(device=device))
    app.use("a", "l", "human", "b", "o")
    assert seats(app) == (Seat("Al"), Seat("Bo"))


def test_the_last_players_are_suggested_again(start):
    app = start()
    last = app.machine.last_seats["chigg"] = (Seat("Ann"), Seat("iPhone", Level.EASY))
    assert seats(open_dialog(app)) == last


def test_cancelling_starts_no_game(app):
    app.use("cancel")
    app.press(Key.OTHER)
    assert app.table is None
    assert "chigg" in offered(app)


def test_a_person_may_have_a_regulars_name(app):
    app.type("maud")
    assert seats(app) == (Seat("maud"), Seat("Maud 2", Level.STEADY))


def test_the_lesson_is_a_click_away(app):
    app.use("lesson", "next", "done")
    assert FIRST in offered(app)


def test_fire_alone_starts_a_game(start):
    app = open_dialog(start(device=Device.STICK))
    app.press(Key.FIRE)
    app.until(lambda: app.table)
    assert app.table.match.header.names == ["Player 1", "Maud"]
