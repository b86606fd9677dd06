"""Today's dice, through clicks."""

import doctest
import json
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.accessories.daily import dice
from game.cartridges import games
from game.core import record
from game.core.game import think
from game.core.header import Level, Seat
from game.gem.input import Device, Input
from game.shell.desktop import Desktop
from game.shell.outside import Outside
from game.shell.panel import Panel
from game.store.memory import MemoryStorage
from tools import hands
from tools.driver import TODAY

GAME = games()["5000"]
NEW_YEAR = date(1988, 1, 1)
SAMPLE = Path(__file__).parents[2] / "fixtures/version-2/daily.json"


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def on(start, storage):
    """`on(day)` starts the machine on that day, and opens the window."""

    def open_window(day=NEW_YEAR, **more):
        app = start(storage=storage, **more)
        app.draw_every, app.machine.today = 50, lambda: day
        app.use("daily")
        app.until_ready()
        return app

    return open_window


def finish(app):
    app.until_ready()
    while app.top is app.table:
        hands.decide(app, pondering=0)
        app.until_ready()
    return dice.turns_played(GAME, app.table.match)


def days(storage):
    return json.loads(storage.read("daily.json")).get("days", {})


def write_days(storage, days):
    storage.write("daily.json", json.dumps({"version": 1, "days": days}))


def throws_by_turn(match):
    turns = [[]]
    for step in match.steps:
        turns[-1] += [step.move.numbers] * (step.move.verb == "roll")
        turns += [[]] * GAME.ends_turn(step)
    return turns[:-1]


def test_the_dice_of_a_day_are_fixed_and_fair():
    assert doctest.testmod(dice) == (0, 1)
    throws = [dice.faces(TODAY + timedelta(n), 1 + n % 7, 1 + n % 3, 5) for n in range(3000)]
    for place in zip(*throws, strict=True):
        assert all(420 < times < 580 for times in Counter(place).values())


def test_a_throw_depends_on_day_turn_and_throw_and_on_no_choice():
    careless, computer = dice.new_match(GAME, TODAY, Seat("Ann")), GAME.computer()
    while not careless.over:
        for move in think(computer.choose(careless.state, Level.EASY)):
            careless.play(dice.complete(GAME, careless, move))
    games_played = [
        throws_by_turn(m) for m in (careless, think(dice.masters_game(GAME, TODAY, "B")))
    ]
    assert games_played[0] != games_played[1]
    for turns in games_played:
        for turn, throws in enumerate(turns, start=1):
            for throw, faces in enumerate(throws, start=1):
                assert faces == dice.faces(TODAY, turn, throw, 5)[: len(faces)]


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH, Device.STICK])
def test_the_score_is_the_turns_beside_the_masters(on, storage, device):
    app = on(device=device, seed=list(Device).index(device))
    assert "The first try counts." in app.text and "Share" not in app.labels()
    app.use("play")
    app.until_ready()
    assert app.top.account().text[-1] == "DAILY: TURN 2"  # the day begins with a bust
    assert not {"hint", "take-back"} & {i.key for i in app.table.menus()["Game"] if i.action}
    turns = finish(app)
    masters = len(throws_by_turn(think(dice.masters_game(GAME, NEW_YEAR, "Bob"))))
    assert turns == len(throws_by_turn(app.table.match))
    assert f"You {turns} turns Master {masters} turns" in app.text and "Streak 1" in app.text
    assert days(storage) == {"1988-01-01": [turns, masters]}
    app.use("watch")
    app.until_ready()
    app.use("last")
    assert len(throws_by_turn(app.top.table.match)) == masters
    app.use("done", "done")
    assert isinstance(app.top, Desktop)


def test_only_the_first_try_counts(on, storage):
    write_days(storage, {"1988-01-01": [40, 12]})
    app = on()
    app.use("play")
    turns = finish(app)
    assert f"You 40 turns Master 12 turns Practice {turns} turns" in app.text
    assert days(storage) == {"1988-01-01": [40, 12]}


def test_a_try_cannot_be_begun_again_and_displaces_no_saved_game(start, on, storage):
    start(storage=storage).load("game 5000\nplayer Ann\nplayer Ben\nroll 1 1 1 3 4")
    saved = storage.read("saved/5000.txt")
    app = on()
    app.use("play")
    for _ in range(3):
        app.until_ready()
        hands.decide(app, pondering=0)
    app.until_ready()
    steps, file = (
        app.table.match.steps,
        app.table.play.bookmark,
    )
    app.choose("File", "quit")
    assert "Your try is kept" in app.text
    app.use("leave")

    reloaded = start(storage=storage)
    assert reloaded.machine.go_to(file)
    assert reloaded.table.match.steps == steps
    app = on()
    app.use("play")
    assert app.table.match.steps == steps
    assert finish(app) == days(storage)["1988-01-01"][0]
    assert storage.read("saved/5000.txt") == saved


@pytest.mark.parametrize(("answer", "day"), [("finish", "1988-01-01"), ("drop", "1988-01-02")])
def test_a_try_of_yesterday_can_be_finished_or_dropped(on, storage, answer, day):
    on().use("play")
    app = on(NEW_YEAR + timedelta(1))
    app.use("play")
    assert "Your try of 1 January is unfinished." in app.text
    app.use(answer)
    finish(app)
    assert list(days(storage)) == [day]


def test_a_try_that_the_disk_refused_is_told_of_and_stored_once_there_is_room(on, storage):
    app = on()
    storage.refusal = "the disk is full"
    app.use("play")
    app.until(lambda: "disk is full" in app.text)
    app.use("ok")
    app.until_ready()
    app.choose("File", "quit")
    app.use("leave")
    assert "Your progress is not saved: the disk is full." in app.text
    app.use("stay")
    steps, storage.refusal = app.table.match.steps, None
    app.wait(61)
    app = on()
    app.use("play")
    assert steps and app.table.match.steps == steps


def test_a_loaded_record_gets_its_days_dice_but_does_not_count(on, storage):
    app = on()
    app.load(record.write(dice.new_match(GAME, NEW_YEAR, Seat("Ann"))))
    finish(app)
    assert app.table.match.steps[0].move.numbers == dice.faces(NEW_YEAR, 1, 1, 5)
    assert "Practice" in app.text and not storage.read("daily.json")


@pytest.mark.parametrize(("today", "streak"), [(2, 3), (3, 3), (4, 0)])
def test_a_streak_lives_until_a_whole_day_is_missed(on, storage, today, streak):
    played = ["1987-12-01", "1987-12-02", "1987-12-03", "1987-12-04", "1987-12-31", "1988-01-01"]
    write_days(storage, dict.fromkeys([*played, "1988-01-02"], (15, 14)))
    assert f"Streak {streak} Longest 4" in on(date(1988, 1, today)).text


def test_the_panel_turns_the_calendar_and_shares_a_line(on, storage):
    copied = []
    write_days(storage, {"1987-12-31": [20, 14], "1988-01-01": [11, 12]})
    app = on()
    app.machine.outside = Outside(lambda text: not copied.append(text))
    panel = Panel(app.machine)

    def press(key):
        panel.refresh()
        panel.press(panel.number, key)
        app.machine.update(panel.feed(Input()))
        app.until_ready()

    assert "You beat the master!" in app.text and "Later month" not in app.labels()
    press("earlier")
    assert "31 December: 20 turns, master 14." in app.top.account().text
    assert "Earlier month" not in app.labels()
    press("share")
    assert copied == ["dice-st 1988-01-01: 5000 in 11 turns, master 12. Streak 2."]
    assert app.text == f"Copied, ready to paste: {copied[0]}"


@pytest.mark.parametrize(
    "junk",
    [
        {"days": 7, "try": 7},
        {
            "days": {"x": [1, 2], "1988-01-01": [0, 1], "1987-12-31": "ab"},
            "try": "game 5000\nroll 9",
        },
        {"days": {"0001-01-01": [3, 2], "9999-12-31": [3, None]}, "try": "game 5000\nplayer Ann"},
    ],
)
def test_damaged_entries_are_passed_over(on, storage, junk):
    storage.write("daily.json", json.dumps({"version": 1, **junk}))
    app = on()
    app.use("play")
    app.until_ready()
    assert app.table.badge == "DAILY: TURN 2"


def test_the_stored_sample_opens(on, storage):
    storage.write("daily.json", SAMPLE.read_text())
    app = on(date(1988, 1, 2))
    assert "Streak 1" in app.text
    app.use("play")
    assert app.table.match.steps


def test_the_desktop_loads_only_the_icons():
    code = "import sys, game.host.assembly; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    ours = [name for name in loaded if ".daily." in name or ".puzzles." in name]
    assert {name.rpartition(".")[2] for name in ours} == {"accessory", "sprites"}
