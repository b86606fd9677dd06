"""The backup's two menu items, on a host that keeps its files in a folder."""

import json
from pathlib import Path

import pytest

from game.core import record
from game.gem.input import Device
from game.host.desktop.outside import DesktopOutside
from game.store.memory import MemoryStorage
from tests.store.games import CHIGG, data_of, play_on, played

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def computer(start, tmp_path):
    def switch_on(storage=None, **more):
        app = start(storage=storage, **more)
        app.machine.outside = DesktopOutside(lambda: [tmp_path / "no", tmp_path])
        return app

    return switch_on


def use_item(app, key, *answers):
    app.until_ready()
    app.choose("File", key)
    app.use(*answers)
    app.until_ready()
    told = app.text
    app.use("ok")
    app.until_ready()
    return told


@pytest.mark.parametrize("device", [Device.MOUSE, Device.STICK])
def test_all_that_was_earned_or_chosen_is_in_force_as_soon_as_it_is_restored(computer, device):
    storage = MemoryStorage()
    for name in ("1/options", "1/players", "2/desktop", "2/rules"):
        storage.write(f"{name[2:]}.json", (FIXTURES / f"version-{name}.json").read_text())
    days = {f"1988-06-{day}": [15, 14] for day in (13, 14, 15)}
    storage.write("daily.json", json.dumps({"version": 1, "days": days}))
    storage.files["games/chigg-00001.txt"] = data_of(played(CHIGG))
    old, new = computer(storage, device=device), computer()
    assert use_item(old, "backup").endswith("dice-st-1988-06-15.json")
    new.use("drive")
    new.device = device
    assert "restored, with 1 game." in use_item(new, "restore", "open")
    assert new.widget("files").files[-1].name == "games/chigg-00001.txt"
    for chosen in ("options", "last_seats", "own_rules"):
        assert getattr(new.machine, chosen) == getattr(old.machine, chosen)
    assert (new.machine.speaker.volume, new.top.palette) == (7, old.top.palette)
    assert new.top.icons["trash"].box == old.top.icons["trash"].box
    new.choose("File", "close-window")
    new.use("daily")
    new.until(lambda: "Streak 3" in new.text)


def test_a_second_backup_of_one_day_is_kept_beside_the_first(computer, tmp_path):
    app = computer()
    use_item(app, "backup")
    assert use_item(app, "backup").endswith("dice-st-1988-06-15-2.json")
    assert len(list(tmp_path.iterdir())) == 2


def test_a_file_that_is_no_backup_is_named_as_such(computer, tmp_path):
    (tmp_path / "dice-st-notes.json").write_text("{}")
    app = computer(storage := MemoryStorage())
    assert "no backup" in use_item(app, "restore", "open")
    assert not storage.files


def test_a_backup_has_what_a_full_disk_refused(computer):
    app = computer(storage := MemoryStorage())
    storage.refusal = "the disk is full"
    app.choose("Options", "music")
    app.until(lambda: "ok" in app.offered())
    app.use("ok")
    match = app.load("game 5000\nplayer Ann\nroll 1 2 3 3 6").match
    use_item(app, "backup")
    other = computer(theirs := MemoryStorage())
    use_item(other, "restore", "open")
    assert (theirs.read("saved/5000.txt"), other.machine.options.music) == (data_of(match), False)


def test_the_game_on_the_table_goes_on_from_where_the_backup_has_it(computer):
    early, late = played(CHIGG, 3), play_on(played(CHIGG, 3), 9, seed=2)
    (phone := computer()).load(record.write(late))
    use_item(phone, "backup")
    (app := computer()).load(record.write(early))
    use_item(app, "restore", "open")
    app.point(1, 100)
    assert app.table.match.continues(late)


def test_a_host_without_files_has_no_such_items(start):
    assert not {"backup", "restore"} & {item.key for item in start().top.menus()["File"]}
