"""Puts the machine together, the same way for every host."""

from collections.abc import Callable, Sequence
from datetime import date

import pyxel

from game.accessories.accessory import Accessory, in_order
from game.accessories.coach.accessory import Coaching
from game.accessories.fame.accessory import HallOfFame
from game.accessories.network.accessory import Networking
from game.accessories.saving.alerts import StorageAlerts
from game.accessories.saving.autosave import Autosave
from game.accessories.saving.file_open import FileOpen
from game.accessories.saving.preferences import Preferences
from game.accessories.saving.tallies import Tallies
from game.cartridges import cartridges
from game.link.network import Network
from game.shell.cartridge import Cartridge
from game.shell.machine import Machine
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
    saving = [Tallies(store), Autosave(store), Preferences(store), StorageAlerts(store)]
    accessories = [*saving, FileOpen(store), _Monitor(), HallOfFame(store), Coaching(store)]
    if connect:
        accessories.append(Networking(connect, store))
    machine = Machine(slots or cartridges(), [*in_order(accessories), *extras], seed, power_off)
    machine.today = date.today
    return machine


def join_network(machine: Machine, game: str | None) -> None:
    """Go to the list of network players, if the machine has a network."""
    for accessory in machine.accessories:
        accessory.join_network(game)


def host_party(machine: Machine, game: str | None) -> None:
    for accessory in machine.accessories:
        accessory.host_party(game)


class _Monitor(Accessory):
    def options_changed(self) -> None:
        pyxel.screen_mode(SCANLINES if self.machine.options.scanlines else CRISP)
