"""What is kept, counted and said when a network game does not simply run to its end."""

import pytest

from game.cartridges.five_thousand.rules.house import SETTINGS
from game.core import record
from game.core.header import Assistance
from game.core.rule_sets import RuleSet
from game.core.rules import variant_name, with_preset, with_variant
from game.gem.input import Key
from game.link.channel import SECOND
from game.link.server.limits import Limits
from game.link.session import PATIENCE
from game.shell.desktop import Desktop
from game.store.memory import MemoryStorage
from tests.accessories.network.room import Room, go_through_door
from tests.accessories.network.stand_in import StandIn
from tests.link.switchboard import GAMES, RULES, URL, seed_the_dice

LOCAL_GAME = "dice-st 1\ngame 5000\nplayer Cy\nroll 1 2 2 3 4\n"


@pytest.fixture
def room(start, monkeypatch):
    seed_the_dice(monkeypatch)
    return Room(start)


def records_in(storage, folder):
    return [record.read(storage.read(name), RULES) for name in storage.names(folder)]


def under_way(room, game, storage):
    """Ann, who has the storage, and Ben, some moves into a game."""
    apps = ann, ben = room.wait_as("Ann", game, storage=storage), room.wait_as("Ben", game)
    ann.use("ask")
    room.run()
    ben.use("accept")
    stand_ins = [StandIn(app.machine) for app in apps]
    room.until(lambda: ann.table and len(ann.table.match.steps) > 6, most=10_000)
    for each in stand_ins:
        each.machine.accessories.remove(each)
    room.until(lambda: any(app.table.play.awaiting for app in apps))
    room.until(lambda: all(app.table.play.caught_up for app in apps))
    return apps


def test_it_is_saved_as_it_goes_and_displaces_no_saved_game(room):
    storage = MemoryStorage()
    ann, ben = under_way(room, "5000", storage)
    storage.write("saved/5000.txt", LOCAL_GAME)
    ben.machine.go_home()
    room.until(lambda: "computer" in ann.offered())
    steps = ann.table.match.steps
    again = room.reload(ann, game="chigg", storage=storage)
    room.until(lambda: "Ben has left. Shall the computer" in again.text)
    again.use("quit")
    (kept,) = records_in(storage, "abandoned")
    assert kept.steps == steps
    assert ([bool(seat.level) for seat in kept.header.seats], kept.ranks) == ([False, True], False)
    assert storage.read("saved/5000.txt").decode() == LOCAL_GAME
    assert again.network.ticket is None


@pytest.mark.parametrize("ending", ["finished", "handed over"])
def test_its_copy_goes_once_it_is_saved_like_any_other(room, ending):
    storage = MemoryStorage()
    ann, ben = under_way(room, "chigg", storage)
    if ending == "finished":
        room.finish(ann, ben)
    else:
        ben.machine.go_home()
        room.until(lambda: "computer" in ann.offered())
        ann.use("computer")
    assert records_in(storage, "abandoned") == []
    assert len(records_in(storage, "games" if ending == "finished" else "saved")) == 1


@pytest.mark.parametrize("game", GAMES)
def test_quitting_says_that_it_gives_up_and_is_filed_as_a_loss(room, game):
    storage = MemoryStorage()
    ann, ben = under_way(room, game, storage)
    ann.choose("File", "quit")
    assert "It counts as a loss, and Ben wins" in ann.text
    ann.press(Key.RETURN)
    assert not ann.table.match.over
    ann.choose("File", "quit")
    ann.use("give-up")
    assert isinstance(ann.top, Desktop)
    (filed,) = records_in(storage, "games")
    assert (filed.state.winners, filed.ranks) == ((1,), True)
    room.until(lambda: "Ben" not in ben.text and "Ann has given up" in ben.text)
    ben.use("win")
    room.until(lambda: "rematch" in ben.offered())
    assert "Ben wins" in ben.text


def test_a_stalling_player_can_be_replaced_after_a_fair_wait(room):
    ann, ben = room.playing()
    assert ben.table.play.mode.unopposed
    assert not ann.table.play.mode.unopposed
    room.run(PATIENCE - SECOND)
    assert ben.top is ben.table
    room.run(2 * SECOND)
    assert "Ann has not moved for two minutes" in ben.text
    ben.use("computer")
    room.until(lambda: "Ben stopped waiting for you" in ann.text)
    room.until(lambda: ben.table.match.steps)
    assert ben.table.match.header.assisted == {Assistance.STAND_IN}


def test_a_machine_without_its_link_does_not_blame_the_other_player(room):
    ann, _ = room.playing()
    ann.network.unplug()
    room.run(PATIENCE + SECOND)
    assert ann.text.startswith("This machine has not reached the lobby")


def test_the_offer_to_replace_a_player_goes_when_they_come_back(room):
    ann, ben = room.playing()
    room.people.remove(ben)
    ben.network.wire.close()
    room.run(PATIENCE + SECOND)
    assert "Ben has been out of reach" in ann.text
    room.people.append(ben)
    room.until(lambda: ann.top is ann.table)


def test_a_stopped_lobby_is_not_blamed_on_the_other_player(room):
    apps = room.playing()
    room.lobbies[URL].close()
    room.run()
    assert all("The lobby has stopped" in app.text for app in apps)


@pytest.mark.parametrize("how", ["back", "clock"])
def test_a_rematch_is_withdrawn_by_back_or_by_its_clock(room, how):
    ann, ben = room.playing()
    room.finish(ann, ben)
    ann.use("rematch")
    room.run()
    assert "0:59 left" in ann.text
    if how == "back":
        ann.use("back")
    else:
        room.until(lambda: ann.text == "Ben did not answer.", most=61 * SECOND)
    room.run()
    assert ben.table.message == ""
    ben.use("rematch")
    room.run()
    assert ann.table.match.over


def test_a_rematch_says_when_the_other_page_is_gone(room):
    ann, ben = room.playing()
    room.finish(ann, ben)
    ann.use("rematch")
    ben.network.unplug()
    room.run()
    assert "Ben is out of reach" in ann.text


def test_equal_names_are_kept_apart(room):
    ann, ben, cy = (room.wait_as(name) for name in ("Sam", "sam", "Cy"))
    assert sorted(line.casefold().split("  ")[0] for line in cy.widget("players").lines) == [
        "sam",
        "sam 2",
    ]
    cy.use("cancel")
    room.run()
    ann.use("ask")
    room.run()
    ben.use("accept")
    room.run()
    assert ann.table.match.header.names == ben.table.match.header.names == ["Sam", "sam 2"]


def test_the_name_that_was_just_typed_is_used(room):
    app = room.enter("chigg")
    app.type("Zoe")
    go_through_door(app, "duel")
    assert "You: Zoe" in app.text


def test_a_request_shows_its_house_rules_and_takes_no_answer_while_a_name_is_typed(room):
    ann, ben = room.enter("5000"), room.wait_as("Ben", "5000")
    ann.machine.chosen_rules["5000"] = with_preset(RULES["5000"], "farkle")
    ann.machine.open_setup(ann.machine.cartridges["5000"])
    go_through_door(ann, "duel")
    room.run()
    ben.use("name")
    ann.use("ask")
    room.run()
    ben.press(Key.RETURN)
    room.run()
    assert "a game of 5000. Rules: Farkle" in ben.text
    ben.use("accept")
    room.run()
    assert [variant_name(app.table.match.rules) for app in (ann, ben)] == ["farkle"] * 2


def test_the_list_says_what_is_going_on_and_promises_nobody_without_a_lobby(room):
    room.playing()
    cy = room.enter()
    cy.network.invitation = None
    go_through_door(cy, "duel")
    room.run()
    assert "1 game is on" in cy.text
    assert "Whoever opens this same page" in cy.text
    cy.network.unplug()
    room.run()
    assert "Nobody can come without a lobby" in cy.text


def test_the_desktop_leads_to_the_list_past_no_saved_game(room):
    app = room.enter("chigg")
    app.machine.go_home()
    app.choose("Game", "network")
    app.use("duel", "chigg")
    room.run()
    assert "Network Game for two: Chigg" in app.text


def asking_for(room, rules):
    ann, ben = room.enter("5000"), room.wait_as("Ben", "5000")
    ann.machine.chosen_rules["5000"] = rules
    ann.machine.keep_rules(RuleSet("Oma's", rules))
    ann.machine.open_setup(ann.machine.cartridges["5000"])
    go_through_door(ann, "duel")
    room.run()
    ann.use("ask")
    room.run()
    return ann, ben


def test_named_rules_with_every_setting_changed_fit_a_request_and_are_shown_in_words(room):
    lines = [f"rule {key} {values[-1]}" for key, values in SETTINGS.items()]
    rules = with_variant(RULES["5000"], lines)
    ann, ben = asking_for(room, rules)
    assert ("Rules: Oma's" in ann.text, "Rules: Custom" in ben.text) == (True, True)
    assert max(len(text.encode()) for text in room.log) <= Limits().message_bytes
    ben.use("rules")
    shown = " ".join(ben.top.account().text)
    assert shown and "rule piggyback" not in shown
    ben.press(Key.ESCAPE)
    room.run()
    ben.use("accept")
    room.run()
    assert ann.table.match.rules == ben.table.match.rules == rules


@pytest.mark.parametrize("answer", ["inherit", "roll"])
def test_piggybacks_question_is_the_movers_and_outlasts_a_reload(room, answer):
    apps = asking_for(room, with_variant(RULES["5000"], ["rules quick", "rule piggyback yes"]))
    apps[1].use("accept")
    stand_ins = [StandIn(app.machine) for app in apps]
    room.until(lambda: all(app.table and app.table.match.state.offer for app in apps), 5_000)
    for each in stand_ins:
        each.machine.accessories.remove(each)
    state, moves = apps[0].table.match.state, len(apps[0].table.match.steps)
    other, mover = apps[1 - state.to_move], room.reload(apps[state.to_move], game="5000")
    room.run(5 * SECOND)
    assert (mover.table.play.awaiting, other.table.play.awaiting) == (True, False)
    mover.use(answer)
    room.run(2 * SECOND)
    thrown = next(step.move for step in other.table.match.steps[moves:] if step.move.numbers)
    assert len(thrown.numbers) == (state.offer.dice if answer == "inherit" else state.house.dice)
    room.finish(mover, other)
    assert record.write(mover.table.match) == record.write(other.table.match)
