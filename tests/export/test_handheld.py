"""The .pyxapp and the PortMaster port, on a Python that has Pyxel alone."""

import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

import pytest
import pyxel
from PIL import Image

from game.cartridges import rulebooks
from game.core import record
from game.export import ExportError
from game.export.handheld import write_port, write_pyxapp

PROBE = Path(__file__).with_name("handheld_probe.py")
PATIENCE = 120
A, START = 0, 9
IMPORT_ALL = """
import importlib, pathlib
for path in pathlib.Path("game").rglob("[!_]*.py"):
    importlib.import_module(".".join(path.with_suffix("").parts))
"""
CONTROL = """
directory="$HOME"
ESUDO=true GPTOKEYB=true CFW_NAME=none
get_controls() { sdl_controllerconfig=layout; }
pm_platform_helper() { true; }
pm_finish() { echo finished; }
"""


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    return write_port(tmp_path_factory.mktemp("ports"))


@pytest.fixture
def app(port):
    return port / "dicest/gamedata/dice-st.pyxapp"


@pytest.fixture
def alone(tmp_path):
    """The environment for `python -S`, which has no site-packages."""
    shutil.copytree(Path(pyxel.__file__).parent, tmp_path / "lib/pyxel")
    home = str(tmp_path)
    return {"PYTHONPATH": f"{home}/lib", "HOME": home, "TMPDIR": home, "XDG_DATA_HOME": ""}


class Handheld:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment
        self.ask("plug_in()")
        window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid)
        self.xdotool("windowfocus", "--sync", window)
        self.size = self.xdotool("getwindowgeometry", window).split()[-1]

    def ask(self, expression):
        print(expression, file=self.process.stdin, flush=True)
        return json.loads(next(line for line in self.process.stdout if line[:6] == "answer")[6:])

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        output = subprocess.check_output(command, env=self.environment, timeout=PATIENCE)
        return output.decode().strip()

    def press_until(self, button, condition):
        deadline = time.monotonic() + PATIENCE
        while not self.ask(f"bool({condition})"):
            assert time.monotonic() < deadline, self.ask("str(machine.stage.scenes)")
            for down in (1, 0):
                self.ask(f"sdl.SDL_JoystickSetVirtualButton(pad, {button}, {down})")
            for _ in range(35):
                self.ask("0")


@contextmanager
def playing(app, environment):
    command = [sys.executable, "-S", PROBE, app]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
        try:
            yield Handheld(process, environment)
        finally:
            process.kill()


def test_it_is_played_by_pad_killed_resumed_and_left_by_esc(app, alone, display, tmp_path):
    saved = tmp_path / ".pyxel/dice-st/saved/5000.txt"
    with playing(app, display | alone) as handheld:
        assert handheld.size == "x".join(handheld.xdotool("getdisplaygeometry").split())
        handheld.press_until(A, "machine.stage.top.heading == '5000'")
        handheld.press_until(START, "machine.table")
        handheld.press_until(A, "machine.table.match.steps")
    before = saved.read_text()
    assert record.read(before, rulebooks()).steps
    with playing(app, display | alone) as handheld:
        handheld.press_until(A, "machine.table")
        assert saved.read_text().startswith(before)
        assert not saved.parents[1].joinpath("abandoned").exists()
        handheld.xdotool("key", "Escape")
        assert handheld.process.wait(PATIENCE) == 0


def test_every_module_in_it_needs_only_pyxel(app, alone, tmp_path):
    with zipfile.ZipFile(app) as archive:
        archive.extractall(tmp_path)
        assert not [name for name in archive.namelist() if "kiosk" in name or "server" in name]
    command = [sys.executable, "-S", "-c", IMPORT_ALL]
    subprocess.run(command, cwd=tmp_path / "dice-st", env=alone, check=True, timeout=PATIENCE)


def test_an_export_replaces_its_own_and_nothing_else(app, tmp_path):
    (tmp_path / app.name).write_text("mine")
    with pytest.raises(ExportError, match="not from dice-st"):
        write_pyxapp(tmp_path)
    with pytest.raises(ExportError, match="a file is in the way"):
        write_pyxapp(tmp_path / app.name)
    (tmp_path / app.name).write_bytes(app.read_bytes()[1:])
    assert write_pyxapp(tmp_path).read_bytes() == app.read_bytes()


def test_the_port_has_what_portmaster_asks_for(port):
    described = json.loads((port / "port.json").read_text())
    script, folder = described["items"]
    metadata = {"port.json", "README.md", "gameinfo.xml", "screenshot.png", "cover.png"}
    assert {path.name for path in port.iterdir()} == {script, folder, *metadata}
    assert (described["name"], folder) == (f"{port.name}.zip", port.name)
    assert described["attr"]["runtime"][0].removesuffix(".squashfs") in (port / script).read_text()
    game = ElementTree.parse(port / "gameinfo.xml").find("game")
    assert (game.findtext("path"), game.findtext("image")) == (
        f"./{script}",
        f"./{folder}/cover.png",
    )
    assert Image.open(port / "screenshot.png").size == (640, 480)


def test_the_ports_script_starts_the_app_and_keeps_its_games_beside_it(port, tmp_path, need):
    need("bash")
    runtime, control = "pyxel_2.9.5_python_3.11", ".local/share/PortMaster"
    stand_ins = {
        f"{control}/control.txt": CONTROL,
        f"{control}/libs/{runtime}.squashfs": "",
        f"{runtime}/bin/activate": "",
        f"{runtime}/bin/pyxel": '#!/bin/sh\ntest -f "$2" && echo "$1 $XDG_DATA_HOME"',
    }
    for name, text in stand_ins.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    (tmp_path / "ports").symlink_to(port)
    environment = {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "PATH": "/usr/bin:/bin"}
    said = subprocess.check_output([port / "Dice ST.sh"], env=environment, text=True, timeout=60)
    assert said.splitlines() == [f"play /{tmp_path}/ports/dicest/conf", "finished"]


def test_an_old_pyxel_is_told_on_the_screen_which_is_needed(app, tmp_path):
    old_pyxel = """
import functools, sys, pyxel, pyxel.cli
pyxel.VERSION, pyxel.init = "2.2.4", functools.partial(pyxel.init, headless=True)
pyxel.text = lambda x, y, text, colour: print(text)
pyxel.run = lambda update, draw: (update(), draw())
pyxel.cli.play_pyxel_app(sys.argv[1])
"""
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy", "TMPDIR": str(tmp_path)}
    shown = subprocess.check_output([sys.executable, "-I", "-c", old_pyxel, app], env=environment)
    assert b"needs Pyxel 2.9.5 or later" in shown and b"has Pyxel 2.2.4" in shown
