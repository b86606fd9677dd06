"""What a first game of 5000 tells, and how little waiting there is."""

import pytest

from game.gem.input import Device, Key
from tests.cartridges.five_thousand.test_setup import open_set_up
from tools.benchmark import pace
from tools.hands import play_out

AGAINST_BOB = "game 5000\nplayer Ann\ncomputer steady Bob\n"


def sentence(app):
    return app.table.account().sentence


@pytest.mark.parametrize(("device", "verb"), [(Device.MOUSE, "Click"), (Device.TOUCH, "Tap")])
def test_each_tip_comes_when_it_matters(start, device, verb):
    app = start(device=device)
    app.load(AGAINST_BOB + "roll 1 2 3 3 6")
    app.until_ready()
    assert sentence(app) == f"Dice above a gold number score. {verb} one."
    app.use("die-1")
    assert sentence(app) == "Your first bank takes 500. Roll on for more."
    app.choose("Coach", "tips")
    assert sentence(app) == "Roll 4 dice. You need 400 more to open."


def test_tips_end_with_the_first_game(start):
    app = start()
    app.draw_every = 97
    assert app.load(AGAINST_BOB + "start 4500 4500").teaches
    play_out(app)
    app.use("rematch")
    assert not app.table.teaches


def test_the_greeting_does_not_cover_the_first_instruction(start):
    app = start(seed=3)
    table = app.load(AGAINST_BOB)
    app.until_ready()
    assert table.view.notice.aside
    assert table.view.notice.text == "Dice above a gold number score. Click one."


def test_the_dice_say_what_they_are_worth(start):
    app = start()
    table = app.load(AGAINST_BOB + "roll 4 1 4 2 4")
    app.until_ready()
    triple = "all 3 score 400"
    dice = [each.value for each in table.account().controls if each.role == "die"]
    assert dice == [triple, "scores 100", triple, "", triple]


def test_how_to_play_opens_from_the_set_up_and_leads_back_to_it(start):
    app = open_set_up(start())
    dialog = app.top
    app.use("lesson")
    assert "Roll five dice" in " ".join(app.top.account().text)
    app.use("done")
    assert app.top is dialog


def test_one_press_skips_bobs_turn_and_leaves_word_of_it(start):
    app = start()
    table = app.load(AGAINST_BOB + "start 500 500\nroll 2 2 3 4 6")
    app.until(lambda: table.play.level)
    app.press(Key.OTHER)
    app.until(lambda: not table.play.level, limit=30)
    assert table.account().text[0].startswith(("Bob banked", "Bob went bust"))


def test_a_round_has_little_waiting_and_few_presses(screen):
    """These count ticks and presses, so they are the same on any machine."""
    figures = pace.measure(games=4)
    assert figures.idle_seconds <= 7.5
    assert figures.presses <= 5
