"""Three to seven at the table: what it shows, how fast it goes, and how it ends."""

import random
from dataclasses import replace
from pathlib import Path

import pytest
from numpy.lib.stride_tricks import sliding_window_view

from game.accessories.coach.entry import FaceEntry
from game.cartridges.chigg.art import layout
from game.cartridges.chigg.art.colours import PUB
from game.cartridges.chigg.rules import Chigg, call
from game.cartridges.chigg.rules.scoring import Direction
from game.cartridges.chigg.table import picture
from game.core import record, seating
from game.core.header import Header, Level, Seat
from game.gem.input import Device, Key
from game.shell.options import Speed
from game.shell.panel import Panel
from game.shell.viewer import Viewer
from game.store.memory import MemoryStorage
from tests.cartridges.chigg.playing import offered, play
from tests.flashes import luminances, worst_flashing
from tests.random_games import random_match
from tools.benchmark.pace import round_of_computers
from tools.hands import decide

REGULARS = [
    "easy Alf",
    "steady Maud",
    "master Vicar",
    "easy Kev",
    "steady Major",
    "master Miss Pym",
]
PEOPLE = "player Ann; player Ben; player Cy; player Di"
COMPUTERS_AFTER_ANN = Header((Seat("Ann"), *(Seat(name, Level.EASY) for name in "BCD")))
BARRED = "rolloff 6 1 1 1; roll 6 6 3; call more 123; roll 6 1 5; stand; roll 6 6 4; stand"


def company(computers):
    return ";".join(["player Ann", *(f"computer {each}" for each in REGULARS[:computers])])


@pytest.fixture
def gather(start):
    def sit_down(lines, device=Device.MOUSE, seed=1):
        app = start(device=device, seed=seed)
        app.draw_every = 11
        app.machine.set_options(app.machine.options.with_tips("chigg", False))
        app.load(f"game chigg; {lines}".replace(";", "\n"))
        return app

    return sit_down


def mats(app):
    view = app.table.view
    return [picture._mat(view, seat) for seat in range(len(view.position.coins))]


def test_a_glance_shows_the_call_the_answers_the_worst_and_what_to_beat(gather):
    app = gather(f"{PEOPLE}; {BARRED}")
    assert [mat.figure for mat in mats(app)] == ["123>", "66", "124", ""]
    assert [mat.worst for mat in mats(app)] == [False, True, False, False]
    assert [mat.to_move for mat in mats(app)] == [False, False, False, True]
    assert app.table.message.startswith("Di needs over 66 in 1 throw.")
    account = app.table.account()
    assert "Ben is worst so far: 66." in account.text
    assert [each.score for each in account.standings][1::2] == ["no coins (66)", "no coins"]


def test_once_the_pot_is_empty_the_coin_flies_from_the_best_mat_to_the_worst(gather):
    app = gather(f"{PEOPLE}; start 2 2 1 2; {BARRED}; roll 6 5 5")
    app.until(lambda: app.table.view.flight)
    flight, _ = app.table.view.flight
    columns = layout.columns(4)
    assert layout.mat(columns[2]).grown(1).contains(*flight.start)
    assert layout.mat(columns[1]).grown(1).contains(*flight.end)
    app.until_ready()
    assert app.table.message == "Worst hand: Ben, with 66.\nCy is out, and safe."


def test_the_computers_answers_overlap_and_no_number_shows_before_its_dice_land(gather):
    app = gather(f"{company(6)}; rolloff 6 1 1 1 1 1 1; roll 2 2 2; roll 1 6 3; call more 163")
    view, most = app.table.view, 0
    while not view.ended:
        app.frame()
        most = max(most, len(view.casts))
        assert not any(mats(app)[seat].figure or mats(app)[seat].worst for seat in view.casts)
    assert most >= 2
    assert all(mat.figure for mat in mats(app))


def test_answers_of_three_throws_roll_side_by_side_and_the_call_is_made_on_its_mat(gather):
    app = gather(f"{PEOPLE}; rolloff 1 6 1 1")
    app.table.match.amend(COMPUTERS_AFTER_ANN)
    view, turn = app.table.view, "roll 2 3 4; roll 2 3 5; roll 2 4 5"
    for line in f"{turn}; call more 11; {turn}; stand; {turn}; stand".split(";"):
        play(app, line)
    app.until(lambda: view.call)
    assert (mats(app)[1].figure, view.hand.pieces) == ("11>", ())
    app.until(lambda: len(view.casts) == 2)
    app.wait(3)
    assert [sum(cast.thrown for cast in queue) for queue in view.casts.values()] == [9, 9]


def test_a_computers_move_that_is_pointed_out_is_shown_with_the_large_dice(gather):
    table = gather(f"{PEOPLE}; rolloff 1 6 1 1; roll 6 2 3").table
    table.match.amend(COMPUTERS_AFTER_ANN)
    table.play.seek()
    table.mark((call(Direction.LESS, 11),))
    assert (table.view.figure, table.controls.less.visible) == ("11", True)


def test_a_whole_game_is_played_with_real_dice(gather):
    app = gather(f"{PEOPLE}; computer easy Alf; rule coins 5; assisted real-dice")
    table, dice, entered = app.table, random.Random(1), []
    app.draw_every = 97
    app.until_ready()
    while not table.match.over:
        if isinstance(app.top, FaceEntry):
            entered.append(tuple(dice.randint(1, 6) for _ in app.top.faces))
            app.type("".join(map(str, entered[-1])))
            app.press(Key.RETURN)
        else:
            decide(app, pondering=0)
        app.wait(2)
        app.until_ready()
    throws = [step.move for step in table.match.steps if step.move.verb.startswith("roll")]
    assert [move.numbers for move in throws] == entered
    app.use("yes")
    app.until(lambda: " pays." in app.text)


def test_the_result_shortens_only_the_names_that_do_not_fit(gather):
    others = "player Christopher; player Ben; player Cy; player Maximiliane-Theresia"
    lines = "start 1 0 0 0 4; rolloff 6 1 1 1 1; roll 1 6 6; call more 220; roll 2 2 2"
    app = gather(f"player Bartholomew; {others}; rule coins 5; {lines}")
    app.until(lambda: app.top is not app.table)
    assert "Maximiliane-Theresia pays." in app.text
    assert "1. Bartholomew safe" in app.text
    assert "1. Christopher safe" in app.text


@pytest.mark.parametrize("computers", [1, 2])
def test_a_newcomers_first_tip_says_to_throw_and_then_how(start, computers):
    app = start()
    app.draw_every = 97
    lines = f"game chigg; {company(computers)}; rolloff 6{' 1' * computers}"
    table = app.load(lines.replace(";", "\n"))
    assert table.message.startswith("Throw!")
    app.until(lambda: table.message == "Ann: throw, or shake the mouse.", limit=600)


def test_one_press_skips_to_the_next_person(gather):
    app = gather(f"{company(6)}; rolloff 1 6 1 1 1 1 1")
    app.press(Key.OTHER)
    app.until(lambda: app.table.play.awaiting, limit=40)
    assert sum(bool(mat.figure) for mat in mats(app)) == 6
    assert app.table.message.startswith("Alf calls")


def test_a_person_who_is_out_is_offered_the_end_and_one_press_gets_there(gather):
    app = gather(f"{company(4)}; start 0 2 2 2 3; rolloff 1 6 1 1 1")
    app.wait(5)
    assert "One press skips to the end." in app.table.account().sentence
    app.press(Key.OTHER)
    moves = len(app.table.match.steps)
    while not app.table.match.over:
        app.frame()
        moves, before = len(app.table.match.steps), moves
        assert moves - before <= 16, "too much for one frame"
    assert app.machine.stage.ticks < 600


@pytest.mark.parametrize(
    ("computers", "device"), [(2, Device.MOUSE), (4, Device.STICK), (6, Device.TOUCH)]
)
def test_a_whole_game_ends_on_who_pays_with_the_last_hands_in_view(gather, computers, device):
    app = gather(f"{company(computers)}; rule coins {computers + 1}", device)
    app.draw_every = 97
    table = app.table
    app.until_ready()
    while app.top is table:
        decide(app, pondering=0)
        app.wait(2)
        app.until_ready()
    names = table.match.header.names
    payers = [name for name, held in zip(names, table.state.coins, strict=True) if held]
    assert " and ".join(payers) + (" pay." if payers[1:] else " pays.") in app.text
    assert all(name in app.text for name in names)
    assert layout.mat(0).bottom + 4 <= app.top.box.y < app.top.box.bottom <= 200
    app.use("rematch")
    app.until(lambda: app.table is not table)
    assert app.table.state.pot == computers + 1


def test_a_game_that_is_reopened_at_any_move_shows_the_same_mats(gather, start):
    app = gather(f"{company(3)}; rule coins 4", seed=2)
    table, seen = app.table, set()
    while len(seen) < 12:
        if table.play.awaiting:
            seen.add(table.play.shown)
            again = start()
            again.load(record.write(table.match))
            assert mats(again) == mats(app)
            decide(app, pondering=0)
        app.frame()
        if table.match.over:
            break
    assert len(seen) > 3


def test_taking_back_passes_over_the_computers_answers(gather):
    app = gather(f"{company(3)}; rolloff 6 1 1 1; roll 1 1 6")
    before = app.table.state
    app.use("more")
    app.until(lambda: app.table.view.casts)
    app.table.play.take_back()
    app.until_ready()
    assert (app.table.state, app.table.view.casts) == (before, {})
    assert "more" in offered(app)


def test_a_person_can_take_over_an_answer_from_the_computer(gather):
    app = gather(f"{company(2)}; rolloff 6 1 1; roll 2 2 2; roll 2 2 2; roll 1 1 6; call more 260")
    app.until(lambda: app.table.view.casts)
    seating.hand_over(app.table.match, 1, None)
    app.until_ready()
    assert app.table.view.in_hand


def test_a_free_throw_for_the_best_hand_is_not_questioned_and_a_risky_one_is(gather):
    lines = "rolloff 6 1 1 1; roll 2 2 2; roll 1 6 2; call more 162; roll 2 2 2; stand; roll 1 2 3"
    app = gather(f"{PEOPLE}; start 2 2 2 1; {lines}")
    app.use("throw")
    assert "safe already" in app.text
    app.use("cancel", "die-1", "throw")
    assert app.top is app.table


@pytest.mark.parametrize(
    ("moves", "key", "reason"),
    [
        ("", "stand", "Throw the dice first."),
        ("roll 6 2 3", "stand", "The caller ends with a call."),
        ("roll 6 2 3", "flip", "two sixes from the latest throw"),
        ("roll 6 2 3", "chigg", "Three 1s"),
        ("roll 2 2 2; roll 6 2 3; call more 65; roll 2 2 2", "less", "It ends with Stand."),
    ],
)
def test_a_disabled_button_of_the_panel_says_why(sit, moves, key, reason):
    app = sit(moves)
    panel = Panel(app.machine)
    panel.refresh()
    panel.press(panel.number, key)
    app.machine.update(panel.feed(app.machine.stage.input.idle()))
    panel.refresh()
    assert reason in panel.data["news"][-1]["text"]


def test_a_record_can_be_watched_from_any_move(start):
    app, match = start(), random_match(Chigg(5), seed=3, seats=5)
    app.draw_every = 9
    levels = (None, Level.EASY, Level.EASY, None, Level.EASY)
    match.amend(Header(tuple(map(Seat, "ABCDE", levels))))
    for moves, step in list(enumerate(match.steps))[:70]:
        table = Viewer(app.machine, match, moves).table
        app.machine.show(table)
        table.match.play(step.move)
        while not table.play.caught_up:
            app.frame(keys=(Key.OTHER,))
        assert table.view.position.hands == step.after.hands
        assert table.view.position.coins == step.after.coins


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.FAST])
def test_nothing_flashes_more_than_three_times_a_second(gather, speed):
    app, history = gather(";".join(f"computer {each}" for each in REGULARS)), []
    app.draw_every = 1
    app.machine.set_options(replace(app.machine.options, speed=speed))
    for _ in range(700):
        app.frame()
        cells = luminances(PUB)[20:180].reshape(8, 20, 16, 20).mean(axis=(1, 3))
        history.append(sliding_window_view(cells, (2, 2)).mean(axis=(2, 3)).ravel())
    assert 1 <= worst_flashing(history) <= 3


def test_a_round_among_four_computers_takes_six_seconds_at_most():
    rounds = round_of_computers(games=3)
    assert max(rounds) <= 6


def test_a_first_game_tells_of_the_pot_and_of_its_being_empty(gather):
    app, said = gather(f"{company(2)}; rule coins 3", seed=2), []
    app.machine.set_options(app.machine.options.with_tips("chigg", True))
    for _ in range(2):
        table = app.load(f"game chigg; {company(2)}".replace(";", "\n"))
        app.draw_every = 10**9
        app.until_ready()
        while app.top is table and not any("Now the best hand" in each for each in said):
            said.append(table.message)
            decide(app, pondering=0)
            app.wait(2)
            app.until_ready()
    assert sum("when the pot is empty" in each for each in said) == 1
    assert sum("Now the best hand" in each for each in said) == 1


def test_a_stored_game_for_five_is_resumed_from_the_title(start):
    sample, storage = (
        Path(__file__).parents[2] / "fixtures/version-3/full-table.txt",
        MemoryStorage(),
    )
    storage.files["saved/chigg.txt"] = sample.read_bytes()
    app = start(storage=storage)
    app.use("chigg", "again")
    app.until(lambda: app.table)
    assert (app.table.state.coins, app.table.state.pot) == ((0, 0, 1, 1, 0), 3)
    assert [mat.figure for mat in mats(app)] == ["", "", "<10", "8", "15"]
