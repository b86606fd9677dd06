"""A big screen and its guests' phones, on wires in memory."""

from dataclasses import replace

from game.accessories.party.accessory import Partying
from game.core.rules import with_preset
from game.gem.input import Device
from game.link import messages as say
from game.link.fairness import fresh_key
from game.link.server.limits import Limits
from game.link.server.lobby import Lobby
from game.store.memory import MemoryStorage
from tests.link.switchboard import URL, MemoryNetwork, Stranger, Switchboard

PREFERRED = ("take-all", "all", "bank", "chigg", "stand", "more", "roll", "throw", "yes")


def plain_choice(controls):
    """The key that a plain player presses, judging by the panel alone."""
    usable = [control["key"] for control in controls if control["enabled"]]
    return next((key for key in PREFERRED if key in usable), None)


class Phone:
    """It does what the guest page does, and sees no more."""

    def __init__(self, house, name):
        self.house, self.name, self.token = house, name, fresh_key()
        self.plays = False
        house.people.append(self)
        self.dial()

    def dial(self):
        self.line, self.view, self.refusal, self.sent_home = Stranger(self.house), {}, None, False
        self.line.say(say.Enter(self.token, self.house.party.room.code, self.name))
        self.house.run()

    def lock(self):
        self.line.wire.close()
        self.house.run()

    def tick(self):
        for message in self.line.heard():
            self.view |= getattr(message, "view", {})
            self.refusal = getattr(message, "refusal", self.refusal)
            self.sent_home |= isinstance(message, say.Leave)
        if self.house.ticks % 600 == 0:
            self.line.say(say.Ping())
        if self.plays and self.house.ticks % 32 == 0 and (key := plain_choice(self.controls)):
            self.send(key)

    @property
    def you(self):
        return self.view["you"]

    @property
    def controls(self):
        return [*self.view["panel"]["controls"], *self.you["controls"]] if self.view else []

    @property
    def keys(self):
        return [control["key"] for control in self.controls if control["enabled"]]

    def offer(self, start):
        """The key of the party's own button that begins like this, if there is one."""
        return next((key for key in self.keys if key.startswith(f"party-{start}")), None)

    def send(self, key, number=None):
        source = self.you if key.startswith("party-") else self.view["panel"]
        self.line.say(say.Press(source["number"] if number is None else number, key))

    def press(self, key, number=None):
        self.send(key, number)
        self.house.run()


class House(Switchboard):
    def __init__(self, start):
        super().__init__()
        self._start, self.storage, self.app = start, MemoryStorage(), None

    def switch_on(self, device=Device.MOUSE):
        """Or off and on again, without warning."""
        if self.app:
            self.people.remove(self.app)
            self.network.wire.close()
            self.storage, files = MemoryStorage(), self.storage.files
            self.storage.files.update(files)
        self.network = MemoryNetwork(self)
        self.app = self._start(3, device, storage=self.storage, connect=lambda: self.network)
        self.app.tick, self.app.draw_every = self.app.frame, 200
        self.people.append(self.app)
        return self.app

    def restart(self):
        """The big screen, and its lobby with it."""
        self.lobbies[URL] = Lobby(Limits(), lambda: self.ticks / 60)
        app = self.switch_on()
        self.run()
        return app

    def open(self, game, *names):
        self.switch_on()
        self.accessory.go_to("party", game)
        self.run()
        return [Phone(self, name) for name in names]

    def playing(self, game, *names):
        phones = self.open(game, *names)
        phones[0].press("party-start")
        self.until_a_decision()
        return phones

    @property
    def accessory(self):
        return next(each for each in self.app.machine.accessories if isinstance(each, Partying))

    @property
    def party(self):
        return self.accessory.party

    @property
    def match(self):
        return self.app.table.match

    @property
    def news(self):
        return [text for _, text in self.app.machine.stage.news]

    def until_a_decision(self):
        self.until(lambda: self.app.table.play.awaiting, most=5_000)
        self.run(35)

    def play(self, phones, until):
        for phone in phones:
            phone.plays = True
        self.until(until, most=200_000)
        for phone in phones:
            phone.plays = False

    def finish(self, phones):
        self.play(phones, lambda: self.app.top.listening and "rematch" in self.app.offered())
        self.run(10)


def quickly(house):
    """The shortest game of 5000, without its animations."""
    machine = house.app.machine
    machine.set_options(replace(machine.options, reduced_motion=True))
    if house.party.rules.name == "5000":
        house.party.choose(with_preset(house.party.rules, "quick"))


def mover_first(phones):
    return sorted(phones, key=lambda phone: not phone.you["turn"])
