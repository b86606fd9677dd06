"""The shared table, tried with the third cartridge."""

from itertools import product

import pytest

from game.core import record
from game.gem.input import Device, Key
from game.gem.scenes.alert import Alert
from game.shell.desktop import Desktop
from game.shell.options import Options, Speed
from game.shell.table import farewell
from game.shell.viewer import Viewer
from game.store.memory import MemoryStorage
from tests.pig import PIG

HEADER = "game pig\nplayer Ann\ncomputer steady Porker\n"
COMPUTERS = "game pig\ncomputer easy A\ncomputer easy B\n"


@pytest.fixture
def app(start):
    return start(slots=[PIG])


def play_out(app):
    app.until_ready()
    while app.top is app.table:
        app.use("bank" if app.table.state.turn > 8 else "roll")
        app.until_ready()


@pytest.mark.parametrize("device", Device)
def test_a_third_cartridge_plays_from_desktop_to_rematch_with_any_device(app, device):
    app.device = device
    app.use("pig")
    app.until_ready()
    app.click(app.widget("start").box) if device.points else app.press(Key.FIRE)
    app.use("start")
    play_out(app)
    finished = app.table.match
    assert app.text.startswith(finished.result())
    app.use("rematch")
    assert (app.table.match.steps, app.table.match.header.tally) == ([], finished.tally)


def test_a_third_cartridge_is_saved_and_resumed(start):
    storage = MemoryStorage()
    app = start(slots=[PIG], storage=storage)
    app.load(HEADER + "roll 4\n")
    app.use("bank")
    app.until_ready()
    written = record.write(app.table.match)
    app.machine.go_home()
    assert storage.read("saved/pig.txt").decode() == written

    app = start(slots=[PIG], storage=storage)
    app.machine.open_title(PIG)
    app.use("start", "resume")
    assert record.write(app.table.match) == written


def test_a_third_cartridge_can_be_watched_again(app):
    match = app.load(COMPUTERS).match
    app.until_ready()
    app.use("quit")
    viewer, desktop = Viewer(app.machine, match), app.top
    desktop.perform(lambda: viewer.watch(desktop))
    app.use("forward", "forward", "back")
    assert viewer.table.state == match.state_after(1)
    app.use("play")
    app.until(lambda: viewer.table.state == match.state)
    app.use("first")
    assert viewer.table.state == match.opening
    app.use("done")
    assert app.top is desktop


def test_an_illegal_plan_is_refused_with_the_rules_reason(app):
    table = app.load(HEADER)
    app.use("bank")
    assert (table.message, table.match.steps, table.play.awaiting) == ("Roll first.", [], True)


def test_a_click_skips_the_animation_and_presses_nothing(app):
    table = app.load(HEADER + "roll 6\n")
    app.use("roll")
    assert not table.play.caught_up
    app.click(app.widget("bank").box)
    assert table.play.caught_up
    assert "bank" not in record.write(table.match)


def frames_of_a_game(start, options):
    app = start(slots=[PIG])
    app.machine.set_options(options)
    table = app.load(COMPUTERS)
    app.until_ready()
    return app.machine.stage.ticks, tuple(table.match.steps)


def test_speed_and_motion_change_the_pace_and_never_the_game(start):
    choices = [Options(speed=speed) for speed in Speed]
    choices.append(Options(speed=Speed.FAST, reduced_motion=True))
    frames, records = zip(*(frames_of_a_game(start, options) for options in choices), strict=True)
    assert list(frames) == sorted(set(frames), reverse=True)
    assert len(set(records)) == 1


def test_escape_is_not_heard_on_the_computers_turn_but_the_menu_is(app):
    table = app.load(HEADER + "roll 1\n")
    app.press(Key.ESCAPE)
    assert app.top is table
    app.choose("File", "quit")
    assert isinstance(app.top, Alert)


def test_the_quit_chains_length_depends_on_the_answers(app):
    lengths = set()
    for choices in product(range(3), repeat=4):
        table = app.load(HEADER)
        app.press(Key.ESCAPE)
        asked = 0
        while isinstance(app.top, Alert):
            assert not app.text.endswith("…")
            app.use(app.offered()[choices[asked % 4] % len(app.offered())])
            asked += 1
        assert app.top is table or isinstance(app.top, Desktop)
        lengths.add(asked)
    assert lengths == {1, 3, 4, 5}


def test_every_answer_in_the_quit_chain_leads_somewhere():
    targets = {step for question in farewell.CHAIN.values() for step in question.answers}
    assert targets == {*farewell.CHAIN, farewell.LEAVE, farewell.STAY} - {"first"}


def test_escape_from_the_winners_alert_shows_the_table_until_the_next_click(app):
    table = app.load(HEADER + "start 29 0\nroll 2\nbank\n")
    app.until_ready()
    app.press(Key.ESCAPE)
    app.wait(100)
    assert app.top is table
    app.click((10, 100))
    app.until_ready()
    assert app.text.startswith("Ann wins.")


def test_a_finger_can_open_a_menu_over_a_finished_table(app):
    app.load(HEADER + "start 29 0\nroll 2\nbank\n")
    app.until_ready()
    app.press(Key.ESCAPE)
    app.device = Device.TOUCH
    app.choose("File", "quit")
    assert isinstance(app.top, Desktop)


def test_new_game_asks_once_and_goes_to_the_set_up(app):
    first = app.load(HEADER + "roll 4\n")
    app.choose("File", "new-game")
    app.use("new-game", "start")
    assert (app.table is first, app.table.match.steps) == (False, [])
