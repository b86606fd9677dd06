"""What a cartridge's set-up dialogs are given to work with."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from game.core.header import Assistance, Level
from game.core.language import tr
from game.gem.scenes.scene import Modal
from game.gem.script import Script
from game.gem.widgets.button import Button, Radio, row
from game.gem.widgets.widget import Widget
from game.shell.cartridge import Cartridge
from game.shell.options import LEVEL_NAMES
from game.shell.services import Services

T = TypeVar("T")

NAME_PLACES = 10


class SetupHooks(Protocol):
    def setup_buttons(self, setup: "Setup") -> list[Button]: ...


class _Title(Protocol):
    @property
    def machine(self) -> Services[SetupHooks]: ...
    def ask(self, modal: Modal[T]) -> Script[T]: ...


class Setup:
    def __init__(self, title: _Title, cartridge: Cartridge) -> None:
        self.machine = title.machine
        self.cartridge = cartridge
        self.seats = self.machine.last_seats.get(cartridge.name, ())
        """Who played last, to suggest again."""
        self.rules = self.machine.chosen_rules.get(cartridge.name, cartridge.game.rules)
        """What the game will be played by. A dialog may put a variant here."""
        self.assisted: set[Assistance] = set()
        self._title = title

    def ask(self, dialog: Modal[T]) -> Script[T]:
        return self._title.ask(dialog)

    def level_choice(self) -> Radio[Level]:
        last = next((seat.level for seat in self.seats if seat.level), self.machine.default_level)
        return Radio({level: tr(LEVEL_NAMES[level]) for level in Level}, last)

    def lesson_button(self) -> Button:
        return Button(tr("How to play"), self._show_lesson, key="lesson")

    def _show_lesson(self) -> Script[None]:
        from game.shell.lessons.pager import Pager

        if lesson := self.cartridge.program.lesson:
            yield from self.machine.stage.top.ask(Pager(lesson(self.rules)))

    def extra_buttons(self, centre: int, y: int) -> Sequence[Widget]:
        """The accessories' buttons, such as Network Game, in a row of up to 260 pixels."""
        buttons = [b for each in self.machine.accessories for b in each.setup_buttons(self)]
        return row(buttons, centre, y, 16 if len(buttons) < 3 else 10, equal=False)
