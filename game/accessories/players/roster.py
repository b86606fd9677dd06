"""The list of a table's seats, and the small dialogs that change one of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.core import seating
from game.core.header import Level, Seat, distinct_name, same_person
from game.core.language import tr
from game.core.match import Match
from game.core.move import IllegalMoveError
from game.core.rules import require
from game.gem.account import Account, Control
from game.gem.geometry import Rect
from game.gem.scenes.alert import STOP, Alert
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.text import CELL, fit_apart
from game.gem.widgets.button import Border, Button, Radio, row
from game.gem.widgets.field import Field
from game.gem.widgets.scrolling import ListBox
from game.gem.widgets.widget import Label, Paragraph, Widget
from game.shell.options import LEVEL_NAMES
from game.shell.table.scene import Table

_WIDTH, _HEIGHT = 304, 160
_LIST, _ROW_HEIGHT, _COLUMNS = Rect(8, 20, 188, 130), 13, 23
_BUTTON = Rect(206, 21, 90, 14)
_LONGEST_NAME, _CHOICE_HEIGHT = 16, 18
_STEPS = (-500, -50, 50, 500)


class Question(Dialog[bool]):
    """`answers` go in a row under its text. `objection` may say why OK cannot be taken."""

    starts_on_default = True

    def __init__(
        self,
        text: str,
        unranks: bool,
        answers: Sequence[Widget] = (),
        objection: Callable[[], str] = str,
    ) -> None:
        top = 12 + (text.count("\n") + 1) * CELL
        foot = top + max((each.box.h + 6 for each in answers), default=0)
        super().__init__(_WIDTH, foot + 28, cancelled=False)
        self._objection = objection
        self._remark = Label(0, foot, tr("This game will not rank.") if unranks else "", _WIDTH)
        self.add(Label(0, 6, text, _WIDTH), *row(answers, self.middle, top, gap=4, equal=False))
        self.add(self._remark, *self.exits(self._accept, self.box.h - 14))

    def _accept(self) -> None:
        if objection := self._objection():
            self._remark.label = objection
            self.stage.announce(objection)
        else:
            self.close(True)


class ScoreQuestion(Question):
    def __init__(self, text: str, unranks: bool, score: int, allowed: Sequence[int]) -> None:
        self._allowed = allowed
        self._figure = Paragraph(Rect(0, 0, 48, CELL), "", align=0.5)
        self._show(next((each for each in allowed if each >= max(score, 1)), allowed[-1]))
        buttons = [
            Button(f"{step:+}", partial(self._step, step), Border.TOGGLE, key=f"by{step:+}")
            for step in _STEPS
        ]
        steps = [button.at(0, 0, 44, _CHOICE_HEIGHT) for button in buttons]
        super().__init__(text, unranks, [*steps[:2], self._figure, *steps[2:]])
        self._figure.box = self._figure.box.moved(0, (_CHOICE_HEIGHT - CELL) // 2)

    def _step(self, step: int) -> None:
        """To the first score that is allowed, at least that far away."""
        order = self._allowed if step > 0 else self._allowed[::-1]
        self._show(next((n for n in order if (n - self.score) / step >= 1), order[-1]))

    def _show(self, score: int) -> None:
        self.score, self._figure.label = score, str(score)


class Roster(Dialog[None]):
    """Each change is made, and so saved, as soon as it is agreed to."""

    def __init__(self, table: Table[Any], default_level: Level) -> None:
        super().__init__(_WIDTH, _HEIGHT, None)
        self._table, self._match, self._default_level = table, table.match, default_level
        self._list = ListBox(_LIST, [], self._rename, _ROW_HEIGHT, tr("Seats"), key="seat")
        self._who = Button("", self._hand_over, key="hand-over")
        self._where = Button("", self._go_or_come, key="go-or-come")
        own = [
            Button(tr("Rename"), self._rename, key="rename"),
            Button(tr("Head start"), self._give_head_start, key="head-start"),
            self._who,
            self._where,
        ]
        x, y, w, h = _BUTTON
        self.add(
            Label(0, 6, tr("Players"), _WIDTH),
            self._list,
            *(button.at(x, y + n * 21, w, h) for n, button in enumerate(own)),
            Button(tr("Latecomer"), self._let_in, key="latecomer").at(x, y + 91, w, h),
            self.button(tr("Done"), None, default=True, key="done").at(x, y + 113, w, h),
        )
        self.form.focus = self._list
        self._list_seats()

    def account(self) -> Account:
        account = super().account()
        return account._replace(controls=list(map(self._in_full, account.controls)))

    @property
    def _seat(self) -> int:
        return self._list.selected or 0

    @property
    def _name(self) -> str:
        return fit_apart(self._match.header.names, _LONGEST_NAME)[self._seat]

    def _rename(self) -> Script[None]:
        seat, others = self._seat, self._match.header.names
        text = tr("A new name for {name}", name=self._name)
        question, field = _ask_name(text, False, others.pop(seat), others)
        return self._change(question, lambda m: seating.rename(m, seat, field.value))

    def _let_in(self) -> Script[None]:
        names = self._match.header.names
        name = distinct_name(tr("Player {number}", number=len(names) + 1), names)
        question, field = _ask_name(tr("Who joins in?"), self._match.ranks, name, names)
        yield from self._change(question, lambda m: seating.add_seat(m, Seat(field.value)))
        if question.answer:
            self._list.select(len(names))

    def _give_head_start(self) -> Script[None]:
        seat, match = self._seat, self._match
        text = tr("A head start for {name}:\nthe score becomes", name=self._name)
        score, allowed = seating.score_of(match, seat), seating.head_starts(match.rules)
        question = ScoreQuestion(text, match.ranks, score, allowed)
        return self._change(question, lambda m: seating.give_head_start(m, seat, question.score))

    def _hand_over(self) -> Script[None]:
        seat, seats, ranks = self._seat, self._match.header.seats, self._match.ranks
        if seats[seat].level:
            question = Question(tr("A person plays for {name}.", name=self._name), ranks)
            return self._change(question, lambda m: seating.hand_over(m, seat, None))
        usual = next((each.level for each in seats if each.level), self._default_level)
        text = tr("Bob plays for {name}.\nHow well?", name=self._name)
        level = Radio({each: tr(LEVEL_NAMES[each]) for each in Level}, usual)
        question = Question(text, ranks, [b.at(0, 0, 62, _CHOICE_HEIGHT) for b in level.buttons])
        return self._change(question, lambda m: seating.hand_over(m, seat, level.value))

    def _go_or_come(self) -> Script[None]:
        seat, name = self._seat, self._name
        if seat in seating.away(self._match):
            text, change = tr("{name} plays on.", name=name), seating.join
        else:
            text = tr("{name} goes home.\nThe score stays on the pad.", name=name)
            change = _go_home
        return self._change(Question(text, self._match.ranks), lambda m: change(m, seat))

    def _change(self, question: Question, change: Callable[[Match[Any]], object]) -> Script[None]:
        """It is tried on a copy first, so that nobody answers a question in vain."""
        try:
            change(self._match.prefix(len(self._match.steps)))
        except IllegalMoveError as error:
            yield from self.ask(Alert(STOP, tr("Not now: {reason}.", reason=error)))
            return
        if (yield from self.ask(question)):
            change(self._match)
            self._table.play.seek()
            self._list_seats()
            if self._match.over:  # the last to play has gone home
                self.close(None)

    def _list_seats(self) -> None:
        lines, away = [], seating.away(self._match)
        for number, seat in enumerate(self._match.header.seats):
            level = tr(LEVEL_NAMES[seat.level]) if seat.level else ""
            state = tr("away") if number in away else level
            right = f"{state} {seating.score_of(self._match, number):>5}"
            room = _COLUMNS - len(right) - 1
            lines.append(f"{fit_apart(self._match.header.names, room)[number]:<{room}} {right}")
        self._list.lines = lines

    def refresh(self) -> None:
        is_computers = self._match.header.seats[self._seat].level
        self._who.label = tr("To person") if is_computers else tr("To Bob")
        is_away = self._seat in seating.away(self._match)
        self._where.label = tr("Come back") if is_away else tr("Go home")

    def _in_full(self, control: Control) -> Control:
        if control.role != "item":
            return control
        number = int(control.key.rpartition("/")[2])
        seat, score = self._match.header.seats[number], seating.score_of(self._match, number)
        who = {"name": seat.name, "score": score}
        if number in seating.away(self._match):
            label = tr("{name}: {score}, away", **who)
        elif seat.level:
            level = tr(LEVEL_NAMES[seat.level])
            label = tr("{name}: {score}, played by the computer at {level}", level=level, **who)
        else:
            label = tr("{name}: {score}", **who)
        return control._replace(label=label)


def _ask_name(text: str, unranks: bool, name: str, taken: Sequence[str]) -> tuple[Question, Field]:
    def objection() -> str:
        is_taken = any(same_person(field.value, other) for other in taken)
        return tr("That name has a seat already.") if is_taken else ""

    field = Field(0, 0, tr("Name: "), _LONGEST_NAME, name, name, key="name")
    return Question(text, unranks, [field], objection), field


def _go_home(match: Match[Any], seat: int) -> None:
    seating.leave(match, seat)
    seats, away = match.header.seats, seating.away(match)
    people = [at for at, each in enumerate(seats) if not (each.level or at in away)]
    may_go = people or seats[seat].level or match.over
    require(may_go, tr("the computer would be left to play alone"))
