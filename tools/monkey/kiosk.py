"""A machine in kiosk mode, and what only happens to one of those."""

from game.accessories.kiosk.settings import Credits, KioskSettings
from game.core.header import Level
from game.gem.input import Input, Key
from game.gem.script import TICKS_A_SECOND
from game.host.kiosk.assembly import assemble_kiosk
from game.host.kiosk.config import Config
from game.shell.machine import Machine
from tools.monkey.faults import FaultError
from tools.monkey.rig import Rig

ABSENCES = (4, 4, 7, 7, 20, 100)
"""In seconds. The first two end in the countdown, and the last sees a whole attract loop."""


class KioskRig(Rig):
    """It runs without the kiosk's host, so no exception is turned into bombs."""

    @property
    def at_home(self) -> bool:
        return super().at_home or bool(self.attendant.loop)

    def advance(self, frame: Input) -> None:
        loop, records = self.attendant.loop, self.disk.records_checked
        super().advance(frame)
        if loop and self.attendant.loop and self.disk.records_checked != records:
            raise FaultError("a demonstration was saved")
        if self.attendant.till.credits < 0:
            raise FaultError("a game was played on tick")

    def _boot(self) -> Machine:
        chance = self.chance
        house = KioskSettings(
            level=chance.choice(list(Level)),
            credits=chance.choice((Credits.FREE, Credits.COIN, Credits.COIN)),
            attract_sound=chance.random() < 0.5,
            touch_screen=chance.random() < 0.5,
            menu_seconds=3,
            game_seconds=chance.choice((3, 12)),
            countdown_seconds=2,
        )
        config = Config(house, network=True, finished_games=3)
        seed = chance.getrandbits(32)
        self.attendant = assemble_kiosk(self.disk, config, self._connect, seed=seed)
        self.attendant.open_up()
        return self.attendant.machine


def insert_coin(rig: Rig) -> None:
    rig.press(Key.COIN)


def walk_away(rig: Rig) -> None:
    rig.wait(rig.chance.choice(ABSENCES) * TICKS_A_SECOND)


def crash(rig: Rig) -> None:
    """What the host does after an error, in whatever state the machine is."""
    if isinstance(rig, KioskRig):
        rig.attendant.crash()
        rig.frame()
