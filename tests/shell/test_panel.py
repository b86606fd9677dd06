import json
from unittest.mock import patch

import pytest

from game.gem.account import paragraphs
from game.gem.input import Input
from game.gem.scenes.dialog import Sheet
from game.gem.scenes.scene import Scene
from game.shell import languages
from game.shell.panel import Panel, SeatPanel
from tests.pig import PIG
from tools.circuit import SEED, circuit, no_network
from tools.driver import Driver

TWO_PEOPLE = "player Ann\nplayer Ben"


def step(app, panel, frames=1):
    for _ in range(frames):
        app.machine.update(panel.feed(Input()))
        panel.refresh()


def usable(panel):
    panel.refresh()
    return [control["key"] for control in panel.data["controls"] if control["enabled"]]


def press(app, panel, key, text=""):
    for _ in range(2_000):
        if key in usable(panel) and app.top.listening:
            panel.press(panel.number, key, text)
            step(app, panel, 31)
            return
        step(app, panel)
    raise AssertionError(f"no {key!r} in {panel.data}")


def test_a_cartridge_that_knows_no_panel_is_played_through_one(start):
    app = start(slots=[PIG])
    panel = Panel(app.machine)
    for key in ("pig", "start", "master", "start"):
        press(app, panel, key)
    assert [each["name"] for each in panel.data["standings"]] == ["Ann", "Porker"]
    while not app.table.match.over:
        press(app, panel, "bank" if app.table.state.turn > 8 else "roll")
        app.until_ready()
    panel.refresh()
    result = app.table.match.result()
    assert [each["text"] for each in panel.data["news"]].count(result) == 1
    assert (panel.data["text"], usable(panel)) == ([result], ["close", "rematch", "quit"])


def test_one_button_opens_all_the_menus(pig):
    panel = Panel((app := pig()).machine)
    press(app, panel, "menu")
    press(app, panel, "Options/fast")
    assert (app.top, app.machine.options.speed) == (app.table, "fast")


def test_a_field_takes_its_whole_text(start):
    app = start()
    app.machine.open_setup(app.machine.cartridges["chigg"])
    panel = Panel(app.machine)
    panel.refresh()
    key = next(each["key"] for each in panel.data["controls"] if each["role"] == "field")
    for text in ("Zoë and", "<b>\n"):
        press(app, panel, key, text)
    assert next(each for each in panel.data["controls"] if each["key"] == key)["value"] == "<b>"


def test_a_stale_a_repeated_and_an_unknown_press_do_nothing(pig):
    panel = Panel((app := pig(seats=TWO_PEOPLE)).machine)
    panel.refresh()
    number = panel.number
    for key in ("roll", "roll", "File"):
        panel.press(number, key)
    step(app, panel, 100)
    panel.press(number, "roll")
    panel.press(panel.number + 1, "roll")
    step(app, panel, 100)
    assert (len(app.table.match.steps), app.top) == (1, app.table)


def test_a_press_that_was_taken_for_drumming_can_be_made_again(start):
    app = start()
    table, panel = app.load("game chigg\nplayer Ann\nplayer Ben"), Panel(app.machine)
    while not table.play.awaiting:
        panel.press(panel.number, "throw")
        step(app, panel, 4)
    moves = len(table.match.steps)
    panel.press(panel.number, "throw")
    step(app, panel, 100)
    assert len(table.match.steps) == moves
    panel.press(panel.number, "throw")
    step(app, panel, 100)
    assert len(table.match.steps) > moves


def test_the_same_refusal_is_told_each_time(pig):
    panel = Panel((app := pig()).machine)
    press(app, panel, "bank")
    press(app, panel, "bank")
    assert [each["text"] for each in panel.data["news"]] == ["Roll first."] * 2


def test_nothing_is_worked_out_while_nothing_happens(pig):
    panel = Panel((app := pig()).machine)
    step(app, panel, 2)
    with patch.object(Scene, "account", side_effect=AssertionError):
        number = panel.number
        step(app, panel, 200)
    assert panel.number == number


@pytest.mark.parametrize("seat", [1, None])
def test_another_seat_and_a_watcher_can_press_nothing(pig, seat):
    panel = SeatPanel((app := pig(seats=TWO_PEOPLE)).machine, seat)
    assert usable(panel) == []
    for key in ("roll", "menu", "skip"):
        panel.press(panel.number, key)
    step(app, panel, 5)
    assert (app.table.match.steps, app.top) == ([], app.table)


def test_what_the_mover_is_told_to_do_is_not_said_to_those_who_wait(pig):
    (app := pig(seats=TWO_PEOPLE)).table.message = "Throw!"
    panels = [SeatPanel(app.machine, seat) for seat in (0, 1, None)]
    said = [panel.refresh() and panel.data["sentence"] for panel in panels]
    assert said == ["Throw!", "Waiting for Ann.", "Waiting for Ann."]


def test_the_desktop_ranks_its_icons_and_an_open_window_has_the_panel_to_itself(start):
    panel = Panel((app := start()).machine)
    panel.refresh()
    icons = [each for each in panel.data["controls"] if each["picture"]]
    assert [each["group"] for each in icons][:2] == ["cartridges"] * 2
    assert (icons[-1]["key"], panel.data["colours"][0]) == ("trash", 0x00FF00)
    app.use("drive")
    app.until_ready()
    panel.refresh()
    assert {key.split("/")[0] for key in usable(panel)} == {"close", "full", "file", "menu"}


def test_the_mover_has_its_controls_but_never_the_machines_dialogs(pig):
    panel = SeatPanel((app := pig(seats=TWO_PEOPLE)).machine, 0)
    assert usable(panel) == ["roll", "bank"]
    app.choose("File", "quit")
    assert (usable(panel), panel.data["kind"]) == ([], "table")
    for key in ("leave", "roll"):
        panel.press(panel.number, key)
    alert = app.top
    step(app, panel, 5)
    assert (app.top, app.table.match.steps) == (alert, [])


def test_lines_that_were_broken_for_the_screen_are_joined_and_columns_are_kept():
    assert paragraphs("One\nsentence.\n\nAnn   50\nBen  100\n") == [
        "One sentence.",
        "Ann   50\nBen  100",
    ]
    assert paragraphs("THE CALL\nThrow.\n\n A 1.\n A 6.") == ["THE CALL", "Throw.", " A 1.\n A 6."]


class Listener(Driver):
    """Holds a panel that is kept up to date against one that is drawn up afresh."""

    panel = None

    def frame(self, **happenings):
        super().frame(**happenings)
        self.panel = self.panel or Panel(self.machine)
        self.panel.refresh()
        if self.machine.stage.ticks % 7 == 0:
            (fresh := Panel(self.machine)).refresh()
            assert {**self.panel.data, "number": 1} == fresh.data


def test_every_main_screen_has_words_and_distinct_keys_and_is_never_stale():
    app = Listener.assembled(seed=SEED, connect=no_network)
    app.draw_every = 1_000
    for sight in circuit(app):
        data = json.loads(json.dumps(app.panel.data))
        keys = [control["key"] for control in data["controls"]]
        assert keys and len(set(keys)) == len(keys), sight
        assert all(control["label"] for control in data["controls"]), sight
        assert data["heading"] or data["text"], sight


def test_a_french_question_is_asked_once_despite_its_fixed_space(start):
    app = start()
    languages.choose("fr")
    app.use("5000", "start")
    app.until_ready()
    assert [each for each in app.top.account().text if each.endswith("?")] == []


def test_a_sheet_on_the_desktops_green_has_the_desktops_panel(start):
    panel = Panel(machine := start().machine)
    panel.refresh()
    colours = panel.data["colours"]
    machine.stage.push(Sheet(None))
    panel.refresh()
    assert panel.data["colours"] == colours
