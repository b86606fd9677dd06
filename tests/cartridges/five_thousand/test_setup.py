"""The dialogs before a game of 5000."""

import pytest

from game.core.header import Level, Seat
from game.gem.geometry import SCREEN
from game.gem.input import Key
from game.shell.opponent import Opponent
from game.store.memory import MemoryStorage


def open_set_up(app):
    app.machine.open_title(app.machine.cartridges["5000"])
    app.use("start")
    return app


@pytest.fixture
def app(start):
    return open_set_up(start())


def usable(app):
    return {widget.key for widget in app.top.form.widgets if widget.usable}


def said(app):
    """The line that says what is chosen."""
    return app.top.account().text[-1]


def seats(app):
    return app.table.match.header.seats


def test_return_twice_starts_one_player_against_steady_bob(app):
    app.press(Key.RETURN, Key.RETURN)
    assert seats(app) == (Seat("Player 1"), Seat("Bob", Level.STEADY))


def test_bob_takes_the_last_seat_at_the_chosen_level(app):
    app.use("9", "more", "master", "ok", "ok", "start")
    assert seats(app)[8:] == (Seat("Player 9"), Seat("Bob", Level.MASTER))


def test_bob_is_greyed_out_at_ten_and_comes_back_below(app):
    app.use("10")
    assert not {"with-bob", "no-bob"} & usable(app)
    app.use("9")
    assert app.widget("with-bob").selected
    app.use("10", "ok", "start")
    assert seats(app) == tuple(Seat(f"Player {number}") for number in range(1, 11))


def test_one_may_play_alone(app):
    app.use("no-bob")
    assert said(app) == "Rules: 1988"
    app.use("ok", "start")
    assert seats(app) == (Seat("Player 1"),)


def test_names_are_stored_as_typed_and_blank_ones_get_their_default(app):
    app.use("3", "no-bob", "ok")
    for name in ("Zoë", "   ", " Иван #2 "):
        app.type(name)
        app.press(Key.NEXT)
    app.use("start")
    assert seats(app) == (Seat("Zoë"), Seat("Player 2"), Seat("Иван #2"))


def test_going_back_keeps_what_was_typed_and_escape_then_cancels(app):
    app.use("ok")
    app.type("Ann")
    app.use("back", "2", "ok")
    assert [field.value for field in app.top.fields] == ["Ann", "Player 2"]
    app.use("back")
    app.press(Key.ESCAPE)
    assert app.table is None
    assert "5000" in usable(app)


def test_the_last_players_are_suggested_again(start):
    app = start()
    last = app.machine.last_seats["5000"] = (Seat("Ann"), Seat("Ben"), Seat("Bob", Level.EASY))
    open_set_up(app).use("ok", "start")
    assert seats(app) == last


@pytest.mark.parametrize("count", range(1, 11))
def test_the_names_dialog_holds_its_widgets_and_fits_the_screen(app, count):
    app.use(str(count), "ok")
    box = app.top.box
    assert box.grown(3).kept_within(SCREEN) == box.grown(3)
    for widget in app.top.form.widgets:
        assert widget.outline.kept_within(box) == widget.outline


def test_a_line_says_what_is_chosen_behind_the_button_for_more(app):
    assert said(app) == "Rules: 1988 · Bob: Steady"
    app.use("more", "easy", "real-dice", "rules", "farkle", "ok", "ok")
    assert said(app) == "Rules: Farkle · Bob: Easy · Real dice"


def test_real_dice_outlast_a_restart_for_their_own_game_only(start):
    app = open_set_up(start(storage=(storage := MemoryStorage())))
    app.use("more", "real-dice", "ok", "ok", "start")
    app = start(storage=storage)
    app.machine.open_setup(app.machine.cartridges["5000"])
    app.use("ok", "start")
    assert app.table.play.by_hand
    assert app.machine.options.real_dice == {"5000"}


class Cast:
    GUEST = Opponent("Mrs Quill", Level.MASTER, remarks={"greeting": ("Good evening.",)})

    def beaten(self):
        return [self.GUEST]

    def find(self, seat):
        return self.GUEST if seat == self.GUEST.seat else None


def test_a_beaten_opponent_can_be_chosen_and_is_suggested_again(start):
    app = start()
    app.machine.cast = Cast()
    open_set_up(app).use("more", "visitor", "ok", "ok")
    assert "Does Mrs Quill play too?" in app.text
    app.use("ok", "start")
    assert (seats(app)[-1], app.table.company.line) == (Cast.GUEST.seat, "Good evening.")
    app.machine.open_setup(app.machine.cartridges["5000"])
    assert said(app) == "Rules: 1988 · Mrs Quill: Master"
