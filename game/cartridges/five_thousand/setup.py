"""The dialogs before a game: how many play, whether Bob joins them, and the names."""

from collections.abc import Sequence
from functools import partial

from game.cartridges.five_thousand.rules import RULES
from game.core.header import Seat, distinct_name, same_person
from game.core.language import tr
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.text import CELL
from game.gem.widgets.button import Radio, Toggle, row
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label
from game.shell.setup import NAME_PLACES, Setup

MOST_SEATS = RULES.seats[-1]
LONGEST_NAME = 16
WIDTH = 304
CHOICE_HEIGHT, COUNT_WIDTH = 18, 26
FIELD_PITCH, FIELD_ROWS = 18, 5


def ask_seats(setup: Setup) -> Script[tuple[Seat, ...] | None]:
    players = PlayersDialog(setup)
    last_names = [seat.name for seat in setup.seats if not seat.level]
    while (yield from setup.ask(players)):
        names = NamesDialog(players.count.value, last_names)
        if (yield from setup.ask(names)):
            computer = (setup.opponent.seat,) if players.with_computer else ()
            return (*_people([field.value for field in names.fields], computer), *computer)
        typed = [field.text for field in names.fields]
        last_names[: len(typed)] = typed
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
    """The two questions of 1988."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(WIDTH, 146, cancelled=False)
        people = sum(not seat.level for seat in setup.seats)
        self._setup = setup
        self._invited = not people or people < len(setup.seats)
        self.count = Radio({n: str(n) for n in RULES.seats}, people or 1)
        self._question = Label(CELL, 65, "")
        self._answers = [
            Toggle(tr("Yes"), lambda: self.with_computer, partial(self._invite, True), "with-bob"),
            Toggle(
                tr("No"), lambda: not self.with_computer, partial(self._invite, False), "no-bob"
            ),
        ]
        more = [setup.more_button(), setup.lesson_button()]
        self.add(
            Label(0, 6, tr("A GAME OF 5000"), WIDTH),
            Label(CELL, 20, tr("How many players?")),
            *row(self.count.buttons, self.middle, 32, gap=3, size=(COUNT_WIDTH, CHOICE_HEIGHT)),
            self._question,
            *row(self._answers, 252, 60, gap=3, size=(41, CHOICE_HEIGHT)),
            setup.line(88, WIDTH, lambda: self.with_computer),
            *row(more, self.middle, 107),
            *self.exits(partial(self.close, True), 129),
        )

    @property
    def with_computer(self) -> bool:
        return self._invited and self.count.value < MOST_SEATS

    def _invite(self, invited: bool) -> None:
        self._invited = invited

    def refresh(self) -> None:
        self._question.label = tr("Does {name} play too?", name=self._setup.opponent.name)
        for button in self._answers:
            button.enabled = self.count.value < MOST_SEATS


class NamesDialog(Dialog[bool]):
    """One field a player, in two columns if there are many."""

    starts_on_default = True

    def __init__(self, count: int, suggestions: Sequence[str]) -> None:
        columns = 1 if count <= FIELD_ROWS else 2
        rows, places = -(-count // columns), LONGEST_NAME if columns == 1 else NAME_PLACES
        exits_y = 28 + rows * FIELD_PITCH
        super().__init__(WIDTH, exits_y + 16, cancelled=False)
        self.fields = []
        for seat, name in enumerate([*suggestions, *[""] * count][:count]):
            default, key = tr("Player {number}", number=seat + 1), f"name-{seat + 1}"
            label = f"{default}: " if columns == 1 else f"{seat + 1:>2}: "
            text = "" if name == default else name
            field = Field(0, 0, label, places, text, default, LONGEST_NAME, key=key)
            column, line = divmod(seat, rows)
            centre = WIDTH * (2 * column + 1) // (2 * columns)
            field.box = field.box.moved(centre - field.box.w // 2, 24 + line * FIELD_PITCH)
            self.fields.append(field)
        heading = tr("Your name, if you like") if count == 1 else tr("Names, if you like")
        exits = self.exits(partial(self.close, True), exits_y, start=tr("Start"), back=tr("Back"))
        self.add(Label(0, 6, heading, WIDTH), *self.fields, *exits)
