"""Choosing house rules, and a table that follows them."""

from pathlib import Path

import pytest
import pyxel

from game.cartridges.five_thousand.art import layout
from game.cartridges.five_thousand.custom import PAGES
from game.cartridges.five_thousand.rules import FiveThousand
from game.cartridges.five_thousand.rules.house import PRESETS, SETTINGS
from game.core.rule_sets import RuleSet
from game.core.rules import variant_lines
from game.gem.input import Device, Key
from game.gem.script import at_once
from game.host.desktop.rules_file import rules_called
from game.shell.options import Options, Speed
from game.store.memory import MemoryStorage
from tests.cartridges.five_thousand.test_setup import open_set_up
from tests.random_games import random_house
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


def change(app, *keys):
    """In Custom, each of these settings by one step, on whichever page it is."""
    dialog = app.top
    for key in keys:
        while key not in app.offered():
            app.use("next")
        app.use(key)
        if app.top is not dialog:
            app.use("+50", "ok")


def make_set(app, name, *keys):
    app.use("custom")
    change(app, *keys)
    app.use("ok")
    app.type(name)
    app.use("ok")


def own_names(app):
    return [each.name for each in app.machine.own_rules["5000"]]


def open_rules(app):
    app.draw_every = 97
    app.machine.open_setup(app.machine.cartridges["5000"])
    app.use("more", "rules")
    return app


@pytest.mark.parametrize("device", Device)
def test_every_setting_can_be_changed_by_every_device_and_is_remembered(start, device):
    app = open_rules(start(device=device, storage=(storage := MemoryStorage())))
    make_set(app, "", *(key for page in PAGES.values() for key in page))
    app.use("ok", "ok", "ok", "start")
    house = app.table.state.house
    assert [key for key in SETTINGS if house[key] == PRESETS["1988"][key]] == []
    machine = start(storage=storage).machine
    assert machine.chosen_rules["5000"].house == machine.own_rules["5000"][0].rules.house == house


def test_every_value_has_a_familys_words():
    wordings = {key: wording for page in PAGES.values() for key, wording in page.items()}
    for key, values in SETTINGS.items():
        assert {v for v in values if isinstance(v, str)} <= wordings[key].answers.keys()


def test_five_dice_and_back_loses_nothing_even_over_a_restart(start):
    app = open_rules(start(storage=(storage := MemoryStorage())))
    app.use("farkle")
    make_set(app, "Oma's", "dice")
    app.frame()
    app = open_rules(start(storage=storage))
    app.use("own-1", "custom", "dice")
    assert app.top.house == PRESETS["farkle"]


def test_five_dice_leave_every_setting_for_six_at_rest(start):
    app = open_rules(start())
    app.use("farkle", "custom", "back", "four-and-pair", "next", "dice", "back")
    assert app.offered() == ["back", "next", "ok", "cancel"]
    assert app.top.house.four_and_pair == "yes"
    app.use("next", "dice")
    assert app.top.house.four_and_pair == "no"


def test_sets_are_kept_beside_each_other_changed_renamed_and_deleted(start):
    app = open_rules(start(storage=(storage := MemoryStorage())))
    make_set(app, "Oma's", "target")
    make_set(app, "", "target")
    assert [(each.name, each.rules.house.target) for each in app.machine.own_rules["5000"]] == [
        ("Oma's", 5100)
    ]
    make_set(app, "{0} %s", "penalty")
    make_set(app, "Opa's")
    for name, key in [("oma's", "least"), ("Farkle", "opening")]:
        app.use("1988")
        make_set(app, name, key)
    assert own_names(app) == ["Oma's", "Opa's", "oma's 2", "Farkle 2"]
    app.use("own-2", "delete", "delete")
    app.frame()
    assert own_names(start(storage=storage)) == ["Oma's", "oma's 2", "Farkle 2"]


def test_a_second_set_without_a_name_does_not_replace_the_first(start):
    app = open_rules(start())
    make_set(app, "", "target")
    app.use("1988")
    make_set(app, "", "least")
    assert own_names(app) == ["", "Custom 2"]


def test_a_shared_file_gives_another_machine_the_same_set(start, tmp_path):
    def save(scene, name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return at_once(True)

    app = open_rules(start())
    app.machine.outside.save = save
    make_set(app, "Oma's", "target")
    app.use("share")
    other = start().machine
    other.play_by(rules_called("rules-Omas.txt", tmp_path))
    assert other.own_rules["5000"] == app.machine.own_rules["5000"]
    assert other.name_of(other.chosen_rules["5000"]) == "Oma's"


def test_two_windows_keep_each_others_sets(start):
    storage = MemoryStorage()
    one, other = open_rules(start(storage=storage)), open_rules(start(storage=storage))
    make_set(one, "Oma's", "target")
    make_set(other, "Opa's", "least")
    for app in (one, other, one):
        app.wait(61)
    assert own_names(one) == own_names(other) == ["Oma's", "Opa's"]


def test_stored_sets_open_beside_the_custom_rules_of_version_2(start):
    storage, fixtures = MemoryStorage(), Path(__file__).parents[2] / "fixtures"
    for path in (fixtures / "version-2/rules.json", fixtures / "version-3/house-rules.json"):
        storage.files[path.name] = path.read_bytes()
    machine = start(storage=storage).machine
    custom, omas = machine.own_rules["5000"]
    assert custom.lines == ("rules farkle", "rule target 5000")
    assert (omas.rules.house.target, omas.resting) == (3000, (("three-pairs", "750"),))
    assert machine.name_of(machine.chosen_rules["5000"]) == "Oma's"


def test_any_number_of_sets_can_be_reached(start):
    app = start()
    for number in range(20):
        house = PRESETS["1988"].changed({"target": 6000 + 50 * number})
        app.machine.keep_rules(RuleSet(f"Set {number}", FiveThousand(house)))
    open_rules(app).use("others", "others", "own-20", "ok", "ok", "ok", "start")
    assert app.table.state.house.target == 6950


def sit(start, lines, *rolls, **more):
    app, coming = start(**more), [tuple(map(int, roll)) for roll in rolls]
    app.machine.dice.throw = lambda count: coming.pop(0)
    app.load(f"game 5000\nplayer Ann\nplayer Ben\n{lines}")
    app.until_ready()
    return app


OFFER = "rule piggyback yes\nstart 500 500\nroll 6 2 6 3 6"


@pytest.mark.parametrize("device", Device)
@pytest.mark.parametrize(("key", "roll", "in_hand"), [("inherit", "14", 600), ("roll", "12346", 0)])
def test_with_piggyback_the_table_asks_before_it_throws(start, device, key, roll, in_hand):
    app = sit(start, OFFER, roll, device=device)
    app.use("all", "bank")
    app.until_ready()
    assert app.table.account().sentence == "Carry on with 600? That busts 44%, a fresh roll 8%."
    app.use(key)
    app.until_ready()
    lying = [(slot.place, slot.face) for slot in app.table.spread.slots]
    assert (app.table.state.temporary, len(app.table.state.roll)) == (in_hand, len(roll))
    app.table.settle()
    assert [(slot.place, slot.face) for slot in app.table.spread.slots] == lying


def test_real_dice_carry_on_with_the_dice_that_were_left(start):
    app = sit(start, f"assisted real-dice\n{OFFER}\nkeep 6 6 6\nbank")
    app.use("inherit")
    app.until_ready()
    for face in "14":
        app.type(face)
    app.press(Key.RETURN)
    app.until_ready()
    assert (app.table.state.temporary, app.table.state.roll) == (600, (1, 4))


def test_a_hint_points_at_carry_on_and_take_back_returns_to_the_offer(start):
    app = sit(start, "rule piggyback yes\nstart 500 500\nroll 1 1 1 3 4\nkeep 1 1 1\nbank", "14")
    app.choose("Coach", "hint")
    app.until(lambda: app.table.view.advice)
    assert app.table.view.advice[0].verb == "inherit"
    app.press(Key.ESCAPE)
    app.use("inherit")
    app.until_ready()
    app.choose("Game", "take-back")
    app.until_ready()
    assert (app.table.state.offer, "inherit" in app.offered()) == ((1000, 2), True)


def test_rolling_all_alike_wins_from_behind(start):
    app = sit(start, "rule all-alike wins\nstart 0 4000", "33333")
    assert "Ann wins" in app.text
    assert app.text.index("Ann 0") < app.text.index("Ben 4000")


def test_dice_that_would_pass_the_target_are_refused_and_a_roll_from_it_is_questioned(start):
    app = sit(start, "rule overshoot bust\nstart 4900 0\nroll 1 5 2 3 3")
    app.use("all", "die-2")
    assert app.table.message == "That is too much. Only 100 more fit into the target."
    app.use("roll")
    assert "any roll is a bust" in app.text
    app.use("cancel")
    assert app.table.decision.guidance() == "Exactly 5000! Bank it."


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_game_under_the_rarer_rules_is_played_by_the_tables_controls(start, seed):
    house = random_house(seed, most_target=1500)
    house = house.changed({"piggyback": "yes", "overshoot": ("may", "bust")[seed % 2]})
    app, rules = start(seed=seed), "\n".join(variant_lines(FiveThousand(house)))
    app.draw_every = 97
    app.machine.set_options(Options(reduced_motion=True, speed=Speed.FAST))
    table = app.load(f"game 5000\n{rules}\nplayer Ann\ncomputer steady Bob")
    play_out(app)
    assert table.match.over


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
    assert "Three pairs = 1500" in told(app)
    assert "3 busts cost 500" in told(app)
    app.use("close")
    app.choose("Game", "lesson-5000")
    app.until_ready()
    assert "10000" in told(app)


def test_busts_towards_a_penalty_and_a_negative_score_show(start):
    bust, app, pads = "\nroll 1 2 3 3 4 6\nkeep 1\nroll 2 3 3 4 6", start(), set()
    for busts, said in enumerate(["0", "0, 1 bust", "0, 2 busts", "-500"]):
        table = app.load(f"game 5000\nrules zilch\nplayer Ann{bust * busts}")
        assert table.account().standings[0].score == said
        pads.add(tuple(pyxel.pget(x, y) for x in range(layout.PAD.w) for y in range(22, 55)))
    assert len(pads) == 4
