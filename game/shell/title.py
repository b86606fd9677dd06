"""A cartridge's title screen, over which its set-up dialogs open."""

from collections.abc import Callable
from typing import Protocol

from game.core.header import Seat
from game.core.language import mark, tr
from game.gem.account import Account
from game.gem.input import Device, Input
from game.gem.palette import Palette
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND, Script
from game.gem.widgets.widget import Hotspot
from game.shell.cartridge import Cartridge
from game.shell.services import Services
from game.shell.setup import Setup, SetupHooks

PATIENCE = 60 * TICKS_A_SECOND


class _TitleHooks(SetupHooks, Protocol):
    def before_setup(self, cartridge: Cartridge) -> Script[bool]: ...


class TitleScreen(Scene):
    button_hints = (mark("Start"), "")

    def __init__(self, machine: Services[_TitleHooks], cartridge: Cartridge) -> None:
        super().__init__()
        self.machine = machine
        self.cartridge = cartridge
        self.heading = cartridge.title
        rules = machine.chosen_rules.get(cartridge.name, cartridge.game.rules)
        self._art = cartridge.program.title_art(rules)
        self._plaque = Hotspot(self._art.plaque, tr("Start"), self.start, key="start")
        self._touched = False
        self._opened_at = machine.stage.ticks
        self.form.widgets.append(self._plaque)

    @property
    def age(self) -> int:
        return self.stage.ticks - self._opened_at

    def colours(self) -> Palette:
        return self._art.palette(self.age, self.stage.calm)

    def opened(self) -> None:
        if tune := self.cartridge.program.tune:
            self.machine.speaker.play_tune(tune)

    def closed(self) -> None:
        self.machine.speaker.stop_tune()

    def handle(self, frame: Input) -> None:
        self._touched |= frame.pressed and frame.device is Device.TOUCH
        tapped = self._touched and frame.released
        struck = frame.right_click or ((frame.keys or frame.text) and not frame.repeated)
        if struck or tapped or self.age >= PATIENCE:
            self._touched = False
            self.form.let_go()
            self.perform(self.start)
        else:
            super().handle(frame)

    def account(self) -> Account:
        return super().account()._replace(kind="title")

    def draw(self) -> None:
        self._art.draw(self.age, self.stage.calm, self._plaque.pressed or self.busy)

    def start(self) -> Script[None]:
        for accessory in self.machine.accessories:
            if not (yield from accessory.before_setup(self.cartridge)):
                return
        yield from self.set_up()

    def set_up(
        self, ask: Callable[[Setup], Script[tuple[Seat, ...] | None]] | None = None
    ) -> Script[None]:
        """Ask who plays, in the cartridge's way or this one, and begin. Cancelling leads home."""
        setup = Setup(self, self.cartridge)
        while seats := (yield from (ask or self.cartridge.program.setup)(setup)):
            if (yield from self.machine.begin(setup.match(seats))):
                return
        self.machine.go_home()
