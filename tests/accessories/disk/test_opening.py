"""File > Open: the drive's window, and what a game in it offers."""

import pytest

from game.accessories.coach.review import ReviewWindow
from game.core import record
from game.gem.input import Device, Key
from game.shell.viewer import Viewer
from tests.accessories.saving.pigs import BEGUN, HEADER, SAVED, WON, holding, records
from tests.pig import PIG
from tests.store.games import CHIGG, played

BEN_WON = HEADER + "roll 1\n" + "roll 6\n" * 5 + "bank\n"
FILES = {"games/pig-00001.txt": WON, "games/pig-00002.txt": BEN_WON}


def opening(start, files=FILES, at_table=None, **more):
    app = start(storage=(storage := holding(files)), slots=[PIG], **more)
    if at_table:
        app.load(at_table)
        app.until_ready()
    app.choose("File", "open")
    app.until(lambda: "files" in app.offered())
    return app, storage


def names(app):
    return [file.name for file in app.widget("files").files]


def pick(app, name):
    pane, index = app.widget("files"), names(app).index(name)
    if app.device.points:
        app.click(pane.place_of(index))
        app.click(pane.place_of(index))
    else:
        app.press(*[Key.RIGHT] * (index + 1), Key.FIRE)
    app.until_ready()


def reach(app, key):
    """In the viewer a keyboard's arrows step through the game, so Tab moves the focus."""
    while app.device is Device.KEYS and app.top.form.focus is not app.widget(key):
        app.press(Key.NEXT)
    app.use(key)


def test_the_arrow_keys_step_through_a_game_and_stop_at_its_ends(start):
    app, _ = opening(start, device=Device.KEYS)
    pick(app, "games/pig-00002.txt")
    app.use("watch")
    positions = []
    for key in [Key.LEFT, Key.RIGHT, Key.RIGHT, Key.LEFT, *[Key.RIGHT] * 7]:
        app.press(key)
        positions.append(app.top.position)
    assert positions == [0, 1, 2, 1, 2, 3, 4, 5, 6, 7, 7]


@pytest.mark.parametrize("device", Device)
def test_a_finished_game_is_chosen_and_watched_and_nothing_is_saved(start, device):
    app, storage = opening(start, device=device)
    assert names(app) == ["pig", "games/pig-00002.txt", "games/pig-00001.txt"]
    pick(app, "games/pig-00001.txt")
    assert (app.text, app.offered()) == ("Ann v Ben 6 moves. Ann wins.", ["watch", "cancel"])
    app.use("watch")
    viewer = app.top
    assert (type(viewer), viewer.position) == (Viewer, 0)
    reach(app, "play")
    app.until(lambda: viewer.table.state.winners)
    assert record.write(viewer.table.match) == WON
    reach(app, "done")
    app.until_ready()
    assert app.widget("files").selected.name == "games/pig-00001.txt"
    app.press(Key.ESCAPE)
    assert "files" not in app.offered()
    assert storage.files == holding(FILES).files


def test_typing_finds_one_of_a_thousand(start):
    files = {f"games/pig-{number:05}.txt": WON for number in range(1, 1001)}
    app, _ = opening(start, files | {"games/pig-00042.txt": BEN_WON})
    app.type("0004")
    app.type("2")
    app.press(Key.RETURN)
    app.until(lambda: "Ben wins." in app.text, 10)


@pytest.mark.parametrize("damage", ["", "roll 7\nroll 2\n"])
def test_an_abandoned_game_is_played_on_and_stays_behind_only_if_damaged(start, damage):
    app, storage = opening(start, files := {"abandoned/pig-00001.txt": BEGUN + damage})
    pick(app, *files)
    app.use("continue")
    app.until(lambda: app.table)
    assert record.write(app.table.match) == BEGUN
    assert records(storage) == {SAVED: BEGUN} | (files if damage else {})


def test_a_damaged_record_says_why_and_its_moves_can_be_watched(start):
    app, storage = opening(start, {"aside/b.txt": BEGUN + "roll 7\n", "games/a.txt": "\x1b[2J\0"})
    pick(app, "aside/b.txt")
    assert app.text.endswith("Damaged: line 9: a die shows 1 to 6, not 7")
    assert "watch" in app.offered()
    app.use("cancel")
    pick(app, "games/a.txt")
    assert app.text.startswith("Cannot read games/a.txt: line 1")
    app.use("ok")
    storage.delete("aside/b.txt")
    pick(app, "aside/b.txt")
    assert app.text == "Cannot read this file: the file is gone."


def test_watching_from_a_table_leaves_its_game_as_it_was(start):
    app, storage = opening(start, at_table=BEGUN)
    table = app.table
    assert names(app) == [SAVED, "games/pig-00002.txt", "games/pig-00001.txt"]
    pick(app, "games/pig-00001.txt")
    app.use("watch", "last", "done", "close", "bank")
    app.until_ready()
    assert app.top is table
    assert records(storage) == FILES | {SAVED: BEGUN + "bank\n"}


def test_continuing_the_game_on_the_table_goes_back_to_it(start):
    app, _ = opening(start, at_table=BEGUN)
    table = app.table
    pick(app, SAVED)
    app.use("continue")
    app.until_ready()
    assert app.top is table


def test_continuing_another_game_from_a_table_puts_that_one_aside(start):
    other = HEADER + "roll 2\n"
    app, storage = opening(start, {"abandoned/pig-00001.txt": other}, at_table=BEGUN)
    pick(app, "abandoned/pig-00001.txt")
    app.use("continue")
    app.until_ready()
    assert records(storage) == {SAVED: other, "abandoned/pig-00002.txt": BEGUN}


def test_a_finished_game_of_two_is_reviewed(start):
    app = start(storage=holding({"games/chigg-00001.txt": record.write(played(CHIGG))}))
    app.choose("File", "open")
    app.until_ready()
    pick(app, "games/chigg-00001.txt")
    app.use("review")
    assert isinstance(app.top, ReviewWindow)


def test_the_newest_come_first_whatever_their_number_and_a_panel_names_their_players(start):
    dated = WON.replace("Ben\n", "Cy\n# date 1988-06-15\n")
    app, _ = opening(start, FILES | {"games/pig-00001.txt": dated})
    items = [each for each in app.top.account().controls if each.role == "item"]
    assert [(each.label, each.value) for each in items[1:]] == [
        ("Ann v Cy, Finished game, 1988-06-15", "PIG-00001"),
        ("Ann v Ben, Finished game", "PIG-00002"),
    ]
