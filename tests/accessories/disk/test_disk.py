"""The desktop's icons, and the drive's window."""

import json

import pytest

from game.accessories.disk.window import FULL, Frame
from game.gem.geometry import WORK_AREA
from game.gem.input import Device, Key
from game.shell.panel import Panel
from game.shell.title import TitleScreen
from game.store.memory import MemoryStorage

FINISHED = (
    "game 5000\n# date 1988-06-{day:02}\nplayer Ann\nstart 4900\nroll 1 2 3 3 6\nkeep 1\nbank\n"
)
SAVED = "game 5000\nplayer Zoë\nroll 1 2 3 3 6\n"


@pytest.fixture
def storage():
    storage = MemoryStorage()
    for number in range(1, 21):
        storage.write(
            f"games/5000-{number:05}.txt",
            FINISHED.format(day=23 if number == 2 else 21 - number),
        )
    storage.write("saved/5000.txt", SAVED)
    return storage


@pytest.fixture
def app(start, storage):
    app = start(storage=storage)
    app.use("drive")
    app.until_ready()
    return app


def drag(app, source, target):
    app.until_ready()
    app.wait(30)
    app.x, app.y = source
    app.frame(moved=True, pressed=True, held=True)
    app.x, app.y = target
    app.frame(moved=True, held=True)
    app.frame(released=True)


def pull(app, key, across, down):
    x, y = app.widget(key).box.centre
    drag(app, (x, y), (x + across, y + down))


def pane(app):
    return app.widget("files")


def place_of(app, name):
    return pane(app).place_of([file.name for file in pane(app).files].index(name)).centre


def frame_box(app):
    return next(each.box for each in app.top.form.widgets if isinstance(each, Frame))


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH])
def test_an_icon_stays_where_it_was_left_until_the_desktop_is_tidied(start, storage, device):
    app = start(storage=storage, device=device)
    home = app.widget("5000").box
    pull(app, "5000", 200, 10)
    assert app.top.listening
    app = start(storage=storage)
    assert app.widget("5000").box == home.moved(200, 10)
    app.choose("View", "tidy")
    assert app.widget("5000").box == start(storage=storage).widget("5000").box == home


@pytest.mark.parametrize("slip", [0, 5])
def test_one_unsteady_click_opens_a_cartridge(start, slip):
    app = start()
    pull(app, "5000", slip, slip)
    app.until(lambda: isinstance(app.top, TitleScreen), 100)


def test_no_icon_can_be_lost(start):
    app = start()
    home = app.widget("5000").box
    drag(app, home.centre, app.widget("chigg").box.centre)
    drag(app, home.centre, app.widget("trash").box.centre)
    assert "Only a game" in app.text
    app.use("ok")
    assert app.widget("5000").box == home
    pull(app, "5000", 900, -900)
    box = app.widget("5000").box
    assert box == box.kept_within(WORK_AREA)


@pytest.mark.parametrize(
    "stored",
    [{"icons": {"5000": [9e9, "x"], "trash": [-5, 10**9]}}, {"window": [0, 0, -4, 10**9]}],
)
def test_a_damaged_desktop_file_leaves_everything_on_the_screen(start, storage, stored):
    storage.write("desktop.json", json.dumps({"version": 1, **stored}))
    app = start(storage=storage)
    app.use("drive")
    app.until_ready()
    for box in (frame_box(app), app.widget("trash").box, app.widget("5000").box):
        assert box == box.kept_within(WORK_AREA)


def test_the_window_moves_sizes_fills_the_screen_and_remembers(app, start, storage):
    before = frame_box(app)
    pull(app, "sizer", -60, -20)
    drag(app, (before.x + 40, before.y + 5), (before.x + 10, before.y - 15))
    moved = before._replace(w=before.w - 60, h=before.h - 20).moved(-30, -20)
    assert frame_box(app) == moved
    app.use("full")
    assert frame_box(app) == FULL
    app.use("full", "close")
    assert "files" not in app.offered()
    app = start(storage=storage)
    app.use("drive")
    app.until_ready()
    assert frame_box(app) == moved


def test_text_scrolls_both_ways_and_sorts_by_name_or_date(app):
    def names():
        app.until_ready()
        return [file.name for file in pane(app).files]

    assert names()[:4] == ["5000", "chigg", "saved/5000.txt", "games/5000-00002.txt"]
    app.choose("View", "text")
    app.choose("View", "name")
    assert names()[3:6] == [f"games/5000-0000{number}.txt" for number in (1, 2, 3)]
    app.use("scroll-down", "scroll-right")
    assert (pane(app).down.first, pane(app).across.first) == (1, 1)


@pytest.mark.parametrize(("answer", "kept"), [("delete", False), ("cancel", True)])
def test_a_game_dragged_to_the_trash_is_deleted_after_an_alert(app, storage, answer, kept):
    drag(app, place_of(app, "games/5000-00001.txt"), app.widget("trash").box.centre)
    assert "Delete games/5000-00001.txt?" in app.text
    app.use(answer)
    app.until_ready()
    assert bool(storage.read("games/5000-00001.txt")) is kept
    assert len(pane(app).files) == 22 + kept


def test_a_drop_elsewhere_does_nothing(app):
    drag(app, place_of(app, "saved/5000.txt"), (300, 30))
    assert app.top.listening
    assert len(pane(app).files) == 23


def test_a_second_click_opens_a_saved_game(app):
    place = place_of(app, "saved/5000.txt")
    app.click(place)
    assert "Zoë, Game in progress" in app.top.account().text
    app.click(place)
    app.until_ready()
    app.press(Key.RETURN)
    assert app.table.match.header.names == ["Zoë"]


def test_a_stick_selects_asks_about_and_deletes_a_game_and_closes_the_window(app, storage):
    app.device = Device.STICK
    app.press(Key.RIGHT, Key.RIGHT, Key.RIGHT, Key.MENU)
    while app.top.items[app.top.row].key != "info":
        app.press(Key.DOWN)
    app.press(Key.FIRE)
    assert "saved/5000.txt Kind: Game in progress" in app.text
    app.use("delete", "delete")
    app.until_ready()
    assert storage.read("saved/5000.txt") is None
    app.press(Key.BACK)
    assert app.top.form.focus.key == "drive"


def test_the_panel_opens_a_program(app):
    for _ in range(2):
        app.frame(control="file/1")
    app.until(lambda: isinstance(app.top, TitleScreen), 100)
    (panel := Panel(app.machine)).refresh()
    assert "Chigg" in panel.data["heading"]
