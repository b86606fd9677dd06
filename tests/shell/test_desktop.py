import pytest

from game.cartridges import games
from game.gem.input import Key
from game.gem.scenes.dialog import Dialog
from game.shell.desktop import Desktop
from game.shell.title import PATIENCE, TitleScreen


@pytest.fixture(params=games())
def title(start, request):
    app = start()
    app.machine.open_title(app.machine.cartridges[request.param])
    return app


@pytest.mark.parametrize("name", ["5000", "chigg"])
def test_a_cartridge_loads_behind_the_bee_within_half_a_second(start, name):
    app = start()
    app.choose("File", name)
    assert app.machine.stage.bee
    app.until(lambda: isinstance(app.top, TitleScreen), limit=30)
    assert (app.top.cartridge.name, app.machine.stage.bee) == (name, False)
    assert app.machine.speaker.tune is app.top.cartridge.program.tune


@pytest.mark.parametrize(
    "happening", [{"right_click": True}, {"keys": (Key.OTHER,)}, {"text": "x"}], ids=str
)
def test_a_right_click_or_any_key_starts(title, happening):
    title.frame(**happening)
    assert isinstance(title.top, Dialog)


def test_the_plaque_starts_and_cancelling_leads_back_to_a_silent_desktop(title):
    title.use("start", "cancel")
    assert isinstance(title.top, Desktop)
    assert title.machine.speaker.tune is None


def test_waiting_a_minute_starts(title):
    title.draw_every = 600
    title.wait(PATIENCE - 1)
    assert isinstance(title.top, TitleScreen)
    title.frame()
    assert isinstance(title.top, Dialog)


def test_about_gives_the_credits(start):
    app = start()
    app.choose("Desk", "about")
    app.until_ready()
    for words in ("Michael L. Morgan", "A Dice Game", "1988", "Urs Brauchli", "independent homage"):
        assert words in app.text


def test_quit_asks_and_then_switches_off(start):
    switched = []
    app = start(power_off=lambda: switched.append("off"))
    app.choose("File", "quit")
    app.use("cancel")
    app.choose("File", "quit")
    assert not switched
    app.use("off")
    assert switched


def test_there_is_no_quit_where_the_program_cannot_be_left(start):
    assert "Quit" not in [item.label for item in start().top.menus()["File"]]
