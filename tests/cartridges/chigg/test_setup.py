"""Who plays Chigg."""

from dataclasses import replace

import pytest

from game.cartridges.chigg.cartridge import CARTRIDGE
from game.cartridges.chigg.rules import rules_for
from game.cartridges.chigg.setup import HANDS
from game.core.header import Level, Seat
from game.gem.input import Device, Key
from tests.cartridges.chigg.playing import offered
from tests.link.switchboard import MemoryNetwork, Switchboard
from tools.tournament import series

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
    app.type("Zoë")
    app.use("more", "master", "ok")
    app.use(SECOND)
    app.type(typed)
    assert seats(app) == (Seat("Zoë"), seat)


def test_it_asks_with_few_controls_and_says_what_is_chosen(app):
    assert len(offered(app)) <= 18
    app.use("more", "easy")
    assert len(offered(app)) <= 18
    app.use("ok")
    assert "Alf: Easy" in app.top.account().text
    assert (app.widget(SECOND).text, app.widget(SECOND).default) == ("", "Alf")
    assert seats(app)[1] == Seat("Alf", Level.EASY)


def test_the_door_keeps_the_originals_words(start):
    app = open_dialog(start(connect=lambda: MemoryNetwork(Switchboard())))
    app.use("more")
    assert app.widget("network").label == "Network Game"


def test_emptying_the_second_name_keeps_the_seat_a_persons(app):
    app.use("human")
    app.type("B")
    app.press(Key.ERASE)
    assert seats(app)[1] == Seat("Player 2")


def test_long_names_stay_whole_and_look_different(app):
    app.type("Alexandra Smith-Jones")
    app.use(SECOND)
    app.type("Alexandra Smith-Brown")
    assert [seat.name[-5:] for seat in seats(app)] == ["Jones", "Brown"]
    assert len(set(app.table.names)) == 2


def test_a_full_table_is_filled_with_regulars_and_any_seat_takes_a_name(app):
    app.type("Ann")
    app.use("table", "more-seats", "name-3")
    app.type("Cy")
    app.use("who-4")
    assert [seat.name for seat in seats(app)] == ["Ann", "Maud", "Cy", "Vicar"]
    assert [bool(seat.level) for seat in app.table.match.header.seats] == [False, True, False, True]


def test_a_seats_button_goes_through_all_who_are_not_seated(app):
    app.use("table")
    met = []
    for _ in range(6):
        app.use("who-3")
        met.append(app.widget("who-3").label.partition(":")[0])
    assert met == ["Alf", "Vicar", "Kev", "Miss Pym", "Human", "Major"]


@pytest.mark.parametrize(
    ("choices", "coins"),
    [
        (["more-seats"], 7),
        (["more-seats"] * 2, 5),
        (["more-seats"] * 4, 7),
        (["more-seats"] * 2 + ["short"], 9),
        (["short"], 3),
        (["more-seats"] * 2 + ["back"], 3),
    ],
)
def test_the_short_game_is_offered_from_five_seats_up(app, choices, coins):
    app.use("table", *choices)
    assert len(offered(app)) <= 18
    names = [seat.name for seat in seats(app)]
    assert (app.table.state.pot, len(set(names))) == (coins, len(names))


def test_a_full_table_is_offered_again_as_it_was(app, start):
    app.use("table", "more-seats", "more-seats", "short", "who-1", "name-5")
    app.type("Eve")
    first, again = seats(app), start()
    again.machine.last_seats, again.machine.chosen_rules = (
        app.machine.last_seats,
        app.machine.chosen_rules,
    )
    assert seats(open_dialog(again)) == first
    assert again.table.state.pot == 9


@pytest.mark.parametrize(("count", "short"), [(3, True), (3, False), (4, True), (6, True)])
def test_the_length_that_is_promised_is_about_right(count, short):
    game = replace(CARTRIDGE.game, rules=rules_for(count, short))
    matches = [match for match, _ in series(game, [Level.STEADY] * count, 40, seed=2)]
    ends = sum(s.move.verb.startswith(("stand", "call")) for m in matches for s in m.steps)
    assert ends / len(matches) == pytest.approx(HANDS[count][not short], rel=0.3)


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH, Device.STICK])
def test_two_names_need_no_keyboard(start, device):
    app = open_dialog(start(device=device))
    app.use(FIRST, "a", "l", "done", SECOND, "b", "o", "done")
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
