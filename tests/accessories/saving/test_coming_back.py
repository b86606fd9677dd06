"""What a restart, a full disk or a new evening must not take away."""

import json

import pytest

from game.core import record
from game.core.header import Header, Seat
from game.core.match import Match
from game.core.move import Move
from game.core.rule_sets import RuleSet
from game.core.rules import variant_lines, with_variant
from tests.accessories.saving.pigs import NEARLY_WON, WON, holding, records, start_pig
from tests.pig import PIG
from tests.store.games import CHIGG, FIVE, play_on


def at_the_result(app):
    app.until(lambda: "Rematch" in app.labels())


def restarted(start, storage):
    start_pig(app := start(storage=storage, slots=[PIG]))
    return app


def won_on_a_full_disk(start):
    app = start(storage=(storage := holding({})), slots=[PIG])
    app.load(NEARLY_WON)
    storage.refusal = "the disk is full"
    app.use("bank")
    app.until(lambda: app.text.startswith("Cannot save"))
    app.use("ok")
    at_the_result(app)
    return app, storage


@pytest.mark.parametrize("then", [(), ("rematch",), ("quit",)])
def test_room_that_is_made_at_the_result_is_used_without_another_move(start, then):
    app, storage = won_on_a_full_disk(start)
    storage.refusal = None
    app.use(*then)
    app.wait(70)
    assert records(storage)["games/pig-00001.txt"] == WON


def test_leaving_an_unsaved_game_asks_and_it_is_stored_even_afterwards(start):
    app, storage = won_on_a_full_disk(start)
    app.use("quit", "retry")
    assert app.text.startswith("Your progress is not saved: the disk is full.")
    app.use("stay")
    at_the_result(app)
    app.use("quit", "leave")
    app.wait(200)
    storage.refusal = None
    app.wait(120)
    assert (app.table, records(storage)) == (None, {"games/pig-00001.txt": WON})
    assert "Resume" not in restarted(start, storage).labels()


def test_a_restart_at_the_result_comes_back_to_it_once_and_counts_it_once(start):
    app = start(storage=(storage := holding({})), slots=[PIG])
    app.load(NEARLY_WON)
    app.use("bank")
    for _ in range(2):
        app.wait(60)
        app = restarted(start, storage)
        app.use("resume")
        at_the_result(app)
        assert record.write(app.table.match) == WON
    app.use("quit")
    assert "Resume" not in restarted(start, storage).labels()
    assert records(storage) == {"games/pig-00001.txt": WON}
    assert json.loads(storage.files["fame/pig.json"])["games"] == 1


def test_a_real_dice_ending_is_asked_about_after_a_restart_and_counts_once(start):
    text = "game 5000\nplayer Ann\nplayer Ben\nassisted real-dice\nturn 5000\n"
    app = start(storage=(storage := holding({})))
    app.load(text).match.play(bust := Move("roll", (2, 2, 3, 3, 4)))
    app.wait(60)
    app = start(storage=storage)
    app.use("5000")
    app.until(lambda: "Start" in app.labels())
    app.use("start", "resume")
    app.until(lambda: "The last throw was 2 2 3 3 4." in app.text)
    app.use("no")
    assert list(records(storage)) == ["saved/5000.txt"]
    app.table.match.play(bust)
    app.wait(60)
    assert len(records(storage)) == json.loads(storage.files["fame/5000.json"])["unranked"] == 1


def chigg(app, *names):
    match = Match(CHIGG.rules, Header(tuple(map(Seat, names))))
    return app.machine.open_table(match).match


def test_two_names_keep_their_tally_in_any_order_and_case_until_they_clear_it(start):
    storage = holding({})
    wins = play_on(chigg(start(storage=storage), "Ann", "Zoë")).tally
    assert chigg(start(storage=storage), "Ann", "Cy").tally == (0, 0)
    match = chigg(app := start(storage=storage), "ZOË", "ann")
    assert match.tally == wins[::-1] != (0, 0)
    app.until_ready()
    app.choose("Game", "clear-tally")
    app.use("clear")
    assert match.tally == chigg(start(storage=storage), "Ann", "Zoë").tally == (0, 0)


def test_custom_rules_outlast_a_restart_and_damaged_ones_are_forgotten(start):
    lines = ["rules farkle", "rule target 5000"]
    app = start(storage=(storage := holding({})))
    app.machine.keep_rules(RuleSet("", with_variant(FIVE.rules, lines)))
    app.frame()
    assert variant_lines(start(storage=storage).machine.own_rules["5000"][0].rules) == lines
    storage.files["rules.json"] = b'{"version": 1, "5000": ["rule dice 7", 3]}'
    assert start(storage=storage).machine.own_rules["5000"] == []
