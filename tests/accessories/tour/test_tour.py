"""The Tour, played through its controls."""

import pytest

from game.accessories.tour import Star, Traveller, Travellers
from game.accessories.tour.room import Room
from game.accessories.tour.route import Ending, RouteMap
from game.accessories.tour.stops import BOB, DOT, STOPS, TURBO
from game.core import record
from game.core.header import Assistance
from game.gem.input import Device, Key
from game.shell.desktop import Desktop
from game.shell.panel import Panel
from game.store.memory import MemoryStorage
from game.store.store import Store
from tests.accessories.kiosk.cabinet import COINS, Cabinet
from tools import hands
from tools.driver import picture

WON = frozenset({Star.WIN})


@pytest.fixture
def storage():
    return MemoryStorage()


def traveller(storage, name="Ann"):
    return Store(storage).read(Travellers).named(name)


def having(storage, stops, stars=WON, game=""):
    ann = Traveller("Ann", {stop.key: stars for stop in stops}, game)
    Store(storage).update(Travellers, by_person={"ann": ann}, last="Ann")
    return storage


def at_stop(start, storage, stop="dot", **more):
    app = start(storage=storage, **more)
    app.draw_every = 50
    app.use("tour", stop, "play")
    app.until_ready()
    return app


def play_to_the_room(app):
    app.until_ready()
    while app.top is app.table:
        hands.decide(app, pondering=0)
        app.until_ready()
    assert isinstance(app.top, Room)


def accept_prizes(app):
    while not isinstance(app.top, RouteMap):
        app.use("use")
        app.frame()


def decide(app, times):
    for _ in range(times):
        hands.decide(app, pondering=0)
        app.until_ready()


def nearly_over(scores, moves, assisted="tour"):
    header = f"game 5000\nrules quick\nplayer Ann\ncomputer easy Dot\nstart {scores}"
    return f"{header}\n# assisted {assisted}\n{moves}\n"


def test_the_whole_tour_by_clicks(start, storage):
    app = start(storage=storage)
    app.draw_every = 200
    app.use("tour")
    app.type("Ann")
    app.use("start")
    games = 0
    for place, stop in enumerate(STOPS):
        accept_prizes(app)
        assert [each.key for each in STOPS if each.key in app.offered()] == [
            each.key for each in STOPS[: place + 1]
        ]
        app.use(stop.key)
        while "next" not in app.offered():
            app.use("play")
            play_to_the_room(app)
            games += 1
        app.use("next")
    assert isinstance(app.top, Ending)
    app.until(app.offered)
    app.use("next")
    accept_prizes(app)
    assert len(traveller(storage).ended) == games == len(list(storage.names("games")))
    assert app.machine.looks.cloth and app.machine.visitors()


@pytest.mark.parametrize("device", list(Device))
def test_a_name_is_all_the_set_up(start, storage, device):
    app = start(storage=storage, device=device)
    app.use("tour", "start", "dot", "play")
    assert app.table.match.header.names == ["Player", "Dot"]
    assert app.table.company.line in DOT.remarks["greeting"]


def test_every_move_is_kept_and_displaces_no_saved_game(start, storage):
    start(storage=storage).load("game 5000\nplayer Cy\nroll 1 2 3 4 6")
    saved = storage.read("saved/5000.txt")
    app = at_stop(start, having(storage, ()))
    decide(app, 2)
    reloaded = start(storage=storage)
    assert reloaded.machine.go_to(app.table.play.bookmark)
    assert reloaded.table.match.steps == app.table.match.steps
    assert storage.read("saved/5000.txt") == saved


def test_leaving_earns_nothing_and_the_game_waits(start, storage):
    app = at_stop(start, having(storage, [DOT]), "turbo")
    decide(app, 1)
    steps = app.table.match.steps
    app.choose("File", "quit")
    app.use("leave", "tour", "turbo")
    assert app.widget("play").label == "Resume"
    app.use("play")
    assert app.table.match.steps == steps
    app.choose("File", "quit")
    app.use("leave", "tour", "dot", "play")
    assert "Your game with Turbo is unfinished" in app.text
    app.use("begin")
    assert not traveller(storage).at("turbo")
    [shelved] = storage.names("abandoned")
    assert record.read(storage.read(shelved).decode(), app.machine.rulebooks).steps == steps


def test_a_hint_costs_the_second_star_only(start, storage):
    app = at_stop(start, having(storage, ()))
    while Assistance.HINT not in app.table.match.header.assisted:
        app.choose("Coach", "hint")
        app.until_ready()
        if "accept" in app.offered():
            assert "cannot earn the second star" in app.text
            app.use("accept")
            app.until_ready()
        app.press(Key.ESCAPE)
        decide(app, 1)
    match = app.table.match
    play_to_the_room(app)
    assert "the coach helped" in " ".join(app.top.account().text)
    earned = traveller(storage).at("dot") - {Star.FEAT}
    assert earned == (WON if 0 in match.state.winners else set())


def test_a_loss_names_one_thing_and_one_press_plays_again(start, storage):
    moves = "roll 1 1 1 2 3\nkeep 1\nbank\nroll 1 1 1 2 3\nkeep 1 1 1\nbank"
    app = start(storage=having(storage, (), game=nearly_over("0 1500", moves)))
    app.use("tour")  # the stars of a game that had just ended are counted now
    app.until_ready()
    assert "you banked and left points lying" in " ".join(app.top.account().text)
    assert not traveller(storage).stars["dot"]
    app.press(Key.RETURN)
    assert app.table.match.header.names == ["Ann", "Dot"] and not app.table.match.over


def test_playing_well_opens_the_next_stop_without_a_win(start, storage):
    app = start(storage=having(storage, [DOT], frozenset({Star.SKILL})))
    app.use("tour")
    assert "turbo" in app.offered() and "sandy" not in app.offered()
    assert not app.machine.visitors()


def test_a_stale_window_catches_up_and_undoes_nothing(start, storage):
    first = at_stop(start, having(storage, ()))
    second = at_stop(start, storage, seed=2)
    decide(second, 3)
    decide(first, 1)
    assert first.table.match.steps == second.table.match.steps
    assert traveller(storage).game == record.write(second.table.match)


def test_a_backup_adds_stars_and_brings_no_finished_game_back():
    then = Traveller("Ann", {"dot": frozenset({Star.FEAT})}, "game 5000\n# id 0a\n")
    now = Traveller("Ann", {"dot": WON, "turbo": WON}, "", frozenset({"0a"}))
    merged = now.merged(then)
    assert merged == Traveller("Ann", {"dot": {Star.WIN, Star.FEAT}, "turbo": WON}, "", {"0a"})
    assert then.merged(now) == merged
    assert merged.merged(then) == merged
    assert Traveller("Ann").merged(then) == then


def test_a_backup_brings_the_later_state_of_a_game_although_a_hint_was_taken():
    early = Traveller("Ann", game=nearly_over("0 0", "roll 1 2 3 3 4"))
    moves = early.game.replace("# assisted", "assisted hint\n# assisted") + "keep 1\n"
    late = Traveller("Ann", game=moves)
    assert early.merged(late) == late.merged(early) == late


def test_a_game_is_filed_once_however_many_windows_come_to_its_end(start, storage):
    moves = "roll 1 1 1 2 3\nkeep 1 1 1\nbank\nroll 2 2 3 3 4\nroll 1 1 1 2 3"
    first = at_stop(start, having(storage, (), game=nearly_over("0 0", moves)))
    stale = at_stop(start, storage, seed=2)
    hands.decide(first, pondering=0)
    first.until(lambda: first.table.match.over)
    (reloaded := start(storage=storage)).use("tour")
    hands.decide(stale, pondering=0)
    for app in (stale, reloaded, first):
        app.until_ready()
    assert len(list(storage.names("games"))) == 1 and Star.WIN in traveller(storage).at("dot")


def test_progress_belongs_to_a_name(start, storage):
    app = start(storage=having(storage, [DOT, TURBO]))
    app.use("tour")
    app.choose("Game", "name")
    app.type("Ben")
    app.use("start")
    assert "turbo" not in app.offered()
    assert traveller(storage, "ANN").total == 2


def test_a_beaten_opponent_keeps_face_and_weakness_in_an_ordinary_game(start, storage):
    app = start(storage=having(storage, [DOT]))
    assert [each.name for each in app.machine.visitors()] == ["Dot"]
    table = app.load("game 5000\nrules quick\ncomputer easy Dot\nplayer Ann\nroll 1 1 2 3 4")
    app.until(lambda: table.company.line in DOT.remarks["gives-way"])
    app.until_ready()
    assert str(table.match.steps[2].move) == "bank"
    assert app.load("game chigg\ncomputer easy Dot\nplayer Ann").company.in_seat(0).name == "Dot"


def test_prizes_are_earned_chosen_and_remembered(start, storage):
    app = start(storage=having(storage, STOPS[:2], frozenset(Star)))
    app.use("tour")
    app.choose("Game", "prizes")
    assert "pattern-bricks" in app.offered() and "dice-ruby" not in app.offered()
    app.use("pattern-bricks", "ok")
    assert start(storage=storage).machine.looks.pattern == "bricks"


def test_the_panel_has_faces_stars_and_the_rule(start, storage):
    app = start(storage=having(storage, [DOT]))
    app.use("tour")
    (panel := Panel(app.machine)).refresh()
    stops = [each for each in panel.data["controls"] if each["picture"]]
    assert [(each["label"], each["value"]) for each in stops] == [
        ("Dot", "1 star"),
        ("Turbo", "0 stars"),
    ]
    app.use("dot")
    panel.refresh()
    assert panel.data["face"] and "Star earned: Beat Dot" in panel.data["text"]


def test_a_cabinet_sells_a_run_for_one_credit_until_the_first_loss():
    app = Cabinet(COINS)
    app.draw_every = 200
    app.press(Key.COIN)
    app.machine.show(Desktop(app.machine))
    app.use("tour")
    wins = 0
    while isinstance(app.top, RouteMap):
        assert [stop for stop in STOPS if stop.key in app.offered()] == [STOPS[wins]]
        app.use(STOPS[wins].key, "play")
        assert app.credits == 0
        match = app.table.match
        play_to_the_room(app)
        wins += 0 in match.state.winners
        app.use("next")
    assert wins and 0 not in match.state.winners
    app.use("tour", "dot", "play")
    assert not app.table and "Insert a coin" in app.text


@pytest.mark.parametrize("on_a_cabinet", [False, True])
def test_neither_button_hints_nor_credits_cover_a_rooms_buttons(start, storage, on_a_cabinet):
    app = Cabinet(COINS) if on_a_cabinet else start(storage=having(storage, ()))
    app.device = Device.STICK
    app.press(Key.COIN)
    app.machine.show(Desktop(app.machine))
    app.use("tour", "dot")
    sights = []
    for draw in (app.machine.stage.draw, app.machine.draw):
        draw()
        sights.append(picture().tobytes())
    assert isinstance(app.top, Room) and sights[0] == sights[1]


def test_a_name_may_be_as_long_as_at_a_table_of_5000(start):
    (app := start()).use("tour")
    app.type("Anne-Marie Meier")
    app.use("start", "dot", "play")
    assert app.table.match.header.names == ["Anne-Marie Meier", "Dot"]


def test_bob_is_master_by_the_rules_of_1988(start):
    match = BOB.match(start().machine.cartridges["5000"].game, "Bob")
    assert record.write(match).splitlines()[1:4] == [
        "game 5000",
        "player Bob 2",
        "computer master Bob",
    ]
