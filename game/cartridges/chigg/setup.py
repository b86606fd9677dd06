"""The dialog that asks who plays."""

from functools import partial

from game.cartridges.chigg import words
from game.core.header import Seat
from game.gem.input import Input
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.widgets.button import Toggle, row
from game.gem.widgets.field import Field
from game.gem.widgets.keyboard import Keyboard
from game.gem.widgets.widget import Label
from game.shell.setup import NAME_PLACES, Setup

COMPUTER = "Computer"
COMPUTER_NAMES = {COMPUTER.casefold(), "iphone"}
"""The original's computer player went by the name of the machine that it ran on."""
WIDTH, HEIGHT, MARGIN = 304, 168, 8


def set_up(setup: Setup) -> Script[tuple[Seat, ...] | None]:
    dialog = PlayersDialog(setup)
    return dialog.seats if (yield from setup.ask(dialog)) else None


class PlayersDialog(Dialog[bool]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(WIDTH, HEIGHT, cancelled=False)
        first, second = [seat.name for seat in setup.seats] or ("", COMPUTER)
        self._first = _name_field(1, first, words.PLAYER.format(number=1))
        self._second = _name_field(2, second, COMPUTER)
        self._level = setup.level_choice()
        computer = partial(self._invite, COMPUTER)
        human = partial(self._invite, words.PLAYER.format(number=2))
        opponents = [
            Toggle(words.COMPUTER, lambda: self._against_computer, computer, "computer"),
            Toggle(words.HUMAN, lambda: not self._against_computer, human, "human"),
        ]
        ends = [
            self.button(words.START, True, default=True, key="start"),
            self.button(words.CANCEL, False, key="cancel"),
        ]
        self.add(
            Label(0, 6, words.WHO_PLAYS, WIDTH),
            self._first,
            self._second,
            *row(opponents, 234, 34, gap=3, equal=False),
            Label(MARGIN, 49, words.LEVEL),
            *row(self._level.buttons, 192, 49, gap=20),
            *Keyboard(MARGIN, 63, self.form).widgets,
            *setup.extra_buttons(self.middle, 133),
            *row(ends, self.middle, 152),
        )
        self._offer_levels()

    @property
    def seats(self) -> tuple[Seat, ...]:
        level = self._level.value if self._against_computer else None
        return Seat(self._first.value), Seat(self._second.value, level)

    def handle(self, frame: Input) -> None:
        super().handle(frame)
        self._offer_levels()

    @property
    def _against_computer(self) -> bool:
        return self._second.value.casefold() in COMPUTER_NAMES

    def _invite(self, name: str) -> None:
        if self._against_computer != (name == COMPUTER):
            self._second.suggest(name)
        if not self._against_computer:
            self.form.focus = self._second

    def _offer_levels(self) -> None:
        for button in self._level.buttons:
            button.enabled = self._against_computer


def _name_field(number: int, text: str, default: str) -> Field:
    label = words.PLAYER_FIELD.format(number=number)
    return Field(MARGIN, 6 + 14 * number, label, NAME_PLACES, text, default, key=f"name-{number}")
