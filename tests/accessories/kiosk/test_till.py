"""One coin, one game: no more and no fewer, whatever happens in between."""

import json
import random
from pathlib import Path

import pytest

from game.accessories.kiosk.signs import SHOWN_FOR
from game.core import record
from game.gem.input import Key
from game.shell.desktop import Desktop
from tests.accessories.kiosk.cabinet import COINS, Cabinet
from tests.accessories.network.room import go_through_door
from tests.accessories.network.stand_in import StandIn
from tests.link.switchboard import MemoryNetwork, Switchboard, seed_the_dice
from tools.hands import decide


def paying(coins, toml=COINS, **more):
    app = Cabinet(toml, **more)
    app.press(*[Key.COIN] * coins)
    return app


def finish(app):
    stand_in = StandIn(app.machine)
    app.until(lambda: app.table.match.over, limit=50_000)
    app.machine.accessories.remove(stand_in)
    app.to_the_result()


def test_play_is_free_unless_the_operator_says_otherwise():
    app = paying(1, toml="")
    app.sit_down()
    assert (bool(app.table), app.credits) == (True, 0)


def test_every_coin_counts_and_survives_a_power_cut():
    app = paying(1)
    app.frame(keys=(Key.COIN, Key.COIN))
    assert app.after_a_power_cut(COINS).credits == 3


def test_the_coin_is_asked_for_first_and_taken_when_the_table_opens():
    app = paying(0)
    app.open_set_up("chigg")
    assert "Insert a coin" in app.text
    app.press(Key.COIN)
    assert ("how many players" in app.text, app.credits) == (True, 1)
    app.use("start")
    assert (bool(app.table), app.credits) == (True, 0)


@pytest.mark.parametrize("coins", [0, 1])
def test_cancelling_costs_nothing_and_starts_nothing(coins):
    app = paying(coins)
    app.open_set_up("5000")
    app.press(Key.BACK)
    assert (type(app.top), app.credits) == (Desktop, coins)


def test_odd_coins_wait_for_the_rest_of_their_credit():
    toml = f"{COINS}coins_per_credit = 3"
    app = paying(2, toml).after_a_power_cut(toml)
    app.open_set_up("5000")
    assert (app.credits, "3 coins make a credit" in app.text) == (0, True)
    app.press(Key.COIN, Key.COIN)
    assert (app.credits, app.attendant.till.odd_coins) == (1, 1)


def test_each_person_may_cost_a_credit_and_a_crash_returns_them_all():
    app = paying(1, f'{COINS}credit_for = "player"')
    app.use("3")
    assert "costs 3 credits" in app.text
    app.use("start")
    app.press(Key.COIN)
    assert not app.table
    app.press(Key.COIN)
    assert (len(app.table.match.header.seats), app.credits) == (4, 0)
    app.attendant.crash()
    assert app.credits == 3


def test_a_rematch_costs_a_credit():
    app = paying(1)
    app.sit_down("chigg")
    finish(app)
    app.use("rematch", "cancel")
    app.until_ready()
    assert app.table.match.over
    app.use("rematch")
    app.press(Key.COIN)
    assert (app.table.match.over, app.credits) == (False, 0)


def test_a_paid_game_goes_on_after_any_number_of_power_cuts_at_no_charge():
    app = paying(2)
    app.sit_down()
    decide(app)
    app.until_ready()
    played = record.write(app.table.match)
    for _ in range(2):
        app = app.after_a_power_cut(COINS)
        app.until_ready()
        assert (record.write(app.table.match), app.credits) == (played, 1)
    assert app.records("abandoned") == []


def test_a_power_cut_at_any_write_leaves_either_the_credit_or_the_game():
    app = paying(1)
    outcomes, write = [], app.storage.write

    def write_and_remember(name, text):
        write(name, text)
        outcomes.append(dict(app.storage.files))

    app.storage.write = write_and_remember
    app.sit_down()
    assert len(outcomes) > 2
    for files in outcomes:
        app.storage.files = files
        survivor = app.after_a_power_cut(COINS)
        assert survivor.credits + bool(survivor.table) == 1


@pytest.mark.parametrize("ending", [finish, Cabinet.quit_game])
def test_a_game_that_has_ended_is_neither_resumed_nor_refunded(ending):
    app = paying(1)
    app.sit_down("chigg")
    ending(app)
    app = app.after_a_power_cut(COINS)
    assert (app.attracting, app.credits) == (True, 0)


def test_a_game_that_was_saved_outside_the_kiosk_is_not_offered():
    app = paying(1)
    app.storage.write("saved/5000.txt", "game 5000\nplayer Owner\nroll 1 2 3 4 6\n")
    app = app.after_a_power_cut(COINS)
    app.sit_down()
    assert (app.table.match.header.names[0], app.credits) == ("Player 1", 0)
    assert b"Owner" in app.storage.read("abandoned/5000-00001.txt")


def test_a_crash_gives_the_credit_back_once():
    app = paying(1)
    app.sit_down()
    for _ in range(2):
        app.attendant.crash()
    app.press(Key.COIN)
    app.wait(SHOWN_FOR)
    assert (app.attracting, app.credits, app.records("saved")) == (True, 2, [])


def test_a_full_disk_stops_neither_coins_nor_play(caplog):
    app = paying(0)
    app.storage.refusal = "the disk is full"
    app.press(Key.COIN, Key.COIN)
    app.sit_down()
    assert (app.top, app.credits) == (app.table, 1)
    assert "the disk is full" in caplog.text


@pytest.mark.parametrize("stored", [-3, "9", 2.5, None, True])
def test_a_damaged_count_is_no_credit(stored):
    app = paying(0)
    app.storage.write("kiosk.json", json.dumps({"version": 1, "credits": stored}))
    assert app.after_a_power_cut(COINS).credits == 0


def test_what_version_1_stored_is_still_understood():
    app, stored = paying(0), Path(__file__).parents[2] / "fixtures/version-1"
    for name in ("kiosk.json", "saved/chigg.txt"):
        app.storage.files[name] = (stored / name).read_bytes()
    app = app.after_a_power_cut(COINS)
    assert (app.credits, app.table.cartridge.name) == (2, "chigg")


def has_a_stake(app):
    return bool(app.table and not (app.table.match.over or app.table.play.mode.paid_for))


def test_the_books_balance_under_random_visitors_crashes_and_power_cuts():
    toml = f"{COINS}menu_seconds = 4\ngame_seconds = 6\ncountdown_seconds = 2"
    chance, app, table = random.Random(1), Cabinet(toml), None
    coins = games = refunds = 0
    stick = [Key.FIRE, Key.FIRE, Key.RETURN, Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.BACK]
    for _ in range(12_000):
        match chance.randrange(500):
            case 0 | 1:
                app.press(Key.COIN)
                coins += 1
            case 2:
                refunds += has_a_stake(app) and not app.table.play.mode.resumable  # the Tour
                app = app.after_a_power_cut(toml)
                table = app.table
            case 3:
                refunds += has_a_stake(app)
                app.attendant.crash()
            case 4:
                app.pass_seconds(chance.randrange(12))
            case _:
                app.press(chance.choice(stick))
        if app.table and app.table is not table:
            games, table = games + (not app.table.play.mode.paid_for), app.table
        assert app.credits == coins - games + refunds
    assert games > 5 and refunds


@pytest.fixture
def linked(monkeypatch):
    """Two cabinets with one coin each, at one table."""
    seed_the_dice(monkeypatch)
    room, toml = Switchboard(), f"{COINS}network = true"
    for seed in range(2):
        app = paying(1, toml, connect=lambda: MemoryNetwork(room), seed=seed)
        app.tick = app.frame
        room.people.append(app)
        app.open_set_up("chigg")
        go_through_door(app, "duel")
        assert "Address..." not in app.labels()
        room.run()
    for app, label in zip(room.people, ("ask", "accept"), strict=True):
        app.use(label)
        room.run()
    return room, *room.people


def test_a_network_game_and_its_rematch_each_cost_each_side_a_credit(linked):
    room, ann, ben = linked
    assert (bool(ann.table), ann.credits, ben.credits) == (True, 0, 0)
    for app in (ann, ben):
        StandIn(app.machine)
    room.until(lambda: all(app.table.match.over for app in (ann, ben)), most=100_000)
    for app in (ann, ben):
        app.to_the_result()
    for app in (ann, ben):
        app.use("rematch")
    ann.press(Key.COIN, Key.COIN)
    room.run()
    assert (ann.table.match.over, ann.credits, "Insert a coin" in ben.text) == (True, 2, True)
    ben.press(Key.COIN)
    room.run()
    assert (ann.table.match.over, ann.credits, ben.credits) == (False, 1, 0)


def test_a_network_game_cannot_be_resumed_so_a_power_cut_refunds_it(linked):
    survivor = linked[1].after_a_power_cut(COINS)
    assert (survivor.attracting, survivor.credits) == (True, 1)


def test_an_opponent_who_never_moves_costs_nothing(linked):
    room, *apps = linked
    room.until(lambda: any(app.table.play.awaiting for app in apps))
    idler, visitor = sorted(apps, key=lambda app: not app.table.play.awaiting)
    visitor.pass_seconds(120)
    assert (visitor.attracting, visitor.credits, idler.credits) == (True, 1, 0)


def test_nor_does_one_who_gives_up_before_moving(linked):
    room, ann, ben = linked
    room.until(lambda: any(app.table.play.awaiting for app in (ann, ben)))
    ben.choose("File", "quit")
    ben.use("give-up")
    room.until(lambda: "Computer" in ann.labels())
    ann.use("win")
    assert (ann.table.match.over, ann.credits) == (True, 1)


def test_the_computer_takes_over_a_seat_at_no_charge(linked):
    room, ann, ben = linked
    ann.press(Key.COIN)
    ben.machine.go_home()
    room.until(lambda: "Computer" in ann.labels())
    moves = len(ann.table.match.steps)
    ann.use("computer")
    StandIn(ann.machine)
    ann.until(lambda: len(ann.table.match.steps) > moves)  # saving begins with the next move
    survivor = ann.after_a_power_cut(COINS)
    assert (ann.credits, survivor.credits, bool(survivor.table)) == (1, 1, True)
