"""Puts the machine together, the same way for every host."""

import sys
from collections.abc import Callable, Sequence
from datetime import date

import pyxel

from game.accessories.coach.accessory import Coaching
from game.accessories.control_panel.accessory import ControlPanel
from game.accessories.daily.accessory import TodaysDice
from game.accessories.disk.accessory import Disk
from game.accessories.fame.accessory import HallOfFame
from game.accessories.network.accessory import Networking
from game.accessories.party.accessory import Partying
from game.accessories.players.accessory import Players
from game.accessories.puzzles.accessory import Puzzles
from game.accessories.saving.autosave import Autosave
from game.accessories.saving.preferences import Preferences
from game.accessories.saving.tallies import Tallies
from game.accessories.tour.accessory import Tour
from game.cartridges import cartridges
from game.gem.input import Input
from game.link.network import Network
from game.shell.cartridge import Cartridge
from game.shell.machine import Accessory, Machine
from game.store.store import Store

CRISP, SCANLINES = 0, 2


def assemble(
    store: Store,
    connect: Callable[[], Network] | None,
    extras: Sequence[Accessory] = (),
    seed: int | None = None,
    power_off: Callable[[], None] | None = None,
    slots: Sequence[Cartridge] = (),
) -> Machine:
    """A machine with nothing on stage yet. Without `connect` it has no network.

    `slots` takes the place of the cartridges that ship.
    """
    # Saving comes first, so that a game is on the disk before it is counted or sent.
    autosave = Autosave(store)
    saving = [Tallies(store), autosave, Preferences(store)]
    desktop = [Disk(store, autosave.unsaved), ControlPanel(store), Monitor()]
    accessories = [*saving, *desktop, HallOfFame(store), Coaching(store), Players()]
    accessories += [TodaysDice(store), Puzzles(store), Tour(store)]
    if connect:
        party = Partying(connect, store)
        accessories += [Networking(connect, store, party.gather), party]
    machine = Machine(slots or cartridges(), [*accessories, *extras], seed, power_off)
    machine.today = date.today
    return machine


class Monitor(Accessory):
    """It follows the option for scanlines, unless they are always on. A web page draws its own."""

    def __init__(self, always: bool = False) -> None:
        self._always = always
        self._lined = False

    def tick(self, frame: Input) -> Input:
        wanted = self._always or self.machine.options.scanlines
        if wanted != self._lined and self.machine.stage.ticks and sys.platform != "emscripten":
            from game.host.scanlines import draw_scanlines

            self._lined = wanted
            if not draw_scanlines(wanted):
                pyxel.screen_mode(SCANLINES if wanted else CRISP)
        return frame
