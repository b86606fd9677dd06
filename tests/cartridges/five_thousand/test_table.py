"""Playing at the table of 5000."""

from itertools import permutations

import pytest
import pyxel

from game.cartridges.five_thousand import GAME
from game.cartridges.five_thousand.art import layout, moments, notices, sounds
from game.cartridges.five_thousand.rules import BANK, keep
from game.cartridges.five_thousand.table.dice import Place
from game.cartridges.five_thousand.table.remarks import REGULARS, SHARES
from game.core.dice import Dice
from game.core.header import Level
from game.core.move import ROLL
from game.gem.geometry import MENU_BAR
from game.gem.input import Device, Key
from game.gem.text import wrap
from game.shell import sounds as shell_sounds
from game.shell.opponent import WINS, Mood
from game.shell.options import Options
from tools.tournament import play_out

BOB = REGULARS[Level.STEADY]
PEOPLE = "player Ann\nplayer Ben"
WITH_BOB = "player Ann\ncomputer steady Bob"


@pytest.fixture
def sit(start):
    """A table at which these rolls fall in order, and then a dull one for ever."""

    def sit_down(*rolls, seats=PEOPLE, scores="500 500", device=Device.MOUSE, options=None):
        app, coming = start(device=device), [tuple(map(int, roll)) for roll in rolls]
        app.draw_every = 5
        app.machine.set_options(options or Options())
        app.machine.dice.throw = lambda count: coming.pop(0) if coming else (5, 2, 2, 3, 4)[:count]
        app.load(f"game 5000\n{seats}\nstart {scores}")
        return app

    return sit_down


@pytest.fixture
def ready(sit):
    def ready_to_choose(*rolls, **more):
        app = sit(*rolls, **more)
        app.until_ready()
        return app

    return ready_to_choose


def moves(app):
    return [str(step.move) for step in app.table.match.steps]


def eyes(app):
    return app.table.company.face(1, tick=0).eyes


def picture(app):
    app.machine.draw()
    return bytes(pyxel.screen.data_ptr())


def moments_until_ready(app):
    """Each moment that comes, with the sound that began it and how many ticks it stood."""
    seen = {}
    for _ in range(2_000):
        if app.top is not app.table or app.table.play.awaiting:
            break
        if moment := app.table.view.moment:
            key = getattr(moment, "func", moment)
            sound, ticks = seen.get(key, (app.machine.speaker.last_effect, 0))
            seen[key] = sound, ticks + 1
        app.frame()
    return seen


def test_the_first_roll_is_made_for_the_player_and_roll_throws_the_rest(ready):
    app = ready("21536", "526")
    app.use("die-2", "die-3", "roll")
    app.until_ready()
    assert moves(app) == ["roll 2 1 5 3 6", "keep 1 5", "roll 5 2 6"]
    assert [slot.face for slot in app.table.spread.slots] == [5, 1, 5, 2, 6]
    assert [die.key for die in app.table.controls.dice if die.usable] == ["die-1", "die-4", "die-5"]
    assert app.table.view.temporary == 150


@pytest.mark.parametrize("order", list(permutations("135")))
def test_a_triple_takes_three_taps_on_consecutive_frames_in_any_order(ready, order):
    app = ready("42434")
    for number in order:
        app.x, app.y = app.widget(f"die-{number}").box.centre
        app.frame(pressed=True, released=True)
    assert app.table.selection() == (4, 4, 4)


def test_a_second_click_or_undo_puts_dice_back_but_never_the_kept_ones(ready):
    app = ready("12346", "1523")
    app.use("die-1", "roll")
    app.until_ready()
    app.use("die-2", "die-3", "die-2")
    assert app.table.selection() == (5,)
    app.use("undo")
    assert [slot.place for slot in app.table.spread.slots] == [Place.KEPT, *[Place.FIELD] * 4]


def corners(box):
    return [(x, y) for x in (box.x, box.right - 1) for y in (box.y, box.bottom - 1)]


@pytest.mark.parametrize(
    ("device", "place"),
    [(Device.MOUSE, place) for place in [*corners(layout.PAD), layout.PAD.centre]]
    + [(Device.TOUCH, place) for place in [*corners(layout.PAD_SHEET), layout.PAD.centre]],
)
def test_as_in_1988_a_click_anywhere_in_the_scorepad_banks(ready, device, place):
    app = ready("12346", device=device)
    app.use("die-1")
    app.pause()
    app.click(place)
    app.until_ready()
    assert app.table.state.scores == (600, 500)


def test_as_in_1988_dice_roll_and_undo_are_clicked_and_two_counters_follow(ready):
    app = ready("15346", "2134")
    view, first, second = app.table.view, *(slot.home for slot in app.table.spread.slots[:2])
    app.click(first)
    app.click(second)
    assert (view.in_roll, view.temporary) == (150, 0)
    app.click(layout.UNDO_PLATE)
    assert (view.in_roll, view.temporary) == (0, 0)
    app.click(first)
    app.pause()
    app.click(layout.ROLL_PLATE)
    app.until_ready()
    app.click(app.table.spread.slots[2].home)
    assert (view.in_roll, view.temporary) == (100, 100)
    app.pause()
    app.click(layout.PAD.centre)
    app.until_ready()
    assert app.table.state.scores == (700, 500)


def test_a_near_miss_a_swipe_or_a_resting_thumb_does_not_bank(ready):
    app, pad = ready("12346", device=Device.TOUCH), layout.PAD
    app.use("die-1")
    for place in [(pad.x + 60, MENU_BAR.bottom + 8), (pad.right + 1, 100), (0, pad.bottom - 8)]:
        app.pause()
        app.click(place)
        if app.top is not app.table:
            app.press(Key.ESCAPE)
    for slip, ticks in [(4, 6), (0, 90)]:
        app.pause()
        app.x, app.y = pad.centre
        app.frame(pressed=True, held=True)
        for _ in range(ticks):
            app.y += slip
            app.frame(held=True, moved=bool(slip))
        app.frame(released=True)
    app.wait(5)
    assert len(moves(app)) == 1


@pytest.mark.parametrize(("scores", "lit"), [("500 500", True), ("0 0", False)])
def test_the_scorepad_lights_up_under_the_pointer_only_if_it_would_bank(ready, scores, lit):
    app, paper = ready("12346", scores=scores), (layout.PAD.right - 3, layout.PAD_FOOT.y - 8)
    app.use("die-1")
    picture(app)
    dull = pyxel.pget(*paper)
    app.point(*layout.PAD.centre)
    picture(app)
    assert (pyxel.pget(*paper) != dull) == lit


@pytest.mark.parametrize(
    ("answer", "chosen", "made"), [("take-all", (1, 1, 1), 1), ("cancel", (1,), 1), ("roll", (), 3)]
)
def test_roll_asks_before_it_throws_a_triple_away(ready, answer, chosen, made):
    app = ready("11134")
    app.use("die-1", "roll")
    assert "Take all for 1000, or roll with just 100?" in app.text
    app.use(answer)
    app.until_ready()
    assert (app.table.spread.chosen, len(moves(app))) == (chosen, made)


def test_gold_numbers_wait_for_the_dice_to_land(sit):
    app = sit("15346")
    app.draw_every = 1
    app.until(lambda: app.table.view.worths)
    assert app.table.spread.at_rest


@pytest.mark.parametrize("device", Device)
def test_the_keys_numbers_show_only_to_somebody_who_uses_keys(ready, device):
    app, (x, y) = ready("22146", device=device), (layout.columns(5)[0], layout.TRAY.centre[1])
    picture(app)
    inks = {pyxel.pget(x + across, y + down) for across in range(-4, 5) for down in range(-4, 5)}
    assert (len(inks) > 1) == (device is Device.KEYS)


def test_two_long_names_stay_different_on_a_full_scorepad(start):
    names = ["Grandmother Rose", "Grandmother Lily", *(f"P{number}" for number in range(8))]
    app = start()
    pad = app.load("game 5000\n" + "\n".join(f"player {name}" for name in names[::-1])).view.pad
    picture(app)
    rose, lily = (
        [pyxel.pget(x, y) for x in range(row.x, row.right) for y in range(row.y, row.bottom)]
        for row in (pad.row(8), pad.row(9))
    )
    assert rose != lily
    assert len({notices.headline_for(names, seat, "{name}'s last turn") for seat in (0, 1)}) == 2


def test_the_table_says_which_level_one_is_playing(ready):
    table = ready("15346", seats="player Ann\ncomputer master Bob").table
    assert [entry.tag for entry in table.view.pad.entries] == ["", "Master"]
    assert "Bob plays at level Master." in table.account().text


@pytest.mark.parametrize(
    ("roll", "presses", "reason"),
    [
        ("12346", ["roll"], "Nothing chosen"),
        ("12346", ["bank"], "Nothing chosen"),
        ("12346", ["undo"], "Nothing to put back"),
        ("12346", ["die-3"], "That 3 scores nothing"),
        ("22226", ["die-1", "die-2", "die-3", "die-4"], "A fourth 2 scores nothing"),
        ("22216", ["die-1", "die-4", "roll"], "2 scores nothing without the rest of 2 2 2"),
        ("12345", ["die-3", "bank"], "3 scores nothing without the rest of 1 2 3 4 5"),
        ("44452", ["all", "bank"], "Not open yet. Opening takes 500 in one turn, not 450"),
    ],
)
def test_what_cannot_be_done_says_why_and_makes_no_move(ready, roll, presses, reason):
    app = ready(roll, scores="0 0")
    app.use(*presses)
    assert reason in app.table.message
    assert app.machine.speaker.last_effect is shell_sounds.REFUSE
    assert app.table.play.awaiting
    assert len(moves(app)) == 1


@pytest.mark.parametrize(("answer", "score"), [("take-all", 650), ("bank", 600), ("cancel", 500)])
def test_banking_with_scoring_dice_left_asks_first(ready, answer, score):
    app = ready("15346")
    app.use("die-1", "bank")
    assert "bank 150, or bank just 100?" in app.text
    app.use(answer)
    app.until_ready()
    assert app.table.state.scores[0] == score


def test_a_double_click_on_roll_throws_once_even_with_no_animation(ready):
    app = ready("12346", "1523", options=Options(reduced_motion=True))
    app.use("die-1", "roll")
    app.wait(6)
    app.click(layout.ROLL_PLATE)
    app.until_ready()
    assert (len(moves(app)), app.table.message) == (3, "")


def test_the_letter_keys(ready):
    app = ready("15346", "523", device=Device.KEYS)
    for key, chosen in [("2", (5,)), ("u", ()), ("A", (1, 5))]:
        app.type(key)
        assert app.table.selection() == chosen
    app.press(Key.ERASE)
    assert app.table.selection() == ()
    for keys in ("12r", "3b"):
        app.type(keys)
        app.until_ready()
    assert app.table.state.scores == (700, 500)


def test_a_sticks_focus_goes_to_the_best_die_and_from_there_to_roll(ready):
    app = ready("23516", device=Device.STICK)
    app.press(Key.FIRE)
    assert app.table.selection() == (1,)
    assert app.table.form.focus.key == "roll"


@pytest.mark.parametrize("chosen", ["", "1", "24", "135", "12345"])
def test_left_and_right_step_along_the_dice_wherever_they_lie(ready, chosen):
    app = ready("11155", device=Device.KEYS)
    app.type(chosen)
    visited = []
    for key in [Key.RIGHT] * 4 + [Key.LEFT] * 5:
        app.press(key)
        visited.append(app.table.form.focus.key.removeprefix("die-"))
    assert visited == [*"234543215"]


def test_all_five_have_their_moment_and_are_rolled_again(ready):
    app = ready("11155", "52234")
    app.use("all", "roll")
    assert moments_until_ready(app)[moments.all_five][0] is sounds.ALL_SCORED
    assert len(app.table.spread.at(Place.FIELD)) == 5
    assert app.table.view.temporary == 1100


def test_a_straight_an_opening_the_last_round_and_the_win_have_their_moments(sit):
    app = sit("35124", "55523", scores="4000 0")
    assert moments_until_ready(app)[moments.straight][0] is sounds.STRAIGHT
    app.use("all", "bank")
    assert list(moments_until_ready(app)) == [moments.last_round]
    assert (app.table.view.headline, app.table.view.pad.footnote) == (
        "Ben's last turn",
        "5500 to beat",
    )
    app.use("all", "bank", "bank")
    seen = moments_until_ready(app)
    assert [sound for sound, _ in seen.values()] == [sounds.OPENED, shell_sounds.WIN]
    assert [entry.won for entry in app.table.view.pad.entries] == [True, False]


def test_losing_to_bob_sounds_like_it_and_he_gloats(sit):
    app = sit("22346", "11123", seats=WITH_BOB, scores="0 4000")
    assert moments_until_ready(app)[moments.win][0] is shell_sounds.LOSE
    assert app.table.company.line in BOB.lines_for(WINS)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_bust_stays_to_be_seen_however_one_hammers(sit, reduced_motion):
    app = sit("22346", options=Options(reduced_motion=reduced_motion))
    ticks = 0
    for _ in range(100):
        ticks += app.table.view.headline == "Bust!" and len(app.table.spread.at(Place.FIELD)) == 5
        app.press(Key.OTHER)
    assert ticks >= 30


def test_a_key_skips_a_throw_to_the_same_result(sit):
    skipped, watched = sit("12346"), sit("12346")
    skipped.press(Key.OTHER)
    skipped.wait(2)
    assert skipped.table.play.awaiting
    watched.wait(20)
    assert not watched.table.play.awaiting
    watched.wait(25)
    skipped.wait(43)
    assert picture(skipped) == picture(watched)


def test_bob_sets_his_dice_aside_one_by_one_and_suffers_a_bust(sit):
    app = sit("22346", "44426", "36", seats=WITH_BOB, scores="500 0")
    app.until(lambda: app.table.play.level)
    assert eyes(app) == Mood.GLOATING.value[0]
    app.until(app.table.selection)
    first = app.table.selection()
    app.wait(6)
    assert app.table.selection() == first
    assert len(first) == 1
    app.until(lambda: eyes(app) == Mood.SUFFERING.value[0])
    assert app.table.view.headline.startswith("Bust!")


@pytest.mark.parametrize("seats", [1, 2, 5, 10])
def test_a_position_loaded_looks_as_it_does_when_played_to(start, seats):
    app = start(seed=seats)
    app.draw_every = 50
    header = "computer easy Wolfgang Amadeus Иван\n" * seats + "start" + " 3500" * seats
    app.machine.set_options(Options(reduced_motion=True))
    table = app.load(f"game 5000\n{header}")
    whole = table.match.prefix(0)
    play_out(whole, GAME.computer(), Dice(seats))

    def scenery():
        slots = [(slot.place, slot.pose) for slot in table.spread.slots if slot.place != Place.HAND]
        shown = table.view
        return slots, shown.pad.entries, shown.pad.footnote, shown.headline, shown.temporary

    table.play.mode.decides = lambda seat: False
    table.match.rewind(0)
    table.play.seek()
    for step in whole.steps:
        table.match.play(step.move)
        app.until(lambda: table.play.caught_up)
        played = scenery()
        picture(app)
        table.settle()
        assert scenery() == played


def test_a_game_loaded_after_a_keep_goes_on_with_roll_or_bank(start):
    app = start()
    app.load(f"game 5000\n{PEOPLE}\nroll 1 1 1 2 3\nkeep 1 1 1")
    app.until_ready()
    app.use("bank")
    app.until_ready()
    assert app.table.state.scores == (1000, 0)


def test_a_mirrored_selection_is_shown_and_nonsense_is_harmless(ready):
    app = ready("15146")
    for sent, shown in [((1, 5), (1, 5)), ((1, 1, 1, 9, -2, 0), (1, 1)), ((), ())]:
        app.table.mirror(sent)
        assert app.table.selection() == shown


def test_advice_marks_the_dice_and_the_button(ready):
    app = ready("15146", options=Options(reduced_motion=True))
    pictures = set()
    for plan in [(), (keep((1,)), ROLL), (keep((5,)), ROLL), (keep((5,)), BANK)]:
        app.table.mark(plan)
        pictures.add(picture(app))
    assert len(pictures) == 4


@pytest.mark.parametrize("length", [0, 60, 120, 170, 1000])
def test_a_message_of_any_length_stays_above_the_dice(ready, length):
    app = ready("15146", seats=WITH_BOB)
    below = layout.NOTICES.bottom * pyxel.width
    before = picture(app)
    app.table.say(("word " * 200)[:length] + ".")
    assert picture(app) != before
    assert picture(app)[below:] == before[below:]


def test_every_remark_fits_the_bubble():
    for lines in BOB.remarks.values():
        assert max(len(wrap(line, notices.BUBBLE_COLUMNS)) for line in lines) <= 2


def test_a_shared_win_crowns_both(start):
    app = start()
    turn = "\nroll 1 1 1 2 3\nkeep 1 1 1\nbank"
    table = app.load(f"game 5000\n{WITH_BOB}\nstart 4000 4000{turn}{turn}")
    assert moments_until_ready(app)[moments.win][0] is shell_sounds.WIN
    assert [entry.won for entry in table.view.pad.entries] == [True, True]
    assert table.view.headline == "A shared win!"
    assert table.company.line in BOB.lines_for(SHARES)


def test_a_bank_that_loses_the_game_asks_first_and_the_end_gives_the_scores(start):
    app = start()
    last_turn = "start 4900 4000\nroll 1 2 3 3 6\nkeep 1\nbank\nroll 1 2 3 3 6\nkeep 1"
    table = app.load(f"game 5000\nplayer Zed\nplayer Ann\n{last_turn}")
    assert table.decision.guidance() == "Roll 4 dice. You need 900 more to draw level."
    app.use("bank")
    assert "900 behind" in app.text
    app.use("cancel")
    assert not table.match.over
    app.use("bank", "bank")
    app.until_ready()
    assert app.text == "Zed wins. WINS 1. Zed 5000 1 2. Ann 4100 0"
