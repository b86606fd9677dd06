import json
import os
import shutil
from pathlib import Path

import pytest

from game.cli import main

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(FIXTURES / "version-2", "old")

    def command(name, file, folder):
        return main([name, str(file), "--data-dir", folder]), *capsys.readouterr()

    return command


def files(folder):
    paths = (path for path in Path(folder).rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def figures(data):
    """Without the note of which machine counted what, which a restore adds."""
    return json.loads(data, object_hook=lambda it: {k: v for k, v in it.items() if k != "shares"})


def test_everything_moves_to_another_folder_and_a_second_time_nothing(run):
    assert run("backup", "b.json", "old") == (0, "old is backed up in b.json.\n", "")
    assert "restored, with 2 games" in run("restore", "b.json", "new")[1]
    old, new = files("old"), files("new")
    for name in ("daily", "puzzles", "errors", "skill", "tallies", "rules", "desktop"):
        assert figures(new[f"{name}.json"]) == figures(old[f"{name}.json"])
    assert new["saved/5000.txt"] == old["saved/5000.txt"]
    assert not {"party.json", "seats/1.json", "kiosk.json"} & new.keys()
    assert run("restore", "b.json", "new") == (
        0,
        "All that this backup holds is here already.\n",
        "",
    )
    assert files("new") == new


def test_only_a_backup_is_overwritten(run):
    shutil.copy(FIXTURES / "version-2/backup.json", "b.json")
    assert run("backup", "b.json", "old")[0] == 0
    assert json.loads(Path("b.json").read_text())["version"] == 2
    for name in ("old/daily.json", "old/saved/5000.txt", "old"):
        before = files("old")
        status, _, error = run("backup", name, "old")
        assert (status, error.count("\n"), files("old")) == (2, 1, before)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: "", "no backup"),
        (lambda text: text[:-30], "cut short"),
        (lambda text: "game 5000\n", "no backup"),
        (lambda text: text.replace('"solved": 31', '"solved": 81'), "damaged"),
        (lambda text: text.replace('"version": 2', '"version": 3'), "newer"),
    ],
)
def test_another_file_gets_one_line_and_changes_nothing(run, damage, message):
    run("backup", "b.json", "old")
    Path("b.json").write_text(damage(Path("b.json").read_text()))
    status, output, error = run("restore", "b.json", "new")
    assert (status, output, error.count("\n")) == (2, "", 1)
    assert error.startswith("b.json: ") and message in error
    assert not Path("new").exists()


def test_a_backup_that_an_editor_has_laid_out_anew_still_restores(run):
    run("backup", "b.json", "old")
    fields = json.loads(Path("b.json").read_text())
    Path("b.json").write_text(json.dumps(fields, indent=2, sort_keys=True), "utf-16")
    assert run("restore", "b.json", "new")[0] == 0


@pytest.mark.parametrize(
    "words",
    [
        ("restore", "none.json", "old"),
        ("restore", "old", "old"),
        ("restore", os.devnull, "old"),
        ("restore", "old/backup.json", "old/daily.json"),
        ("backup", "b.json", "misspelt"),
        ("backup", "nowhere/b.json", "old"),
        ("backup", "", "old"),
    ],
)
def test_a_wrong_path_gets_one_line(run, words):
    status, output, error = run(*words)
    assert (status, output, error.count("\n"), [*Path().iterdir()]) == (2, "", 1, [Path("old")])
