"""A party at a coin machine pays like any other game, and ends when its guests have gone."""

import pytest

from game.gem.input import Key
from tests.accessories.kiosk.cabinet import COINS, Cabinet
from tests.accessories.network.room import go_through_door
from tests.accessories.party.house import House, Phone

TOML = f'{COINS}network = true\nrules = "quick"\nmenu_seconds = 5\ncountdown_seconds = 2\n'


def gathered(toml=""):
    def start(seed, device, storage, connect):
        return Cabinet(TOML + toml, storage, connect=connect)

    house = House(start)
    app = house.switch_on()
    app.press(Key.COIN)
    go_through_door(app, "party")
    house.run()
    return house, app, [Phone(house, name) for name in ("Ann", "Ben")]


def test_it_is_offered_only_with_the_network_on():
    app = Cabinet(connect=lambda: None)
    app.open_set_up("5000")
    assert "network" not in app.offered()


def test_each_guest_may_cost_a_credit_and_so_does_a_rematch():
    house, app, phones = gathered('credit_for = "player"')
    phones[0].press("party-start")
    assert (app.table, "Insert coins" in app.text) == (None, True)
    app.press(Key.COIN)
    assert (app.table.match.header.names, app.credits) == (["Ann", "Ben"], 0)
    house.finish(phones)  # for minutes, with no hand on the cabinet
    app.use("rematch")
    assert (app.table.match.over, "Insert coins" in app.text) == (True, True)


def test_too_many_are_refused_at_no_charge():
    _, app, phones = gathered("most_players = 1")
    phones[0].press("party-start")
    assert (app.table, app.credits, "takes 1 player" in app.text) == (None, 1, True)


@pytest.mark.parametrize(
    ("toml", "seats"), [("", 3), ("most_players = 2", 2), ('credit_for = "player"', 2)]
)
def test_a_latecomer_is_seated_unless_that_would_be_unpaid_or_too_many(toml, seats):
    house, app, phones = gathered(toml)
    assert not any("Rules" in label for label in app.labels())
    app.press(Key.COIN)
    phones[0].press("party-start")
    phones.append(Phone(house, "Cy"))
    phones[-1].press("party-join")
    phones[0].press("party-allow-3")
    house.play(phones, lambda: len(house.match.steps) > 20)
    assert len(house.match.header.seats) == seats


def test_the_phones_find_their_paid_game_after_a_power_cut():
    house, _, phones = gathered()
    phones[0].press("party-start")
    house.until_a_decision()
    app = house.switch_on()
    house.run()
    for phone in phones:
        phone.dial()
    house.until_a_decision()
    assert (phones[0].you["turn"], app.attendant.till.audit().total["credits_spent"]) == (True, 1)


def test_the_room_closes_when_nobody_is_there():
    house, app, phones = gathered()
    house.run(8 * 60)
    assert (app.attracting, house.accessory.party, phones[0].sent_home) == (True, None, True)
