"""A machine in kiosk mode, and what only happens to one of those."""

from datetime import date, timedelta
from pathlib import Path
from typing import Any

from game.accessories.kiosk.books import COINS, Audit
from game.accessories.kiosk.service import Listener, ServiceMenu
from game.accessories.kiosk.settings import Charge, Credits
from game.core.header import Level
from game.gem.input import Input, Key
from game.gem.script import TICKS_A_SECOND
from game.host.desktop.files import FileStorage
from game.host.kiosk.assembly import assemble_kiosk
from game.host.kiosk.config import Config
from game.host.kiosk.works import ConfigFile, Works
from game.shell.machine import Machine
from tools.driver import TODAY
from tools.monkey.disk import Disk
from tools.monkey.faults import FaultError
from tools.monkey.rig import Bench, Rig
from tools.monkey.steering import explore

_FRAMES_A_DAY = 1500
ABSENCES = (4, 4, 7, 7, 20, 100)
"""In seconds. The first two end in the countdown, and the last sees a whole attract loop."""


class KioskRig(Rig):
    """It runs without the kiosk's host, so no exception is turned into bombs."""

    def __init__(self, bench: Bench, disk: Disk) -> None:
        self.coins = 0
        """Those that went in, by the monkey's own count."""
        self._unsaved: dict[str, Any] = {}
        self._books: dict[Path, bytes] = {}
        self._damage = bench.counts["files damaged"]
        self._spoilt = False
        """The books themselves were damaged, and cannot be expected to balance."""
        self._checked: object = None
        super().__init__(bench, disk)

    @property
    def at_home(self) -> bool:
        return super().at_home or bool(self.attendant.loop)

    def restart(self) -> None:
        """By itself, which hands on what the disk refused, or by a power cut, which loses that."""
        self._notice_damage()
        if self.chance.random() < 0.5:
            self._unsaved = self.attendant.till.unsaved
        elif self.attendant.till._ledger.unsaved:
            self.coins = min(self.coins, self._stored_audit().total[COINS])
        super().restart()
        self._check_books()

    def advance(self, frame: Input) -> None:
        loop, records, till = self.attendant.loop, self.disk.records_checked, self.attendant.till
        before = self.table
        self._notice_damage()
        if not isinstance(self.top, Listener):
            self.coins += frame.keys.count(Key.COIN)
        super().advance(frame)
        self.works.service_asked = False
        if loop and self.attendant.loop and self.disk.records_checked != records:
            raise FaultError("a demonstration was saved")
        table = self.table
        begun = table and table is not before and not table.match.over
        if begun and till.takes_coins and not till._balance.stake:
            raise FaultError("a game was played on tick")
        if (state := (self.coins, till.credits, table)) != self._checked:
            self._checked = state
            self._check_books()

    def _check_books(self) -> None:
        self._books = self._read_books()
        if self._spoilt:
            return
        audit, till = self._stored_audit(), self.attendant.till
        self.bench.counts["audits balanced"] += 1
        if audit.unaccounted or audit.unreadable or till.credits < 0:
            raise FaultError(f"the audit does not balance: {audit}")
        stored = (audit.total[COINS], audit.balance.credits)
        if not till._ledger.unsaved and stored != (self.coins, till.credits):
            raise FaultError(f"{self.coins} coins in and {till.credits} credits left: {audit}")

    def _stored_audit(self) -> Audit:
        return Audit.read(FileStorage(self.disk.folder))

    def _read_books(self) -> dict[Path, bytes]:
        paths = (*self.disk.folder.glob("kiosk.json"), *self.disk.folder.glob("audit/*"))
        return {path: path.read_bytes() for path in paths}

    def _notice_damage(self) -> None:
        if self._damage != (damage := self.bench.counts["files damaged"]):
            self._damage = damage
            self._spoilt |= self._books != self._read_books()

    def _boot(self) -> Machine:
        chance = self.chance
        config = Config(
            level=chance.choice(list(Level)),
            credits=chance.choice((Credits.FREE, Credits.COIN, Credits.COIN)),
            attract_sound=chance.random() < 0.5,
            touch_screen=chance.random() < 0.5,
            menu_seconds=3,
            game_seconds=chance.choice((3, 12)),
            countdown_seconds=2,
            coins_per_credit=chance.choice((1, 1, 2)),
            credit_for=chance.choice(list(Charge)),
            venue=chance.choice(("", "W" * 36)),
            exhibit=chance.random() < 0.5,
            network=True,
            finished_games=3,
        )
        self.works = Works(ConfigFile(None, self.disk.folder, handed_on=""))
        unsaved, self._unsaved, seed = self._unsaved, {}, chance.getrandbits(32)
        self.attendant = assemble_kiosk(
            self.disk, config, self._connect, (), seed, self.works, unsaved
        )
        machine = self.attendant.machine
        machine.seeded, machine.today = False, self._today
        self.attendant.open_up()
        return machine

    def _today(self) -> date:
        """Days go by quickly."""
        return TODAY - timedelta(self.bench.frames_left // _FRAMES_A_DAY)


def insert_coin(rig: Rig) -> None:
    rig.press(Key.COIN)


def walk_away(rig: Rig) -> None:
    rig.wait(rig.chance.choice(ABSENCES) * TICKS_A_SECOND)


def crash(rig: Rig) -> None:
    """What the host does after an error, in whatever state the machine is."""
    if isinstance(rig, KioskRig):
        rig.attendant.crash()
        rig.frame()


def service(rig: Rig) -> None:
    """The operator looks in, and shuts the door again."""
    if not isinstance(rig, KioskRig):
        return
    rig.works.service_asked = True
    rig.frame()
    stage = rig.machine.stage
    for menu in [scene for scene in stage.scenes if isinstance(scene, ServiceMenu)]:
        for _ in range(rig.chance.randrange(16)):
            rig.works.pressed = [rig.chance.choice(("", "z", "up", "5"))]
            explore(rig)
        stage.remove(menu)
