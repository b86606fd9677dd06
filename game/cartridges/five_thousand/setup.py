"""The dialogs before a game: how many play, whether Bob joins them, the rules, and the names."""

from collections.abc import Sequence

from game.cartridges.five_thousand.rules import RULES
from game.cartridges.five_thousand.rules_dialogs import RulesDialog, title_of
from game.cartridges.five_thousand.table.remarks import BOB
from game.core.header import Seat, distinct_name, same_person
from game.core.language import tr
from game.gem.input import Device
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.text import CELL
from game.gem.widgets import keyboard
from game.gem.widgets.button import Button, Radio, Toggle, row
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label, Widget
from game.shell.setup import NAME_PLACES, Setup

MOST_SEATS = RULES.seats[-1]
LONGEST_NAME = 16
WIDTH = 304
CHOICE_HEIGHT, COUNT_WIDTH = 18, 26
FIELD_PITCH, FIELD_ROWS = 13, 5
_RULES_WIDTH = 112


def ask_seats(setup: Setup) -> Script[tuple[Seat, ...] | None]:
    players = PlayersDialog(setup)
    last_names = [seat.name for seat in setup.seats if not seat.level]
    while (yield from setup.ask(players)):
        names = NamesDialog(players.count.value, last_names)
        if (yield from setup.ask(names)):
            setup.machine.chosen_rules[setup.cartridge.name] = setup.rules
            bob = (Seat(BOB, players.level.value),) if players.with_bob else ()
            return (*_people([field.value for field in names.fields], bob), *bob)
        typed = [field.text for field in names.fields]
        last_names[: len(typed)] = typed
        players.answer = False
    return None


def _people(names: Sequence[str], others: Sequence[Seat]) -> list[Seat]:
    """A name that is taken gets a number, so that no game counts twice for one person."""
    people: list[Seat] = []
    for place, name in enumerate(names):
        taken = [seat.name for seat in (*others, *people)]
        if any(same_person(name, other) for other in taken):
            name = distinct_name(name, [*taken, *names[place:]], LONGEST_NAME)
        people.append(Seat(name))
    return people


class PlayersDialog(Dialog[bool]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(WIDTH, 170, cancelled=False)
        people = sum(not seat.level for seat in setup.seats)
        self._bob_invited = not people or people < len(setup.seats)
        self.count = Radio({n: str(n) for n in RULES.seats}, people or 1, self._grey_out)
        self.level = setup.level_choice()
        self._setup = setup
        self._rules = Button("", self._choose_rules, key="rules").at(0, 0, _RULES_WIDTH)
        self._name_rules()
        self._bob = [
            Toggle(tr("Yes"), lambda: self.with_bob, lambda: self._invite_bob(True), "with-bob"),
            Toggle(tr("No"), lambda: not self.with_bob, lambda: self._invite_bob(False), "no-bob"),
        ]
        exits = [
            self.button(tr("OK"), True, True, key="ok"),
            self.button(tr("Cancel"), False, key="cancel"),
        ]
        self.add(
            Label(0, 6, tr("A GAME OF 5000"), WIDTH),
            Label(CELL, 20, tr("How many players?")),
            *self._choices(self.count.buttons, self.middle, 32, COUNT_WIDTH),
            Label(CELL, 65, tr("Does Bob play too?")),
            *self._choices(self._bob, 238, 60, 55),
            Label(CELL, 88, tr("His level:")),
            *self._choices(self.level.buttons, 199, 83, 62),
            *row([self._rules, setup.lesson_button()], self.middle, 113, equal=False),
            *setup.extra_buttons(self.middle, 132),
            *row(exits, self.middle, 153),
        )
        self._grey_out()

    @property
    def with_bob(self) -> bool:
        return self._bob_invited and self.count.value < MOST_SEATS

    @staticmethod
    def _choices(buttons: Sequence[Toggle], centre: int, y: int, width: int) -> Sequence[Widget]:
        return row([button.at(0, 0, width, CHOICE_HEIGHT) for button in buttons], centre, y, gap=3)

    def _choose_rules(self) -> Script[None]:
        setup = self._setup
        dialog = RulesDialog(setup.rules, setup.machine.custom_rules)
        setup.rules = (yield from self.ask(dialog)) or setup.rules
        self._name_rules()

    def _name_rules(self) -> None:
        self._rules.label = tr("Rules: {name}", name=title_of(self._setup.rules))

    def _invite_bob(self, invited: bool) -> None:
        self._bob_invited = invited
        self._grey_out()

    def _grey_out(self) -> None:
        for button in self._bob:
            button.enabled = self.count.value < MOST_SEATS
        for button in self.level.buttons:
            button.enabled = self.with_bob


class NamesDialog(Dialog[bool]):
    """One field a player, in two columns if there are many."""

    def __init__(self, count: int, suggestions: Sequence[str]) -> None:
        columns = 1 if count <= FIELD_ROWS else 2
        rows = -(-count // columns)
        keyboard_y = 20 + rows * FIELD_PITCH
        exits_y = keyboard_y + keyboard.HEIGHT + 6
        super().__init__(WIDTH, exits_y + 13, cancelled=False)
        self.fields = []
        for seat, name in enumerate([*suggestions, *[""] * count][:count]):
            default = tr("Player {number}", number=seat + 1)
            label = f"{default}: " if columns == 1 else f"{seat + 1:>2}: "
            text = "" if name == default else name
            field = Field(
                0, 0, label, NAME_PLACES, text, default, LONGEST_NAME, key=f"name-{seat + 1}"
            )
            column, line = divmod(seat, rows)
            centre = WIDTH * (2 * column + 1) // (2 * columns)
            field.box = field.box.moved(centre - field.box.w // 2, 18 + line * FIELD_PITCH)
            self.fields.append(field)
        keys = keyboard.Keyboard((WIDTH - keyboard.WIDTH) // 2, keyboard_y, self.form)
        exits = [
            self.button(tr("Start"), True, True, key="start"),
            self.button(tr("Back"), False, key="back"),
        ]
        self.add(
            Label(
                0,
                5,
                tr("Your name, if you like") if count == 1 else tr("Names, if you like"),
                WIDTH,
            ),
            *self.fields,
            *keys.widgets,
            *row(exits, self.middle, exits_y),
        )

    def opened(self) -> None:
        if self.stage.input.device is Device.STICK:  # fire again starts, and types no "1111"
            self.form.focus = self.form.default
