"""Whole machines on wires in memory."""

import segno

from game.accessories.network.accessory import Networking
from game.link.network import Invitation
from tests.accessories.network.stand_in import StandIn
from tests.link.switchboard import (
    MemoryNetwork,
    Switchboard,
)
from tests.pig import PIG

CODE = segno.make_qr("http://192.0.2.1:1988/#join=5000", error="L").matrix


def go_through_door(app, way):
    """From a cartridge's first dialog."""
    app.use(*["more"] * ("network" not in app.offered()), "network", way)


class Room(Switchboard):
    def __init__(self, start):
        super().__init__()
        self.start = start

    def enter(self, game="pig", network=None, **options):
        """A machine whose player has opened the cartridge's set-up dialog."""
        network = network or MemoryNetwork(self)
        network.invitation = Invitation("192.0.2.1:1988", CODE)
        slots = [PIG] if game == "pig" else ()
        app = self.start(len(self.log), connect=lambda: network, slots=slots, **options)
        app.network, app.tick, app.draw_every = network, app.frame, 30
        self.people.append(app)
        app.machine.open_title(app.machine.cartridges[game])
        app.use("start")
        app.until_ready()
        return app

    def wait_as(self, name, game="pig", **options):
        app = self.enter(game, **options)
        go_through_door(app, "duel")
        app.use("name")
        app.type(name)
        app.use("ok")
        self.run()
        return app

    def asking(self, game="pig", **options):
        ann, ben = self.wait_as("Ann", game, **options), self.wait_as("Ben", game, **options)
        ann.use("ask")
        self.run()
        return ann, ben

    def playing(self, game="pig", **options):
        ann, ben = self.asking(game, **options)
        ben.use("accept")
        self.run()
        return ann, ben

    def reload(self, app, **options):
        self.people.remove(app)
        app.network.wire.close()
        again = self.enter(network=app.network, **options)
        next(each for each in again.machine.accessories if isinstance(each, Networking)).join(None)
        return again

    def finish(self, *apps):
        stand_ins = [StandIn(app.machine) for app in apps]
        self.until(lambda: all("rematch" in app.offered() for app in apps), most=100_000)
        for each in stand_ins:
            each.machine.accessories.remove(each)
