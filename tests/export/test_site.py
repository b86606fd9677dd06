"""The real export: what is in it, that it runs, and how it is written."""

import ast
import base64
import bz2
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import pyxel

from game.cli import main
from game.export import ExportError
from game.export import site as site_module
from game.export.site import INDEX, build_site, write_site
from game.export.sources import imports_of
from game.export.start import MODULES

ROOT = Path(__file__).parents[2]
PLAY_NATIVELY = """
import sys, types, unittest.mock, pyxel, pyxel.cli

js = sys.modules["js"] = unittest.mock.MagicMock()
js.sessionStorage.getItem.return_value = None
js.dicePage = types.SimpleNamespace(
    language="en",
    query="", playing="", selection="", touch=False, can_sense_motion=False, can_fill_screen=False,
    compiled=types.SimpleNamespace(to_bytes=bytes), start=str, take_request=str,
    empty_app=False, ask_to_persist=str, show_panel=str, report=sys.exit,
)

def run(update, draw):
    from game.core import record
    machine = update.__self__.machine
    for name, cartridge in machine.cartridges.items():
        machine.open_title(cartridge)
        update(), draw()
        seats = f"game {name}\\ncomputer master A\\ncomputer steady B"
        table = machine.open_table(record.read(seats, machine.rulebooks))
        while not table.match.over:
            table.pace.hurried = True
            update()
            if machine.stage.ticks % 20 == 0:
                draw()
            assert machine.table is table
        print("finished", name, "from", record.__file__)

pyxel.run = run
pyxel.cli.play_pyxel_app(sys.argv[1])
"""


@pytest.fixture(scope="module")
def site():
    return build_site()


@pytest.fixture(scope="module")
def app(site):
    return base64.b85decode(re.search(rb'base85: "([^"]+)"', site[INDEX])[1].replace(b".", b"<"))


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name.removeprefix("dice-st/"): archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def packed(app):
    files = unzipped(app)
    return files | json.loads(bz2.decompress(files.pop(MODULES)))


def test_the_site_is_a_page_with_its_companions_in_at_most_900_kb(site):
    assert set(site) >= {INDEX, "dice-st-worker.js", "dice-st.webmanifest", "dice-st.png"}
    assert sum(map(len, site.values())) <= 900_000


def test_the_page_has_a_title_an_icon_and_two_runtimes(site):
    page = site[INDEX].decode()
    assert "<title>dice-st</title>" in page
    assert 'rel="icon" href="data:image/svg+xml,' in page
    assert f"pyxel@{pyxel.VERSION}/wasm/pyxel.js" in page
    assert re.search(r'data-tested-loader="https://[^"]+/pyxel@2\.6\.2/wasm/pyxel\.js"', page)


def test_the_app_holds_the_game_and_nothing_else(packed):
    assert {name.split("/")[0] for name in packed} == {"game", "main.py", ".pyxapp_startup_script"}
    unwanted = r"__pycache__|\.pyc$|\.md$|^game/(commands|export|link/server|host/desktop)"
    assert [name for name in packed if re.search(unwanted, name)] == []
    assert packed["game/assets.pyxres"] == (ROOT / "assets.pyxres").read_bytes()


def test_no_font_or_table_is_left_behind(packed):
    paths = [*ROOT.glob("game/gem/fonts/*.*"), *ROOT.glob("game/cartridges/*/ai/*.*")]
    data = [path for path in paths if path.suffix not in {".py", ".pyc"} and path.name[0] != "."]
    assert data
    assert {path.relative_to(ROOT).as_posix() for path in data} - set(packed) == set()


def test_the_app_imports_only_pyxel_and_what_a_browser_has_of_the_standard_library(packed):
    absent = {"ssl", "sqlite3", "lzma", "threading", "multiprocessing", "subprocess", "socket"}
    allowed = sys.stdlib_module_names - absent | {"game", "pyxel"}
    bridge = {"js", "pyodide"}  # the browser's Python has these built in
    strangers = {
        (name, module)
        for name, source in packed.items()
        if name.endswith(".py")
        for module in imports_of(ast.parse(source))
        if module.split(".")[0]
        not in (allowed | bridge if "/host/" in name or name == "main.py" else allowed)
    }
    assert strangers == set()


def test_the_app_plays_both_games_natively_from_its_package(app, tmp_path, display):
    (tmp_path / "dice-st.pyxapp").write_bytes(app)
    played = subprocess.run(
        [sys.executable, "-I", "-c", PLAY_NATIVELY, "dice-st.pyxapp"],
        cwd=tmp_path,
        env=display | {"TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert played.returncode == 0, played.stdout + played.stderr
    for name in ("5000", "chigg"):
        assert f"finished {name} from {tmp_path}" in played.stdout


def test_an_installed_package_elsewhere_exports_the_same_bytes(site, tmp_path):
    package = shutil.copytree(ROOT / "game", tmp_path / "lib/game", copy_function=shutil.copy)
    shutil.copy(ROOT / "assets.pyxres", package)
    exported = subprocess.run(
        [sys.executable, "-m", "game", "export", "a site/für mich"],
        cwd=tmp_path,
        env={"PYTHONPATH": str(package.parent), "TZ": "Asia/Tokyo", "PYTHONUTF8": "1"},
        umask=0o077,
        capture_output=True,
        encoding="utf-8",
    )
    assert re.fullmatch(r"Wrote a site.für mich.index.html \(\d+ kB\)\n", exported.stdout)
    assert (tmp_path / "a site/für mich" / INDEX).read_bytes() == site[INDEX]
    assert {path.name for path in tmp_path.iterdir()} == {"a site", "lib"}


def test_writing_replaces_an_earlier_export_and_keeps_every_other_file(site, tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    write_site({INDEX: site[INDEX] + b"older"}, tmp_path)
    write_site(site, tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "CNAME": b"mine",
        **site,
    }


def test_somebody_elses_page_is_never_replaced(site, tmp_path):
    (tmp_path / INDEX).write_text("my home page")
    with pytest.raises(ExportError, match=r"index\.html is not from dice-st"):
        write_site({"first.js": b"", **site}, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my home page"]


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_a_file_in_place_of_the_folder_is_named(site, tmp_path, folder):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(ExportError, match="a file is in the way"):
        write_site(site, tmp_path / folder)


def test_a_bad_runtime_is_one_line_and_writes_nothing(tmp_path, capsys):
    assert main(["export", str(tmp_path / "site"), "--runtime", str(tmp_path)]) == 2
    assert capsys.readouterr().err == f"the runtime folder {tmp_path} has no wasm/pyxel.js\n"
    assert list(tmp_path.iterdir()) == []


def test_a_failure_to_package_names_its_cause(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "game", tmp_path / "game")
    monkeypatch.setattr(site_module, "ROOT", tmp_path)
    with pytest.raises(ExportError, match=r"cannot package the game: .*assets\.pyxres"):
        build_site()
