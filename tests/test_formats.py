"""Every release must open what earlier ones stored, and docs/formats.md must be true."""

import json
import re
import shutil
from pathlib import Path

import pytest

from game.accessories import backed_up
from game.accessories.puzzles import Streaks
from game.accessories.saving import LastResults
from game.commands.replay import standing
from game.core import record
from game.core.game import think
from game.core.header import Assistance, Level, Seat
from game.core.rules import variant_lines
from game.host.desktop.files import FileStorage
from game.host.desktop.tickets import StoredTicket
from game.link.session import read_ticket
from game.shell.options import Options, Speed
from game.store import backup
from game.store.catalogue import Listed
from game.store.fame import Fame
from game.store.memory import MemoryStorage
from game.store.saved_game import reopen
from game.store.standings import Figures, Place
from game.store.store import Store
from tests.store.games import CHIGG, FIVE, RULEBOOKS, FollowedGame, play_on

VERSION_1 = Path(__file__).with_name("fixtures") / "version-1"
VERSION_2 = VERSION_1.with_name("version-2")
VERSION_3 = VERSION_1.with_name("version-3")
MANUAL = Path(__file__).parents[1] / "docs/formats.md"


@pytest.fixture
def store(tmp_path):
    store = Store(FileStorage(shutil.copytree(VERSION_1, tmp_path / "data")))
    yield store
    assert not store.notices


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("saved/5000.txt", {"scores": [0, 500, 1200], "temporary": 250, "to_move": 0}),
        ("saved/chigg.txt", {"coins": [1, 0], "to_move": 0}),
        ("games/5000-00001.txt", {"scores": [5100, 1500], "winners": [0]}),
        ("games/5000-00002.txt", {"scores": [3350, 5050], "winners": [1]}),
        ("games/chigg-00002.txt", {"coins": [0, 3], "winners": [0]}),
        ("abandoned/5000-00001.txt", {"temporary": 150, "to_move": 1}),
    ],
)
def test_records(name, expected):
    found = standing(record.read((VERSION_1 / name).read_bytes(), RULEBOOKS))
    assert {key: found[key] for key in expected} == expected


def test_saved_games_resume_and_take_the_next_number(store):
    header = FollowedGame(store, FIVE.rules).find().header
    assert (header.names[0], header.handicap) == ("Иван #1", (0, 500, 1200))
    assert header.assisted == {Assistance.HINT, Assistance.TUTOR}
    saved = FollowedGame(store, CHIGG.rules)
    saved.follow(match := saved.find())
    assert match.tally == (1, 1)
    play_on(match)
    assert store.storage.read("games/chigg-00003.txt") == record.write(match).encode()


def test_the_hall_of_fame_keeps_a_game_whose_record_was_capped_away(store):
    five, chigg = Fame(store, FIVE), Fame(store, CHIGG)
    think(five.refresh())
    think(chigg.refresh())
    assert five.index.standings.top[0] == Place("Zoë", 5100, True, 21, "games/5000-00001.txt")
    figures = Figures(2, 1, 8, 5, [7, 6, 6, 8, 4, 3], {Level.STEADY: (1, 1)})
    assert chigg.index.standings.players[Seat("Zoë")] == figures


def test_settings(start, store):
    machine = start(storage=store.storage).machine
    assert machine.options == Options(
        sound=False, music=False, speed=Speed.FAST, reduced_motion=True, scanlines=True, tutor=True
    )
    assert machine.last_seats == {"chigg": (Seat("Zoë"), Seat("Bob", Level.STEADY))}
    assert store.stored("network.json")["address"] == "192.0.2.7:1988"
    assert store.stored("phone.json")["told_to_hold_tight"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("saved/5000.txt", {"rules": "custom", "scores": [1500, 1150, 0], "temporary": 50}),
        ("games/chigg-00001.txt", {"coins": [0, 0], "winners": [1]}),
    ],
)
def test_records_of_version_2(name, expected):
    match = record.read(data := (VERSION_2 / name).read_bytes(), RULEBOOKS)
    assert standing(match).items() >= expected.items()
    assert record.write(match).encode() == data


def test_the_other_files_beside_version_2(start, tmp_path, monkeypatch):
    store = Store(FileStorage(shutil.copytree(VERSION_2, tmp_path / "data")))
    app = start(storage=store.storage)
    assert variant_lines(app.machine.own_rules["5000"][0].rules) == [
        "rules farkle",
        "rule target 5000",
    ]
    app.load("game chigg\nplayer Bob\nplayer Zoë")
    assert app.table.match.tally == (2, 3)
    monkeypatch.setattr("time.time", lambda: 582_379_260)  # a minute after the ticket was kept
    ticket, port = StoredTicket(store).find()
    assert (read_ticket(ticket, RULEBOOKS).duel.match.state.dice_left, port) == (5, 1988)
    assert not store.notices


def test_a_backup_brings_its_games_in():
    store = Store(MemoryStorage())
    found = backup.read((VERSION_2 / "backup.json").read_bytes())
    assert think(backup.restore(store, (FIVE, CHIGG), backed_up(), found)).games == 2
    for name in ("saved/5000.txt", "games/chigg-00001.txt"):
        assert store.storage.read(name) == (VERSION_2 / name).read_bytes()


def test_the_manuals_records_give_the_json_that_follows_them():
    examples = re.findall(
        r"```text\n(dice-st 1\n.*?)```.*?```json\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL
    )
    assert len(examples) == len(RULEBOOKS)
    for text, printed in examples:
        assert standing(record.read(text, RULEBOOKS)) == json.loads(printed)


def test_a_backup_of_version_2_brings_games_with_their_ids_and_documents():
    store, found = Store(MemoryStorage()), backup.read((VERSION_3 / "backup.json").read_bytes())
    assert think(backup.restore(store, (FIVE, CHIGG), backed_up(), found)).games == 2
    for name in ("saved/5000.txt", "games/chigg-00001.txt"):
        assert store.storage.read(name) == (VERSION_3 / name).read_bytes()
    assert FollowedGame(store, FIVE.rules).find().header.id == "5ca1ab1e1988"
    assert store.read(Streaks).at("chigg").solved == 31


def test_the_files_beside_it(tmp_path):
    store = Store(FileStorage(shutil.copytree(VERSION_3, tmp_path / "data")))
    assert store.read(Listed).files == {"games/chigg-00001.txt": "112 1988-06-15"}
    think((chigg := Fame(store, CHIGG)).refresh())
    assert (chigg.index.standings.games, chigg.has_counted("0ddba11c0de5")) == (1, True)
    bookmark = store.read(LastResults).bookmarks["chigg"]
    assert reopen(store, RULEBOOKS, bookmark).header.id == "0ddba11c0de5"
    assert not store.notices


def test_a_travellers_stars_prizes_and_game(start, tmp_path):
    app = start(storage=FileStorage(shutil.copytree(VERSION_3, tmp_path / "data")))
    assert app.machine.looks.cloth == "blue"
    assert [each.name for each in app.machine.visitors()] == ["Dot"]
    app.use("tour")
    assert "Zoë: 3 stars of 36" in app.top.account().text
    app.use("sandy", "play")
    assert (app.table.match.header.names, len(app.table.match.steps)) == (["Zoë", "Sandy"], 2)
