"""The exported modules on the Pyodide of a plain export, with a stand-in for Pyxel itself."""

import json
import re
from base64 import b64encode, b85decode
from pathlib import Path

import pytest
import pyxel

from game.export.site import INDEX
from tests.browser.needs import npm_package
from tests.browser.tab import PATIENCE

START = """async ([app, ...programs]) => {
    const { loadPyodide } = await import("/pyodide.mjs");
    window.pyodide = await loadPyodide();
    pyodide.unpackArchive(Uint8Array.from(atob(app), (each) => each.charCodeAt(0)), "zip");
    window.dicePage = {
        language: "en",
        query: "", touch: false, can_sense_motion: false, can_fill_screen: false,
        playing: "", selection: "", compiled: new Uint8Array(), ask_to_persist() {},
        panels: [], start() {}, take_request: () => "", show_panel(data) { this.panels.push(data) },
        report(fault) { throw Error(fault) },
    };
    for (const program of programs) pyodide.runPython(program);
}"""
PYXEL = """
import sys, types

class Anything:
    width = height = 0
    def __init__(self, *_, **__): pass
    def __getattr__(self, name): return self
    def __getitem__(self, index): return self
    def __setitem__(self, index, value): pass
    def __call__(self, *_, **__): return self
    def __iter__(self): return iter(())
    def __bool__(self): return False

pyxel = sys.modules["pyxel"] = types.ModuleType("pyxel")
vars(pyxel).update({constants!r}, mouse_x=0, mouse_y=0, mouse_wheel=0, input_text="")
pyxel.Image = pyxel.Font = pyxel.Sound = pyxel.Tone = Anything
pyxel.btnv = lambda axis: 0
pyxel.run = lambda update, draw: globals().update(host=update.__self__)
pyxel.__getattr__ = lambda name: Anything()
"""
LAUNCH = """
import json, os, runpy
runpy.run_path(os.path.abspath("dice-st/main.py"), run_name="__main__")
"""
PLAY = """
from game.core import record
from game.core.dice import Dice

def play(machine, update, name):
    machine.dice = Dice(7)
    seats = f"game {name}\\ncomputer master A\\ncomputer steady B"
    table = machine.open_table(record.read(seats, machine.rulebooks))
    while not table.match.over:
        table.pace.hurried = True
        update()
    return [str(step.move) for step in table.match.steps]
"""


@pytest.fixture(scope="module")
def page(chromium, plain_export):
    folder = npm_package("pyodide")

    def answer(route):
        if name := route.request.url.removeprefix("http://127.0.0.1/"):
            route.fulfill(path=folder / Path(name).name)
        else:
            route.fulfill(content_type="text/html")

    page = chromium.new_page()
    page.set_default_timeout(PATIENCE)
    page.route("**", answer)
    page.goto("http://127.0.0.1/")
    digits = re.search(rb'base85: "([^"]+)"', plain_export[INDEX])[1]
    app = b64encode(b85decode(digits.replace(b".", b"<"))).decode()
    constants = {
        name: value
        for name, value in vars(pyxel).items()
        if name.isupper() and isinstance(value, int)
    }
    page.evaluate(START, [app, PYXEL.format(constants=constants), LAUNCH, PLAY])
    return page


def get(page, expression, before=""):
    code = f"{before}\njson.dumps({expression})"
    return json.loads(page.evaluate("code => pyodide.runPython(code)", code))


def test_every_exported_module_imports_on_python_3_14(page):
    page.evaluate("() => { dicePage.keep_compiled = (bytes) => { window.kept = bytes.toJs() } }")
    assert "game.accessories.coach.review" in get(
        page, "list(sys.modules)", "list(host._stillness._chores)"
    )
    assert page.evaluate("kept.length") > 500_000
    assert get(page, "sys.version_info[:2]") == [3, 14]


@pytest.mark.parametrize("name", ["5000", "chigg"])
def test_a_game_goes_as_on_the_desktop_and_is_stored(page, start, name):
    app, natively = start(), {}
    exec(PLAY, natively)
    app.draw_every = 1_000_000
    moves = natively["play"](app.machine, app.frame, name)
    assert get(page, f"play(host.machine, host.update, {name!r})") == moves
    assert f"dice-st/games/{name}-" in page.evaluate("Object.keys(localStorage).join()")
    assert json.loads(page.evaluate("dicePage.panels.at(-1)"))["kind"] == "table"


def test_the_days_dice_are_the_same_as_on_the_desktop(page):
    dice = """[
        list(faces(date(1988, 1, 1) + timedelta(days), turn, throw, count))
        for days in range(0, 30_000, 997)
        for turn in (1, 2, 40) for throw in (1, 2, 9) for count in (1, 5)
    ]"""
    imports = "from datetime import date, timedelta\nfrom game.accessories.daily.dice import faces"
    exec(imports, names := {})
    natively = eval(dice, names)
    assert get(page, dice, imports) == natively
    assert {face for throw in natively for face in throw} == set(range(1, 7))
