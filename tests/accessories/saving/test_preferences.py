import json

import pytest

from game.core.header import Level, Seat
from game.shell.options import Options, Speed
from tests.accessories.saving.pigs import holding, start_pig
from tests.pig import PIG


def test_options_and_players_come_back(start):
    app = start(storage=(storage := holding({})), slots=[PIG])
    assert not storage.files
    for label in ("music", "fast", "reduced_motion"):
        app.choose("Options", label)
    start_pig(app)
    app.use("master", "start")

    machine = start(storage=storage, slots=[PIG]).machine
    assert machine.options == Options(music=False, speed=Speed.FAST, reduced_motion=True)
    assert machine.options.speed is Speed.FAST
    assert (machine.speaker.music_on, machine.stage.calm) == (False, True)
    assert machine.last_seats == {"pig": (Seat("Ann"), Seat("Porker", Level.MASTER))}


def test_two_copies_keep_each_others_options(start):
    storage = holding({})
    one, two = start(storage=storage, slots=[PIG]), start(storage=storage, slots=[PIG])
    one.choose("Options", "music")
    two.choose("Options", "fast")
    expected = Options(music=False, speed=Speed.FAST)
    assert start(storage=storage, slots=[PIG]).machine.options == expected


@pytest.mark.parametrize(
    "odd", [None, 7, "x", [], {}, ["x"], {"level": None}, {"name": 1, "level": None}]
)
def test_odd_values_give_the_defaults(start, odd):
    bad_seats = [{"name": "Ann", "level": "x"}, {"name": " ", "level": None}]
    for seats in (odd, [odd, odd], bad_seats, [{"name": [odd], "level": [odd]}] * 2):
        files = {
            "options.json": json.dumps({"version": 1, "speed": odd, "sound": odd}),
            "players.json": json.dumps({"version": 1, "pig": seats}),
        }
        machine = start(storage=holding(files), slots=[PIG]).machine
        assert (machine.options, machine.last_seats) == (Options(), {})


def test_damaged_options_are_named_on_the_desktop(start):
    app = start(storage=holding({"options.json": '{"version": 1, "sou'}), slots=[PIG])
    app.frame()
    assert app.text.startswith("Cannot read options.json")
    assert app.text.endswith("Kept as aside/options-1.json")
