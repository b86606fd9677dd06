import pytest

from game.accessories.coach.review import ReviewWindow
from game.accessories.saving.file_open import FileOpen
from game.core import record
from game.gem.input import Device, Key
from game.shell.desktop import Desktop
from game.shell.viewer import Viewer
from tests.accessories.saving.pigs import BEGUN, HEADER, SAVED, WON, holding, records
from tests.pig import PIG
from tests.store.games import CHIGG, played

BEN_WON = HEADER + "roll 1\n" + "roll 6\n" * 5 + "bank\n"
FILES = {"games/pig-00001.txt": WON, "games/pig-00002.txt": BEN_WON}


def selecting(start, files=FILES, **more):
    app = start(storage=(storage := holding(files)), slots=[PIG], **more)
    app.choose("File", "Open...")
    app.until(lambda: "ITEM SELECTOR" in app.text)
    app.wait(20)
    return app, storage


def pick(app, line):
    selector = app.top
    if app.device.points:
        app.click(selector.list.row_box(line))
    else:
        app.steer_to(selector.list)
        app.press(*[Key.DOWN] * line)
    app.wait(3)


def reach(app, label):
    """In the viewer a keyboard's arrows step through the game, so Tab moves the focus."""
    while app.device is Device.KEYS and app.top.form.focus is not app.widget(label):
        app.press(Key.NEXT)
    app.use(label)


def test_the_arrow_keys_step_through_a_game_and_stop_at_its_ends(start):
    app, _ = selecting(start, device=Device.KEYS)
    app.use("Watch")
    positions = []
    for key in [Key.LEFT, Key.RIGHT, Key.RIGHT, Key.LEFT, *[Key.RIGHT] * 7]:
        app.press(key)
        positions.append(app.top.position)
    assert positions == [0, 1, 2, 1, 2, 3, 4, 5, 6, 7, 7]


@pytest.mark.parametrize("device", Device)
def test_a_finished_game_is_chosen_and_watched_and_nothing_is_saved(start, device):
    app, storage = selecting(start, device=device)
    selector = app.top
    assert selector.list.lines == ["PIG-00002.TXT", "PIG-00001.TXT"]
    assert app.text.endswith("Ann v Ben 7 moves. Ben wins.")
    pick(app, 1)
    assert app.text.endswith("6 moves. Ann wins.")
    app.use("Watch")
    viewer = app.top
    assert (type(viewer), viewer.position) == (Viewer, 0)
    reach(app, "Play")
    app.until(lambda: viewer.table.state.winners)
    assert record.write(viewer.table.match) == WON
    reach(app, "Done")
    assert (app.top, selector.list.selected) == (selector, 1)
    app.use("Cancel")
    assert isinstance(app.top, Desktop)
    assert storage.files == holding(FILES).files


def test_escape_closes_the_selector_also_after_watching(start):
    app, _ = selecting(start)
    app.use("Watch", "Done")
    app.press(Key.ESCAPE)
    assert isinstance(app.top, Desktop)


def test_typing_finds_one_of_ten_thousand(start):
    files = {f"games/pig-{number:05}.txt": WON for number in range(1, 10_001)}
    app, _ = selecting(start, files | {"games/pig-00042.txt": BEN_WON})
    app.type("0004")
    app.type("2")
    app.press(Key.RETURN)
    app.until(lambda: isinstance(app.top, Viewer))
    app.use("→|")
    assert record.write(app.top.table.match) == BEN_WON


def test_a_cartridges_button_narrows_the_list(start):
    app, _ = selecting(start, FILES | {"games/other-00001.txt": ""})
    assert len(app.top.list.lines) == 3
    app.use("Pig")
    assert "A:\\GAMES\\PIG*.TXT" in app.text
    assert len(app.top.list.lines) == 2


@pytest.mark.parametrize("damage", ["", "roll 7\nroll 2\n"])
def test_an_abandoned_game_is_played_on_and_stays_behind_only_if_damaged(start, damage):
    files = {"abandoned/pig-00001.txt": BEGUN + damage}
    app, storage = selecting(start, files)
    assert app.text.endswith("There are no games here yet.")
    assert not {"Watch", "Review", "Continue"} & set(app.labels())
    app.use("Close folder")
    pick(app, 1)
    app.use("Open")
    app.wait(3)
    app.use("Continue")
    assert record.write(app.table.match) == BEGUN
    assert records(storage) == {SAVED: BEGUN} | (files if damage else {})


def test_a_damaged_record_says_why_and_its_moves_can_be_watched(start):
    app, _ = selecting(start, {"games/b.txt": BEGUN + "roll 7\n", "games/a.txt": "\x1b[2J\0"})
    assert app.text.endswith("Damaged: line 9: a die shows 1 to 6, not 7")
    assert "Watch" in app.labels()
    pick(app, 1)
    app.press(Key.RETURN)
    assert "Damaged: line 1" in app.text
    assert "Watch" not in app.labels()


def test_watching_from_a_table_leaves_its_game_as_it_was(start):
    app = start(storage=(storage := holding(FILES)), slots=[PIG])
    table = app.load(BEGUN)
    app.choose("File", "Open...")
    app.wait(5)
    app.use("Watch", "→|", "Done", "Cancel", "Bank")
    app.until_ready()
    assert app.top is table
    assert records(storage) == FILES | {SAVED: BEGUN + "bank\n"}


def test_a_finished_game_of_two_is_reviewed(start):
    app = start(storage=holding({"games/chigg-00001.txt": record.write(played(CHIGG))}))
    app.choose("File", "open")
    app.until(lambda: "Review" in app.labels())
    selector = app.top
    app.use("Review")
    assert isinstance(app.top, ReviewWindow)
    app.press(Key.ESCAPE)
    assert app.top is selector


def test_unfinished_games_are_one_press_away(start):
    app, _ = selecting(start, FILES | {"abandoned/pig-00001.txt": BEGUN})
    app.use("Unfinished")
    app.wait(3)
    assert app.text.endswith("Ann v Ben 4 moves. Unfinished.")


def test_a_game_shows_its_date_and_a_panel_names_every_games_players(start):
    dated = WON.replace("Ben\n", "Cy\n# date 1988-06-15\n")
    app, _ = selecting(start, FILES | {"games/pig-00003.txt": dated})
    account = app.top.account()
    assert app.text.endswith("Ann v Cy 1988-06-15, 6 moves. Ann wins.")
    assert account.text == ["Ann v Cy", "1988-06-15, 6 moves. Ann wins."]
    assert [each.label for each in account.controls if each.role == "item"][:2] == [
        "Ann v Cy, 1988-06-15 (PIG-00003.TXT)",
        "Ann v Ben (PIG-00002.TXT)",
    ]


@pytest.mark.parametrize(
    ("name", "text", "buttons"),
    [
        (SAVED, "Ann v Ben 4 moves. Unfinished.", ["Continue", "Watch", "Cancel"]),
        ("games/pig-00001.txt", "Ann v Ben 6 moves. Ann wins.", ["Watch", "Cancel"]),
        ("games/a.txt", "Cannot read games/a.txt: This file has gone.", ["OK"]),
    ],
)
def test_one_file_is_opened_by_its_name(start, name, text, buttons):
    app = start(storage=(storage := holding(FILES | {SAVED: BEGUN})), slots=[PIG])
    opener = next(each for each in app.machine.accessories if isinstance(each, FileOpen))
    app.top.perform(lambda: opener.open_file(name))
    app.wait(3)
    assert (app.text, app.labels()) == (text, buttons)
    app.use(buttons[0])
    assert (bool(app.table), isinstance(app.top, Viewer)) == (name == SAVED, name in FILES)
    assert records(storage) == FILES | {SAVED: BEGUN}
