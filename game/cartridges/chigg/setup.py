"""The dialog that asks who plays."""

from game.cartridges.chigg.regulars import REGULARS
from game.core.header import Seat, distinct_name
from game.core.language import tr
from game.gem.input import Device, Input
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.widgets.button import Toggle, row
from game.gem.widgets.field import Field
from game.gem.widgets.keyboard import Keyboard
from game.gem.widgets.widget import Label
from game.shell.setup import NAME_PLACES, Setup

_NAMES = {level: regular.name for level, regular in REGULARS.items()}
COMPUTER_NAMES = {"computer", "iphone"}
"""The original's computer player went by the name of the machine that it ran on."""
WIDTH, HEIGHT, MARGIN = 304, 168, 8


def set_up(setup: Setup) -> Script[tuple[Seat, ...] | None]:
    dialog = PlayersDialog(setup)
    return dialog.seats if (yield from setup.ask(dialog)) else None


class PlayersDialog(Dialog[bool]):
    """The second name decides who sits there: a regular as offered, the computer, or a person."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(WIDTH, HEIGHT, cancelled=False)
        self._level = setup.level_choice()
        regular = _NAMES[self._level.value]
        first, second = [seat.name for seat in setup.seats] or ("", regular)
        self._first = _name_field(1, first, tr("Player {number}", number=1))
        self._second = _name_field(2, second, regular)
        self._offered = second if not setup.seats or setup.seats[1].level else None
        """The computer's name, until somebody types over it."""
        opponents = [
            Toggle(
                tr("Computer"), lambda: self._against_computer, self._invite_regular, "computer"
            ),
            Toggle(tr("Human"), lambda: not self._against_computer, self._invite_person, "human"),
        ]
        ends = [
            self.button(tr("Start"), True, default=True, key="start"),
            setup.lesson_button(),
            self.button(tr("Cancel"), False, key="cancel"),
        ]
        self.add(
            Label(0, 6, tr("CHIGG: WHO PLAYS?"), WIDTH),
            self._first,
            self._second,
            *row(opponents, 234, 34, gap=3, equal=False),
            Label(MARGIN, 49, tr("Level:")),
            *row(self._level.buttons, 192, 49, gap=20),
            *Keyboard(MARGIN, 63, self.form).widgets,
            *setup.extra_buttons(self.middle, 133),
            *row(ends, self.middle, 152, equal=False),
        )
        if setup.machine.stage.input.device is Device.STICK:
            self.form.focus = ends[0]  # or pressing fire again and again would type 1111
        self._follow_choices()

    @property
    def seats(self) -> tuple[Seat, ...]:
        level = self._level.value if self._against_computer else None
        second = distinct_name(self._second.value, [self._first.value], NAME_PLACES)
        return Seat(self._first.value), Seat(second, level)

    def handle(self, frame: Input) -> None:
        super().handle(frame)
        self._follow_choices()

    @property
    def _against_computer(self) -> bool:
        name = self._second.text.strip()
        return not name or name == self._offered or name.casefold() in COMPUTER_NAMES

    def _invite_regular(self) -> None:
        if not self._against_computer:
            self._offer(_NAMES[self._level.value])

    def _invite_person(self) -> None:
        if self._against_computer:
            self._second.suggest(tr("Player {number}", number=2))
        self.form.focus = self._second

    def _offer(self, name: str) -> None:
        self._offered = name
        self._second.suggest(name)

    def _follow_choices(self) -> None:
        regular = self._second.default = _NAMES[self._level.value]
        if self._second.text != self._offered:
            self._offered = None
        elif self._offered != regular and self._offered in _NAMES.values():
            self._offer(regular)
        self._second.wanted = not self._against_computer
        for button in self._level.buttons:
            button.enabled = self._against_computer


def _name_field(number: int, text: str, default: str) -> Field:
    label = tr("Player {number}: ", number=number)
    return Field(MARGIN, 6 + 14 * number, label, NAME_PLACES, text, default, key=f"name-{number}")
