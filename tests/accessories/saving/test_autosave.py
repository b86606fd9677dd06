from functools import partial

import pytest

from game.accessories.saving.autosave import Autosave
from game.core import record
from game.core.move import Move
from game.core.play import Mode
from game.gem.input import Device
from game.shell.desktop import Desktop
from tests.accessories.saving.pigs import (
    BEGUN,
    HEADER,
    NEARLY_WON,
    SAVED,
    WON,
    holding,
    records,
    start_pig,
)
from tests.pig import PIG
from tools.driver import TODAY


@pytest.fixture
def pig(start):
    return partial(start, slots=[PIG])


def test_a_roll_is_saved_before_it_is_shown(pig):
    app = pig(storage=(storage := holding({})))
    table = app.load(BEGUN)
    assert records(storage) == {SAVED: BEGUN}
    app.use("roll")
    app.until(lambda: len(table.match.steps) == 5)
    assert table.play.shown == 4
    assert records(storage) == {SAVED: record.write(table.match)}


@pytest.mark.parametrize("device", Device)
def test_resume_brings_back_the_game_and_its_tally(pig, device):
    saved = BEGUN.replace("Ben\n", "Ben\ntally 2 1\n")
    app = pig(storage=holding({SAVED: saved}), device=device)
    start_pig(app)
    assert app.text.startswith("A game of Pig is waiting, after 4 moves: Ann v Ben (games 2:1)")
    app.use("resume")
    assert (record.write(app.table.match), app.table.state.turn) == (saved, 4)


def test_new_game_shelves_the_old_one_only_when_it_begins(pig):
    app = pig(storage=(storage := holding({SAVED: BEGUN})))
    start_pig(app)
    app.use("new-game")
    assert records(storage) == {SAVED: BEGUN}
    app.use("start")
    assert records(storage) == {
        SAVED: record.write(app.table.match),
        "abandoned/pig-00001.txt": BEGUN,
    }


def test_cancel_changes_nothing_and_frees_the_file_for_another_copy(pig):
    storage, claims = holding({SAVED: BEGUN}), set()
    storage.claim, storage.release = lambda name: not claims.add(name), claims.remove
    app = pig(storage=storage)
    start_pig(app)
    assert claims == {SAVED}
    app.use("cancel")
    app.frame()
    assert isinstance(app.top, Desktop)
    assert (records(storage), claims) == ({SAVED: BEGUN}, set())


def test_a_finished_game_moves_to_games_and_its_rematch_is_saved(pig):
    app = pig(storage=(storage := holding({})))
    app.load(NEARLY_WON)
    app.use("bank")
    app.until(lambda: "Rematch" in app.labels())
    assert records(storage) == {"games/pig-00001.txt": WON}
    app.use("rematch")
    rematch = f"{HEADER}tally 1 0\n# date {TODAY}\n# id {app.table.match.header.id}\n"
    assert records(storage) == {"games/pig-00001.txt": WON, SAVED: rematch}


def test_a_damaged_file_is_named_and_then_its_moves_are_offered(pig):
    app = pig(storage=(storage := holding({SAVED: BEGUN + "roll 7\nbank\n"})))
    start_pig(app)
    assert app.text == (
        "Cannot read saved/pig.txt: line 9: a die shows 1 to 6, not 7. Kept as aside/pig-1.txt"
    )
    app.use("ok", "again")
    assert record.write(app.table.match) == BEGUN
    assert records(storage) == {SAVED: BEGUN, "aside/pig-1.txt": BEGUN + "roll 7\nbank\n"}


def test_a_long_reason_never_pushes_the_file_names_out_of_the_alert(pig):
    app = pig(storage=holding({SAVED: BEGUN + "a very long line " * 9 + "\n"}))
    start_pig(app)
    assert app.text.startswith("Cannot read saved/pig.txt")
    assert app.text.endswith("Kept as aside/pig-1.txt")


def test_a_full_disk_is_one_alert_and_play_goes_on(pig):
    app = pig(storage=(storage := holding({})))
    storage.refusal = "the disk is full"
    app.load(NEARLY_WON)
    assert app.text == "Cannot save: the disk is full. Play goes on, unsaved."
    app.use("ok")
    app.choose("Options", "fast")
    app.use("bank")
    app.until(lambda: "Rematch" in app.labels())
    app.use("rematch")
    assert app.text.startswith("Your progress is not saved: the disk is full.")
    app.use("leave")
    app.wait(60)
    assert app.top is app.table


def test_a_second_tab_is_told_where_its_game_went(pig):
    app = pig(storage=(storage := holding({})))
    app.load(BEGUN)
    storage.files[SAVED] = NEARLY_WON.encode()
    app.use("bank")
    app.wait(2)
    assert app.text.endswith("This one is saved as saved/pig-2.txt")
    assert records(storage) == {SAVED: NEARLY_WON, "saved/pig-2.txt": BEGUN + "bank\n"}


class Distant(Mode):
    resumable = False


def test_a_network_game_is_kept_only_once_it_is_finished(pig):
    app = pig(storage=(storage := holding({SAVED: BEGUN})))
    match = record.read(NEARLY_WON, app.machine.rulebooks)
    app.machine.open_table(match, Distant())
    assert records(storage) == {SAVED: BEGUN}
    match.play(Move("bank"))
    app.machine.open_table(record.read(WON, app.machine.rulebooks), Distant())  # a reloaded page
    assert records(storage) == {SAVED: BEGUN, "games/pig-00001.txt": WON}


def test_a_network_game_is_saved_once_it_has_become_a_local_one(pig):
    app = pig(storage=(storage := holding({})))
    table = app.machine.open_table(record.read(BEGUN, app.machine.rulebooks), Distant())
    table.play.mode = Mode()
    app.until_ready()
    app.use("bank")
    app.until_ready()
    assert records(storage) == {SAVED: BEGUN + "bank\n"}


def test_a_kiosk_can_shelve_the_game_that_a_visitor_left(pig):
    app = pig(storage=(storage := holding({})))
    app.load(BEGUN)
    next(each for each in app.machine.accessories if isinstance(each, Autosave)).abandon()
    app.machine.go_home()
    start_pig(app)
    assert "Resume" not in app.labels()
    assert records(storage) == {"abandoned/pig-00001.txt": BEGUN}


def test_the_frame_that_ends_a_game_never_lists_the_finished_ones(pig):
    files = {f"games/pig-{number:05}.txt": WON for number in range(1, 1001)}
    app = pig(storage=(storage := holding(files)))
    match = app.load(NEARLY_WON).match
    app.wait(20)
    storage.names = None
    match.play(Move("bank"))
    assert records(storage) == files | {"games/pig-01001.txt": WON}
