import pytest

from game.core import record
from game.core.header import Assistance, Level, Seat
from game.core.move import Move
from game.core.play import Mode
from game.gem.input import Device, Key
from tests.accessories.saving.pigs import holding, records

THREE = "game 5000\nplayer Ann\nplayer Ben\ncomputer easy Bob\n"
ANN_DECIDES = THREE + "roll 1 1 1 3 4\n"


@pytest.fixture
def roster(start):
    def open_it(text=ANN_DECIDES, seat=0, **more):
        app = start(storage=(storage := holding({})), **more)
        app.load(text)
        app.until_ready()
        app.choose("Game", "players")
        app.top.form.widgets[1].select(seat)
        app.frame()
        app.saved = lambda: records(storage) == {"saved/5000.txt": record.write(app.table.match)}
        return app

    return open_it


def seats(app):
    return [each.label for each in app.top.account().controls if each.role == "item"]


@pytest.mark.parametrize("device", Device)
def test_a_latecomer_gets_a_seat_a_head_start_and_a_turn(roster, device):
    app = roster(device=device)
    app.use("latecomer")
    assert "This game will not rank." in app.text
    app.type("Cy") if device is Device.KEYS else app.use("name", "c", "y", "done")
    app.use("ok", "head-start", "by+500", "by+50", "ok")
    assert seats(app) == [
        "Ann: 0",
        "Ben: 0",
        "Bob: 0, played by the computer at Easy",
        "Cy: 1050",
    ]
    app.use("done")
    match = app.table.match
    assert (match.state.roll, app.saved(), match.ranks) == ((1, 1, 1, 3, 4), True, False)
    assert [entry.name for entry in app.table.view.pad.entries] == ["Ann", "Ben", "Bob", "Cy"]
    assert record.write(match).startswith("dice-st 2\n")
    for _ in range(3):
        match.play(Move("skip"))
    assert match.state.to_move == 3


def test_a_new_name_leaves_a_ranking_game_of_version_1_and_a_taken_one_is_refused(roster):
    app = roster(seat=1)
    app.use("rename")
    app.type(" ANN")
    app.press(Key.RETURN)
    assert "That name has a seat already." in app.text
    app.press(Key.ESCAPE)
    app.type("Benno")
    app.press(Key.RETURN)
    match = app.table.match
    assert (match.header.names[1], match.ranks, app.saved()) == ("Benno", True, True)
    assert record.write(match).startswith("dice-st 1\n")


def test_the_mover_goes_home_and_comes_back(roster):
    app = roster()
    app.use("go-or-come", "ok")
    assert (seats(app)[0], app.table.state.to_move) == ("Ann: 0, away", 1)
    app.use("go-or-come")
    assert "rank" not in app.text
    app.use("ok")
    assert (seats(app)[0], app.table.state.to_move, app.saved()) == ("Ann: 0", 1, True)


def test_bob_plays_a_seat_on_from_the_middle_of_its_turn_and_gives_it_back(roster):
    app = roster()
    app.use("hand-over", "master", "ok", "done")
    match = app.table.match
    app.until(lambda: match.state.to_move == 1)
    assert (match.header.seats[0], match.state.scores[0]) == (Seat("Ann", Level.MASTER), 1000)
    app.choose("Game", "players")
    app.use("hand-over", "ok")
    assert (match.header.seats[0], match.header.assisted) == (Seat("Ann"), {Assistance.STAND_IN})


@pytest.mark.parametrize("button", ["rename", "head-start", "hand-over", "go-or-come", "latecomer"])
def test_cancel_changes_nothing(roster, button):
    app = roster()
    before = record.write(app.table.match)
    app.use(button, "cancel", "done")
    assert record.write(app.table.match) == before


@pytest.mark.parametrize(
    ("text", "button", "reason"),
    [
        ("game 5000\nplayer Ann\n", "go-or-come", "last player"),
        ("game 5000\nplayer Ann\ncomputer easy Bob\n", "go-or-come", "left to play alone"),
        (THREE + "turn 5000\n", "latecomer", "last round"),
        (THREE + "turn 5000\n", "head-start", "last round"),
        ("game 5000\n" + "".join(f"player P{n}\n" for n in range(10)), "latecomer", "every seat"),
    ],
)
def test_what_cannot_be_is_refused_before_any_question(roster, text, button, reason):
    app = roster(text)
    app.use(button)
    assert app.text.startswith("Not now:")
    assert reason in app.text


def test_the_game_ends_when_the_last_to_play_goes_home_and_the_rematch_moves_on(roster):
    app = roster(THREE.replace("computer easy Bob", "player Cy") + "turn 5000\nturn 0\n", seat=2)
    app.use("go-or-come", "ok")
    app.until(lambda: "Rematch" in app.labels())
    app.use("rematch")
    assert (app.table.match.header.names, app.table.match.tally) == (["Ben", "Ann"], (0, 1))


def test_a_rematch_is_never_the_computers_alone(start):
    app = start()
    app.load("game 5000\ncomputer easy Bob\nplayer Ann\nturn 5000\nleave 2")
    app.until_ready()
    app.use("rematch")
    assert app.table.match.header.names == ["Ann", "Bob"]


def test_with_real_dice_the_next_player_is_asked_for_their_throw(start):
    app = start()
    app.load(THREE + "assisted real-dice\n")
    app.until_ready()
    for key in ("menu", "Game/players"):
        app.frame(control=key)
    app.use("go-or-come", "ok", "done")
    app.until(lambda: "Ben" in app.text)


def test_it_is_not_offered_in_chigg_or_where_a_seat_is_played_elsewhere(start):
    app, distant = start(), Mode()
    distant.decides = lambda seat: seat == 0
    for text, mode in (("game chigg\nplayer A\nplayer B", None), (ANN_DECIDES, distant)):
        app.machine.open_table(record.read(text, app.machine.rulebooks), mode)
        app.use("Game")
        assert "players" not in [item.key for item in app.top.items]


def test_long_names_that_begin_alike_are_told_apart(roster):
    names = "".join(f"player Great-grandmother {name}\n" for name in ("Rose", "Lily"))
    app = roster(f"game 5000\n{names}roll 1 1 1 3 4\n", seat=1)
    rose, lily = app.widget("seat").lines
    assert "Rose" in rose and "Lily" in lily
    app.use("rename")
    assert app.text.startswith("A new name for Great-grand…Lily")
