"""Desk > Control Panel."""

import json
from types import SimpleNamespace

import pytest
import pyxel

from game.gem.input import Device, Key
from game.gem.palette import GREEN, st_colour
from game.store.memory import MemoryStorage


def test_what_it_sets_shows_at_once_and_lasts(start):
    app = start(storage=(storage := MemoryStorage()))
    app.choose("Desk", "control-panel")
    for key, value in {"volume": 4, "red": 1, "green": 2, "blue": 7}.items():
        app.click(app.widget(key).knob(value))
    app.use("click")
    for each in (app, start(storage=storage)):
        each.frame(keys=(Key.OTHER,))
        machine = each.machine
        assert machine.speaker.volume == 4
        assert not machine.stage.key_click
        assert pyxel.colors[GREEN] == st_colour("127")
    app.use("reset")
    assert start(storage=storage).top.palette[GREEN] == st_colour("070")


def test_a_stick_and_the_panel_move_a_slider_between_its_ends(start):
    app = start(device=Device.STICK)
    app.choose("Desk", "control-panel")
    app.press(Key.RIGHT, Key.LEFT, Key.LEFT)
    app.frame(control="volume/less")
    assert app.machine.speaker.volume == 7
    app.press(*[Key.LEFT] * 12)
    assert app.machine.speaker.volume == 0


def test_keys_click_until_that_is_switched_off(start):
    app = start(device=Device.KEYS)
    app.choose("Desk", "control-panel")
    assert app.machine.speaker.last_effect
    app.use("click")
    app.machine.speaker.last_effect = None
    app.press(Key.NEXT)
    assert not app.machine.speaker.last_effect


def test_a_mouse_reaches_full_screen_where_there_is_one(start):
    app = start()
    app.choose("Desk", "control-panel")
    assert "Full screen" not in app.labels()
    app.use("close")
    app.machine.display = SimpleNamespace(full_screen=False)
    app.choose("Desk", "control-panel")
    app.use("full")
    assert app.machine.display.full_screen


@pytest.mark.parametrize(("volume", "colour"), [(99, "888"), (-1, ""), ("loud", 70)])
def test_damaged_values_are_harmless(start, volume, colour):
    storage = MemoryStorage()
    storage.write("desktop.json", json.dumps({"version": 1, "volume": volume, "colour": colour}))
    app = start(storage=storage)
    assert app.machine.speaker.volume in {0, 10}
    assert app.top.palette[GREEN] == st_colour("070")
