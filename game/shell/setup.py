"""What is chosen before a game. A cartridge asks who plays, and all else is behind one button."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from game.core.header import Assistance, Header, Level, Seat
from game.core.language import tr
from game.core.match import Match
from game.core.rules import presets_of
from game.gem.geometry import Rect
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.scene import Modal
from game.gem.script import Script
from game.gem.text import CELL, draw_wrapped
from game.gem.widgets.button import Button, Radio, Toggle, row
from game.gem.widgets.scrolling import ListBox, scroll_bar
from game.gem.widgets.widget import Label, Widget
from game.shell.cartridge import Cartridge
from game.shell.opponent import Opponent
from game.shell.options import LEVEL_NAMES, at_level
from game.shell.services import Services

T = TypeVar("T")
Row = tuple[str, Sequence[Button]]
"""A question of the dialog for more, and its answers."""

NAME_PLACES = 10
_WIDTH, _ROW_PITCH, _ROW_HEIGHT = 304, 25, 18
_ANSWERS = Rect(92, 22, 202, _ROW_HEIGHT)


class SetupHooks(Protocol):
    def setup_buttons(self, setup: "Setup") -> list[Button]: ...


class _Title(Protocol):
    @property
    def machine(self) -> Services[SetupHooks]: ...
    def ask(self, modal: Modal[T]) -> Script[T]: ...


class Setup:
    """It starts from the last game's choices."""

    def __init__(self, title: _Title, cartridge: Cartridge) -> None:
        machine = self.machine = title.machine
        self.cartridge = cartridge
        self.seats = machine.last_seats.get(cartridge.name, ())
        self.rules = machine.chosen_rules.get(cartridge.name, cartridge.game.rules)
        by_hand = cartridge.name in machine.options.real_dice and not machine.public
        self.assisted = {Assistance.REAL_DICE} if by_hand else set()
        last = next((seat for seat in self.seats if seat.level), None)
        known = last and machine.opponent_in(cartridge, last)
        self.opponent = known or self._regular(machine.default_level)
        """Who plays for the computer, if it is invited."""
        self.labels: dict[str, str] = {}
        """A cartridge's own words for the accessories' buttons, by key."""
        self._title = title

    @property
    def level(self) -> Level:
        return self.opponent.level

    def ask(self, dialog: Modal[T]) -> Script[T]:
        return self._title.ask(dialog)

    def match(self, seats: tuple[Seat, ...]) -> Match[Any]:
        """The game for these seats. What was chosen is remembered for the next."""
        machine, name = self.machine, self.cartridge.name
        self.seats = machine.last_seats[name] = seats
        machine.chosen_rules[name] = self.rules
        others = machine.options.real_dice - {name}
        real_dice = others | {name} if Assistance.REAL_DICE in self.assisted else others
        machine.set_options(replace(machine.options, real_dice=real_dice))
        return Match(self.rules, Header(seats, assisted=frozenset(self.assisted)))

    # For a cartridge's dialog.

    def more_button(self, own_rows: Callable[[], Sequence[Row]] = tuple) -> Button:
        def show() -> Script[None]:
            return self.ask(
                _MoreDialog([*own_rows(), *self._rules_row(), *self._computer_rows()], self)
            )

        return Button(tr("More..."), show, key="more")

    def line(self, y: int, width: int, with_computer: Callable[[], bool]) -> Widget:
        """It says what is chosen behind that button, in up to two lines of the small font."""
        return _Line(Rect(4, y, width - 8, 14), lambda: self._summary(with_computer()))

    def lesson_button(self) -> Button:
        return Button(tr("How to play"), self._show_lesson, key="lesson")

    def level_choice(self) -> Radio[Level]:
        def choose() -> None:
            self.opponent = self._regular(levels.value)

        levels = Radio({level: tr(LEVEL_NAMES[level]) for level in Level}, self.level, choose)
        return levels

    def extra_buttons(self, centre: int, y: int, height: int = CELL) -> Sequence[Widget]:
        """The accessories' buttons, such as Real dice, in a row."""
        buttons = [b for each in self.machine.accessories for b in each.setup_buttons(self)]
        for button in buttons:
            button.label = self.labels.get(button.key, button.label)
        return row(buttons, centre, y, equal=False, room=_WIDTH - 2 * CELL, size=(0, height))

    def _regular(self, level: Level) -> Opponent:
        return self.cartridge.program.regulars.get(level) or Opponent(tr("Computer"), level)

    def _rules_row(self) -> Iterator[Row]:
        if not (choose_rules := self.cartridge.program.choose_rules):
            return

        def choose() -> Script[None]:
            self.rules = yield from choose_rules(self.machine, self.rules)
            button.label = self.machine.name_of(self.rules)

        button = Button(self.machine.name_of(self.rules), choose, key="rules")
        yield tr("Rules:"), [button]

    def _computer_rows(self) -> Iterator[Row]:
        levels, visitors = self.level_choice(), self.machine.visitors()

        def choose() -> Script[None]:
            self.opponent = yield from self.ask(OpponentDialog(visitors, self.opponent))
            levels.value = self.level

        yield tr("Level:"), levels.buttons
        if visitors:
            label = tr("Somebody from the Tour...")
            yield "", [Toggle(label, lambda: self.opponent in visitors, choose, key="visitor")]

    def _summary(self, with_computer: bool) -> str:
        parts = []
        if presets_of(self.rules):
            parts.append(tr("Rules: {name}", name=self.machine.name_of(self.rules)))
        if with_computer:
            parts.append(at_level(self.opponent.name, self.level))
        if Assistance.REAL_DICE in self.assisted:
            parts.append(tr("Real dice"))
        return " \u00b7 ".join(parts)

    def _show_lesson(self) -> Script[None]:
        from game.shell.lessons.blackboard import Pager

        return self.ask(Pager(self.cartridge.lesson(self.rules, self.machine.stage.input.device)))


class _Line(Widget):
    interactive = False

    def __init__(self, box: Rect, text: Callable[[], str]) -> None:
        super().__init__(box)
        self._text = text

    def draw(self) -> None:
        draw_wrapped(self.box, self._text(), align=0.5)

    def reading(self) -> list[str]:
        return [text] if (text := self._text()) else []


class _MoreDialog(Dialog[None]):
    def __init__(self, rows: Sequence[Row], setup: Setup) -> None:
        foot = _ANSWERS.y + len(rows) * _ROW_PITCH
        extras = setup.extra_buttons(_WIDTH // 2, foot + 2, _ROW_HEIGHT)
        below = setup.machine.stage.top
        covered = below.box.h if isinstance(below, Modal) else 0
        height = max(foot + 21 + bool(extras) * _ROW_PITCH, covered)
        super().__init__(_WIDTH, height, None)
        self.add(Label(0, 5, tr("MORE CHOICES"), _WIDTH))
        for number, (question, answers) in enumerate(rows):
            y, width = _ANSWERS.y + number * _ROW_PITCH, (_ANSWERS.w + 3) // len(answers) - 3
            sized = [answer.at(0, 0, width, _ROW_HEIGHT) for answer in answers]
            self.add(Label(CELL, y + 5, question), *row(sized, _ANSWERS.centre[0], y, gap=3))
        ok = self.button(tr("OK"), None, default=True, key="ok")
        self.add(*extras, *row([ok], self.middle, height - 17, size=(56, CELL)))


class OpponentDialog(Dialog[Opponent]):
    def __init__(self, visitors: Sequence[Opponent], chosen: Opponent) -> None:
        super().__init__(232, 146, chosen)

        def accept() -> None:
            self.close(visitors[names.selected or 0])

        lines = [at_level(each.name, each.level) for each in visitors]
        names = ListBox(Rect(10, 20, 200, 96), lines, accept, key="visitors")
        names.select(visitors.index(chosen) if chosen in visitors else 0)
        heading = Label(0, 5, tr("Who shall play?"), self.box.w)
        self.add(heading, names, *scroll_bar(names), *self.exits(accept, 128))
        self.form.focus = names
