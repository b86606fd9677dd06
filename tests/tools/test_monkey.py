"""A short soak, and proof that the monkey notices each kind of fault that it is there to find."""

import logging
import re
import subprocess
import sys
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.accessories.party.steward import Steward
from game.core import record
from game.core.play import Mode
from game.gem.scenes.scene import Stage
from game.gem.script import at_once
from game.host.desktop.network import DesktopNetwork
from game.shell.desktop import Desktop
from game.store.saved_game import SavedGame
from tools.monkey import accidents, census, duels, errands, parties, steering
from tools.monkey.loopback import FencedNetwork, Loopback
from tools.monkey.rig import Rig
from tools.monkey.soak import Soak
from tools.monkey.stints import MARATHONS, SHORT_KINDS, Kind, plan

GAMES = Kind("games", {errands.start_game: 1, errands.play_on: 1})
DESKTOP = Kind("desktop", {steering.explore: 3, errands.leave: 1}, marathon=True)


@pytest.fixture(scope="module")
def soak(screen, tmp_path_factory):
    return Soak(seed=1, folder=tmp_path_factory.mktemp("monkey"), draw_every=50)


def fault_in(soak, kind, frames=4_000):
    soak.faults.clear()
    soak.run(1, kind, frames)
    [fault] = soak.faults
    return fault


def test_a_short_soak_finds_no_fault_and_reaches_most_scenes():
    """In a fresh process, or its memory would depend on the caches that other tests have filled."""
    command = [sys.executable, "-m", "tools.monkey", "--frames", "70000", "--seed", "1"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    report = done.stdout
    assert done.returncode == 0, report + done.stderr
    assert "70,000 frames" in report
    # Network stints go by real sockets' timing, so only a long run is sure to reach them all.
    reached, scenes = map(int, re.search(r"Reached (\d+) of (\d+)", report).groups())
    assert reached > scenes / 2, report
    for seen in ("by stick", "by touch", "by keys", "by mouse", "files damaged"):
        assert seen in report


def test_two_machines_finish_a_network_game(soak):
    soak.faults.clear()
    soak.run(1, Kind("duels", {duels.meet: 1, duels.duel: 3}, (Rig, Rig)), 20_000)
    assert (soak.faults, soak.counts["games ended under NetworkMode"] > 0) == ([], True)


def test_every_phone_has_a_way_on_and_the_monkey_would_notice_if_not(soak, monkeypatch):
    party = Kind("parties", {partial(parties.hold_a_party, lengths=[200]): 1})
    monkeypatch.setattr("game.accessories.party.steward.PATIENCE", 60)
    soak.faults.clear()
    soak.run(1, party, 2_500)
    assert (soak.faults, soak.counts["phones that found a way on"] > 0) == ([], True)
    monkeypatch.setattr(Steward, "offers", lambda steward, guest: {})
    monkeypatch.setattr(parties, "_LONGEST_WAIT", 300)
    assert "a phone has no way on" in fault_in(soak, party, 5_000)


@pytest.mark.parametrize("frames", [1, 999, 70_000, 5_000_001])
def test_the_stints_add_up_to_the_frames_asked_for(frames):
    assert sum(length for _, length in plan(frames)) == frames


def test_a_short_run_has_every_kind_of_stint():
    assert [kind for kind, _ in plan(70_000)] == [*SHORT_KINDS, *MARATHONS]


def test_a_stint_goes_the_same_way_each_time(soak):
    def outcome():
        soak.census.visits.clear()
        soak.run(7, SHORT_KINDS[1], 1_500)
        return dict(soak.census.visits), soak.disks[0].read("options.json")

    assert outcome() == outcome()


def test_the_census_has_classes_and_the_places_that_raise_alerts(soak):
    places = soak.census.places
    assert {"game.shell.viewer.Viewer", "game.accessories.kiosk.signs.Bombs"} <= places
    assert any(place.startswith("game.shell.table.farewell:") for place in places)


def test_an_alert_is_counted_where_it_is_made_also_through_a_partial(tmp_path, monkeypatch):
    monkeypatch.setattr(census, "PACKAGE", tmp_path / "game")
    source = tmp_path / "quiz.py"
    source.write_text("ask(Alert(NOTE, 'a'))\nagain = partial(Alert, NOTE)\nask(again('b'))\n")
    assert sorted(census._sites(source, {"Alert"})) == ["quiz:1", "quiz:3"]


def test_an_exception_in_a_draw_is_a_fault(soak, monkeypatch):
    monkeypatch.setattr(Desktop, "draw_picture", lambda self: 1 / 0)
    assert "ZeroDivisionError" in fault_in(soak, DESKTOP)


def test_an_error_that_is_only_logged_is_a_fault(soak, monkeypatch):
    monkeypatch.setattr(Desktop, "opened", lambda self: logging.getLogger("game").error("hush"))
    assert "swallowed" in fault_in(soak, DESKTOP)


def test_a_table_that_cannot_be_left_is_a_fault(soak, monkeypatch):
    for question in ("leaving", "really_leaving"):
        monkeypatch.setattr(f"game.shell.table.farewell.{question}", lambda *_: at_once(False))
    assert "no way out" in fault_in(soak, Kind("out", {errands.start_game: 1}), frames=20_000)


def test_a_table_that_stalls_is_a_fault(soak, monkeypatch):
    monkeypatch.setattr(Mode, "decides", lambda self, seat: False)
    assert "stalled" in fault_in(soak, Kind("play", {errands.play_on: 1}), frames=20_000)


def test_a_move_that_is_not_saved_is_a_fault(soak, monkeypatch):
    save = SavedGame._write
    monkeypatch.setattr(
        SavedGame, "_write", lambda self, match: len(match.steps) == 3 or save(self, match)
    )
    assert "not on the disk" in fault_in(soak, GAMES)


@pytest.mark.parametrize(
    ("accident", "guard", "careless"),
    [
        (accidents.mash, "game.gem.input.Rhythm.drumming_since_before", lambda *_: False),
        (accidents.graze, "game.gem.widgets.form.Form._is_still_a_tap", lambda *_: True),
        (accidents.hold_a_key, "game.gem.input.Input.shortcuts", property(lambda it: it.text)),
    ],
)
def test_a_move_that_nobody_meant_is_a_fault(soak, monkeypatch, accident, guard, careless):
    monkeypatch.setattr(guard, careless)
    monkeypatch.setattr("game.gem.input.Rhythm.drumming_since_before", lambda *_: False)
    habits = {accident: 4, errands.start_game: 1, steering.take_turn: 1}
    soak.faults.clear()
    for stint in range(1, 13):  # a stint stays with one game, and not every game has such a move
        if not soak.faults:
            soak.run(stint, Kind("hurried", habits), 4_000)
    [fault] = soak.faults
    assert "nobody meant" in fault


def test_an_illegal_saved_record_is_a_fault(soak, monkeypatch):
    write = record.write
    monkeypatch.setattr(
        record, "write", lambda match: write(match) + "roll 1\n" * bool(match.steps)
    )
    assert "saved with a fault" in fault_in(soak, GAMES)


def test_scenes_that_are_never_freed_are_a_fault(soak, monkeypatch):
    push, hoard = Stage.push, []
    monkeypatch.setattr(Stage, "push", lambda self, scene: hoard.append(scene) or push(self, scene))
    menus = Kind("menus", {lambda rig: steering.choose(rig, "Desk", ""): 1}, marathon=True)
    assert "scenes grew" in fault_in(soak, menus, frames=2_000)


def test_only_the_monkeys_own_lobbies_are_dialled(monkeypatch):
    monkeypatch.setattr(DesktopNetwork, "connect", dial := Mock())
    loopback = Loopback()
    with loopback.fenced(Mock()):
        host, guest = FencedNetwork(loopback), FencedNetwork(loopback)
        host.appear("5000")
        [lobby] = guest.lobbies()
        assert lobby.startswith("ws://127.0.0.1:")
        assert guest.connect("ws://typed.invalid/link").closed
        guest.connect(lobby)
    dial.assert_called_once_with(lobby)
