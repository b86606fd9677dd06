"""A returning player needs the icon and one plaque, and File > Quit asks once."""

import pytest

from game.core.header import Assistance, Level, Seat
from game.core.rules import with_preset
from game.gem.input import Device, Key
from game.shell.desktop import Desktop
from game.shell.setup import Setup
from game.store.memory import MemoryStorage

SEATS = (Seat("Ann"), Seat("Bob", Level.MASTER))


def at_title(start, storage, game="5000", device=Device.MOUSE):
    app = start(storage=storage, device=device)
    app.use(game)
    app.until(lambda: "start" in app.offered())
    return app


@pytest.fixture
def storage(start):
    """Ann has played Farkle against Bob with real dice, and no game waits."""
    app = at_title(start, storage := MemoryStorage())
    setup = Setup(app.top, app.top.cartridge)
    setup.rules, setup.assisted = with_preset(setup.rules, "farkle"), {Assistance.REAL_DICE}
    app.machine.open_table(setup.match(SEATS))
    app.wait(2)
    del storage.files["saved/5000.txt"]
    return storage


def test_a_newcomer_has_only_start(start):
    assert at_title(start, MemoryStorage()).offered() == ["start"]


@pytest.mark.parametrize("device", list(Device))
def test_the_plaque_names_the_last_game_and_begins_another(start, storage, device):
    app = at_title(start, storage, device=device)
    assert app.widget("again").label == "Play again: Ann v Bob. Rules: Farkle · Real dice"
    app.use("again")
    match = app.table.match
    assert (match.header.seats, match.header.assisted) == (SEATS, {Assistance.REAL_DICE})
    assert match.rules == with_preset(match.rules, "farkle")


def test_any_other_key_and_a_tap_elsewhere_still_start(start, storage):
    typist = at_title(start, storage, device=Device.KEYS)
    typist.type("x")
    tapper = at_title(start, storage, device=Device.TOUCH)
    tapper.click((9, 9))
    assert "more" in typist.offered() and "more" in tapper.offered()


@pytest.mark.parametrize("game", ["5000", "chigg"])
def test_a_saved_game_comes_before_the_last_players(start, storage, game):
    saved = start(storage=storage).load(f"game {game}\nplayer Cy\nplayer Di").match
    app = at_title(start, storage, game)
    assert app.widget("again").label.startswith("Resume: Cy v Di")
    app.use("again")
    assert app.table.match.continues(saved)


def test_quit_asks_once_and_escape_has_the_whole_chain(start):
    app = start()
    app.load("game 5000\nplayer Ann\nroll 1 2 3 4 6")
    app.until_ready()
    app.press(Key.ESCAPE)
    app.use("why")
    assert "For our records" in app.text
    app.press(Key.ESCAPE)
    app.choose("File", "quit")
    assert "The game is saved" in app.text
    app.use("leave")
    assert isinstance(app.top, Desktop)
