"""The browser host, with a stand-in for the page. tests/browser/ has the real thing."""

import json
from datetime import date

import pytest

from game.core import record
from game.core.move import Move
from game.gem.input import Device
from game.host.browser.host import BrowserHost
from game.shell.desktop import Desktop
from game.store.memory import MemoryStorage
from tests.browser.page import Page
from tools.driver import Driver
from tools.hands import play_out

CHIGG = "game chigg\nplayer Ann\nplayer Ben"
FIVE_THOUSAND = "game 5000\nplayer Ann"


@pytest.fixture
def load_page(screen):
    """Each call is a reload: the storage stays."""
    storage = MemoryStorage()

    def load(page):
        host = BrowserHost(page, storage)
        host.start()
        return host, Driver(host.machine, Device.TOUCH if page.touch else Device.MOUSE)

    return load


def phone():
    return Page(touch=True, can_sense_motion=True)


def test_the_address_can_choose_cartridge_seed_and_silence(load_page, start):
    _, app = load_page(Page(query="cartridge=Chigg&seed=-5&mute"))
    assert app.top.cartridge.name == "chigg"
    assert app.machine.speaker.muted
    assert app.machine.dice.throw(20) == start(seed=-5).machine.dice.throw(20)


@pytest.mark.parametrize("query", ["", "seed=x&cartridge=pong", "&&=%ff;", "seed=" + "9" * 9999])
def test_a_senseless_address_starts_on_the_desktop(load_page, query):
    _, app = load_page(Page(query=query, playing="pong"))
    assert isinstance(app.top, Desktop)
    assert not app.machine.speaker.muted


def test_a_reload_returns_to_the_table_unless_the_game_was_left(load_page):
    page = Page()
    _, app = load_page(page)
    app.load(FIVE_THOUSAND + "\nroll 1 1 1 2 3")
    before = record.write(app.table.match)
    _, app = load_page(page)
    assert record.write(app.table.match) == before
    app.machine.go_home()
    app.frame()
    assert load_page(page)[1].table is None


def test_each_of_two_tabs_reloads_into_its_own_game(load_page):
    tabs = [Page(), Page()]
    apps = [load_page(tab)[1] for tab in tabs]
    for app, name in zip(apps, ["Ann", "Ben"], strict=True):
        app.load(f"game 5000\nplayer {name}\nroll 1 1 1 2 3")
    for app in apps:
        app.table.match.play(Move("keep", (1, 1, 1)))
        app.frame()
    for tab, app in [*zip(tabs, apps, strict=True)] * 2:
        assert record.write(load_page(tab)[1].table.match) == record.write(app.table.match)


def test_a_stale_tab_catches_up_at_a_press_on_its_panel(load_page):
    _, app = load_page(page := Page())
    app.load(FIVE_THOUSAND + "\nroll 1 1 1 2 3")
    app.until_ready()
    app.use("all")
    app.pause()
    _, other = load_page(Page(playing=page.playing))
    other.until_ready()
    other.use("all", "bank")
    other.until_ready()
    panel = [json.loads(call[1]) for call in page.calls if call[0] == "show_panel"][-1]
    page.requests.append(["press", panel["number"], "roll", ""])
    app.wait(5)
    assert record.write(app.table.match) == record.write(other.table.match)


def test_a_reload_finds_the_game_that_another_tab_has_put_aside(load_page):
    first, second = Page(), Page(query="cartridge=5000")
    _, app = load_page(first)
    before = record.write(app.load(FIVE_THOUSAND + "\nroll 1 1 1 2 3").match)
    _, other = load_page(second)
    other.use("start", "new-game", "ok", "start")
    other.until_ready()
    assert record.write(other.table.match) != before
    for page, game in [(first, before), (second, record.write(other.table.match))] * 2:
        _, app = load_page(page)
        app.frame()
        assert record.write(app.table.match) == game


def test_a_reload_at_the_result_comes_back_to_it(load_page):
    _, app = load_page(page := Page())
    app.load(CHIGG)
    play_out(app)
    app.until_ready()
    shown = app.top.account()
    _, app = load_page(page)
    app.until_ready()
    assert (app.top.account(), shown.heading) == (shown, "Result")


def test_a_reload_returns_to_the_days_try(load_page):
    _, app = load_page(page := Page())
    app.use("daily", "play")
    app.until_ready()
    before = app.table.account()
    _, app = load_page(page)
    app.until_ready()
    assert app.table.account().controls == before.controls
    assert app.table.badge


@pytest.mark.parametrize(("ending", "typed"), [("up", "Zzz"), ("cancel", "")])
def test_taps_quicker_than_frames_all_count_unless_cancelled(load_page, ending, typed):
    page = Page(query="cartridge=chigg", touch=True)
    host, app = load_page(page)
    app.use("start", "name-1")
    app.until_ready()
    page.touches += [[phase, *app.widget("z").box.centre] for phase in ("down", "move", ending)] * 3
    while page.touches:
        host.update()
    assert app.top.form.field.text == typed
    assert app.machine.stage.input.device is Device.TOUCH


def test_the_note_comes_once_and_only_at_a_table_that_wants_shakes(load_page):
    page = phone()
    _, app = load_page(page)
    app.load(FIVE_THOUSAND)
    app.until_ready()
    assert app.top is app.table
    assert not page.wants_shake
    app.load(CHIGG)
    app.frame()
    assert "Hold it tight" in app.text
    assert page.wants_shake
    _, app = load_page(phone())
    app.load(CHIGG)
    app.until_ready()
    assert app.top is app.table


@pytest.mark.parametrize("page", [Page(touch=True), Page(can_sense_motion=True)])
def test_there_is_no_note_without_a_sensor_or_for_a_mouse(load_page, page):
    _, app = load_page(page)
    app.load(CHIGG)
    app.until_ready()
    assert app.top is app.table


def test_a_shake_throws_once_but_not_from_under_a_dialog(load_page):
    page = phone()
    _, app = load_page(page)
    table = app.load(CHIGG)
    page.requests.append(["shake"])
    app.use("ok")
    app.until_ready()
    assert not table.state.thrown
    moves = len(table.match.steps)
    page.requests.append(["shake"])
    app.wait(600)
    assert [step.move.verb for step in table.match.steps[moves:]] == ["roll"]


def test_a_fault_leads_to_the_desktop_and_is_reported(load_page):
    page = Page()
    host, app = load_page(page)
    app.load(CHIGG).draw_picture = lambda: 1 / 0
    host.draw()
    assert "ZeroDivisionError" in app.text
    assert page.reports[0].startswith("Traceback")
    app.use("ok")
    assert isinstance(app.top, Desktop)


def test_a_fault_that_stays_is_not_hidden(load_page):
    host, app = load_page(Page())
    app.machine.draw = lambda: 1 / 0
    host.draw()
    with pytest.raises(ZeroDivisionError):
        host.draw()


def finish_games(app, count):
    for _ in range(count):
        app.load(CHIGG)
        play_out(app)
        app.machine.go_home()
        app.wait(2)


def errands(page):
    return [json.loads(call[1])["kind"] for call in page.calls if call[0] == "open_sheet"]


def test_a_browser_that_may_forget_gets_an_offer_after_play_and_seldom(load_page):
    _, app = load_page(page := Page(can_install=True))
    app.draw_every, app.machine.today = 1_000_000, lambda: date(2026, 1, 1)
    assert ["ask_to_persist"] not in page.calls
    finish_games(app, 2)
    assert ["ask_to_persist"] in page.calls and isinstance(app.top, Desktop)
    finish_games(app, 1)
    app.use("install")
    page.requests.append(["answer", "backup"])  # as on an iPhone
    app.until(lambda: errands(page) == ["install", "save"])
    page.requests.append(["answer", None])
    app.wait(2)
    finish_games(app, 3)
    assert isinstance(app.top, Desktop)
    app.machine.today = lambda: date(2026, 1, 31)
    app.machine.go_home()
    app.wait(2)
    assert "may forget" in app.text


def test_a_browser_that_keeps_its_storage_gets_no_offer(load_page):
    _, app = load_page(Page(persists=True))
    app.draw_every = 1_000_000
    finish_games(app, 3)
    app.wait(2)
    assert isinstance(app.top, Desktop)


def test_an_app_that_starts_empty_offers_once_to_restore(load_page):
    _, app = load_page(page := Page(empty_app=True))
    app.frame()
    app.use("restore")
    app.until(lambda: errands(page) == ["choose"])
    _, app = load_page(Page(empty_app=True))
    app.wait(2)
    assert isinstance(app.top, Desktop)


def test_a_link_carries_any_text_to_the_page_that_opens_it(load_page):
    link = load_page(Page())[1].machine.outside.link(rules="Oma's & Zoë\n#1")
    address, _, query = link.partition("?")
    assert address == Page.address
    assert load_page(Page(query=query))[1].machine.outside.wishes == {"rules": "Oma's & Zoë\n#1"}


def test_a_link_with_rules_keeps_them_and_opens_their_game(load_page):
    _, app = load_page(page := Page(query="rules=farkle&rule-target=3000&name=Oma%27s"))
    app.use("start", "more", "rules", "share", "link")
    app.wait(2)
    assert "?rules=farkle&rule-target=3000&name=Oma%27s" in str(page.calls)
    _, app = load_page(Page(query="rules=farkle&rule-target=3000&name=Other"))
    assert [each.name for each in app.machine.own_rules["5000"]] == ["Oma's"]
    app.use("start", "ok", "start")
    assert (app.table.state.house.dice, app.table.state.house.target) == (6, 3000)


def test_a_link_with_faulty_rules_names_the_setting_and_changes_nothing(load_page):
    _, app = load_page(Page(query="rules=farkle&rule-target=7&name=Oma%27s"))
    assert "rule-target=7: 'target' takes" in app.text
    assert (app.machine.own_rules["5000"], app.machine.chosen_rules) == ([], {})


def test_a_still_screen_does_the_chores_then_rests_and_makes_up_its_ticks(screen):
    page, chores = Page(missed_ticks=7), iter([None] * 5)
    host = BrowserHost(page, MemoryStorage(), chores=chores)
    host.start()

    def rests_in(frames):
        page.calls.clear()
        for _ in range(frames):
            host.update()
            host.draw()
        return page.calls.count(["rest"])

    assert rests_in(14) == 0 and list(chores) == []
    assert rests_in(107) == 1
    before = host.machine.stage.ticks
    assert rests_in(10) == 10
    assert host.machine.stage.ticks - before == 80
    host.machine.open_title(host.machine.cartridges["5000"])
    assert rests_in(200) == 0
    app = Driver(host.machine)
    app.load(CHIGG)  # its candle flickers
    app.until_ready()  # a roll-off may be tied any number of times
    rests_in(200)
    assert rests_in(100) == 100
