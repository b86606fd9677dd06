"""Esc and a stick's Back never confirm anything."""

import ast
from pathlib import Path

import pytest

import game
from game.core import record
from game.gem.input import Key
from game.gem.scenes.alert import HARMLESS, QUESTION, Alert
from game.gem.scenes.scene import Modal
from tests.test_languages import STARTS, at_table
from tools.proofreader import Proofreader

DO_NOTHING_WITHOUT_AN_ANSWER = {
    "browser/outside._unbidden",
    "coach/advice._interrupt",
    "coach/real_dice.finish",
    "network/mode._settle",
    "party/steward._ask_about_request",
    "table/farewell.really_leaving",
}
"""These name no harmless button. Each acts on a button's key alone, and Esc gives none.

Before adding one, make sure that no `else` in it goes ahead.
"""


@pytest.mark.parametrize("key", [Key.ESCAPE, Key.BACK])
@pytest.mark.parametrize(
    ("buttons", "answer"),
    [("yes no", ""), ("ok", ""), *((f"go {each} delete", each) for each in sorted(HARMLESS))],
)
def test_they_give_the_harmless_answer_or_none(start, key, buttons, answer):
    app, alert = start(), Alert(QUESTION, "Sure?", {each: each for each in buttons.split()})
    app.machine.stage.push(alert)
    app.press(key)
    assert app.top is not alert and alert.answer == answer


def questions():
    """Each function of the program that makes an alert with a choice, and its text."""
    root = Path(game.__file__).parent
    for path in root.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for function in ast.walk(ast.parse(source)) if "Alert(" in source else ():
            if isinstance(function, ast.FunctionDef) and any(map(is_choice, ast.walk(function))):
                yield f"{path.parent.name}/{path.stem}.{function.name}", ast.unparse(function)


def is_choice(node):
    if not (isinstance(node, ast.Call) and getattr(node.func, "id", "").endswith("Alert")):
        return False
    given = [*node.args[2:3], *(each.value for each in node.keywords if each.arg == "buttons")]
    return any(not (isinstance(each, ast.Dict) and len(each.keys) == 1) for each in given)


def test_every_alert_with_a_choice_has_a_harmless_button_or_needs_none():
    found, ways_out = dict(questions()), [*map(repr, HARMLESS), "STAY"]
    assert len(found) > 25
    without = {name for name, text in found.items() if not any(way in text for way in ways_out)}
    assert without <= DO_NOTHING_WITHOUT_AN_ANSWER


class Escaper(Proofreader):
    """It presses Esc in every dialog that the controls lead to."""

    def look(self, app):
        if isinstance(dialog := app.top, Modal):
            before = all_that_counts(app)
            app.press(Key.ESCAPE)
            self.asked += [dialog.text] if isinstance(dialog, Alert) else []
            assert all_that_counts(app) == before, self._place

    def _turn_pages(self, app, key):
        pass


def all_that_counts(app):
    machine, table = app.machine, app.table
    storage = next(a._store for a in machine.accessories if hasattr(a, "_store")).storage
    return dict(storage.files), machine.options, table and record.write(table.match)


def ending_with_real_dice():
    return at_table("game 5000\nplayer Ann\nassisted real-dice\nturn 500\nturn 4500")


def test_no_dialog_that_the_controls_open_changes_anything_on_escape():
    escaper = Escaper(None, "", "$^")
    escaper.asked = []
    for start in (*STARTS, ending_with_real_dice):
        escaper.explore(start)
    assert len(escaper.asked) >= 8
    assert any("Is that right?" in text for text in escaper.asked)
