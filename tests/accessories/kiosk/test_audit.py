"""The takings, as the till keeps them and as `dice-st audit` prints them."""

import csv
import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.cli import main
from game.gem.input import Key
from game.host.desktop.files import FileStorage
from game.host.kiosk.works import TillStorage
from game.store.storage import StorageError
from tests.accessories.kiosk.cabinet import COINS, Cabinet
from tests.accessories.kiosk.test_till import finish

FIXTURES = Path(__file__).parents[2] / "fixtures"
FIRST_DAY = date(1988, 6, 15)


@pytest.fixture
def audit(tmp_path, capsys):
    def printed(*flags, status=0):
        assert main(["audit", "--data-dir", str(tmp_path), *flags]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in flags else out + err

    return printed


def on_day(app, number):
    app.machine.today = lambda: FIRST_DAY + timedelta(number)
    return app


@pytest.fixture
def two_days(tmp_path):
    app = on_day(Cabinet(COINS, FileStorage(tmp_path)), 0)
    app.press(*[Key.COIN] * 3)
    app.sit_down("chigg")
    finish(app)
    app.use("quit")
    on_day(app, 1).press(Key.COIN)
    app.sit_down()
    app.pass_seconds(80)
    app.attendant.crash()
    return app


def test_the_figures_by_day_and_in_total(two_days, audit):
    total = audit("--json")
    first, second = total["days"]
    assert (total["coins"], first["coins"], second["coins"]) == (4, 3, 1)
    assert [total[f"credits_{each}"] for each in ("spent", "returned", "left")] == [2, 1, 3]
    assert total["games"] == {
        "5000": {"begun": 1, "finished": 0},
        "chigg": {"begun": 1, "finished": 1},
    }
    assert (second["date"], second["minutes"], total["credits_unaccounted"]) == ("1988-06-16", 1, 0)
    rows = list(csv.DictReader(audit("--csv").splitlines()))
    expected = [("1988-06-15", "3"), ("1988-06-16", "1"), ("total", "4")]
    assert [(row["date"], row["coins"]) for row in rows] == expected
    assert [tuple(line.split()[:2]) for line in audit().splitlines()[2:5]] == expected


def test_a_damaged_day_is_named_and_the_rest_is_printed(two_days, audit, tmp_path):
    (sheet,) = tmp_path.glob("audit/*.json")
    sheet.write_text("{")
    assert f"lack audit/{sheet.name}" in audit(status=1)
    assert audit("--json", status=1)["coins"] == 1


def test_a_folder_that_is_not_there_is_not_taken_for_no_takings(audit, tmp_path):
    assert audit("--json")["coins"] == 0
    tmp_path.rmdir()
    assert "no such folder" in audit(status=2)


def test_a_power_cut_at_any_write_of_a_new_day_counts_each_coin_once():
    app = on_day(Cabinet(COINS), 0)
    app.press(Key.COIN)
    outcomes, write = [], app.storage.write
    app.storage.write = lambda *file: (write(*file), outcomes.append(dict(app.storage.files)))
    on_day(app, 1).press(Key.COIN)
    assert len(outcomes) == 3
    for app.storage.files in outcomes:
        survivor = on_day(app.after_a_power_cut(COINS), 0)  # its clock has no battery
        survivor.press(Key.COIN)
        assert (survivor.attendant.till.audit().total["coins"], survivor.credits) == (3, 3)


def test_on_a_full_disk_spent_credits_stay_spent_for_weeks(tmp_path, audit, monkeypatch):
    def no_room(*_):
        raise StorageError("the disk is full")

    Cabinet(COINS, TillStorage(tmp_path)).press(Key.COIN, Key.COIN)
    monkeypatch.setattr(FileStorage, "write", no_room)
    for day in range(40):
        app = on_day(Cabinet(COINS, TillStorage(tmp_path)), day)
        assert app.credits == 2
        app.press(Key.COIN)
        app.use("start")
        app.pass_seconds(1)
        app.quit_game()
    assert audit("--json").items() >= {"coins": 42, "credits_spent": 40}.items()


def test_what_a_read_only_disk_refuses_is_handed_to_the_next_process():
    app = Cabinet(COINS)
    app.press(Key.COIN, Key.COIN)
    app.storage.refusal = "the disk is read-only"
    app.sit_down()
    app.quit_game()
    app = Cabinet(COINS, app.storage, unsaved=json.loads(json.dumps(app.attendant.till.unsaved)))
    assert app.credits == 1
    app.storage.refusal = ""
    app.pass_seconds(2)
    assert app.after_a_power_cut(COINS).credits == 1


def test_credits_from_before_there_was_an_audit_balance(tmp_path, audit):
    shutil.copy(FIXTURES / "version-1/kiosk.json", tmp_path)
    assert audit("--json")["credits_unaccounted"] == 0
    Cabinet(COINS, FileStorage(tmp_path)).press(Key.COIN)
    assert audit("--json").items() >= {"coins": 1, "credits_unaccounted": 0}.items()


def test_the_stored_sample_is_understood(tmp_path, audit):
    shutil.copytree(FIXTURES / "version-2", tmp_path, dirs_exist_ok=True)
    expected = {"coins": 7, "minutes": 3, "credits_left": 2, "credits_unaccounted": 0}
    assert audit("--json").items() >= expected.items()
