import pytest

from game.gem.input import Device, Key

DUEL = "game 5000\nplayer Ann\nplayer Ben\nassisted real-dice\n"


def enter(app, faces):
    app.use(*faces, "OK")
    app.until_ready()


def moves(table):
    return [str(step.move) for step in table.match.steps]


@pytest.mark.parametrize("cartridge", ["5000", "chigg"])
def test_real_dice_are_chosen_in_the_set_up(start, cartridge):
    app = start()
    app.machine.open_title(app.machine.cartridges[cartridge])
    app.use("Start", "Real dice")
    while not app.table:
        app.use(app.top.form.default)
        app.until_ready()
    assert app.table.match.header.assisted == {"real-dice"}
    assert "CHOOSE EACH FACE THROWN" in app.text
    assert not moves(app.table)


@pytest.mark.parametrize("device", Device)
def test_every_throw_is_entered_and_the_program_keeps_the_score(start, device):
    app = start(device=device)
    table = app.load(DUEL)
    app.until_ready()
    assert "OK" not in app.labels()
    enter(app, "11134")
    app.use("Die 1", "Die 2", "Die 3", "Roll")
    app.until_ready()
    assert app.text.startswith("Throw for Ann 2 TO GO")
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


def test_a_mistyped_bust_is_corrected_from_the_next_entry(start):
    app = start()
    table = app.load(DUEL)
    enter(app, "22334")
    app.use("Correct", "Cancel")
    app.until_ready()
    assert app.text.startswith("Throw for Ben")
    app.use("Correct", "Die 5")
    enter(app, "3")
    assert moves(table) == ["roll 2 2 3 3 3"]
    assert table.director.awaiting and table.state.to_move == 0


def test_a_correction_from_the_menu_takes_back_what_followed_the_throw(start):
    app = start()
    table = app.load(DUEL + "roll 1 1 1 3 4\nkeep 1 1 1\nbank")
    app.use("Table")
    app.wait(5)
    assert app.top is table
    app.type("c")
    app.use("Die 1")
    enter(app, "5")
    assert moves(table) == ["roll 5 1 1 3 4"]
    assert table.state.scores == (0, 0)


def test_a_click_on_the_table_brings_the_entry_back(start):
    app = start()
    app.load(DUEL)
    app.use("Table")
    app.click((200, 80))
    app.until_ready()
    assert app.text.startswith("Throw for Ann")


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH, Device.STICK])
def test_the_menus_can_be_reached_past_the_entry(start, device):
    app = start(device=device)
    app.load(DUEL)
    app.use("Table")
    if device.points:
        app.use("File")
    else:
        app.press(Key.BACK)
    assert "Quit" in [item.label for item in app.top.items]


def test_the_roll_off_is_entered_in_the_order_of_the_seats(start):
    app = start()
    table = app.load("game chigg\nplayer Ann\nplayer Ben\nassisted real-dice")
    app.until_ready()
    assert app.text.startswith("Ann, Ben")
    enter(app, "25")
    assert table.state.to_move == 1
    app.choose("Game", "Correct last throw")
    app.use("Die 1")
    enter(app, "6")
    assert table.state.to_move == 0


def test_a_throw_that_ends_the_game_can_still_be_corrected(start):
    app = start()
    table = app.load(DUEL + "start 4900 4900\nroll 1 2 3 4 6\nkeep 1\nbank")
    enter(app, "22334")
    app.use("No", "Die 5")
    enter(app, "6")
    app.use("No", "Die 5")
    enter(app, "3")
    assert not table.match.over
    app.use("All", "Bank")
    app.until_ready()
    app.use("Yes")
    app.until_ready()
    assert app.text.startswith("Ben wins.")
