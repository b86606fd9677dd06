"""Choosing house rules, and a table that follows them."""

import pytest
import pyxel

from game.cartridges.five_thousand.art import layout
from game.cartridges.five_thousand.rules.house import PRESETS, SETTINGS
from game.core.rules import variant_name
from game.gem.input import Device
from game.store.memory import MemoryStorage
from tests.cartridges.five_thousand.test_setup import open_set_up
from tools.hands import play_out


def told(app):
    return " ".join(" ".join(app.top.account().text).split())


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_holds_from_the_button_through_a_restart_to_the_rematch(start, preset):
    app = open_set_up(start(storage=(storage := MemoryStorage())))
    app.use("more", "rules", preset, "ok")
    assert app.widget("rules").label.lower() == preset
    app.use("ok", "ok", "start")
    app.until_ready()
    app = open_set_up(start(storage=storage))
    app.draw_every = 97
    app.use("resume")
    play_out(app)
    assert max(app.table.state.scores) >= PRESETS[preset].target
    app.use("rematch")
    assert app.table.state.house == PRESETS[preset]
    assert len(app.table.spread.slots) == PRESETS[preset].dice


@pytest.mark.parametrize("device", Device)
def test_every_setting_can_be_changed_by_every_device_and_is_remembered(start, device):
    app = open_set_up(start(device=device, storage=(storage := MemoryStorage())))
    app.draw_every = 97
    app.use("more", "rules", "custom")
    dialog = app.top
    for key in SETTINGS:
        app.use(key)
        if app.top is not dialog:
            app.use("+50", "ok")
    app.use("ok", "ok", "ok", "ok", "start")
    house = app.table.state.house
    assert [key for key in SETTINGS if house[key] == PRESETS["1988"][key]] == []
    assert variant_name(app.table.match.rules) == "custom"
    assert start(storage=storage).machine.custom_rules["5000"].house == house


def test_cancelling_keeps_the_rules_of_1988(start):
    app = open_set_up(start())
    app.use("more", "rules", "farkle", "cancel", "ok", "ok", "start")
    assert app.table.state.house == PRESETS["1988"]


def test_the_card_the_manual_and_refusals_follow_the_rules_in_force(start):
    app = start()
    app.load("game 5000\nrules zilch\nplayer Ann\nroll 1 2 3 3 4 6")
    app.until_ready()
    app.use("all", "bank")
    assert app.table.message == "A bank takes at least 300, not 100."
    app.use("points")
    app.until_ready()
    assert "Three pairs 1500" in told(app)
    assert "3 busts cost 500" in told(app)
    app.use("close")
    app.choose("Game", "rules-5000")
    app.until_ready()
    assert "10000" in told(app)


def test_busts_towards_a_penalty_and_a_negative_score_show(start):
    bust, app, pads = "\nroll 1 2 3 3 4 6\nkeep 1\nroll 2 3 3 4 6", start(), set()
    for busts, said in enumerate(["0", "0, 1 bust", "0, 2 busts", "-500"]):
        table = app.load(f"game 5000\nrules zilch\nplayer Ann{bust * busts}")
        assert table.account().standings[0].score == said
        pads.add(tuple(pyxel.pget(x, y) for x in range(layout.PAD.w) for y in range(22, 55)))
    assert len(pads) == 4
