"""A kiosk's machine with no window, under the driver."""

from game.accessories.kiosk.dialogs import WhoPlays
from game.gem.input import Device, Key
from game.gem.script import TICKS_A_SECOND
from game.host.desktop.rules_file import rules_called
from game.host.kiosk.assembly import assemble_kiosk
from game.host.kiosk.config import parse
from game.store.memory import MemoryStorage
from tools.driver import Driver, open_headless

COINS = 'credits = "coin"\n'


class Cabinet(Driver):
    """Make a second one on the same storage to cut the power."""

    def __init__(self, toml="", storage=None, device=Device.STICK, connect=None, seed=1, **more):
        open_headless()
        self.storage = storage or MemoryStorage()
        config = parse(toml)
        self.attendant = assemble_kiosk(self.storage, config, connect, seed=seed, **more)
        super().__init__(self.attendant.machine, device)
        self.machine.play_by(rules_called(config.rules))
        self.machine.seeded = False  # the seed stands in for chance, so its games rank like any
        self.draw_every = 40
        self.attendant.open_up()

    @property
    def attracting(self):
        return bool(self.attendant.loop)

    @property
    def credits(self):
        return self.attendant.till.credits

    def records(self, folder):
        return sorted(self.storage.names(folder))

    def after_a_power_cut(self, toml):
        survivor = MemoryStorage()
        survivor.files.update(self.storage.files)
        return Cabinet(toml, survivor)

    def pass_seconds(self, seconds):
        self.wait(seconds * TICKS_A_SECOND)

    def wake(self):
        """To the desktop, as a hand on the stick does."""
        while self.attracting:
            self.pass_seconds(1)
            self.press(Key.BACK)

    def open_set_up(self, title):
        self.wake()
        if isinstance(self.top, WhoPlays):  # a coin has led there
            self.use("cancel")
        self.use(title)
        self.until(lambda: self.offered() == ["start"])
        if self.device.points:
            self.use("start")
        else:
            self.press(Key.FIRE)

    def sit_down(self, title="5000", *choices):
        self.open_set_up(title)
        self.use(*choices, "start")
        self.until_ready()

    def to_the_result(self):
        """Past the question for a name, if it comes."""
        self.until(lambda: {"name", "rematch"} & set(self.offered()))
        if "name" in self.offered():
            self.use("ok")
            self.to_the_result()

    def quit_game(self):
        self.choose("File", "quit")
        self.use("leave")
