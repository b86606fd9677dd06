"""What the table tells: to a beginner, to a panel, after a skip, and through its regulars."""

import pytest

from game.cartridges.chigg.art import layout
from game.cartridges.chigg.art.props import DIE
from game.cartridges.chigg.regulars import REGULARS, WINS_ROUND
from game.cartridges.chigg.table import commentary
from game.cartridges.chigg.table.view import level_of
from game.core import record, seating
from game.core.header import Level
from game.core.play import Mode
from game.gem.input import Device, Key
from game.shell.opponent import GREETING
from game.shell.panel import Panel
from tests.cartridges.chigg.playing import COMPUTER, made, play, verbs

ROWS = "die-1 die-2 die-3 tag-1 tag-2 tag-3 less more chigg stand flip throw skip menu"


def test_a_first_game_teaches_each_thing_once_where_it_matters(sit):
    app = sit(device=Device.TOUCH, tips=True)
    said = [app.table.message]
    for faces in ("6 3 2", "6 3 2", "6 3 2"):
        play(app, f"roll {faces}")
        made(app)
        said.append(app.table.message)
        if len(said) == 2:
            app.use("die-1")
            said.append(app.table.message)
    coins, call, save, early, tags = said
    assert "three lose" in coins
    assert save.startswith("Tap a die")
    assert "over 65" in call
    assert "under 11" in call
    assert "only as many throws" in early
    assert "6 or 60" in tags
    app.use("tag-1")
    assert app.table.message == "No throws left: call Less or More."


def test_someone_who_hesitates_is_told_the_next_thing_and_the_last_stays(sit):
    app, said = sit(tips=True), []
    app.draw_every = 1_000
    play(app, "roll 6 3 2")
    made(app)
    for _ in range(6):
        said.append(app.table.message.split()[0])
        app.wait(8 * 60)
    assert said == ["More:", "Click", "Calling", "A", "A", "A"]


def test_the_rules_speak_of_tapping_to_someone_who_taps(sit):
    app = sit(device=Device.TOUCH)
    app.choose("Game", "lesson-chigg")
    while "next" in app.offered():
        app.use("next")
    text = " ".join(app.top.account().text).lower()
    assert "tap a die" in text
    assert "shake" in text
    assert "click" not in text


def test_a_whole_game_by_the_panel_keeps_every_control_in_its_place(sit):
    app, news = sit(second=COMPUTER), {}
    app.draw_every = 1_000
    panel, table = Panel(app.machine), app.table
    while app.top is table:
        app.machine.update(panel.feed(app.machine.stage.input.idle()))
        if not panel.refresh() or app.top is not table:
            continue
        data = panel.data
        news |= {each["id"]: each["text"] for each in data["news"]}
        assert [each["key"] for each in data["controls"]] == ROWS.split()
        usable = {each["key"]: each for each in data["controls"] if each["enabled"]}
        if table.play.awaiting:
            default = next((key for key, each in usable.items() if each["default"]), None)
            app.pause()
            panel.press(panel.number, default or ("more" if "more" in usable else "stand"))
    steps, told = table.match.steps, list(news.values())
    throws = [s for s in steps if s.move.verb in {"roll", "flip"}]
    assert sum(" has " in each or "throws a chigg" in each for each in told) == len(throws)
    for verb, word in (("call", " calls "), ("stand", " wins: "), ("stand", " takes a coin: ")):
        moves = sum(step.move.verb.startswith(verb) for step in steps)
        assert sum(word in each and "first" not in each for each in told) == moves


def test_the_panel_names_dice_tags_and_coins(sit):
    app = sit("roll 6 2 1", "player Ben; start 1 2")
    app.use("die-2", "tag-3")
    account = app.table.account()
    controls = {each.key: each for each in account.controls}
    assert controls["die-2"][1:6] == ("die", "Die 2: two", True, True, 2)
    assert [controls[f"tag-{n}"].value for n in (1, 2, 3)] == ["60", "", "1"]
    assert (controls["more"].value, controls["stand"].enabled) == ("63", False)
    assert [each[:3] for each in account.standings] == [
        ("Ann", "1 coin", True),
        ("Ben", "2 coins", False),
    ]


@pytest.mark.parametrize("ticked", ["die-1", "die-3"])
def test_a_reload_keeps_places_ticks_and_tags(sit, start, ticked):
    app = sit("roll 6 2 6")
    app.use(ticked, "throw")
    made(app)
    app.use(ticked.replace("die", "tag"), "die-2")
    again = start().load(record.write(app.table.match))
    again.mirror(app.table.selection())
    assert again.view.hand.codes == app.table.view.hand.codes


def test_the_record_alone_keeps_different_dice_in_their_places(sit):
    assert sit("roll 2 6 3; hold 6; roll 4 5").table.view.hand.faces == (4, 6, 5)


def test_one_press_skips_the_computers_turn_and_leaves_its_call(start):
    app = start()
    table = app.load(f"game chigg\nplayer Ann\n{COMPUTER}\nrolloff 1 6")
    app.press(Key.OTHER)
    app.until(lambda: table.play.awaiting, limit=30)
    recap, to_do = table.message.split("\n")
    assert recap == commentary.called("Maud", table.state.call)
    assert to_do.startswith("Ann needs")


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("roll 1 6 3", ["call more"]),
        ("roll 2 3 2", ["call less"]),
        ("roll 2 3 6", ["hold", "roll"]),
        ("roll 2 2 2; roll 2 1 2; call less 5; roll 1 4 2", ["hold", "roll"]),
    ],
)
def test_a_stick_makes_the_usual_move_with_fire_alone(sit, moves, expected):
    app = sit(moves, device=Device.STICK)
    for _ in range(3):
        if app.table.play.awaiting:
            app.pause()
            app.press(Key.FIRE)
    assert verbs(app)[: len(expected)] == expected


def test_the_regular_greets_and_gloats(sit, start):
    app = start()
    table = app.load("game chigg\nplayer Ann\ncomputer master Vicar")
    assert table.company.line in REGULARS[Level.MASTER].lines_for(GREETING)
    app = sit("roll 2 2 2; call more 6", COMPUTER)
    app.until(lambda: app.table.view.flight)
    assert app.table.company.line in REGULARS[Level.STEADY].lines_for(WINS_ROUND)
    assert not sit().table.picture.faces(0)


def test_the_slate_marks_you_and_a_seat_that_the_computer_has_taken(sit):
    class FirstSeat(Mode):
        def decides(self, seat):
            return seat == 0

    def marks(app):
        return app.table.picture.mark(0), app.table.picture.mark(1)

    app = sit()
    assert marks(app) == ("", "")
    app.table.play.hand_over(FirstSeat())
    assert marks(app) == ("YOU", "")
    assert marks(sit(second="computer easy Ben")) == ("", "CPU")
    assert marks(sit(second=COMPUTER)) == ("", "")


def test_a_switched_tag_says_the_new_total(sit):
    app = sit("roll 6 2 1")
    app.use("tag-3")
    assert list(app.machine.stage.news)[-1][1] == "That makes 63."


def test_a_tip_that_never_came_up_waits_for_a_later_game(sit):
    app = sit("roll 2 2 3; call more 7; roll 1 1 1", "player Ben; start 2 0", tips=True)
    app.until(lambda: app.top is not app.table)
    said = []
    for _ in range(6):
        table = app.load("game chigg\nplayer Ann\nplayer Ben\nrolloff 6 1\nroll 6 6 2")
        said.append(table.message.split()[0])
    assert said == ["More:", "Click", "Two", "Calling", "A", "Call"]
    app.machine.set_options(app.machine.options.with_tips("chigg", True))
    assert app.load(record.write(table.match)).message.startswith("More:")


def test_the_table_says_which_level_the_computer_plays(sit):
    table = sit(second=COMPUTER).table
    assert (level_of(table.match.header, 0), level_of(table.match.header, 1)) == ("", "Steady")
    assert "Maud plays at level Steady." in table.account().text


def test_no_number_shows_before_the_dice_land(sit):
    app = sit("roll 6 2 3")
    app.use("die-1", "throw")
    app.until(lambda: app.table.view.poses)
    while app.table.view.poses or app.table.view.cup:
        assert not app.table.view.in_hand
        assert not any(each.value.isdigit() for each in app.table.account().controls)
        app.frame()


def test_the_result_leaves_the_deciding_throw_in_view(sit):
    app = sit("roll 2 2 3; call more 7; roll 6 4 4", "player Ben; start 2 0")
    app.until(lambda: app.top is not app.table)
    assert app.table.view.over
    assert app.table.view.hand.faces == (6, 4, 4)
    assert all(DIE.box(*place).bottom < app.top.box.y for place in layout.LAST_DICE)
    assert "Ann has all the coins." in app.text


def test_whoever_gives_up_is_said_to_have_and_comes_last(sit):
    app = sit(second="player Ben; start 0 2")
    seating.give_up(app.table.match, 0)
    app.table.play.seek()
    app.until(lambda: app.top is not app.table)
    assert "Ben wins. Ann gave up." in app.text
    assert [each.name for each in app.top.account().standings] == ["Ben", "Ann"]
