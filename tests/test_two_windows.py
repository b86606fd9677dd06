"""Two machines on one storage that cannot lock, as two tabs of a browser are."""

import json
import random
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest

from game.accessories.daily import Diary, dice
from game.accessories.daily.window import DailyWindow
from game.accessories.disk.accessory import Disk
from game.accessories.puzzles import Streaks
from game.accessories.tour import Star, Traveller, Travellers
from game.core import record
from game.core.game import think
from game.core.header import Assistance, Header, Level, Seat
from game.core.play import Phase
from game.core.rule_sets import RuleSet
from game.gem.input import Key
from game.gem.scenes.alert import Alert
from game.shell.machine import Accessory
from game.store.fame import Fame
from game.store.memory import MemoryStorage
from game.store.saved_game import SavedGame
from game.store.store import Store
from tests.store.games import ANN_AND_ZOE, CHIGG, FIVE, new_match
from tools import hands
from tools.driver import TODAY

FULL = "the disk is full"


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def window(start, storage):
    def open_one(seed=1, **more):
        app = start(seed, storage=storage, **more)
        app.draw_every, app.day = 10**6, TODAY
        app.machine.today = lambda: app.day
        app.store = next(each for each in app.machine.accessories if isinstance(each, Disk))._store
        return app

    return open_one


def settle(app):
    """Until a person is wanted, without watching the dice roll."""
    for _ in range(5_000):
        app.frame()
        if (table := app.table) and not table.play.caught_up:
            table.play.seek()
        elif app.top.listening and (app.top is not table or table.play.awaiting):
            return
    raise AssertionError(f"stuck at {app.top}")


def decide(app, decisions=1, chance=None):
    """A person comes to this window, and makes so many moves. They bank when they may."""
    app.point(app.x ^ 1, 100)
    settle(app)
    for _ in range(decisions):
        if app.top is not app.table:
            return
        moves = app.table.match.rules.legal_moves(app.table.state)
        good = [move for move in moves if move.verb == "bank"]
        good = good or [max(moves, key=lambda move: len(move.numbers))]
        app.table.play.decide(
            [chance.choice(moves) if chance and chance.random() < 0.2 else good[0]]
        )
        settle(app)


def play_daily(app):
    app.use("daily", "play")
    settle(app)
    return app


def diary(storage):
    return Store(storage).read(Diary)


def records(storage, folder):
    return [data.decode() for name, data in storage.files.items() if name.startswith(folder)]


def test_a_stale_window_cannot_undo_a_try_and_catches_up(window, storage):
    first, second = play_daily(window()), play_daily(window())
    decide(second, 10)
    further = diary(storage).attempt
    first.table.play.decide(first.table.match.rules.legal_moves(first.table.state)[:1])
    settle(first)
    assert record.write(first.table.match) == diary(storage).attempt == further
    hands.decide(first, pondering=0)
    first.until_ready()
    second.wait(61)
    assert record.write(second.table.match) == diary(storage).attempt != further


def test_a_try_that_ended_elsewhere_is_practice_here_and_is_not_filed(window, storage):
    first, second = play_daily(window()), play_daily(window())
    decide(second, 500)
    result, filed = diary(storage).days, records(storage, "games/")
    first.until(lambda: "ended in another window" in first.text, 61)
    first.use("ok")
    decide(first, 500, random.Random(1))
    assert "Practice" in first.text
    assert (diary(storage).days, records(storage, "games/")) == (result, filed)
    assert filed == [record.write(second.table.match)]


def test_a_window_that_is_open_across_midnight_turns_to_the_new_day(window, storage):
    storage.write("daily.json", json.dumps({"version": 1, "days": {str(TODAY): [30, 14]}}))
    (app := window()).use("daily")
    app.until(lambda: "New dice tomorrow." in app.text)
    app.day += timedelta(1)
    app.until(lambda: "16 June" in app.text and "The first try counts." in app.text, 70)
    app.use("play")
    assert (app.table.match.header.date, app.table.play.mode.counts) == (app.day, True)


def test_a_try_that_ends_after_midnight_counts_for_its_day_and_todays_dice_wait(window, storage):
    app = play_daily(window())
    app.day += timedelta(1)
    decide(app, 500, random.Random(1))
    assert list(diary(storage).days) == [TODAY]
    assert "15 June" in app.text and "Today's dice are waiting." in app.text
    app.use("play")
    assert (app.table.match.header.date, app.table.play.mode.counts) == (app.day, True)


def test_yesterdays_window_leaves_todays_try_alone(window, storage):
    old, new = play_daily(window()), window()
    new.day += timedelta(1)
    new.use("daily", "play", "drop")
    decide(new, 3)
    todays = diary(storage).attempt
    decide(old, 1)
    assert diary(storage).attempt == todays and not old.table.play.mode.counts


def test_the_diary_catches_up_without_erasing_another_windows_day(window, storage):
    first, second = play_daily(window()), window()
    storage.refusal = FULL
    while not first.table.match.over:
        decide(first, 500)
        if isinstance(first.top, Alert):
            first.use("ok")
    storage.refusal = None
    second.store.change(Diary, lambda diary: diary.finished(TODAY - timedelta(1), 12))
    first.wait(61)
    assert diary(storage).streak(TODAY) == 2


def test_what_a_full_disk_refused_is_stored_without_a_further_change(window, storage):
    app = window()
    for puzzle in range(6):
        storage.refusal = FULL if puzzle in (2, 3, 4) else None
        app.store.change(Streaks, lambda streaks: streaks.after("5000", True, "here"))
    assert Store(storage).read(Streaks).at("5000").solved == 6
    storage.refusal = FULL
    app.machine.set_options(replace(app.machine.options, music=False))
    storage.refusal = None
    app.wait(61)
    assert not window().machine.options.music


def test_each_window_keeps_the_others_icon_and_option_and_shows_them(window):
    windows = {"5000": window(), "chigg": window()}
    for (key, app), option in zip(windows.items(), ("music", "sound"), strict=True):
        icon = app.widget(key)
        icon.dropped(icon, icon.box.moved(160, 62))
        app.machine.set_options(replace(app.machine.options, **{option: False}))
    for app in (*windows.values(), window()):
        app.wait(61)
        assert [app.widget(key).box.x for key in windows] == [164, 244]
        assert not (app.machine.options.music or app.machine.options.sound)


def test_each_window_keeps_the_others_rules_and_stars_through_a_full_disk(window, storage):
    windows, storage.refusal = {"Ann": window(), "Ben": window()}, FULL
    for target, (name, app) in zip((3000, 4000), windows.items(), strict=True):
        app.machine.keep_rules(RuleSet.of(name, [f"rule target {target}"], FIVE.rules))
        starred = Traveller(name, {"dot": frozenset({Star.WIN})})
        app.store.change(Travellers, partial(Travellers.having, traveller=starred))
        app.wait(61)
    storage.refusal = None
    for app in windows.values():
        app.wait(61)
    for app in (*windows.values(), window()):
        app.wait(61)
        assert [each.name for each in app.machine.own_rules["5000"]] == ["Ann", "Ben"]
        assert [app.store.read(Travellers).named(name).total for name in windows] == [1, 1]


@pytest.mark.parametrize("decisions", [5, 5_000])
def test_a_stale_table_goes_to_where_its_game_is_before_anybody_can_move(
    window, storage, decisions
):
    first, second = window(), window(2)
    first.machine.open_table(new_match(CHIGG))
    decide(first, 3)
    assert second.machine.go_to(first.table.play.bookmark)
    second.table.match.mark_assisted(Assistance.HINT)
    decide(second, decisions)
    first.press(Key.FIRE)
    text = record.write(second.table.match)
    assert record.write(first.table.match) == text
    assert [
        each for name in ("saved/", "abandoned/", "games/") for each in records(storage, name)
    ] == [text]


@pytest.mark.parametrize(
    ("game", "phase"), [(FIVE, Phase.SHOWING), (FIVE, Phase.THINKING), (CHIGG, Phase.SHOWING)]
)
def test_a_tab_that_slept_through_the_computers_turn_makes_no_move_of_its_own(
    window, storage, game, phase
):
    first, second = window(), window(2)
    seats = (Seat("Bob", Level.MASTER), Seat("Ann"))
    play = first.machine.open_table(new_match(game, Header(seats))).play
    while not (play.level and play.phase is phase):
        first.frame()
        if play.awaiting:
            play.decide(game.rules.legal_moves(play.state)[:1])
        assert not play.match.over
    assert second.machine.go_to(play.bookmark)
    decide(second, 3)
    text = record.write(second.table.match)
    first.until(lambda: first.table.play is not play)
    assert record.write(first.table.match) == text
    assert records(storage, "saved/") == [text]


def test_a_tab_that_slept_through_a_throw_catches_up_before_its_menus_open(window):
    first, second = window(), window(2)
    play = first.machine.open_table(new_match()).play
    first.until(lambda: not play.caught_up)
    assert second.machine.go_to(play.bookmark)
    decide(second, 3)
    first.frame(keys=(Key.MENU,))
    assert record.write(first.table.match) == record.write(second.table.match)


class Witness(Accessory):
    def __init__(self):
        self.finished, self.results = set(), set()

    def game_ended(self, table):
        match = table.match
        if table.play.mode.filed:
            self.finished.add(record.write(match))
            if Assistance.DAILY in match.header.assisted:
                self.results.add((match.header.date, dice.turns_played(FIVE, match)))


def go_on(app, chance):
    """Whatever is on the screen, a person does something with it."""
    settle(app)
    top = app.top
    if top is app.table and chance.random() < 0.9:
        decide(app, chance.choice([1, 5, 40]), chance)
    elif isinstance(top, Alert):
        top.close(chance.choice(app.offered()))
    elif isinstance(top, DailyWindow):
        app.use(chance.choice(["play", "play", "done"]))
    elif app.table:
        app.machine.go_home()
    elif chance.random() < 0.5:
        app.use("daily")
    else:
        waiting = SavedGame(Store(app.store.storage), CHIGG.rules).find()
        app.machine.open_table(waiting or new_match(CHIGG, ANN_AND_ZOE))


def meddle(app, storage, chance, solved):
    match chance.randrange(4):
        case 0:
            app.day += timedelta(chance.choice([-1, 1, 1]))
        case 1:
            solved.append(app.store.change(Streaks, lambda each: each.after("5000", True, "here")))
        case _:
            storage.refusal = None if storage.refusal or chance.random() < 0.4 else FULL


@pytest.mark.parametrize("seed", range(4))
def test_whatever_either_window_finished_is_there_once(window, storage, seed):
    chance, witnesses, solved = random.Random(seed), [Witness(), Witness()], []
    apps = [window(seed * 2 + place, extras=[each]) for place, each in enumerate(witnesses)]
    for _ in range(150):
        app, before = chance.choice(apps), diary(storage)
        go_on(app, chance) if chance.random() < 0.75 else meddle(app, storage, chance, solved)
        after = diary(storage)
        assert all(after.days[day].turns == result.turns for day, result in before.days.items())
        assert after.attempt == before.attempt or not before.attempt.startswith(
            after.attempt or "?"
        )
    storage.refusal = None
    for app in apps:
        app.wait(61)
    finished = witnesses[0].finished | witnesses[1].finished
    results = witnesses[0].results | witnesses[1].results
    assert len(finished) > 2 and Counter(records(storage, "games/")) == Counter(finished)
    days = {(day, result.turns) for day, result in diary(storage).days.items()}
    assert days <= results and {day for day, _ in days} == {day for day, _ in results}
    assert Store(storage).read(Streaks).at("5000").solved == len(solved)
    halls = [Fame(Store(storage), game) for game in (FIVE, CHIGG)]
    for hall in halls:
        think(hall.refresh())
    counted = [each.games + each.unranked for hall in halls for each in hall.index.halls.values()]
    assert sum(counted) == len(finished)
