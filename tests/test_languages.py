"""Every screen, in every language: nothing is clipped, and nothing is left in English.

With DICE_ST_PROOFS=FOLDER each screen is also saved as a picture.
"""

from functools import cache, partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.accessories.party.lounge import LONELY
from game.accessories.party.steward import PATIENCE, QUESTION_TIME
from game.accessories.tour.stops import STOPS
from game.core.language import tr
from game.gem.geometry import Rect
from game.gem.input import Device, Key
from game.gem.scenes.dialog import Dialog
from game.gem.text import SYSTEM
from game.gem.widgets.widget import Label, Picture
from game.host.kiosk.works import ConfigFile, Works
from game.shell.languages import ENGLISH, Catalogue, names
from game.store.memory import MemoryStorage
from tests.accessories.kiosk.cabinet import COINS, Cabinet
from tests.accessories.network.room import Room
from tests.accessories.party.house import House, Phone
from tools.driver import Driver
from tools.hands import decide
from tools.proofreader import LONGER, MadeUp, Proofreader

LANGUAGES = {"english": lambda: None, "made-up": MadeUp}
LANGUAGES |= {code: partial(Catalogue, code) for code in names() if code != ENGLISH}
NAMES = "Ann Ben Cy Bob Ada Maud Yves Alf Vicar Kev Major Miss Pym Computer Chigg"
NAMES += " English Deutsch Fran ais"
NAMES += "".join(f" {stop.host.name}" for stop in STOPS)
VERBATIM = r"dice-st|\S*[_\\*]\S*|\S+\.[A-Z]{3}\b|\S+\.toml|left_\w+|space|\b(up|down|left|right)\b"
VERBATIM += r"|\S+/party|\b[B-DF-HJ-NP-TV-XZ]{4}\b|\d+\.\d\S+"  # addresses and room codes
GAMES = {
    "5000": "game 5000\nplayer Ann\ncomputer steady Bob\nstart 3600 3900",
    "chigg": "game chigg\nplayer Ann\ncomputer steady Maud\nstart 1 1",
    "full table": "game chigg\nplayer Ann\nplayer Ben\ncomputer easy Alf\ncomputer master Cy\n"
    "rule coins 4\nstart 1 1 1 0",
}


def at_table(game, storage=None, **more):
    app = Driver.assembled(storage=storage, **more)
    app.draw_every = 10**9
    app.load(game)
    app.until_ready()
    return app


@cache
def played_files():
    storage = MemoryStorage()
    ranked = ["game 5000\nplayer Ann\ncomputer easy Bob", "game chigg\nplayer Ann\nplayer Ben"]
    for game in (*GAMES.values(), *ranked):
        app = at_table(game, storage)
        while app.top is app.table:
            decide(app, pondering=0)
            app.until_ready()
    return storage.files


def new_desktop():
    return Driver.assembled()


def used_desktop():
    storage = MemoryStorage()
    storage.files.update(played_files())
    return Driver.assembled(storage=storage)


def five_thousand():
    return at_table(GAMES["5000"] + "\nroll 1 5 3 3 3")


def every_house_rule():
    rules = "piggyback yes", "overshoot bust", "all-alike wins", "hot-dice must", "full-house 750"
    lines = [
        GAMES["5000"].partition("\nstart")[0],
        "rules zilch",
        *(f"rule {each}" for each in rules),
    ]
    turns = "roll 1 1 1 2 3 4\nkeep 1 1 1\nbank\nroll 6 6 6 2 3 4\nkeep 6 6 6\nbank"
    return at_table("\n".join([*lines, turns]))


def five_thousand_won():
    return at_table("game 5000\nplayer Ann\nstart 4900\nroll 1 1 1 2 3\nkeep 1 1 1\nbank")


def scorepad():
    return at_table("game 5000\nplayer Ann\nplayer Ben\nassisted real-dice\nturn 500\nturn 0")


def three_have_played():
    turn = "\nroll 1 1 1 5 5\nkeep 1 1 1\nbank"
    seats = "player Ann\nplayer Ben\nplayer Cy\nassisted hint\nstart 4000 3000 0"
    return at_table(f"game 5000\n{seats}{turn * 3}")


def chigg():
    return at_table(GAMES["chigg"] + "\nrolloff 5 2\nroll 6 6 2")


def cabinet():
    app = Cabinet(COINS + "coins_per_credit = 2")
    app.press(Key.COIN)
    return app


def paid_cabinet():
    app = Cabinet(COINS)
    app.press(Key.COIN)
    return app


def service_menu():
    with TemporaryDirectory() as folder:
        works = Works(ConfigFile(None, Path(folder), None))
    works.change = lambda settings: ""
    app = Cabinet(works=works)
    app.wake()
    works.service_asked = True
    app.frame()
    works.service_asked = False
    return app


STARTS = [
    new_desktop,
    used_desktop,
    five_thousand,
    every_house_rule,
    five_thousand_won,
    scorepad,
    three_have_played,
    chigg,
    cabinet,
    paid_cabinet,
    service_menu,
]


@pytest.fixture(params=LANGUAGES)
def reader(request):
    played_files()
    reader = Proofreader(LANGUAGES[request.param](), NAMES, VERBATIM)
    with reader.reading():
        yield reader


def require_no_faults(reader):
    if reader.faults:
        pytest.fail("\n".join(f"{place}: {fault}" for fault, place in reader.faults.items()))


def test_all_that_the_controls_open(reader):
    for start in STARTS:
        reader.explore(start)
    assert len(reader.seen) > 60
    require_no_faults(reader)


@pytest.mark.parametrize("device", [Device.MOUSE, Device.STICK])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(reader, game, device):
    app = at_table(GAMES[game], device=device)
    app.draw_every = 15
    while app.top is app.table:
        reader.look(app)
        decide(app, pondering=15)
        app.until_ready()
    reader.look(app)
    require_no_faults(reader)


def test_the_hall_of_fame_with_games_in_it(reader):
    app = used_desktop()
    app.draw_every = 10**9
    app.use("hall-of-fame")
    for game, page in product(("5000", "chigg"), ("top-ten", "games", "players", "dice")):
        app.use(game, page)
        app.until(lambda: app.top.account().text)
        reader.look(app)
    require_no_faults(reader)


def test_a_party(reader):
    house = House(Driver.assembled)
    app = house.switch_on()
    house.network.urls.append("ws://192.168.178.120:1988/link")

    def look_after(ticks, *keys):
        app.use(*keys)
        house.run(ticks)
        reader.look(app)

    app.choose("Game", "network")
    look_after(1)
    look_after(10, "party")
    look_after(LONELY, "other")
    ann, _ = Phone(house, "Ann"), Phone(house, "Ben")
    for keys in (["add"], ["computer"], ["ok", "add"], ["cancel", "remove"], ["cancel", "end"]):
        look_after(5, *keys)
    look_after(5, "cancel", "lock")
    app.use("lock", "start")
    house.until_a_decision()
    ann.lock()
    look_after(PATIENCE)
    app.press(Key.FIRE)
    look_after(5)
    app.use("computer")
    Phone(house, "Ann")
    look_after(QUESTION_TIME + 5)
    require_no_faults(reader)


def test_network_game(reader):
    room = Room(Driver.assembled)
    ann, ben = room.wait_as("Ann", "5000"), room.wait_as("Ben", "5000")
    reader.look(ann)
    for app, key in ((ann, "address"), (ann, "cancel"), (ann, "ask"), (ben, "accept")):
        app.use(key)
        room.run()
        reader.look(ann)
        reader.look(ben)
    ben.network.unplug()
    for ticks in (60, 120 * 60):
        room.run(ticks)
        reader.look(ann)
        reader.look(ben)
    require_no_faults(reader)


def test_a_cabinet_left_alone(reader):
    app = Cabinet(COINS + "exhibit = true\nmenu_seconds = 2")
    app.draw_every = 10**9
    for _ in range(90):
        app.pass_seconds(3)
        reader.look(app)
    app.press(Key.COIN)
    app.pass_seconds(4)
    reader.look(app)
    require_no_faults(reader)


def test_the_made_up_language_is_longer_and_keeps_its_placeholders():
    made_up = MadeUp().gettext("Bank the points now, {name}")
    assert made_up.endswith(" {name}")
    assert len(made_up.format(name="")) == round(len("Bank the points now, ") * LONGER)


def test_the_proofreader_finds_each_kind_of_fault():
    app, reader = Driver.assembled(), Proofreader(MadeUp(), NAMES, VERBATIM)
    with reader.reading():
        dialog = Dialog(100, 60, None)
        dialog.add(
            Label(4, 4, "Forgotten"),
            Label(4, 6, tr("Over")),
            Label(4, 20, tr("Long " * 12)),
            Picture(Rect(0, 90, 1, 1), lambda box: SYSTEM.draw(300, box.y, tr("Astray"))),
        )
        app.machine.stage.push(dialog)
        reader.look(app)
    kinds = {fault.partition(":")[0] for fault in reader.faults}
    assert kinds == {
        "not translated",
        "overlapping",
        "cut short",
        "over the edge",
        "outside its dialog",
    }
