"""Real lobbies and real players, joined by wires in memory that a test can cut and tap."""

import itertools
import random

from game.cartridges import rulebooks
from game.link.address import party_url
from game.link.channel import SECOND
from game.link.fairness import fresh_key
from game.link.finder import Finder
from game.link.messages import Commit, Hello, Reveal, Share, decode, encode
from game.link.network import Network, Venue
from game.link.server.limits import Limits
from game.link.server.lobby import Lobby
from game.link.session import Session, read_ticket

URL = "ws://lobby/link"
RULES = rulebooks()
GAMES = sorted(RULES)


def seed_the_dice(monkeypatch):
    """Every secret and share is new, and the same in every run."""
    numbers = itertools.count()
    monkeypatch.setattr("game.link.duel.fresh_key", lambda: f"{next(numbers):064x}")


def assert_no_throw_was_made_twice(log):
    said = {}
    for message in map(decode, log):
        if isinstance(message, Commit | Share | Reveal):
            assert said.setdefault((type(message), message.at), message) == message


class MemoryWire:
    cause = ""

    def __init__(self, board, url):
        self.board, self.lobby = board, board.lobbies.get(url)
        self.closed = self.lobby is None
        self.dead = False
        """Carries nothing, and neither end is told."""
        self.up, self.down = [], []
        if self.lobby:
            self.guest = self.lobby.arrive(self._deliver, self._hang_up)
            board.wires.append(self)

    def send(self, text):
        if not self.closed and self.board.passes(self, text):
            self.up.append(text)

    def receive(self):
        texts, self.down = self.down, []
        return texts

    def close(self):
        self.closed = True

    def flush(self):
        texts, self.up = self.up, []
        for text in texts:
            self.lobby.receive(self.guest, text)
        if self.closed and not self.dead:
            self.lobby.depart(self.guest)

    def _deliver(self, text):
        if not self.closed and self.board.passes(self, text):
            self.down.append(text)

    def _hang_up(self):
        self.closed |= not self.dead


class MemoryNetwork(Network):
    runs_a_lobby = True

    def __init__(self, board, urls=(URL,)):
        self.board, self.urls = board, list(urls)
        self.ticket = self.wire = None
        self.unplugged = self.visible = False

    def appear(self, game):
        self.visible = True

    def disappear(self):
        self.visible = False

    def lobbies(self):
        return self.urls

    def connect(self, url):
        self.wire = MemoryWire(self.board, None if self.unplugged else url)
        return self.wire

    def keep_ticket(self, write):
        self.ticket = write()

    def kept_ticket(self):
        return self.ticket

    def forget_ticket(self):
        self.ticket = None

    def open_venue(self, port, lobby):
        urls = [lobby] if lobby else self.urls
        return Venue(urls[0], list(map(party_url, urls)))

    def announce(self, address):
        self.announced = address

    def unplug(self):
        self.unplugged = True
        self.wire.close()


class Person:
    """A finder until it is seated, and then its session."""

    def __init__(self, board, name, game, urls=(URL,), rules=RULES):
        self.network = MemoryNetwork(board, urls)
        self.finder = Finder(self.network, rules, name, game)
        self.session = None
        self.frozen = False
        board.people.append(self)

    @property
    def duel(self):
        return self.session.duel

    def tick(self):
        if not self.frozen:
            (self.session or self.finder).tick()
            self.session = self.session or self.finder.session

    def ask(self, other):
        self.finder.ask(other.finder.me)

    def reload(self):
        """Lose everything but the ticket."""
        self.network.wire.close()
        self.session = Session(self.network, read_ticket(self.network.ticket, RULES))


class Stranger:
    """Says exactly what the test tells it to."""

    def __init__(self, board, name=None, url=URL):
        self.wire = MemoryWire(board, url)
        self.token, self.id = fresh_key(), fresh_key()[:16]
        if name:
            self.say(Hello(self.token, self.id, name, GAMES[0]))

    def say(self, message):
        self.wire.send(message if isinstance(message, str | bytes) else encode(message))
        self.wire.flush()

    def heard(self):
        return [decode(text) for text in self.wire.receive()]


class Switchboard:
    def __init__(self, urls=(URL,), **limits):
        self.ticks = 0
        self.lobbies = {url: Lobby(Limits(**limits), lambda: self.ticks / SECOND) for url in urls}
        self.wires, self.people, self.log = [], [], []
        self.tap = lambda wire, text: True
        """Sees each message on its way to or from a lobby, and says whether it arrives."""

    def passes(self, wire, text):
        self.log.append(text)
        return self.tap(wire, text) and not wire.dead

    def run(self, ticks=5):
        for _ in range(ticks):
            self.ticks += 1
            for person in self.people:
                person.tick()
            for wire in self.wires:
                wire.flush()
            self.wires = [wire for wire in self.wires if not wire.closed]
            for lobby in self.lobbies.values():
                lobby.tick()

    def until(self, condition, most=20 * SECOND):
        for ticks in range(most):
            if condition():
                return ticks
            self.run(1)
        raise AssertionError(f"it did not happen within {most} ticks")

    def waiting(self, *names, game=GAMES[0]):
        people = [Person(self, name, game, self.lobbies) for name in names]
        self.run()
        return people

    def seated(self, game=GAMES[0]):
        ann, ben = self.waiting("Ann", "Ben", game=game)
        ann.ask(ben)
        self.run()
        ben.finder.accept()
        self.run()
        return ann, ben

    def play(self, people, until, seed=0):
        chance = random.Random(seed)

        def done():
            for person in people:
                move_at_random(person.session, chance)
            return until()

        self.until(done, most=100_000)


def move_at_random(session, chance):
    """Any legal move, but seldom a needless throw, so that games are short."""
    if session and not session.ending and session.duel.my_turn and not session.duel.throwing:
        match = session.duel.match
        moves = match.rules.legal_moves(match.state)
        session.play(chance.choice(moves) if chance.random() < 0.3 else moves[-1])
