import re

import pytest
import pyxel
from PIL import ImageChops

from game.accessories.kiosk import attract
from game.cartridges import cartridges
from game.cartridges.chigg.rules import scoring
from game.cartridges.five_thousand.rules.scoring import points
from game.core.dice import Dice
from game.core.rules import variant_name
from game.gem.input import Device, Key
from game.gem.text import SYSTEM, wrap
from game.shell.desktop import Desktop
from game.shell.lessons import blackboard
from game.shell.options import Options, Speed
from game.shell.pad_strip import STRIP
from game.shell.table.scene import Table
from tests.accessories.kiosk.cabinet import Cabinet
from tools.driver import picture


def lessons():
    return {each.name: attract.boards(each, each.game.rules) for each in cartridges()}


def sights(app, count):
    seen = []
    for _ in range(count):
        seen.append(top := app.top)
        app.until(lambda top=top: app.top is not top, limit=10_000)
    return seen


def kinds(scenes):
    return [type(scene).__name__ for scene in scenes]


def test_the_loop_shows_each_cartridge_in_silence_and_starts_again():
    app = Cabinet()
    boards = {name: ["Blackboard"] * len(lesson) for name, lesson in lessons().items()}
    programme = [
        *("TitleScreen", *boards["5000"], "FiveThousandTable", "Gallery"),
        *("TitleScreen", *boards["chigg"], "ChiggTable", "Gallery"),
        "TitleScreen",
    ]
    assert kinds(sights(app, len(programme))) == programme
    assert app.machine.speaker.muted


@pytest.mark.parametrize("name", ["5000", "chigg"])
def test_a_demonstration_is_played_to_its_end_and_leaves_no_trace(name):
    app = Cabinet(f'cartridges = ["{name}"]', seed=5)
    app.machine.set_options(Options(speed=Speed.FAST, reduced_motion=True))
    app.until(lambda: isinstance(app.top, Table) and app.top.match.over, limit=60_000)
    assert kinds(sights(app, 3))[1:] == ["Gallery", "TitleScreen"]
    assert app.storage.files == {}
    assert app.machine.dice.throw(20) == Dice(5).throw(20)


def test_the_operator_may_let_the_loop_be_heard():
    speaker = Cabinet("attract_sound = true\nvolume = 3").machine.speaker
    assert (speaker.muted, speaker.volume, bool(speaker.tune)) == (False, 3, True)


def leaves_the_loop(happening):
    app = Cabinet()
    app.pass_seconds(2)
    app.frame(**happening)
    app.wait(60)
    assert not app.machine.speaker.muted
    return app


BROWSING = [Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.BACK, Key.ESCAPE, Key.MENU]


@pytest.mark.parametrize(
    "happening",
    [*({"keys": (key,)} for key in BROWSING), {"right_click": True}, {"wheel": 1}, {"moved": True}],
    ids=str,
)
def test_the_stick_and_the_trackball_lead_to_the_desktop_and_do_nothing_else(happening):
    app = leaves_the_loop(happening)
    assert (type(app.top), app.machine.speaker.tune) == (Desktop, None)


@pytest.mark.parametrize(
    "happening", [*({"keys": (key,)} for key in Key if key not in BROWSING), {"text": "h"}], ids=str
)
def test_any_other_button_asks_who_plays(happening):
    assert "how many players" in leaves_the_loop(happening).text


def test_every_sight_can_be_left():
    for count in range(5):
        app = Cabinet()
        sights(app, count)
        app.press(Key.BACK)
        assert kinds(app.machine.stage.scenes) == ["Desktop"]


def test_the_waking_touch_presses_nothing_that_comes_to_lie_under_it():
    app = Cabinet(device=Device.TOUCH)
    app.click((160, 100))
    start = app.widget("start").box
    app = Cabinet(device=Device.TOUCH)
    app.click(start)
    app.wait(60)
    assert (app.table, "how many players" in app.text) == (None, True)


def test_a_trembling_trackball_is_nobody():
    app = Cabinet(device=Device.MOUSE)
    for tick in range(300):
        app.point(100 + tick % 3, 100)
    assert app.attracting


@pytest.mark.parametrize("page", [page for lesson in lessons().values() for page in lesson])
def test_a_lesson_fits_its_page(page, screen):
    assert len(wrap(page.text, blackboard.COLUMNS)) <= blackboard.MOST_LINES
    widest = max(SYSTEM.width(line) for each in page.examples for line in each.caption.split("\n"))
    assert blackboard.caption_x(page) + widest < blackboard.CLOTH.right
    assert len(page.examples) * blackboard.KEPT.box(0, 0).h < blackboard.CLOTH.h


def test_the_lessons_agree_with_the_rules():
    def number(example):
        return int(re.search(r"\d+", example.caption)[0])

    for example in (example for page in lessons()["5000"] for example in page.examples):
        assert points(example.kept) == number(example)
        assert not {1, 5} & set(example.others)
    (more, less, chigg), (call, short, beyond), *_ = (p.examples for p in lessons()["chigg"])
    assert all(number(each) in scoring.readings(each.kept) for each in (more, less, short, beyond))
    assert chigg.kept == scoring.CHIGG
    called = scoring.Call(scoring.Direction.MORE, scoring.readings(call.kept)[number(call)], 1)
    lower, higher = (sum(scoring.answer_values(called, each.kept)) for each in (short, beyond))
    assert number(short) == lower < called.number < higher == number(beyond)


def test_drawing_changes_nothing():
    app = Cabinet()
    for _ in range(5):
        app.wait(100)
        pictures = []
        for _ in range(2):
            app.machine.draw()
            pictures.append(bytes(pyxel.screen.data_ptr()))
        assert pictures[0] == pictures[1]
        sights(app, 1)


def test_the_venue_and_the_exhibit_have_their_cards():
    app = Cabinet('venue = "Zoë & Co"\nmessage = "Quiz on Monday"\nexhibit = true')
    app.until(lambda: "Quiz on Monday" in app.text, limit=20_000)
    venue, exhibit = (" ".join([card.heading, *card.account().text]) for card in sights(app, 2))
    assert "Zoë & Co" in venue
    assert all(name in exhibit for name in ("Atari ST", "Morgan", "Brauchli"))


def test_the_price_keeps_clear_of_the_scroller():
    for name in ("5000", "chigg"):
        app = Cabinet(f'cartridges = ["{name}"]')
        app.machine.stage.draw()
        bare = picture()
        app.machine.draw()
        assert ImageChops.difference(bare, picture()).getbbox()[3] <= app.top.form.focus.box.bottom


def test_the_lesson_and_the_demonstration_follow_the_operators_rules():
    app = Cabinet('rules = "10000"')
    app.until(lambda: isinstance(app.top, Table), limit=10_000)
    rules = app.top.match.rules
    assert variant_name(rules) == "10000"
    assert attract.boards(app.top.cartridge, rules) != lessons()["5000"]


@pytest.mark.parametrize(("game", "names"), [("5000", ["Ada", "Bob"]), ("chigg", ["Alf", "Vicar"])])
def test_a_demonstration_is_by_the_cabinets_rules_and_under_true_names(game, names):
    app = Cabinet(f'cartridges = "{game}"\nrules = "farkle"\nlevel = "master"')
    app.until(lambda: isinstance(app.top, Table), limit=20_000)
    table = app.top
    assert table.match.header.names == names
    assert table.company.in_seat(1).name == names[1]
    assert table.match.rules == app.machine.chosen_rules.get(game, table.cartridge.game.rules)


@pytest.mark.parametrize("demonstration", [True, False])
def test_no_sign_covers_the_second_line_at_chiggs_table(demonstration):
    app = Cabinet('credits = "coin"\ncartridges = ["chigg"]', device=Device.TOUCH)
    if not demonstration:
        app.wake()
        app.load("game chigg\nplayer Ann\nplayer Ben\nrolloff 6 3\nroll 1 2 6")
    app.until(lambda: isinstance(app.top, Table) and "\n" in app.top.message, limit=10_000)
    app.frame()
    strips = []
    for draw in (app.machine.stage.draw, app.machine.draw):
        draw()
        strips.append(picture().crop((0, STRIP.y, STRIP.right, STRIP.bottom)).tobytes())
    assert strips[0] == strips[1]
