"""The hint and the tutor, as a player meets them."""

import re
from dataclasses import replace

import pytest

from game.core import record
from game.core.play import Mode
from game.gem.input import Device, Key

DUEL = "game 5000\nplayer Ann\nplayer Ben\n"
CHIGG = "game chigg\nplayer Ann\nplayer Ben\nrolloff 5 1\n"
TIMID = DUEL + "start 500 0\nroll 1 2 3 3 4"
"""Banking the 100 gives up 3 points."""


def at_table(app, text, tutor=False):
    table = app.load(text)
    app.until_ready()
    if tutor:
        app.choose("Coach", "tutor")
        if table.match.ranks:
            app.use("accept")
    return table


def moves(table):
    return [str(step.move) for step in table.match.steps]


def enabled(table):
    return {item.label for item in table.menus()["Coach"] if item.action}


@pytest.mark.parametrize("device", Device)
def test_a_hint_gives_the_best_move_its_risk_and_the_alternatives(start, device):
    app = start(device=device)
    table = at_table(app, DUEL + "roll 1 1 5 3 4")
    app.choose("Coach", "hint")
    app.use("accept")
    app.until_ready()
    for part in ("Keep a 1, roll 4 dice 46.6%", "bust with 4 dice is 16%", "roll 2 dice 46.0%"):
        assert part in app.text
    app.use("ok")
    assert table.message == "Hint: Keep a 1, roll 4 dice."
    assert table.play.awaiting and len(moves(table)) == 1
    assert "\nassisted hint\n" in record.write(table.match)


def test_the_h_key_marks_a_move_that_one_press_then_makes(start):
    app = start(device=Device.KEYS)
    table = at_table(app, CHIGG + "roll 6 6 2")
    app.type("h")
    app.until_ready()
    app.press(Key.RETURN)
    app.until_ready()
    app.press(Key.RETURN, Key.FIRE)
    app.until_ready()
    assert moves(table)[-1] == "call more 122"


@pytest.mark.parametrize("item", ["hint", "tutor"])
def test_a_ranking_game_is_not_marked_without_a_yes(start, item):
    app = start()
    table = at_table(app, DUEL + "roll 1 1 5 3 4")
    app.choose("Coach", item)
    app.until_ready()
    assert "will not rank" in app.text and table.match.ranks
    app.press(Key.ESCAPE)
    assert app.top is table and table.match.ranks and not app.machine.options.tutor


def test_a_game_that_does_not_rank_is_not_asked_about(start):
    app = start()
    at_table(app, DUEL + "assisted hint\nroll 1 1 5 3 4")
    app.type("h")
    app.until_ready()
    assert app.text.startswith("Keep a 1")


def test_a_hint_can_be_read_in_the_panel(start):
    app = start()
    at_table(app, TIMID)
    app.type("h")
    app.until_ready()
    text = app.top.account().text
    assert text[0] == "Best: Keep a 1, roll 4 dice (59.0%)."
    assert text[-1] == "Keep a 1, bank 100 (56.0%)."


@pytest.mark.parametrize("preset", ["quick", "10000", "farkle"])
def test_solved_house_rules_have_chances_and_the_tutor(start, preset):
    app = start()
    roll = "roll 1 1 5 3 4" + " 6" * (preset == "farkle")
    table = at_table(app, f"{DUEL}rules {preset}\nassisted hint\n{roll}")
    assert "Tutor" in enabled(table)
    app.type("h")
    app.until_ready()
    assert app.top.heading == "Hint, with the chance to win"


@pytest.mark.parametrize("line", ["player Cy", "rule target 6000"])
def test_elsewhere_the_hint_and_the_tutor_say_about(start, line):
    app = start()
    at_table(app, f"{DUEL}{line}\nroll 1 1 1 3 4", tutor=True)
    app.use("die-1", "roll")
    app.until(lambda: app.top is not app.table)
    if "think" not in app.offered():  # the table has asked about the triple first
        app.use("roll")
    app.until_ready()
    assert re.search(r"is about \d+%, not about \d+%", app.text)
    app.use("hint")
    app.until_ready()
    assert re.fullmatch(r"Best: Keep 1 1 1, .* \(about [\d.]+%\)\.", app.top.account().text[0])


@pytest.mark.parametrize("tutor", [False, True])
def test_advice_on_a_forced_move_does_not_unrank(start, tutor):
    app = start()
    table = at_table(app, DUEL + "roll 5 2 3 3 4")
    app.machine.set_options(replace(app.machine.options, tutor=tutor))
    app.type("h")
    app.until_ready()
    assert "There is no other move." in app.text
    app.use("ok", "all", "roll")
    app.until(lambda: "keep 5" in moves(table))
    assert table.match.ranks


def test_all_that_teaches_is_in_one_menu(start):
    menus = at_table(start(), TIMID).menus()
    keys = [item.key for item in menus["Coach"] if item.key]
    assert keys == ["tips", "tutor", "hint", "review", "skill"]
    everywhere = [item.key for menu in menus.values() for item in menu if item.key]
    assert len(everywhere) == len(set(everywhere))


def test_a_mode_can_send_the_coach_away(start):
    app = start()
    table = at_table(app, TIMID)
    app.machine.set_options(replace(app.machine.options, tutor=True))
    table.play.mode = Mode()
    table.play.mode.coached = False
    assert not {"Hint", "Tutor"} & enabled(table)
    app.use("die-1", "bank")
    app.until(lambda: "bank" in moves(table))
    assert not table.match.header.assisted


def test_the_tutor_is_off_until_asked_for(start):
    app = start()
    table = at_table(app, TIMID)
    app.use("die-1", "bank")
    app.until(lambda: "bank" in moves(table))
    assert not table.match.header.assisted


def test_the_tutor_offers_to_think_again_and_then_lets_the_move_be(start):
    app = start()
    table = at_table(app, TIMID, tutor=True)
    app.use("die-1", "bank")
    app.until_ready()
    assert app.text.startswith("Roll 4 dice. That busts 16%")
    assert "chance to win is 56%, not 59%" in app.text
    app.use("think", "bank", "hint", "ok")
    assert table.message == "Hint: Keep a 1, roll 4 dice."
    assert len(moves(table)) == 1
    app.use("bank", "play")
    app.until(lambda: "bank" in moves(table))
    assert "\nassisted hint tutor\n" in record.write(table.match)


def test_the_tutor_lets_a_small_error_pass_but_the_game_is_assisted(start):
    app = start()
    table = at_table(app, DUEL + "roll 1 1 5 3 4", tutor=True)
    app.use("all", "roll")
    app.until(lambda: "keep 1 1 5" in moves(table))
    assert table.match.header.assisted == {"tutor"}


def test_the_tutor_speaks_of_a_small_error_the_third_time_and_gives_the_reason(start):
    app = start()
    for game in range(3):
        table = at_table(app, DUEL + f"start {500 + 50 * game} 0\nroll 1 5 2 3 3", tutor=not game)
        app.use("die-1", "die-2", "roll")
        app.until(lambda: app.top is not table or len(table.match.steps) > 1)  # noqa: B023
        assert (app.top is table) == (game < 2)
    assert app.text == (
        "Three times you kept too many dice. "
        "Keep a 1, roll 4 dice. That busts 16% of the time, not 28%."
    )


@pytest.mark.parametrize(("answer", "stays_on"), [("accept", True), ("switch-off", False)])
def test_the_tutor_asks_before_it_marks_a_later_game(start, answer, stays_on):
    app = start()
    at_table(app, TIMID, tutor=True)
    table = at_table(app, DUEL + "roll 1 1 5 3 4")
    app.use("die-1", "roll")
    for _ in range(100):
        app.press(Key.RETURN)
    assert "still on" in app.text and table.match.ranks
    app.pause()
    app.until_ready()
    app.press(Key.ESCAPE)
    assert len(moves(table)) == 1 and app.machine.options.tutor and table.play.awaiting
    app.use("roll", answer)
    app.until(lambda: "keep 1" in moves(table))
    assert app.machine.options.tutor == stays_on != table.match.ranks
