import pytest

from game.cartridges.five_thousand.art import layout
from game.gem.input import Device, Input, Key
from game.shell.panel import Panel
from game.store.memory import MemoryStorage

DUEL = "game 5000\nplayer Ann\nplayer Ben\nassisted real-dice\n"
LAST_TURN = DUEL + "start 4900 4900\nroll 1 2 3 4 6\nkeep 1\nbank"


def enter(app, faces):
    app.use(*(f"face-{face}" for face in faces), "ok")
    app.until_ready()


def moves(table):
    return [str(step.move) for step in table.match.steps]


@pytest.mark.parametrize("cartridge", ["5000", "chigg"])
def test_real_dice_are_chosen_in_the_set_up(start, cartridge):
    app = start()
    app.machine.open_title(app.machine.cartridges[cartridge])
    app.use("start")
    app.use(*{"more"} & set(app.offered()), "real-dice")
    while not app.table:
        app.use(app.top.form.default)
        app.until_ready()
    assert app.table.match.header.assisted == {"real-dice"}
    assert "FACES TO ENTER" in app.text
    assert not moves(app.table)


@pytest.mark.parametrize("device", Device)
def test_every_throw_is_entered_and_the_program_keeps_the_score(start, device):
    app = start(device=device)
    table = app.load(DUEL)
    app.until_ready()
    assert "OK" not in app.labels()
    enter(app, "11134")
    app.use("die-1", "die-2", "die-3", "roll")
    app.until_ready()
    assert app.text.startswith("Throw for Ann FACES TO ENTER: 2")
    enter(app, "52")
    assert moves(table) == ["roll 1 1 1 3 4", "keep 1 1 1", "roll 5 2"]


def test_faces_can_be_typed_and_erased(start):
    app = start(device=Device.KEYS)
    table = app.load(DUEL)
    app.until_ready()
    app.type("1x2079")
    app.press(Key.ERASE)
    app.type("5555666")
    app.press(Key.RETURN)
    app.until_ready()
    assert moves(table) == ["roll 1 5 5 5 5"]


def test_the_computers_dice_are_thrown_for_it(start):
    app = start()
    table = app.load("game 5000\ncomputer steady Bob\nplayer Ann\nassisted real-dice")
    app.until_ready()
    enter(app, "11134")
    assert table.state.scores == (1000, 0)
    assert app.text.startswith("Throw for Ann")


def test_faces_typed_while_the_dice_move_reach_the_next_entries(start):
    app = start(device=Device.KEYS)
    table = app.load(DUEL)
    for faces in ("22334", "23466", "11156"):
        for face in faces:
            app.type(face)
        app.press(Key.RETURN)
    app.until(lambda: table.play.awaiting)
    assert moves(table) == ["roll 2 2 3 3 4", "roll 2 3 4 6 6", "roll 1 1 1 5 6"]


def test_return_alone_enters_no_face(start):
    app = start(device=Device.KEYS)
    table = app.load(DUEL)
    app.press(*[Key.RETURN] * 10)
    assert not moves(table) and "TO ENTER: 5" in app.text


def test_six_dice_are_entered(start):
    app = start()
    table = app.load(DUEL + "rules farkle")
    enter(app, "223344")
    assert moves(table) == ["roll 2 2 3 3 4 4"] and table.play.awaiting


@pytest.mark.parametrize("rules", ["1988", "farkle"])
def test_the_entry_leaves_the_kept_dice_and_the_points_in_view(start, rules):
    app = start()
    app.load(f"{DUEL}rules {rules}")
    frame = app.top.box.grown(3)
    assert frame.x >= layout.PAD.right
    assert frame.bottom <= min(layout.TRAY.y, layout.TEMPORARY_POINTS.y)
    assert all(app.top.box.contains(w.box.right, w.box.y) for w in app.top.form.widgets)


def test_a_mistyped_bust_is_corrected_from_the_next_entry(start):
    app = start()
    table = app.load(DUEL)
    enter(app, "22334")
    app.use("correct", "die-5")
    enter(app, "3")
    assert moves(table) == ["roll 2 2 3 3 3"]
    assert table.play.awaiting and table.state.to_move == 0


def test_any_number_of_steps_go_back_for_free(start):
    app = start()
    table = app.load(DUEL + "roll 1 1 1 3 4\nkeep 1 1 1\nroll 5 2\nkeep 5\nbank")
    app.use("correct")
    app.until_ready()
    assert table.play.awaiting and moves(table)[-1] == "roll 5 2"
    app.choose("Game", "take-back")
    app.until_ready()
    assert app.top.faces == [5, 2]
    app.use("correct")
    app.until_ready()
    assert table.play.awaiting and moves(table) == ["roll 1 1 1 3 4"]
    app.choose("Game", "take-back")
    app.until_ready()
    assert "Back" not in app.labels()
    enter(app, "66615")
    assert moves(table) == ["roll 6 6 6 1 5"]
    assert table.match.header.assisted == {"real-dice"}


def test_a_roll_clicked_in_place_of_bank_is_taken_back(start):
    app = start()
    table = app.load(DUEL + "roll 1 1 1 3 4")
    app.until_ready()
    app.use("all", "roll")
    app.until_ready()
    app.use("correct")
    app.until_ready()
    app.use("all", "bank")
    app.until_ready()
    assert table.state.scores == (1000, 0)


def test_the_entry_is_used_through_the_panel(start):
    app = start()
    table, panel = app.load(DUEL), Panel(app.machine)
    for key in ("face-1", "face-1", "face-1", "face-3", "face-4", "die-5", "face-6", "ok"):
        panel.refresh()
        sentence = panel.data["sentence"]
        panel.press(panel.number, key)
        app.machine.update(panel.feed(Input()))
    assert sentence == "Entered: 1 1 1 3 6."
    assert moves(table) == ["roll 1 1 1 3 6"]


@pytest.mark.parametrize("device", Device)
def test_a_plain_scorepad_takes_points_or_a_bust(start, device):
    app = start(device=device)
    table = app.load(DUEL)
    app.use("points", "add-100", "ok")
    assert "opening takes 500 points, not 100" in app.text
    app.use("clear", "add-500", "add-50", "ok")
    app.until_ready()
    app.use("bust")
    app.until_ready()
    assert moves(table) == ["turn 550", "turn 0"] and table.state.scores == (550, 0)
    app.use("correct", "dice")
    enter(app, "11134")
    assert moves(table) == ["turn 550", "roll 1 1 1 3 4"]


def test_points_are_typed_and_a_resumed_game_stays_with_the_scorepad(start):
    app = start(device=Device.KEYS)
    table = app.load(DUEL + "turn 500")
    for text in ("x", "²", "", "525", "1050"):
        app.type(text)
        app.press(Key.RETURN)
    assert moves(table) == ["turn 500", "turn 1050"]


@pytest.mark.parametrize(
    "text",
    [
        "game 5000\ncomputer steady Bob\nplayer Ann\nassisted real-dice",
        "game chigg\nplayer Ann\nplayer Ben\nassisted real-dice",
    ],
)
def test_the_computer_and_chigg_have_no_scorepad(start, text):
    app = start()
    app.load(text)
    app.until_ready()
    assert app.top.heading.startswith("Throw for") and "Points" not in app.labels()


@pytest.mark.parametrize("device", Device)
def test_the_menus_work_while_an_entry_is_open_and_leave_it_as_it_was(start, device):
    app = start(device=device)
    table = app.load(DUEL)
    app.use("face-1", "face-5")
    entry = app.top
    if device.points:
        app.click(table.bar.titles[-1].box)
        app.click(app.top.row_box(0))
    else:
        app.press(Key.MENU, Key.LEFT, Key.LEFT, Key.FIRE)
    app.until_ready()
    assert not app.machine.options.sound
    assert app.top is entry and entry.faces[:3] == [1, 5, 0]


def test_a_game_is_left_from_its_entry_by_the_panel_and_by_escape(start):
    app = start()
    app.load(DUEL)
    app.press(Key.ESCAPE)
    app.use("stay")
    app.until_ready()
    for key in ("menu", "File/quit"):
        app.frame(control=key)
    while app.table:
        app.use(app.top.form.default)
    assert len(app.machine.stage.scenes) == 1


def test_a_rematch_and_a_new_game_after_a_restart_stay_with_points(start):
    app = start(storage=(storage := MemoryStorage()))
    app.load(LAST_TURN)
    app.use("points", "bust")
    app.until_ready()
    app.use("yes")
    app.until_ready()
    app.use("rematch")
    app.until_ready()
    assert app.top.heading == "Ben's turn"
    app = start(storage=storage)
    app.load(DUEL)
    assert app.top.heading == "Ann's turn"


@pytest.mark.parametrize("key", [Key.ESCAPE, Key.BACK])
def test_escape_neither_confirms_an_ending_nor_takes_it_back(start, key):
    app = start()
    table = app.load(LAST_TURN + "\nturn 0")
    for _ in range(2):
        app.until_ready()
        assert "Is that right?" in app.text
        app.press(key)
        app.wait(30)
        assert app.top is table and table.match.over
        app.press(Key.FIRE)


def test_escape_again_and_again_does_not_leave_an_ending_unanswered(start):
    app = start()
    table = app.load(LAST_TURN)
    app.use("points", "bust")
    for _ in range(8):
        app.wait(40)
        app.press(Key.ESCAPE)
    assert app.table is table


def test_the_roll_off_is_entered_in_the_order_of_the_seats(start):
    app = start()
    table = app.load("game chigg\nplayer Ann\nplayer Ben\nassisted real-dice")
    app.until_ready()
    assert app.top.heading == "Throw for Ann"
    app.use("face-2")
    assert app.top.heading == "Throw for Ben"
    enter(app, "5")
    assert table.state.to_move == 1
    app.choose("Game", "take-back")
    app.until_ready()
    app.use("die-1")
    enter(app, "6")
    assert table.state.to_move == 0


def test_every_ending_is_asked_about_with_its_throw(start):
    app = start()
    table = app.load(LAST_TURN)
    enter(app, "22334")
    assert "The last throw was 2 2 3 3 4." in app.text
    app.use("no")
    app.until_ready()
    app.use("die-5")
    enter(app, "6")
    assert "The last throw was 2 2 3 3 6." in app.text
    app.use("yes")
    app.until_ready()
    app.use("close")
    app.choose("Game", "take-back")
    app.until_ready()
    enter(app, "22333")
    app.use("all", "bank")
    app.until_ready()
    assert "The last throw was 2 2 3 3 3." in app.text
    app.use("yes")
    app.until_ready()
    assert app.text.startswith("Ben wins.") and table.match.over


def test_the_question_at_the_ending_waits_out_drumming_and_comes_after_a_restart(start):
    app = start(device=Device.KEYS)
    app.load(LAST_TURN + "\nturn 0")
    for _ in range(1000):
        app.press(Key.RETURN)
    assert "The last turn was a bust." in app.text
