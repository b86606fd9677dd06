"""A whole desktop without a window, as a process: it finds a player and plays each game named.

python -m tests.accessories.network.desktop ask|accept FOLDER GAME...
"""

import sys
import time
from pathlib import Path

from game.core import record
from game.export.site import build_site
from game.host.desktop.network import DesktopNetwork
from game.link.channel import SECOND
from tests.accessories.network.room import go_through_door
from tests.accessories.network.stand_in import StandIn
from tools.driver import Driver

LONGEST_LIFE = 600


class PacedDriver(Driver):
    """Frames come in real time, as the link's patience is counted in them; quicker during play."""

    deadline = time.monotonic() + LONGEST_LIFE

    def frame(self, **happenings):
        assert time.monotonic() < self.deadline, f"stuck at {self.top} {self.text!r}"
        playing = self.table and self.table.listening and not self.table.play.caught_up
        time.sleep(0 if playing else 1 / 60)
        super().frame(**happenings)

    def until(self, condition, limit=10**6):
        super().until(condition, limit)


def play(app, network, game, asks):
    app.machine.open_title(app.machine.cartridges[game])
    app.use("start")
    app.until_ready()
    go_through_door(app, "duel")
    # In one write, because two desktops may share the pipe.
    print(f"{network.invitation.address}\n", end="", flush=True)
    if asks:
        app.until(lambda: any(game in line.lower() for line in app.widget("players").lines))
        app.use("ask")
    else:
        app.until(lambda: "accept" in app.offered())
        app.use("accept")
    app.until(lambda: app.table and "rematch" in app.offered())
    text = record.write(app.table.match)
    app.use("quit")
    return text


def open_sockets():
    return sum(each.is_socket() for each in Path("/dev/fd").iterdir())


def main(role, folder, *games):
    network = DesktopNetwork(build_site)
    app = PacedDriver.assembled(seed=None, connect=lambda: network)
    app.draw_every = 20
    StandIn(app.machine)
    sockets = open_sockets()
    for game in games:
        text = play(app, network, game, asks=role == "ask")
        Path(folder, f"{role}-{game}.txt").write_text(text, encoding="utf-8")
    app.until(lambda: open_sockets() == sockets, limit=60 * SECOND)


if __name__ == "__main__":
    main(*sys.argv[1:])
