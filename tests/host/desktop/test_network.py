"""Desktops on real loopback sockets."""

import itertools
import pkgutil
import random
import re
import select
import socket
import statistics
import subprocess
import sys
import threading
import time
from collections import defaultdict

import pytest

from game.core import record
from game.core.move import ROLL
from game.host.desktop import network as desktop_network
from game.host.desktop.network import INTERFACE_VARIABLE, DesktopNetwork
from game.link.address import lobby_url
from game.link.channel import SECOND
from game.link.finder import Finder
from game.link.session import Ending, Session, read_ticket
from game.store.memory import MemoryStorage
from game.store.store import Store
from tests.link.switchboard import RULES, move_at_random, seed_the_dice

PATIENCE = 120


class Desktop:
    def __init__(self, name, join=None):
        self.network = DesktopNetwork(lambda: {"index.html": b"the web game"}, join)
        self.finder = Finder(self.network, RULES, name, "5000")
        self.address = self.network.invitation.address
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

    def frames_until(self, condition, pause=0.002):
        frames, deadline = 0, time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            for desktop in self:
                if desktop.running:
                    desktop.frame()
            frames += 1
            time.sleep(pause)
        return frames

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


def test_a_move_takes_three_frames_at_most_and_a_roll_six(room, pair, monkeypatch):
    seed_the_dice(monkeypatch)
    chance, counts = random.Random(1), defaultdict(list)
    first, second = (desktop.session.duel for desktop in pair)
    while first.at < 60:
        mover = next(each.session for each in pair if each.session.duel.my_turn)
        goal = first.at + 1
        move_at_random(mover, chance)
        throwing = mover.duel.throwing
        frames = room.frames_until(lambda goal=goal: first.at == second.at == goal)
        counts[mover, throwing].append(frames)
    assert len(counts) == 4
    for (_, throwing), frames in counts.items():
        # The median, because a busy machine may hold back any one packet.
        assert 0 < statistics.median(frames) <= (6 if throwing else 3)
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


@pytest.mark.parametrize("leaver", [0, 1], ids=["host", "guest"])
def test_a_restarted_desktop_takes_its_seat_again_even_in_its_own_lobby(room, pair, leaver):
    storage, gone, other = MemoryStorage(), pair[leaver], pair[1 - leaver]
    gone.network.keep_tickets_in(Store(storage))
    pair[1].session.play(ROLL)
    room.frames_until(lambda: gone.session.duel.at == other.session.duel.at == 1)
    gone.quit()
    room.frames_until(lambda: other.session.waiting)
    gone.network, gone.running = DesktopNetwork(dict), True
    gone.network.keep_tickets_in(Store(restarted := MemoryStorage()))
    restarted.files.update(storage.files)
    gone.finder.session = Session(gone.network, read_ticket(gone.network.kept_ticket(), RULES))
    chance = random.Random(1)
    room.frames_until(
        lambda: [move_at_random(each.session, chance) for each in pair] and gone.session.duel.at > 9
    )
    gone.session.leave()
    assert restarted.files == {}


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
    assert "'eth0'" in network.trouble
    assert (network.lobbies(), network.invitation) == ([], None)
    network.close()


def test_leaving_at_once_closes_the_port(room):
    ann = room.start("Ann")
    ann.finder.close()
    ann.frame = ann.network.pump
    room.frames_until(lambda: not ann.network._tasks)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(tuple(ann.address.split(":")))


@pytest.mark.parametrize("slow", ["socket.getaddrinfo", "ssl.SSLContext.load_default_certs"])
def test_no_frame_waits_for_a_name_or_for_certificates(room, monkeypatch, slow):
    threads, real = [], pkgutil.resolve_name(slow)

    def watched(*arguments):
        threads.append(threading.current_thread())
        return real(*arguments)

    ann = room.start("Ann")
    monkeypatch.setattr(slow, watched)
    wire = ann.network.connect(f"wss://localhost:{ann.address.split(':')[1]}/link")
    room.frames_until(lambda: threads)
    wire.close()
    assert threading.main_thread() not in threads


def test_a_redirect_is_not_followed(room):
    ann, ben = room.start("Ann"), room.start("Ben")
    with socket.create_server(("127.0.0.1", 0)) as signpost:
        wire = ann.network.connect(f"ws://127.0.0.1:{signpost.getsockname()[1]}/link")
        room.frames_until(lambda: select.select([signpost], [], [], 0)[0])
        with signpost.accept()[0] as caller:
            room.frames_until(lambda: select.select([caller], [], [], 0)[0])
            moved = f"Location: {lobby_url(ben.address)}\r\nContent-Length: 0"
            caller.sendall(f"HTTP/1.1 302 Found\r\n{moved}\r\n\r\n".encode())
            room.frames_until(lambda: wire.closed or wire._connection)
            assert not wire._connection


def test_a_real_window_joins_from_the_command_line(room, display, tmp_path):
    def xdotool(*words):
        return subprocess.check_output(["xdotool", *words], env=display, timeout=PATIENCE).strip()

    def in_real_time(condition):
        room.frames_until(condition, pause=1 / SECOND)

    def ask_until_heard():
        """Return presses Ask, but does nothing until the window's list shows Ann."""
        if not ann.finder.request and next(frames) % (5 * SECOND) == SECOND:
            xdotool("key", "Return")
        return ann.finder.request

    frames = itertools.count()
    ann, written = room.start("Ann"), tmp_path / "game.txt"
    flags = f"--join {ann.address} --cartridge chigg --record game.txt --data-dir data --mute"
    command = [sys.executable, "-m", "game", *flags.split()]
    with subprocess.Popen(command, env=display, cwd=tmp_path) as game:
        try:
            in_real_time(lambda: ann.finder.players)
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", str(game.pid))
            xdotool("windowfocus", "--sync", window)
            in_real_time(ask_until_heard)
            ann.finder.accept()
            in_real_time(lambda: ann.session and ann.session.duel.at)  # Chigg's roll-off
            rolled_off = record.write(ann.session.duel.match)
            in_real_time(
                lambda: re.sub("# date .*\n", "", written.read_text()).startswith(rolled_off)
            )
        finally:
            game.kill()
