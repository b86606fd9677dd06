"""Desktops in one process, on real loopback sockets."""

import random
import select
import socket
import time

import pytest

from game.core import record
from game.core.move import ROLL
from game.host import desktop_network
from game.host.desktop_network import INTERFACE_VARIABLE, DesktopNetwork
from game.link.address import lobby_url
from game.link.finder import Finder
from game.link.session import Ending
from tests.link.switchboard import RULES, move_at_random


class Desktop:
    def __init__(self, name, join=None):
        self.network = DesktopNetwork(lambda: {"index.html": b"the web game"}, join)
        self.finder = Finder(self.network, RULES, name, "5000")
        self.address = self.network.invitation().address
        self.running = True

    @property
    def session(self):
        return self.finder.session

    def frame(self):
        self.network.pump()
        (self.session or self.finder).tick()
        self.network.pump()

    def quit(self):
        if self.running:
            self.running = False
            self.network.close()


class Room(list):
    def start(self, name, join=None):
        self.append(Desktop(name, join and lobby_url(join.address)))
        return self[-1]

    def frames_until(self, condition):
        for frames in range(2000):
            if condition():
                return frames
            for desktop in self:
                if desktop.running:
                    desktop.frame()
            time.sleep(0.002)
        raise AssertionError("it never happened")

    def seat(self, asker, asked):
        self.frames_until(lambda: asked.finder.me in asker.finder.players)
        asker.finder.ask(asked.finder.me)
        self.frames_until(lambda: asked.finder.request)
        asked.finder.accept()
        self.frames_until(lambda: asker.session and asked.session)


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setenv(INTERFACE_VARIABLE, "127.0.0.1")
    monkeypatch.setattr(desktop_network, "DEFAULT_PORT", 0)
    monkeypatch.setattr(desktop_network, "Discovery", None)  # Loopback must not need it.
    room = Room()
    yield room
    for desktop in room:
        desktop.quit()


@pytest.fixture
def pair(room):
    host = room.start("Ann")
    guest = room.start("Ben", join=host)
    room.seat(guest, host)
    return host, guest


def test_a_move_takes_three_frames_at_most_and_a_roll_six(room, pair):
    chance, slowest = random.Random(1), {True: 0, False: 0}
    first, second = (desktop.session.duel for desktop in pair)
    while first.at < 30:
        mover = next(each.session for each in pair if each.session.duel.my_turn)
        goal = first.at + 1
        move_at_random(mover, chance)
        throwing = mover.duel.throwing
        frames = room.frames_until(lambda goal=goal: first.at == second.at == goal)
        slowest[throwing] = max(slowest[throwing], frames)
    assert 0 < slowest[False] <= 3
    assert 0 < slowest[True] <= 6
    assert record.write(first.match) == record.write(second.match)


def test_a_socket_cut_in_mid_throw_is_dialled_again(room, pair):
    host, guest = pair
    guest.session.play(ROLL)
    for wire in guest.network._wires:
        wire._connection.transport.abort()
    room.frames_until(lambda: host.session.waiting)
    room.frames_until(lambda: host.session.duel.at == 1)
    assert record.write(host.session.duel.match) == record.write(guest.session.duel.match)


@pytest.mark.parametrize("leaver", [0, 1], ids=["host", "guest"])
def test_closing_the_window_tells_the_peer(room, pair, leaver):
    pair[leaver].quit()
    room.frames_until(lambda: pair[1 - leaver].session.ending is Ending.PEER_LEFT)


def test_the_lobby_outlasts_its_owners_wait_only_while_others_play_in_it(room):
    host = room.start("Ann")
    ben, cy = room.start("Ben", join=host), room.start("Cy", join=host)
    room.seat(ben, cy)
    host.finder.close()
    host.frame = host.network.pump
    ben.session.play(ROLL)
    room.frames_until(lambda: cy.session.duel.at == 1)
    ben.session.leave()
    room.frames_until(lambda: not host.network._tasks)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(tuple(host.address.split(":")))


def test_a_waiting_desktop_serves_the_web_game(room):
    host = room.start("Ann")
    with socket.create_connection(tuple(host.address.split(":"))) as phone:
        phone.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        room.frames_until(lambda: select.select([phone], [], [], 0)[0])
        assert phone.recv(1000).endswith(b"the web game")


def test_a_second_desktop_takes_another_port(room, monkeypatch):
    first = room.start("Ann")
    monkeypatch.setattr(desktop_network, "DEFAULT_PORT", int(first.address.split(":")[1]))
    assert room.start("Ben").address != first.address


def test_a_bad_interface_is_named_and_nothing_listens(monkeypatch):
    monkeypatch.setenv(INTERFACE_VARIABLE, "eth0")
    network = DesktopNetwork(dict)
    network.appear("5000")
    assert "'eth0'" in network.trouble()
    assert (network.lobbies(), network.invitation()) == ([], None)
    network.close()


def test_a_redirect_is_not_followed(room):
    ann, ben = room.start("Ann"), room.start("Ben")
    with socket.create_server(("127.0.0.1", 0)) as signpost:
        wire = ann.network.connect(f"ws://127.0.0.1:{signpost.getsockname()[1]}/link")
        room.frames_until(lambda: select.select([signpost], [], [], 0)[0])
        with signpost.accept()[0] as caller:
            room.frames_until(lambda: select.select([caller], [], [], 0)[0])
            moved = f"Location: {lobby_url(ben.address)}\r\nContent-Length: 0"
            caller.sendall(f"HTTP/1.1 302 Found\r\n{moved}\r\n\r\n".encode())
            assert room.frames_until(lambda: wire.closed) < 200
