"""Each control of Chigg's table, used as a player would."""

from dataclasses import replace

import pytest

from game.cartridges.chigg.art import layout, sounds
from game.cartridges.chigg.rules import FLIP, call, hold
from game.core.move import ROLL, Move
from game.gem.input import Device, Key
from game.shell import sounds as common_sounds
from tests.cartridges.chigg.playing import BARRING_CALL, COMPUTER, made, offered, play, shake, verbs


def test_a_tie_in_the_roll_off_is_shown_and_thrown_again(start):
    app = start()
    table = app.load("game chigg\nplayer Ann\nplayer Ben\nrolloff 4 4")
    assert [pose.face for pose in table.view.poses] == [4, 4]
    app.until(lambda: "calls first." in table.message and table.view.position.to_move in (0, 1))
    faces = table.match.steps[-1].move.numbers
    assert tuple(pose.face for pose in table.view.poses) == faces
    assert f"{max(faces)} beats {min(faces)}" in table.message


def test_saved_dice_stay_in_their_places(sit):
    app = sit("roll 6 2 1")
    app.use("die-1", "die-2", "die-3", "die-2", "throw")
    held, roll = made(app)
    assert held == hold((6, 1))
    assert app.table.view.hand.faces == (6, *roll.numbers, 1)


def test_taps_on_consecutive_frames_all_count(sit):
    app = sit("roll 6 2 1", device=Device.TOUCH)
    for box in (layout.DIE_BOXES[0], layout.DIE_BOXES[1], layout.TAGS[2]._replace(w=20)):
        app.x, app.y = box.centre
        app.frame(pressed=True, released=True)
    hand = app.table.view.hand
    assert (hand.saved, hand.values(None)) == ((6, 2), (60, 2, 1))


@pytest.mark.parametrize(
    ("clicks", "move"),
    [
        (["more"], call("more", 163)),
        (["tag-1", "more"], call("more", 109)),
        (["tag-1", "tag-3", "less"], call("less", 10)),
        (["tag-3", "tag-3", "less", "as-tagged"], call("less", 163)),
    ],
)
def test_the_tags_make_the_number_that_is_called(sit, clicks, move):
    app = sit("roll 6 3 1")
    assert "tag-2" not in offered(app)
    app.use(*clicks)
    assert made(app) == [move]


def test_each_control_has_a_key(sit):
    app = sit("roll 6 6 3", device=Device.KEYS)
    app.type("f")
    app.until_ready()
    app.type("qw3")
    assert app.table.view.hand.saved == (3,)
    app.type("<")
    assert made(app) == [FLIP, call("less", 10)]


def test_the_flip_button_is_there_while_two_thrown_sixes_are(sit):
    app = sit("roll 6 6 6")
    for faces in ((1, 6, 6), (1, 1, 6)):
        app.use("flip")
        app.wait(30)
        assert app.table.view.hand.faces == faces
    assert "flip" not in offered(app)
    assert "flip" not in sit("roll 6 2 3; hold 6; roll 6 2").labels()


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("gap", [0, 6, 18])
def test_a_double_click_throws_once(sit, gap, calm):
    app = sit()
    app.machine.set_options(replace(app.machine.options, reduced_motion=calm))
    app.click(layout.WAITING_DICE[1])
    app.wait(gap)
    app.click(layout.WAITING_DICE[1])
    assert verbs(app) == ["roll"]


def test_a_long_shake_of_the_mouse_throws_once(sit):
    app = sit("roll 6 2 3")
    app.use("die-1")
    shake(app, ticks=240)
    assert verbs(app) == ["hold", "roll"]


def test_a_finger_never_shakes_but_its_phone_does(sit):
    app = sit(device=Device.TOUCH)
    shake(app)
    assert verbs(app) == []
    app.frame(shaken=True)
    assert verbs(app) == ["roll"]


@pytest.mark.parametrize(
    ("moves", "clicks", "reason"),
    [
        ("roll 2 3 4", ["die-1", "die-2", "die-3", "throw"], "All three dice are saved"),
        ("roll 2 3 4;" * 3, ["throw"], "No throws left"),
        ("roll 2 3 4;" * 3, ["die-1"], "No throws left"),
        (f"{BARRING_CALL}; roll 1 6 4", ["tag-1"], "100 is barred"),
        (f"{BARRING_CALL}; roll 1 6 4", ["tag-2"], "counted in its player's favour"),
    ],
)
def test_what_cannot_be_done_says_why(sit, moves, clicks, reason):
    app = sit(moves)
    app.use(*clicks)
    assert reason in app.table.message
    assert app.machine.speaker.last_effect is common_sounds.REFUSE
    assert made(app) == []


def test_a_refusal_goes_once_its_cause_has(sit):
    app = sit("roll 2 3 4")
    app.use("die-1", "die-2", "die-3", "throw", "die-3")
    assert app.table.message.startswith("Call Less or More")


def test_the_answer_sees_no_signs_and_is_told_of_the_bar(sit):
    app = sit(f"{BARRING_CALL}; roll 1 6 4")
    assert {"less", "more", "chigg"}.isdisjoint(offered(app))
    assert app.table.view.figure == "65"
    assert "bar your 100s" in app.table.message


def test_return_takes_a_won_round_but_makes_no_call_from_a_die(sit):
    app = sit(f"{BARRING_CALL}; roll 6 6 4", device=Device.KEYS)
    app.press(Key.RETURN)
    assert verbs(app) == ["stand"]
    app = sit("roll 2 3 4;" * 3, device=Device.KEYS)
    app.steer_to(app.widget("die-1"))
    app.press(Key.RETURN)
    assert verbs(app) == []


@pytest.mark.parametrize(
    ("answer", "expected"), [("2 2 2", ["stand"]), ("6 6 5", ["stand"]), ("6 6 2", [])]
)
def test_the_table_stands_for_an_answer_with_nothing_left_to_decide(sit, answer, expected):
    assert verbs(sit(f"roll 6 6 3; call more 123; roll {answer}")) == expected


def test_a_coin_flies_to_the_loser_and_the_verdict_stays_until_the_next_throw(sit):
    app = sit(f"{BARRING_CALL}; roll 6 6 4", "player Ben; start 1 2")
    app.use("stand")
    app.until(lambda: app.table.view.flight)
    flight, _ = app.table.view.flight
    assert flight.start[0] > layout.POT[0] > flight.end[0]
    app.until_ready()
    assert app.table.view.position.coins == (2, 1)
    assert app.table.message.startswith("Ben wins: 124 is more than 123.\n")


def test_three_ones_get_a_fanfare_and_a_button_of_their_own(sit):
    app = sit()
    play(app, "roll 1 1 1")
    app.until(lambda: app.table.view.chigg)
    assert app.machine.speaker.last_effect is sounds.CHIGG
    app.until_ready()
    assert {"less", "more", "tag-1"}.isdisjoint(offered(app))
    app.use("chigg")
    assert verbs(app) == ["roll", "call chigg"]


def test_a_click_skips_the_throw_and_presses_nothing(sit):
    app = sit()
    play(app, "roll 6 2 3")
    app.wait(5)
    app.click(layout.MORE)
    app.wait(2)
    assert app.table.play.awaiting
    assert verbs(app) == ["roll"]


def test_the_computer_throws_visibly_and_cannot_be_meddled_with(sit):
    app = sit("roll 6 6 3; call more 123", COMPUTER)
    app.until(lambda: any(pose.height for pose in app.table.view.poses))
    app.until(lambda: app.table.view.in_hand)
    app.click(layout.DIE_BOXES[0])
    assert app.table.view.hand.saved == ()


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        ((hold((1, 6)), ROLL), ["hold 1 6", "hold 6 1"]),
        ((call("less", 13),), ["call less 13"]),
        ((FLIP, call("more", 260)), ["flip"]),
    ],
)
def test_a_marked_plan_is_one_press_away(sit, plan, expected):
    app = sit("roll 6 6 1", device=Device.STICK)
    app.use("die-1", "die-2")
    app.table.mark(plan)
    app.press(Key.FIRE)
    assert str(made(app)[0]) in expected


def test_a_selection_shows_on_the_other_screen(sit):
    here = sit("roll 6 2 1")
    here.use("die-3", "tag-1")
    there = sit("roll 6 2 1")
    there.table.mirror(here.table.selection())
    assert there.table.view.hand == here.table.view.hand


def test_a_game_saved_after_a_hold_goes_on_with_that_throw(sit):
    app = sit("roll 6 2 1; hold 6 1")
    app.use("throw")
    (roll,) = made(app)
    assert roll == Move("roll", app.table.view.hand.faces[2:])


def test_the_rules_are_under_a_menu(sit):
    app = sit()
    app.choose("Game", "lesson-chigg")
    app.use("next", "next")
    assert "turned into a 1" in " ".join(app.top.account().text)


@pytest.mark.parametrize(
    ("answer", "last"),
    [("lowest", "call less 5"), ("as-tagged", "call less 104"), ("cancel", "roll 1 2 2")],
)
def test_less_with_a_raised_tag_offers_the_lowest_count(start, answer, last):
    app = start()
    table = app.load("game chigg\nplayer Ann\nplayer Ben\nrolloff 5 2\nroll 1 2 2")
    app.use("less", answer)
    assert str(table.match.steps[-1].move) == last


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("roll 6 6 3\ncall more 123\nroll 2 2 3\nstand", "Ben takes a coin. Three lose!"),
        ("roll 1 1 6\ncall more 260", "Ben needs a chigg in 1 throw."),
        ("roll 6 6 6\ncall more 180", "Ben needs a chigg in 1 throw."),
    ],
)
def test_the_table_says_what_comes_next(sit, moves, said):
    assert said in sit(moves).table.message
