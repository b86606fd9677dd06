"""The hint and the tutor, as a player meets them."""

import pytest

from game.core import record
from game.gem.input import Device, Key
from game.shell.table.dealer import Dealer

DUEL = "game 5000\nplayer Ann\nplayer Ben\n"
CHIGG = "game chigg\nplayer Ann\nplayer Ben\nrolloff 5 1\n"
TIMID = DUEL + "start 500 0\nroll 1 2 3 3 4"
"""Banking the 100 gives up 3 points."""


def at_table(app, text, tutor=False):
    table = app.load(text)
    app.until_ready()
    if tutor:
        app.choose("Game", "Tutor")
    return table


def moves(table):
    return [str(step.move) for step in table.match.steps]


def enabled(table):
    return {item.label for item in table.menus()["Game"] if item.action}


@pytest.mark.parametrize("device", Device)
def test_a_hint_gives_the_best_move_its_risk_and_the_alternatives(start, device):
    app = start(device=device)
    table = at_table(app, DUEL + "roll 1 1 5 3 4")
    app.choose("Game", "Hint")
    app.until_ready()
    for part in ("Keep a 1, roll 4 dice 46.6%", "bust with 4 dice is 16%", "roll 2 dice 46.0%"):
        assert part in app.text
    app.use("OK")
    assert table.message == "Hint: Keep a 1, roll 4 dice.\nThis game no longer ranks."
    assert table.director.awaiting and len(moves(table)) == 1
    assert "\nassisted hint\n" in record.write(table.match)


def test_the_h_key_marks_a_move_that_one_press_then_makes(start):
    app = start(device=Device.KEYS)
    table = at_table(app, CHIGG + "roll 6 6 2")
    app.type("h")
    app.until_ready()
    app.press(Key.RETURN, Key.FIRE)
    app.until_ready()
    assert moves(table)[-1] == "call more 122"


def test_with_three_seats_there_are_hints_without_chances_and_no_tutor(start):
    app = start()
    table = at_table(app, DUEL + "player Cy\nroll 1 1 5 3 4")
    assert "Tutor" not in enabled(table)
    app.choose("Game", "Hint")
    app.until_ready()
    assert app.text.startswith("Keep a 1, roll 4 dice The risk")


def test_a_dealer_can_send_the_coach_away(start):
    app = start()
    table = at_table(app, TIMID, tutor=True)
    table.director.dealer = Dealer()
    table.director.dealer.coached = False
    assert not {"Hint", "Tutor"} & enabled(table)
    app.use("Die 1", "Bank")
    app.until(lambda: "bank" in moves(table))
    assert not table.match.header.assisted


def test_the_tutor_is_off_until_asked_for(start):
    app = start()
    table = at_table(app, TIMID)
    app.use("Die 1", "Bank")
    app.until(lambda: "bank" in moves(table))
    assert not table.match.header.assisted


def test_the_tutor_offers_to_think_again_and_then_lets_the_move_be(start):
    app = start()
    table = at_table(app, TIMID, tutor=True)
    app.use("Die 1", "Bank")
    app.until_ready()
    assert "56.0% chance to win. The best one has 59.0%" in app.text
    app.use("Think", "Bank", "Hint", "OK")
    assert table.message == "Hint: Keep a 1, roll 4 dice.\nThis game no longer ranks."
    assert len(moves(table)) == 1
    app.use("Bank", "Play it")
    app.until(lambda: "bank" in moves(table))
    assert "\nassisted hint tutor\n" in record.write(table.match)


def test_the_tutor_lets_a_small_error_pass_but_the_game_is_assisted(start):
    app = start()
    table = at_table(app, DUEL + "roll 1 1 5 3 4", tutor=True)
    app.use("All", "Roll")
    app.until(lambda: "keep 1 1 5" in moves(table))
    assert table.match.header.assisted == {"tutor"}
