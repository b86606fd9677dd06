"""What a visitor is asked: who plays, and afterwards the name for a place in the top ten."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Protocol

from game.accessories.kiosk.till import Till
from game.core.header import Seat
from game.core.language import tr, tr_count
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.prompt import Typing
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.text import CELL
from game.gem.widgets.button import Border, Button, Radio, row
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label
from game.shell.cartridge import Cartridge
from game.shell.setup import NAME_PLACES, Setup
from game.shell.table.scene import Table

_WIDTH, _CHOICE_HEIGHT = 304, 18


class Hall(Protocol):
    """What a cabinet needs of the hall of fame, which is another accessory."""

    def exhibits(self, cartridge: Cartridge) -> Iterator[Scene]: ...
    def new_places(self, table: Table[Any]) -> Script[dict[int, int]]: ...
    def name_seat(self, table: Table[Any], seat: int, name: str) -> Script[None]: ...
    def names(self) -> Script[list[str]]: ...
    def remove_name(self, name: str) -> Script[None]: ...


def ask_players(setup: Setup, till: Till, most_people: int) -> Script[tuple[Seat, ...] | None]:
    dialog = WhoPlays(setup, till, most_people)
    if not (yield from setup.ask(dialog)):
        return None
    if rules_for := setup.cartridge.game.rules_for:
        setup.rules = rules_for(len(dialog.seats))
    return dialog.seats


class WhoPlays(Dialog[bool]):
    """In place of a cartridge's own dialogs. It opens on Start, and asks for no names."""

    def __init__(self, setup: Setup, till: Till, most_people: int) -> None:
        super().__init__(_WIDTH, 149, cancelled=False)
        self._setup, self._till, self._sizes = setup, till, setup.rules.seats
        last = sum(not seat.level for seat in setup.seats)
        counts = range(1, min(self._sizes[-1], most_people) + 1)
        self._people = Radio({n: str(n) for n in counts}, last if last in counts else 1)
        self._level = setup.level_choice()
        # A game that takes two gets its second by itself.
        self._invited = len(setup.seats) - last if setup.seats else int(1 in self._sizes)
        self._fewer = Button("-", partial(self._invite, -1), Border.TOGGLE, key="fewer")
        self._more = Button("+", partial(self._invite, 1), Border.TOGGLE, key="more")
        self._count, self._price = Label(184, 49, "", 30), Label(0, 102, "", _WIDTH)
        back = tr("Other game") if len(setup.machine.cartridges) > 1 else tr("Cancel")
        self.add(
            Label(0, 6, tr("{title}: how many players?", title=setup.cartridge.title), _WIDTH),
            *row(self._people.buttons, self.middle, 19, gap=3, size=(26, _CHOICE_HEIGHT)),
            Label(CELL, 49, tr("Computers:")),
            self._fewer.at(138, 44, 44, _CHOICE_HEIGHT),
            self._count,
            self._more.at(216, 44, 44, _CHOICE_HEIGHT),
            Label(CELL, 72, tr("Level:")),
            *row(self._level.buttons, 199, 67, gap=3, size=(62, _CHOICE_HEIGHT)),
            setup.line(90, _WIDTH, lambda: False),
            self._price,
            *setup.extra_buttons(self.middle, 115),
            *self.exits(partial(self.close, True), 133, start=tr("Start"), cancel=back),
        )

    @property
    def seats(self) -> tuple[Seat, ...]:
        people = (Seat(_stand_in(number)) for number in range(1, self._people.value + 1))
        return (*people, *self._company[: self._computers])

    @property
    def _company(self) -> list[Seat]:
        """The computers that may sit down, under different names."""
        by_name: dict[str, Seat] = {}
        for each in self._setup.cartridge.program.company(self._level.value):
            by_name.setdefault(each.name, each.seat)
        return list(by_name.values())

    @property
    def _possible(self) -> range:
        """How many of them make a table with these people."""
        fewest, most = (size - self._people.value for size in (self._sizes[0], self._sizes[-1]))
        return range(max(fewest, 0), min(most, len(self._company)) + 1)

    @property
    def _computers(self) -> int:
        return min(max(self._invited, self._possible[0]), self._possible[-1])

    def _invite(self, more: int) -> None:
        self._invited = self._computers + more

    def refresh(self) -> None:
        self._count.label = str(self._computers)
        self._fewer.enabled = self._computers - 1 in self._possible
        self._more.enabled = self._computers + 1 in self._possible
        for button in self._level.buttons:
            button.enabled = bool(self._computers)
        price = self._till.price(self._people.value)
        self._price.label = (
            tr_count("This game costs {n} credit.", "This game costs {n} credits.", price)
            if price
            else tr("Free play")
        )


def _stand_in(number: int) -> str:
    return tr("Player {number}", number=number)


def _prompt(player: str, place: int) -> Typing:
    question = tr("{player}: No. {place} in the top ten!", player=player, place=place)
    prompt = Typing(question, Field(0, 0, tr("Your name: "), NAME_PLACES, key="name"), True)
    prompt.unbidden = True
    return prompt


def ask_names(table: Table[Any], hall: Hall) -> Script[None]:
    """Visitors play without names. Whoever earns a place in the top ten is asked for one."""
    names = table.match.header.names
    nameless = {_stand_in(seat + 1) for seat in range(len(names))}
    for seat, place in (yield from hall.new_places(table)).items():
        # Players at a party, or across a network, have brought their names.
        name = names[seat] in nameless and (yield from table.ask(_prompt(names[seat], place)))
        if name:
            yield from hall.name_seat(table, seat, name)
            table.reset()  # so that the table shows it too
