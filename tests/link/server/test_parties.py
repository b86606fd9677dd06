"""A lobby that relays parties."""

import pytest

from game.link import messages as say
from game.link.channel import SECOND
from game.link.messages import MOST_GUESTS, Refusal
from game.link.room import Room
from game.link.server.limits import Limits
from tests.link.switchboard import MemoryNetwork, Stranger, Switchboard

CODE = "BCDF"


@pytest.fixture
def board():
    return Switchboard()


def hosting(board, code=CODE):
    host = Stranger(board)
    host.say(say.Host(host.token, code, f"http://lobby/party#{code}"))
    host.heard()
    return host


def entering(board, code=CODE, token=None, address=""):
    phone = Stranger(board)
    phone.wire.guest.address, phone.token = address, token or phone.token
    phone.say(say.Enter(phone.token, code, "Ann"))
    return phone


def test_a_press_reaches_its_own_host_under_the_senders_id_and_never_its_token(board):
    host, other_host, phone = hosting(board), hosting(board, "GHJK"), entering(board)
    phone.say('{"type": "press", "number": 1, "key": "roll", "player": "0123456789abcdef"}')
    arrived, pressed = host.heard()
    assert pressed == say.Pressed(arrived.player, 1, "roll")
    assert arrived.player not in phone.token
    phone.heard()
    other_host.say(say.Tell((arrived.player,), {"panel": 1}))
    other_host.say(say.Dismiss(arrived.player, Refusal.REMOVED))
    assert (phone.heard(), other_host.heard()) == ([], [])


@pytest.mark.parametrize(
    "message",
    [
        say.Tell(("0" * 16,), {}),
        say.Dismiss("0" * 16, Refusal.REMOVED),
        say.Leave(),
        say.Pressed("0" * 16, 1, "roll"),
        say.Play(0, "bank"),
        '{"type": "press", "number": -1, "key": "roll"}',
        "[" * 500,
        b"\x00",
    ],
)
def test_a_guest_who_says_anything_else_only_loses_its_line(board, message):
    host, phone, bystander = hosting(board), entering(board), entering(board)
    host.heard(), bystander.heard()
    phone.say(message)
    assert phone.heard()[-1] == say.Refused(Refusal.JUNK)
    assert [type(each) for each in host.heard()] == [say.Departed]
    assert bystander.heard() == []


def test_guessing_is_slowed_but_keeps_out_no_neighbour_and_no_guest_who_has_been_in(board):
    hosting(board)
    guest = entering(board, address="192.0.2.1")
    codes = [f"ZZZ{letter}" for letter in "ABCDEFGHIJ"]
    answers = [entering(board, code, address="192.0.2.1").heard() for code in (*codes, CODE)]
    assert answers == [[say.Refused(Refusal.NO_ROOM)]] * 10 + [[say.Refused(Refusal.RATE)]]
    assert entering(board, address="192.0.2.2").heard()[0] == say.Welcome()
    assert entering(board, token=guest.token, address="192.0.2.1").heard()[0] == say.Welcome()
    board.run(62 * SECOND)
    assert entering(board, address="192.0.2.1").heard()[0] == say.Welcome()


def test_asking_for_rooms_counts_as_guessing_even_from_this_machine(board):
    for letter in "ABCDEFGHIJ":
        hosting(board, f"ZZZ{letter}")
    eleventh = Stranger(board)
    eleventh.say(say.Host(eleventh.token, CODE, "http://lobby/party"))
    assert eleventh.heard() == [say.Refused(Refusal.RATE)]


def test_a_flood_of_presses_does_not_reach_the_host(board):
    host, phone = hosting(board), entering(board)
    for number in range(150):
        phone.say(say.Press(number, "roll"))
    assert len(host.heard()) <= 1 + 3 * Limits().presses_per_second


def test_a_room_is_bounded_and_waits_for_its_host_for_a_while():
    board = Switchboard(room_time=2)
    host = hosting(board)
    phones = [entering(board) for _ in range(MOST_GUESTS + 1)]
    assert phones[-1].heard() == [say.Refused(Refusal.FULL)]
    host.wire.close()
    board.run(4 * SECOND)
    assert phones[0].heard()[-2:] == [say.Presence(False), say.Leave()]


def test_a_code_that_is_taken_is_exchanged_before_it_is_announced(board):
    hosting(board)
    network = MemoryNetwork(board)
    room = Room(network, code=CODE)
    while not room.qr_code and board.ticks < 5 * SECOND:
        list(room.tick())
        board.run(1)
    assert room.code != CODE
    assert network.announced == room.address
