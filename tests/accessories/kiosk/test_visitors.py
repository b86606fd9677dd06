"""What one visitor can do, and what the next one finds."""

import pytest

from game.core.header import Level
from game.core.rules import variant_name
from game.gem.input import Device, Key
from tests.accessories.kiosk.cabinet import COINS, Cabinet
from tools.circuit import no_network
from tools.hands import play_out

BRISK = "menu_seconds = 3\ngame_seconds = 5\ncountdown_seconds = 2\n"


def test_an_abandoned_game_counts_down_and_is_shelved():
    app = Cabinet(BRISK)
    app.sit_down()
    vigil, seconds = app.attendant.idle_timer, []
    app.pass_seconds(4)
    assert not vigil.counting
    while not app.attracting:
        seconds += [vigil.seconds_left] * vigil.counting
        app.frame()
    assert seconds == [2] * 60 + [1] * 60
    assert (app.records("saved"), app.records("abandoned")) == ([], ["abandoned/5000-00001.txt"])


@pytest.mark.parametrize("device", [Device.STICK, Device.TOUCH])
def test_what_ends_the_countdown_makes_no_move(device):
    app = Cabinet(BRISK, device=device)
    app.sit_down()
    die = app.top.form.focus
    app.until(lambda: app.attendant.idle_timer.counting)
    app.use(die)
    assert (app.attendant.idle_timer.counting, app.table.selection()) == (False, ())
    app.use(die)
    assert app.table.selection()


def test_an_empty_desktop_needs_no_countdown_and_an_open_dialog_has_one():
    app = Cabinet(BRISK)
    app.wake()
    app.pass_seconds(3)
    assert app.attracting
    app.open_set_up("chigg")
    app.pass_seconds(4)
    assert (app.attracting, app.attendant.idle_timer.counting) == (False, True)
    app.pass_seconds(1)
    assert app.attracting


@pytest.mark.parametrize(("away", "seats", "music"), [(0, 4, False), (4, 2, True)])
def test_seats_and_options_last_for_one_visit(away, seats, music):
    app = Cabinet(BRISK)
    app.sit_down("5000", "3")
    app.choose("Options", "music")
    app.quit_game()
    assert app.attracting
    app.pass_seconds(away)
    app.sit_down()
    assert (len(app.table.match.header.seats), app.machine.options.music) == (seats, music)
    assert not {"options.json", "players.json"} & set(app.storage.files)


def test_the_operators_level_and_cartridges_are_what_is_offered():
    app = Cabinet('level = "easy"\ncartridges = ["chigg"]')
    app.wake()
    assert app.labels()[:3] == ["Chigg", "Trash", "Hall of fame"]
    app.sit_down("chigg")
    assert app.table.match.header.seats[1].level is Level.EASY


def test_nothing_on_offer_leaves_opens_files_clears_scores_or_changes_the_display():
    def offered():
        items = (item for menu in app.top.menus().values() for item in menu)
        return {item.label.removesuffix("...") for item in items} - {""}

    everywhere = {"About dice-st", "How to play 5000", "Rules of 5000", "Hall of fame"}
    everywhere |= {"Sound", "Music", "Relaxed", "Normal", "Fast", "Reduced motion"}
    app = Cabinet(connect=pytest.fail)
    app.wake()
    assert offered() <= everywhere | {
        "Play 5000",
        "Play Chigg",
        "How to play Chigg",
        "Rules of Chigg",
    }
    assert app.labels() == [
        "5000",
        "Chigg",
        "The Tour",
        "Trash",
        "Hall of fame",
        "Desk",
        "File",
        "Game",
        "Options",
    ]
    app.press(Key.ESCAPE)
    app.open_set_up("5000")
    assert not {"Real dice", "Network Game", "Party", "Rules"} & set(app.labels())
    app.use("start")
    assert offered() <= everywhere | {"Quit", "Tips", "Hint", "Tutor", "Review"}


def test_finished_games_are_capped_and_stay_famous():
    app = Cabinet("finished_games = 1", device=Device.TOUCH)
    app.sit_down("chigg")
    for answer in ("rematch", "quit"):
        play_out(app)
        app.to_the_result()
        app.use(answer)
    app.wake()
    app.use("hall-of-fame", "chigg")
    app.pass_seconds(2)
    assert (app.records("games"), app.top.status) == (["games/chigg-00002.txt"], "2 games")
    assert "Clear" not in app.labels()


def on_show(app, name):
    app.until(lambda: getattr(app.top, "cartridge", None) is app.machine.cartridges[name], 20_000)


@pytest.mark.parametrize("button", [Key.FIRE, Key.RETURN])
@pytest.mark.parametrize("name", ["5000", "chigg"])
def test_a_coin_and_one_button_reach_the_first_roll_of_what_was_on_show(name, button):
    app = Cabinet(COINS)
    on_show(app, name)
    app.press(Key.COIN)
    for _ in range(3):
        app.wait(20)
        app.press(button)
    app.until(lambda: app.table.match.steps, limit=300)
    assert (app.table.cartridge.name, app.credits) == (name, 0)


def test_the_stick_leads_to_the_icon_of_what_was_on_show():
    app = Cabinet()
    on_show(app, "chigg")
    app.press(Key.UP)
    assert app.top.form.focus.key == "chigg"


def test_one_alert_is_enough_to_leave_and_running_on_spends_no_credit():
    app = Cabinet(COINS)
    app.press(Key.COIN, Key.COIN)
    app.sit_down()
    app.press(Key.BACK, Key.FIRE)
    app.until_ready()
    app.press(Key.FIRE)
    assert app.top is app.table
    app.quit_game()
    for _ in range(20):
        app.press(Key.FIRE)
        app.wait(10)
    assert (app.attracting, app.credits) == (True, 1)


def stuck_key(app, tick):
    app.frame(text="z", repeated=tick > 0)


def stuck_stick(app, tick):
    app.frame(keys=(Key.LEFT,), repeated=tick > 0)


def drift(app, tick):
    app.point(20 + tick // 6, 40 + tick // 6)  # ten counts a second, each way


@pytest.mark.parametrize("fault", [stuck_key, stuck_stick, drift])
def test_a_faulty_control_is_nobody(fault):
    app = Cabinet(BRISK, device=Device.MOUSE)
    app.sit_down()
    for tick in range(8 * 60):
        fault(app, tick)
    assert app.attracting


def test_a_jammed_trackball_button_does_not_stop_the_stick():
    app = Cabinet()
    app.frame(pressed=True, held=True)
    app.frame(keys=(Key.FIRE,), held=True)
    assert app.table


def test_the_operator_limits_the_players_and_chooses_the_rules():
    app = Cabinet('most_players = 2\nrules = "quick"')
    app.open_set_up("5000")
    assert ("2" in app.labels(), {"3", "Rules"} & set(app.labels())) == (True, set())
    app.use("start")
    assert variant_name(app.table.match.rules) == "quick"


@pytest.mark.parametrize(
    ("choices", "names", "coins"),
    [
        ((), ["Player 1", "Maud"], 3),
        (("2",), ["Player 1", "Player 2"], 3),
        (("2", "more", "more", "more"), ["Player 1", "Player 2", "Maud", "Major", "Alf"], 5),
    ],
)
def test_regulars_fill_a_table_of_chigg(choices, names, coins):
    app = Cabinet()
    app.sit_down("chigg", *choices)
    assert (app.table.match.header.names, app.table.state.pot) == (names, coins)


@pytest.mark.parametrize("game", ["5000", "chigg"])
def test_its_dialog_has_at_most_eighteen_controls_and_names_the_rules(game):
    app = Cabinet('network = true\nrules = "farkle"', connect=no_network)
    app.open_set_up(game)
    assert "network" in app.offered()
    assert sum(each.interactive for each in app.top.form.widgets) <= 18
    assert ("Rules: Farkle" in app.top.account().text) == (game == "5000")
