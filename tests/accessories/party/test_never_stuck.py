"""Phones that sleep, drop, change browser and go home, and a big screen that nobody attends."""

import pytest

from game.accessories.party.lounge import LONELY
from game.accessories.party.steward import CALL_AFTER, PATIENCE, QUESTION_TIME
from game.core import record, seating
from game.core.header import Seat
from game.core.move import ROLL, Move
from game.gem.input import Key
from tests.accessories.party.house import House, Phone, mover_first, plain_choice, quickly
from tests.link.switchboard import GAMES, RULES, URL


@pytest.fixture
def house(start):
    return House(start)


def test_the_big_screen_steps_through_its_addresses_and_names_the_usual_causes(house):
    house.switch_on()
    house.network.urls = [URL, "ws://other/link"]
    house.accessory.go_to("party", "5000")
    house.run(LONELY - 10)
    first = house.party.room.qr_code
    assert "firewall" not in str(house.app.top.account().text)
    house.run(20)
    assert "firewall" in str(house.app.top.account().text)
    ann = Phone(house, "Ann")
    assert "firewall" not in str(house.app.top.account().text)
    house.app.use("other")
    house.run(20)
    assert "Or open other/party" in house.app.text
    assert house.party.room.qr_code != first
    assert "party-start" in ann.keys


@pytest.mark.parametrize("game", GAMES)
def test_the_other_phones_can_go_on_without_a_silent_one(house, game):
    mover, other = mover_first(house.playing(game, "Ann", "Ben"))
    seat = house.match.state.to_move
    house.run(PATIENCE - 100)
    assert not other.offer("stand-in")
    house.run(100)
    other.press(other.offer("stand-in"))
    assert house.match.header.seats[seat].level
    assert "party-seat" in mover.keys


def test_a_phone_can_go_on_without_a_person_who_has_left_the_big_screen(house):
    house.open("5000")
    house.app.use("add", "person", "ok")
    ann = Phone(house, "Ann")
    ann.press("party-start")
    house.until(lambda: ann.offer("stand-in"), most=2 * PATIENCE)
    watcher = Phone(house, "Cy")
    assert not watcher.offer("stand-in")
    ann.press(ann.offer("stand-in"))
    assert house.match.header.seats[0].level


@pytest.mark.parametrize("name", ["Ann", "Sixteen letters!"])
@pytest.mark.parametrize("judge", ["phone", "big screen"])
@pytest.mark.parametrize("game", GAMES)
def test_a_guest_in_another_browser_gets_the_empty_seat(house, game, judge, name):
    old, ben = house.playing(game, name, "Ben")
    old.lock()
    new = Phone(house, name)
    assert new.you["status"] == "The others are asked."
    if judge == "phone":
        ben.press(ben.offer("allow"))
    else:
        house.run(QUESTION_TIME)
        house.app.use("allow")
        house.run(10)
    assert new.you["who"] == f"{name}, player 1"
    assert [guest.name for guest in house.party.guests.guests] == [name, "Ben"]
    house.play([new, ben], lambda: len(house.match.steps) > 8)
    assert house.match.header.names == [name, "Ben"]


def test_an_empty_seat_is_offered_under_any_name_and_a_refusal_holds(house):
    ann, ben = house.playing("5000", "Ann", "Ben")
    stranger = Phone(house, "Annie")
    assert not stranger.offer("be")
    ann.lock()
    house.run(10)
    key = stranger.offer("be")
    stranger.press(key)
    stranger.press(ben.offer("allow"))
    ben.press(ben.offer("decline"))
    stranger.press(key)
    assert (stranger.offer("be"), ben.offer("allow")) == (None, None)
    ann.dial()
    assert ann.you["who"] == "Ann, player 1"


def test_a_game_that_starts_before_the_answer_has_one_seat_for_the_guest(house):
    ann, ben = house.open("5000", "Ann", "Ben")
    ann.lock()
    again = Phone(house, "Ann")
    ben.press("party-start")
    ben.press(ben.offer("allow"))
    assert (house.match.header.names, again.you["who"]) == (["Ann", "Ben"], "Ann, player 1")


def test_a_claim_lapses_when_the_owner_wakes(house):
    ann, ben = house.playing("5000", "Ann", "Ben")
    ann.lock()
    other = Phone(house, "Ann")
    key = ben.offer("allow")
    ann.dial()
    ben.press(key)
    assert (ann.you["who"], other.you["who"]) == ("Ann, player 1", "Ann 2, in the next game")


def test_a_latecomer_does_not_unrank_the_game_unasked(house):
    phones = house.playing("5000", "Ann", "Ben")
    cy = Phone(house, "Cy")
    cy.press("party-join")
    house.run(3 * QUESTION_TIME + 10)
    house.play(phones, lambda: len(house.match.steps) > 12)
    assert (house.match.ranks, house.match.header.names) == (True, ["Ann", "Ben"])
    assert "party-join" in cy.keys


def test_the_window_of_a_phone_that_drops_is_closed(house):
    mover, _ = mover_first(house.playing("5000", "Ann", "Ben"))
    mover.press("points")
    house.run(30)
    assert house.app.top is not house.app.table
    mover.lock()
    house.run(CALL_AFTER + 5)
    assert house.app.top is house.app.table


def test_the_movers_window_is_theirs_although_nobody_touches_the_big_screen(house):
    mover, other = mover_first(house.playing("5000", "Ann", "Ben"))
    house.run(PATIENCE)
    mover.press("points")
    house.run(30)
    other.press("party-go-on")
    assert "Each 1 = 100" in house.app.top.account().text[0]
    house.run(PATIENCE)
    other.press("party-go-on")
    house.run(30)
    assert house.app.top is house.app.table


@pytest.mark.parametrize(("control", "asked"), [("all", True), ("menu", False)])
def test_the_big_screens_panel_asks_before_it_plays_for_a_phone(house, control, asked):
    house.playing("5000", "Ann", "Ben")
    house.app.frame(control=control)
    house.run(5)
    assert house.app.top is not house.app.table
    assert ("plays on a phone" in house.app.text) == asked


def test_a_phone_can_close_a_menu_that_was_left_open(house):
    mover, _ = mover_first(house.playing("5000", "Ann", "Ben"))
    house.app.use("File")
    mover.press("party-go-on")
    assert house.app.top is not house.app.table
    house.run(PATIENCE + 10)
    for _ in range(2):
        mover.send("party-go-on")
    house.run(40)
    assert house.app.top is house.app.table
    assert plain_choice(mover.controls)


@pytest.mark.parametrize("closed", [False, True])
def test_any_phone_starts_the_next_game_even_if_the_result_was_closed(house, closed):
    phones = house.open("5000", "Ann", "Ben")
    quickly(house)
    phones[0].press("party-start")
    house.finish(phones)
    if closed:
        house.app.press(Key.ESCAPE)
        house.run(10)
        assert house.app.top is house.app.table
    phones[1].press("party-next")
    assert not house.match.over


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_can_leave_in_the_middle_of_a_game_and_come_back(house, game):
    mover, other = mover_first(house.playing(game, "Ann", "Ben"))
    seat = house.match.state.to_move
    mover.press("party-leave")
    mover.lock()
    house.until(lambda: other.you["turn"] and other.keys, most=5_000)
    assert seat in seating.away(house.match) or house.match.header.seats[seat].level
    mover.dial()
    house.run(10)
    assert house.match.header.seats[seat] == Seat(mover.name)
    assert mover.you["who"] == f"{mover.name}, player {seat + 1}"


def test_a_big_screen_without_its_lobby_blames_no_phone(house):
    house.playing("5000", "Ann", "Ben")
    house.network.unplug()
    house.run(2 * CALL_AFTER)
    assert house.news[-1] == "This screen has lost the lobby."
    house.app.press(Key.FIRE)
    assert house.app.text.startswith("This screen has lost the lobby.")


@pytest.mark.parametrize("game", GAMES)
def test_those_who_wait_are_not_told_what_to_do(house, game):
    phones = house.playing(game, "Ann", "Ben")
    prompts, overheard = set(), set()

    def listen():
        for phone in phones:
            panel = phone.view["panel"]
            if not phone.you["turn"]:
                overheard.update([panel["sentence"], *(each["text"] for each in panel["news"])])
            elif plain_choice(phone.controls):
                prompts.add(panel["sentence"])
        return len(house.match.steps) > 15

    house.play(phones, listen)
    assert len(prompts) > 1 < len(overheard)
    assert prompts & overheard <= {""}


class Loaded:
    def complete(self, rules, state, move):
        return Move("roll", (2, 2, 3, 4, 6)) if move == ROLL else move


def test_phones_are_told_of_a_bust_and_of_the_last_turn(house):
    phones, seen = house.open("5000", "Ann", "Ben"), set()
    late = "game 5000\nplayer Ann\nplayer Ben\nstart 4900 1000\nroll 1 1 1 2 3"
    house.party.starting = record.read(late, RULES)
    house.app.machine.open_table(house.party.starting)
    house.run()
    house.party.table.play.mode.dice = Loaded()

    def listen():
        seen.update((phone.name, phone.you["status"]) for phone in phones)
        return house.app.table.state.winners

    house.play(phones, listen)
    assert {
        (name, news) for name in ("Ann", "Ben") for news in ("Ben's last turn", "Bust!")
    } <= seen
