"""Puts a kiosk's machine together. It needs no window."""

import logging
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from game.accessories.coach.accessory import Coaching
from game.accessories.fame.accessory import HallOfFame
from game.accessories.kiosk.accessory import Attendant
from game.accessories.kiosk.service import Service, Works
from game.accessories.kiosk.till import Till
from game.accessories.network.accessory import Networking
from game.accessories.party.accessory import Partying
from game.accessories.saving.autosave import Autosave
from game.accessories.tour.accessory import Tour
from game.cartridges import cartridges
from game.gem.input import Input
from game.host.assembly import Monitor
from game.host.kiosk.config import Config
from game.link.network import Network
from game.shell.machine import Accessory, Machine
from game.store.memory import MemoryStorage
from game.store.storage import Storage
from game.store.store import Store

log = logging.getLogger(__name__)


def assemble_kiosk(
    storage: Storage,
    config: Config,
    connect: Callable[[], Network] | None = None,
    extras: Sequence[Accessory] = (),
    seed: int | None = None,
    works: Works | None = None,
    unsaved: dict[str, Any] | None = None,
) -> Attendant:
    """The attendant of a machine with nothing on stage yet: call its `open_up`.

    This machine cannot be switched off, opens no files, and stores no options. Without `works` it
    has no service menu. `unsaved` is for the till.
    """
    store = Store(storage, most_finished=config.finished_games)
    till = Till(store, config, unsaved)
    autosave, hall = Autosave(store), HallOfFame(store)
    visitors_settings = MemoryStorage()
    attendant = Attendant(till, hall, autosave.abandon, visitors_settings.files.clear)
    # Only what is listed here is on a cabinet, so no new accessory gives a free game by itself.
    # The door decides whether input reaches the rest, and a game is saved before it is charged for.
    door: list[Accessory] = [attendant, Service(works, till, hall)] if works else [attendant]
    accessories = [*door, autosave, till, _NoticeLog(store), hall]
    accessories += [Coaching(), Tour(Store(visitors_settings)), Monitor(always=config.scanlines)]
    if connect and config.network:
        party = Partying(connect, store, attendant.idle_timer.reset, attendant.has_room)
        accessories += [Networking(connect, Store(visitors_settings), party.gather), party]
    by_name = {cartridge.name: cartridge for cartridge in cartridges()}
    slots = [by_name[name] for name in config.cartridges]
    machine = Machine(slots, [*accessories, *extras], seed)
    machine.today = date.today
    return attendant


class _NoticeLog(Accessory):
    """Trouble with the disk is for the operator to read, and not for a visitor."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def tick(self, frame: Input) -> Input:
        while self._store.notices:
            log.warning("Storage: %s", self._store.notices.popleft())
        return frame
