"""Whole parties: a real machine, a real lobby, and phones that know only their panels."""

import json
from pathlib import Path

import pytest
import pyxel
import segno

from game.accessories.party.guests import Kept
from game.accessories.party.lounge import Lounge
from game.accessories.party.steward import QUESTION_TIME
from game.core import record, seating
from game.core.header import Level, Seat
from game.core.loader import load
from game.core.rule_sets import RuleSet
from game.core.rules import variant_lines, variant_name, with_variant
from game.gem.input import Device, Input, Key
from game.gem.palette import WHITE
from game.link.messages import Refusal
from game.shell.desktop import Desktop
from game.shell.opponent import Opponent
from tests.accessories.network.room import go_through_door
from tests.accessories.party.house import House, Phone, mover_first, plain_choice, quickly
from tests.link.switchboard import GAMES, RULES


@pytest.fixture
def house(start):
    return House(start)


@pytest.mark.parametrize("device", [Device.MOUSE, Device.STICK])
@pytest.mark.parametrize("game", GAMES)
def test_party_in_the_set_up_opens_a_room_with_no_seat_of_its_own(house, game, device):
    app = house.switch_on(device)
    app.machine.open_setup(app.machine.cartridges[game])
    go_through_door(app, "party")
    house.run()
    assert house.network.announced == f"http://lobby/party#{house.party.room.code}"
    assert (house.party.rules.name, house.party.guests.guests) == (game, [])
    assert "start" not in app.offered()
    app.use("end")
    assert house.accessory.party is None
    assert "network" in app.offered()


def test_seats_follow_the_joining_and_only_the_first_phone_starts(house):
    ann, ben, other_ann = house.open("5000", "Ann", "Ben", "ann")
    house.app.use("add", "computer")
    house.app.press(Key.DOWN, Key.DOWN)
    house.app.use("ok", "add", "ok")
    house.run(10)
    assert [ann.you["who"], other_ann.you["who"]] == ["Ann, player 1", "ann 2, player 3"]
    ben.press("party-start")
    assert not house.app.table
    ann.press("party-start")
    people = map(Seat, ["Ann", "Ben", "ann 2"])
    assert house.match.header.seats == (*people, Seat("Bob", Level.MASTER), Seat("Player 5"))


def test_the_computers_seats_are_chosen_from_the_opponents_of_any_set_up(house):
    house.open("chigg")
    app, visitor = house.app, Opponent("Gus", Level.EASY)
    app.machine.visitors = lambda: [visitor]
    app.use("add", "computer", "cancel")
    for _ in range(7):
        app.use("add", "computer", "ok")
    app.use("start")
    program = app.machine.cartridges["chigg"].program
    everybody = (*program.regulars.values(), *program.more_regulars, visitor)
    assert set(house.match.header.seats) == {each.seat for each in everybody}


def test_the_lounge_chooses_the_game_and_its_rules(house):
    ann, _ = house.open("chigg", "Ann", "Ben")
    house.app.use("add", "computer", "ok", "5000", "rules", "quick", "ok")
    house.run(10)
    assert ann.view["panel"]["text"] == ["Rules: Quick"]
    ann.press("party-start")
    assert variant_name(house.match.rules) == "quick"
    assert house.match.header.names == ["Ann", "Ben", "Bob"]


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_has_only_its_own_controls_and_only_in_its_turn(house, game):
    mover, other = mover_first(house.playing(game, "Ann", "Ben"))
    assert (mover.you["status"], other.you["status"]) == ("Your turn!", f"{mover.name}'s turn")
    assert {control["role"] for control in other.controls} - {"tag"} == {"die"}
    table, number = house.app.table, mover.view["panel"]["number"]
    before = (record.write(house.match), table.selection())
    for key in mover.keys:
        other.press(key, number)
        other.press(key)
        mover.press(key, number + 1)
    for key in ("menu", "skip", "File", "quit", "rematch", "party-start", "party-next", "<b>"):
        mover.press(key)
    assert (record.write(house.match), table.selection()) == before
    assert house.app.top is table
    assert len(house.party.guests.guests) == 2


def test_a_stale_or_repeated_press_does_nothing(house):
    (ann,) = house.playing("5000", "Ann")
    die = next(each["key"] for each in ann.controls if each["face"] in {1, 5})
    number = ann.view["panel"]["number"]
    ann.press(die, number)
    ann.press(die, number)
    assert "undo" in ann.keys
    ann.press("roll")
    house.until_a_decision()
    before = house.app.table.selection()
    ann.press("all", number)
    assert house.app.table.selection() == before


def test_a_question_goes_to_the_mover_but_a_menu_goes_to_nobody(house):
    ann, ben = mover_first(house.playing("5000", "Ann", "Ben"))
    ann.press("points")
    house.run(30)
    assert (ann.view["panel"]["kind"], ben.view["panel"]["kind"]) == ("dialog", "table")
    ann.press(ann.keys[-1])
    house.run(30)
    house.app.use("File")
    house.run(10)
    assert (ann.you["status"], ann.keys) == ("Paused at the big screen", [])
    ann.press("quit")
    assert "leave" not in house.app.offered()


@pytest.mark.parametrize("game", GAMES)
def test_the_big_screen_asks_before_it_plays_a_phones_turn(house, game):
    mover, _ = mover_first(house.playing(game, "Ann", "Ben"))
    app, before = house.app, (record.write(house.match), house.app.table.selection())
    for swing in range(30):
        app.point(100 + 60 * (swing % 2), 100)
    key = plain_choice(mover.controls)
    app.use(key)
    assert f"{mover.name} plays on a phone" in app.text
    assert (record.write(house.match), app.table.selection()) == before
    app.use("play", key)
    assert (record.write(house.match), app.table.selection()) != before


@pytest.mark.parametrize("game", GAMES)
def test_a_sleeping_phone_is_called_by_name_and_takes_its_turn_when_it_wakes(house, game):
    mover, _ = mover_first(house.playing(game, "Ann", "Ben"))
    mover.lock()
    house.run(2 * QUESTION_TIME)
    assert house.app.top is house.app.table
    assert house.news.count(f"{mover.name}, wake your phone!") == 1
    house.app.press(Key.FIRE)
    assert "asleep" in house.app.text
    mover.dial()
    house.run(10)
    assert house.app.top is house.app.table
    assert plain_choice(mover.controls)


def test_an_absent_player_can_be_skipped(house):
    ann, ben = house.playing("5000", "Ann", "Ben")
    house.play([ben], lambda: ann.you["turn"] and ann.keys)
    ann.lock()
    house.app.press(Key.FIRE)
    house.app.use("skip")
    assert "skip" in [step.move.verb for step in house.match.steps[-2:]]
    assert house.match.state.to_move == 1


def test_an_absent_player_of_chigg_can_be_made_to_give_way(house):
    mover, other = mover_first(house.playing("chigg", "Ann", "Ben"))
    latecomer = Phone(house, "Cy")
    mover.lock()
    house.app.press(Key.FIRE)
    house.app.use("forfeit")
    house.finish([])
    other.press("party-next")
    assert house.match.header.names == [other.name, latecomer.name]


def test_at_a_full_table_of_chigg_nobody_can_be_made_to_end_the_game_for_all(house):
    house.playing("chigg", "Ann", "Ben", "Cy")
    house.app.press(Key.FIRE)
    assert house.app.offered() == ["wait", "play", "computer"]


@pytest.mark.parametrize("game", GAMES)
def test_the_computer_has_a_seat_until_its_phone_is_back(house, game):
    mover, other = mover_first(house.playing(game, "Ann", "Ben"))
    seat, moves = house.match.state.to_move, len(house.match.steps)
    mover.lock()
    house.app.press(Key.FIRE)
    house.app.use("computer")
    house.until(lambda: other.you["turn"] and other.keys, most=5_000)
    assert house.match.header.seats[seat].level
    assert len(house.match.steps) > moves
    mover.dial()
    assert house.match.header.seats[seat] == Seat(mover.name)


def test_a_phone_that_never_left_asks_for_its_seat_back(house):
    mover, _ = mover_first(house.playing("5000", "Ann", "Ben"))
    house.app.press(Key.FIRE)
    house.app.use("computer")
    house.until(lambda: "party-seat" in mover.keys)
    assert mover.you["who"] == f"{mover.name}, played by Bob"
    mover.press("party-seat")
    house.until(lambda: "played by" not in mover.you["who"])
    assert not any(seat.level for seat in house.match.header.seats)


def test_a_latecomer_comes_in_between_turns_and_the_eleventh_watches(house):
    phones = house.playing("5000", *(f"P{number}" for number in range(9)))
    late, later = Phone(house, "Late"), Phone(house, "Later")
    for phone in (late, later):
        phone.press("party-join")
    assert phones[0].you["controls"][0]["caption"].endswith("not rank in the hall of fame.")
    assert not (phones[1].offer("allow") or late.offer("allow"))
    phones[0].press(phones[0].offer("allow"))
    assert late.you["who"] == "Late, in after this turn"
    assert (later.you["who"], later.you["controls"]) == ("Later, number 1 in the queue", [])
    assert len(house.match.header.seats) == 9
    house.play(phones, lambda: late.you["who"] == "Late, player 10")
    house.play(phones, lambda: late.you["turn"])
    assert len(later.view["panel"]["standings"]) == 10
    assert (
        record.read(record.write(house.match), house.app.machine.rulebooks).state
        == house.match.state
    )


def test_seven_phones_finish_a_game_of_chigg_and_the_loser_makes_way_for_a_latecomer(house):
    names = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
    phones = house.open("chigg", *names)
    quickly(house)
    phones[0].press("party-start")
    assert house.match.header.names == names
    assert variant_lines(house.match.rules) == ["rule coins 7"]
    house.finish(phones)
    stored = record.read(house.storage.read(next(iter(house.storage.names("games")))), RULES)
    assert (stored.steps, stored.ranks) == (house.match.steps, True)
    winners = [names[seat] for seat in stored.state.winners]
    assert [phone.name for phone in phones if phone.you["status"] == "You win!"] == winners
    late, sleeper = Phone(house, "Late"), phones[stored.state.winners[0]]
    assert late.you["who"] == "Late, in the next game"
    sleeper.lock()
    assert house.app.widget("rematch").label == "Next game"
    house.app.use("rematch")
    house.run(10)
    header = house.match.header
    assert {*winners, "Late"} <= set(header.names)
    assert header.tally == tuple(int(name in winners) for name in header.names)
    (loser,) = (phone for phone in phones if phone.name not in header.names)
    assert loser.you["who"] == f"{loser.name}, number 1 in the queue"


def test_a_latecomer_to_chigg_joins_the_next_game_and_wins_are_the_partys_own(house):
    phones = house.playing("chigg", "Ann", "Ben")
    quickly(house)
    cy = Phone(house, "Cy")
    assert (cy.you["who"], cy.you["controls"]) == ("Cy, in the next game", [])
    house.finish(phones)
    tally = house.match.tally
    house.restart()
    for phone in (*phones, cy):
        phone.dial()
    house.until(lambda: cy.offer("next") or phones[0].offer("start"))
    phones[0].press(phones[0].offer("next") or "party-start")
    assert (house.match.header.names, house.match.tally) == (["Ann", "Ben", "Cy"], (*tally, 0))
    assert house.storage.read("tallies.json") is None


def test_the_next_game_of_5000_keeps_its_rules_and_tally_and_the_next_seat_begins(house):
    phones = house.open("5000", "Ann", "Ben")
    quickly(house)
    house.app.use("start")
    house.finish(phones)
    tally = house.match.tally
    assert list(house.storage.names("games"))
    house.app.use("rematch")
    assert (house.match.header.names, house.match.header.tally) == (["Ben", "Ann"], tally[::-1])
    assert variant_name(house.match.rules) == "quick"


@pytest.mark.parametrize("game", GAMES)
def test_the_phones_find_their_seats_after_a_restart(house, game):
    phones = house.playing(game, "Ann", "Ben", "Cy")
    house.play(phones, lambda: len(house.match.steps) > 6)
    house.until_a_decision()
    before = (record.write(house.match), house.network.announced, [p.you["who"] for p in phones])
    house.restart()
    for phone in reversed(phones):
        phone.dial()
    after = (record.write(house.match), house.network.announced, [p.you["who"] for p in phones])
    assert after == before
    house.play(phones, lambda: len(house.match.steps) > 12)


def test_the_party_outlives_a_break_in_the_big_screens_link(house):
    phones = house.playing("5000", "Ann", "Ben")
    house.network.wire.close()
    house.play(phones, lambda: len(house.match.steps) > 6)


@pytest.mark.parametrize(
    "damage",
    [{"time": 0}, {"code": "<b>"}, {"port": -1}, {"guests": [[1, 2, 3, 4]]}, {"game": "pig"}],
)
def test_an_old_or_damaged_party_stays_over(house, damage):
    house.playing("5000", "Ann")
    stored = json.loads(house.storage.read("party.json"))
    stored["party"] |= damage
    house.storage.write("party.json", json.dumps(stored))
    house.switch_on().wait(2)
    assert isinstance(house.app.top, Desktop)


def test_leaving_the_game_leads_to_the_lounge_and_end_sends_the_phones_home(house):
    (ann,) = house.playing("5000", "Ann")
    house.app.choose("File", "new-game")
    house.app.use("new-game")
    house.run(10)
    assert isinstance(house.app.top, Lounge)
    assert "party-start" in ann.keys
    house.app.use("end", "end")
    house.run()
    assert ann.sent_home
    house.switch_on().wait(2)
    assert isinstance(house.app.top, Desktop)


@pytest.mark.parametrize("game", GAMES)
def test_the_host_can_remove_a_guest_and_lock_the_door(house, game):
    ann, ben = house.playing(game, "Ann", "Ben")
    house.app.choose("Game", "party")
    house.app.use("lock", "remove", "remove", "back")
    house.run()
    assert ann.refusal is Refusal.REMOVED
    assert 0 in seating.away(house.match) or house.match.header.seats[0].level
    assert Phone(house, "Cy").refusal is Refusal.CLOSED
    ben.lock()
    for phone in (ann, ben):
        phone.dial()
    assert (ann.refusal, ben.you["who"]) == (Refusal.REMOVED, "Ben, player 2")
    house.play([ben], lambda: len(house.match.steps) > 8)


def test_a_removed_guest_can_be_let_in_again(house):
    ann, _ = house.open("5000", "Ann", "Ben")
    house.app.use("remove", "remove")
    house.run(20)
    house.restart().wait(5)
    assert house.app.widget("guests").lines[-1].split() == ["-", "Ann", "out"]
    house.app.widget("guests").select(1)
    house.app.use("remove")
    ann.dial()
    assert ann.you["who"] == "Ann, player 1"


def test_a_guest_can_leave_and_join_under_another_name(house):
    typo, ben = house.open("5000", "Amn", "Ben")
    typo.press("party-leave")
    typo.lock()
    typo.name = "Ann"
    typo.dial()
    assert [ben.you["who"], typo.you["who"]] == ["Ben, player 1", "Ann, player 2"]


def test_a_phone_follows_a_name_that_is_changed_at_the_table(house):
    ann, _ = house.playing("5000", "Ann", "Ben")
    seating.rename(house.match, 0, "Annie")
    house.party.change(lambda match: seating.add_seat(match, Seat("Gran")))
    house.run(10)
    assert ann.you["who"] == "Annie, player 1"
    assert [guest.name for guest in house.party.line_up] == ["Annie", "Ben", "Gran"]


def test_reactions_pop_up_one_at_a_time(house):
    _, ben = house.playing("5000", "Ann", "Ben")
    for key in ("party-applause", "party-groan", "party-applause", "party-anything else"):
        ben.press(key)
    news = [text for _, text in house.app.machine.stage.news if text.startswith("Ben:")]
    assert news == ["Ben: Bravo!"]


def test_long_names_that_begin_alike_look_different(house):
    phones = house.open("5000", "Grandma Rosalie1", "Grandma Rosalie2")
    for phone in phones:
        phone.press("party-applause")
    assert len({text for text in house.news if text.endswith("Bravo!")}) == 2
    for leaving in ([], phones):
        for phone in leaving:
            phone.lock()
        assert len({line[3:] for line in house.app.widget("guests").lines}) == 2


def test_names_stay_text(house):
    names = ["<script>x</script>", "a\nroll 1 1 1", "# {name} %s", "\u202e", " "]
    house.playing("5000", *names)
    house.app.machine.draw()
    again = record.read(record.write(house.match), house.app.machine.rulebooks)
    assert again.header.names == [names[0][:16], "a\ufffdroll 1 1 1", names[2], "\ufffd", "Guest"]


def test_a_press_that_was_taken_for_drumming_can_be_made_again(house):
    mover, _ = mover_first(house.playing("chigg", "Ann", "Ben"))
    key, moves = mover.view["shake"], len(house.match.steps)
    house.app.table.play.seek()  # the same question again, in the middle of the presses
    house.app.machine.stage.rhythm.hear(Input(control=key), house.app.machine.stage.ticks)
    house.run(3)
    mover.press(key)
    assert len(house.match.steps) == moves
    house.run(40)
    mover.press(key)
    assert len(house.match.steps) > moves


def test_a_restart_between_games_keeps_the_rules_and_seats_only_those_who_return(house):
    _, ben = house.open("5000", "Ann", "Ben")
    house.app.use("rules", "quick", "ok")
    house.run(20)
    house.restart()
    ben.dial()
    ben.press("party-start")
    assert (house.match.header.names, variant_name(house.match.rules)) == (["Ben"], "quick")


def test_the_stored_sample_is_read():
    path = Path(__file__).parents[2] / "fixtures/version-2/party.json"
    kept = load(Kept, json.loads(path.read_text())["party"])
    assert (kept.code, kept.rules) == ("BCDF", ("rules quick",))
    assert [(each.name, each.level) for each in kept.guest_list().guests] == [
        ("Zoë", None),
        ("Bob", Level.STEADY),
    ]


def test_the_sample_with_wins_and_removed_guests_is_read():
    path = Path(__file__).parents[2] / "fixtures/version-3/party.json"
    kept = load(Kept, json.loads(path.read_text())["party"])
    guests = kept.guest_list()
    assert [(each.name, each.wins) for each in guests.guests] == [("Zoë", 2), ("Ada", 1)]
    assert (guests.removed[0].name, kept.lobby) == ("Ben", "wss://dice.example.org/link")


def test_the_lounge_shows_the_address_as_a_qr_code_with_its_quiet_zone(house):
    house.open("5000")
    house.app.point(319, 199)
    house.app.machine.draw()
    code = segno.make_qr(house.network.announced, error="L")
    rows = list(code.matrix_iter(scale=116 // len(code.matrix), border=0))
    left, top = (corner + (116 - len(rows)) // 2 for corner in (19, 23))
    around = range(-14, len(rows) + 14)
    dark = {(x, y) for x in around for y in around if pyxel.pget(left + x, top + y) != WHITE}
    assert dark == {(x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module}


def test_without_a_lobby_nobody_is_invited(house):
    house.switch_on()
    house.network.unplugged = True
    house.accessory.go_to("party", None)
    house.run()
    assert house.app.top.account().text[1:] == ["No lobby at lobby."]


def test_named_rules_hold_and_piggybacks_question_goes_to_the_movers_phone(house):
    phones = house.open("5000", "Ann", "Ben")
    omas = with_variant(RULES["5000"], ["rules quick", "rule piggyback yes"])
    house.app.machine.keep_rules(RuleSet("Oma's", omas))
    quickly(house)
    house.party.choose(omas)
    house.run(10)
    assert phones[0].view["panel"]["text"] == ["Rules: Oma's"]
    phones[0].press("party-start")
    house.play(phones, lambda: any("inherit" in phone.keys for phone in phones))
    (mover, other), offer = mover_first(phones), house.match.state.offer
    late = Phone(house, "Cy")
    late.press("party-join")
    phones[0].press(phones[0].offer("allow"))
    house.until_a_decision()
    assert (house.match.header.names[-1], house.match.state.offer) == ("Cy", offer)
    assert "inherit" not in other.keys
    moves = len(house.match.steps)
    mover.press("inherit")
    house.until(lambda: len(house.match.steps) > moves + 1)
    inherited, thrown = house.match.steps[moves : moves + 2]
    assert (inherited.move.verb, len(thrown.move.numbers)) == ("inherit", offer.dice)
    house.restart()
    assert house.match.rules == omas
