"""The dialogs that ask who plays: two names, and behind one button a full table."""

from collections.abc import Sequence
from functools import partial

from game.cartridges.chigg.rules import RULES, SEATS, SHORT_GAME_FROM, rules_for
from game.core.header import Seat, distinct_name
from game.core.language import tr
from game.gem.geometry import Rect
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.text import SMALL
from game.gem.widgets.button import Border, Button, Toggle, row
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label, Paragraph
from game.shell.opponent import Opponent
from game.shell.options import at_level
from game.shell.setup import NAME_PLACES, Setup

COMPUTER_NAMES = {"computer", "iphone"}
"""The original's computer player went by the name of the machine that it ran on."""
LONGEST_NAME = 24
WIDTH, MARGIN, PITCH = 304, 8, 15
_FIELD_COLUMNS = 20

HANDS = {3: (16, 45), 4: (37, 110), 5: (60, 220), 6: (67, 190), 7: (100, 300)}
"""How many a table of `steady` players gets through: in the short game, and in the full one."""
_PERSONS_SECONDS, _COMPUTERS_SECONDS = 7, 0.9
"""For one hand at Normal, with its share of the round's end."""


def set_up(setup: Setup) -> Script[tuple[Seat, ...] | None]:
    setup.labels["network"] = tr("Network Game")
    places = [_Place(setup, number) for number in range(SEATS[-1])]
    count = max(len(setup.seats), SEATS[0])
    short = setup.rules != RULES if count > SEATS[0] else None
    while True:
        if count == SEATS[0]:
            setup.rules = RULES
            answer = yield from setup.ask(PlayersDialog(setup, places[:count]))
        else:
            dialog = TableDialog(setup, places, count, short)
            answer = yield from setup.ask(dialog)
            count, short = dialog.count, dialog.short
        if answer in {"start", "cancel"}:
            setup.rules = rules_for(count, short)
            return _seats(places[:count]) if answer == "start" else None
        count = SEATS[0] + (answer == "table")


def minutes(seats: Sequence[Seat], short: bool) -> int:
    seconds = [_COMPUTERS_SECONDS if seat.level else _PERSONS_SECONDS for seat in seats]
    return max(round(HANDS[len(seats)][not short] * sum(seconds) / len(seats) / 60), 1)


class _Place:
    """One seat. Its field is empty for the computer, and a name typed there makes it a person's."""

    def __init__(self, setup: Setup, number: int) -> None:
        last = setup.seats[number] if number < len(setup.seats) else None
        self._nameless = tr("Player {number}", number=number + 1)
        self.computer = bool(last.level) if last else number > 0
        self.opponent = setup.machine.opponent_in(setup.cartridge, last) if last else None
        """Who plays here for the computer. None until that is settled."""
        is_regular = last and last.level and last.name.casefold() not in COMPUTER_NAMES
        text = last.name if last and not is_regular and last.name != self._nameless else ""
        label = f"{self._nameless}: "
        if len(label) + NAME_PLACES > _FIELD_COLUMNS:  # in some languages
            label = f"{number + 1}: "
        places, key = _FIELD_COLUMNS - len(label), f"name-{number + 1}"
        self.field = Field(0, 0, label, places, text, "", LONGEST_NAME, key=key)

    @property
    def seat(self) -> Seat:
        return Seat(
            self.field.value, self.opponent.level if self.computer and self.opponent else None
        )

    @property
    def who(self) -> str:
        if not self.opponent:
            return tr("Human")
        return at_level(self.opponent.name, self.opponent.level)

    def field_at(self, y: int) -> Field:
        self.field.box = self.field.box._replace(x=MARGIN, y=y)
        self.field.editing = False  # the other dialog may have left its cursor there
        return self.field

    def give_to(self, computer: bool) -> None:
        if computer != self.computer:
            self.computer = computer
            self.field.suggest("")

    def follow(self, regular: Opponent) -> None:
        """`regular` sits down if the seat is the computer's, and nobody else has been chosen."""
        if name := self.field.text.strip():
            self.computer = name.casefold() in COMPUTER_NAMES
        self.opponent = (self.opponent or regular) if self.computer else None
        self.field.default = self.opponent.name if self.opponent else self._nameless
        self.field.wanted = not self.computer


def _seats(places: Sequence[_Place]) -> tuple[Seat, ...]:
    """A name that is taken gets a number, so that no game counts twice for one person."""
    seats: list[Seat] = []
    for seat in (place.seat for place in places):
        name = distinct_name(seat.name, [each.name for each in seats], len(seat.name) + 2)
        seats.append(Seat(name, seat.level))
    return tuple(seats)


class PlayersDialog(Dialog[str]):
    starts_on_default = True

    def __init__(self, setup: Setup, places: Sequence[_Place]) -> None:
        super().__init__(WIDTH, 134, cancelled="cancel")
        self._setup, self._places = setup, places
        first, second = places
        first.give_to(computer=False)
        rivals = [
            Toggle(
                tr("Computer"), lambda: second.computer, partial(second.give_to, True), "computer"
            ),
            Toggle(tr("Human"), lambda: not second.computer, self._invite_person, "human"),
        ]
        more = [
            self.button(tr("Full table..."), "table", key="table"),
            setup.more_button(),
            setup.lesson_button(),
        ]
        self.add(
            Label(0, 6, tr("CHIGG: WHO PLAYS?"), WIDTH),
            first.field_at(24),
            second.field_at(42),
            *row(rivals, 236, 42, gap=3, equal=False, room=124),
            Label(MARGIN, 56, tr("Type a second name to play a friend."), face=SMALL),
            setup.line(73, WIDTH, lambda: second.computer),
            *row(more, self.middle, 95, equal=False, room=WIDTH - 2 * MARGIN),
            *row(self.buttons({"start": tr("Start"), "cancel": tr("Cancel")}), self.middle, 117),
        )

    def _invite_person(self) -> None:
        self._places[1].give_to(computer=False)
        self.form.focus = self._places[1].field

    def refresh(self) -> None:
        for place in self._places:
            place.opponent = None  # here it is the one behind More
            place.follow(self._setup.opponent)


class TableDialog(Dialog[str]):
    """Each seat's button steps through a person, and the regulars who are not yet seated."""

    starts_on_default = True

    def __init__(
        self, setup: Setup, places: Sequence[_Place], count: int, short: bool | None
    ) -> None:
        super().__init__(WIDTH, 172, cancelled="back")
        self.count, self.short = count, short
        """`short` is None while it goes by the number of seats."""
        self._places = places
        self._company = [*setup.cartridge.program.company(setup.level), *setup.machine.visitors()]
        self._who = [
            Button("", partial(self._change, place), Border.TOGGLE, key=f"who-{number}")
            for number, place in enumerate(places, start=1)
        ]
        self._fewer = Button(tr("Fewer seats"), partial(self._resize, -1), key="fewer")
        self._more = Button(tr("More seats"), partial(self._resize, 1), key="more-seats")
        length = Toggle(tr("Short game"), lambda: self._is_short, self._switch_length, "short")
        self._lengths = Paragraph(Rect(MARGIN, 139, WIDTH - 2 * MARGIN, 14), "", align=0.5)
        self.add(Label(0, 4, tr("CHIGG: A FULL TABLE"), WIDTH))
        for number, (place, who) in enumerate(zip(places, self._who, strict=True)):
            y = 18 + number * PITCH
            self.add(place.field_at(y), who.at(176, y - 2, 120, 12))
        choices = [self._fewer, self._more, length]
        self.add(
            *row(choices, self.middle, 125, equal=False, room=WIDTH - 2 * MARGIN),
            self._lengths,
            *row(self.buttons({"start": tr("Start"), "back": tr("Back")}), self.middle, 159),
        )

    @property
    def _is_short(self) -> bool:
        return self.count >= SHORT_GAME_FROM if self.short is None else self.short

    @property
    def _unseated(self) -> list[Opponent]:
        seated = [place.opponent for place in self._places[: self.count]]
        return [each for each in self._company if each not in seated]

    def _change(self, place: _Place) -> None:
        order = self._company.index
        later = [
            o for o in self._unseated if not place.opponent or order(o) > order(place.opponent)
        ]
        place.field.suggest("")
        place.computer, place.opponent = bool(later), next(iter(later), None)

    def _resize(self, by: int) -> None:
        self.count += by
        if by > 0:
            self._places[self.count - 1].opponent = None  # who sat there may have moved

    def _switch_length(self) -> None:
        self.short = not self._is_short

    def refresh(self) -> None:
        for number, (place, who) in enumerate(zip(self._places, self._who, strict=True)):
            place.field.visible = who.visible = number < self.count
            if who.visible:
                place.follow([*self._unseated, *self._company][0])
                who.label = place.who
        self._fewer.enabled, self._more.enabled = self.count > SEATS[1], self.count < SEATS[-1]
        seats = [place.seat for place in self._places[: self.count]]
        short, full = (minutes(seats, each) for each in (True, False))
        self._lengths.label = tr(
            "With one coin a seat: about {short} min.\nThe full game: about {full} min.",
            short=short,
            full=full,
        )
