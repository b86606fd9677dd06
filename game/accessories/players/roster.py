"""The list of a table's seats, and what can be done with each."""

from collections.abc import Callable
from typing import Any

from game.accessories.players import words
from game.accessories.players.questions import LevelQuestion, NameQuestion, Question, ScoreQuestion
from game.core import seating
from game.core.header import Level, Seat, distinct_name
from game.core.match import Match
from game.core.move import IllegalMoveError
from game.gem.account import Account, Control
from game.gem.geometry import Rect
from game.gem.input import Input
from game.gem.scenes.alert import STOP, Alert
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.text import fit
from game.gem.widgets.button import Button
from game.gem.widgets.scrolling import ListBox
from game.gem.widgets.widget import Label
from game.shell.table.scene import Table

_WIDTH, _HEIGHT = 304, 160
_LIST, _ROW_HEIGHT, _COLUMNS = Rect(8, 20, 188, 130), 13, 23
_BUTTON = Rect(206, 21, 90, 14)
_NAME_COLUMNS = 16


class Roster(Dialog[None]):
    """Each change is made, and so saved, as soon as it is agreed to."""

    def __init__(self, table: Table[Any], default_level: Level) -> None:
        super().__init__(_WIDTH, _HEIGHT, None)
        self._table, self._match, self._default_level = table, table.match, default_level
        self._list = ListBox(_LIST, [], self._rename, _ROW_HEIGHT)
        self._list.key, self._list.label = "seat", words.SEATS
        self._who = Button("", self._hand_over, key="hand-over")
        self._where = Button("", self._go_or_come, key="go-or-come")
        own = [
            Button(words.RENAME, self._rename, key="rename"),
            Button(words.HEAD_START, self._give_head_start, key="head-start"),
            self._who,
            self._where,
        ]
        x, y, w, h = _BUTTON
        self.add(
            Label(0, 6, words.HEADING, _WIDTH),
            self._list,
            *(button.at(x, y + row * 21, w, h) for row, button in enumerate(own)),
            Button(words.LATECOMER, self._let_in, key="latecomer").at(x, y + 91, w, h),
            self.button(words.DONE, None, default=True, key="done").at(x, y + 113, w, h),
        )
        self.form.focus = self._list
        self._list_seats()

    def handle(self, frame: Input) -> None:
        super().handle(frame)
        self._name_buttons()

    def account(self) -> Account:
        account = super().account()
        return account._replace(controls=list(map(self._in_full, account.controls)))

    @property
    def _seat(self) -> int:
        return self._list.selected or 0

    def _about(self, template: str) -> str:
        return template.format(name=fit(self._match.header.names[self._seat], _NAME_COLUMNS))

    def _rename(self) -> Script[None]:
        seat, others = self._seat, self._match.header.names
        question = NameQuestion(self._about(words.ASK_NEW_NAME), False, others.pop(seat), others)
        return self._change(question, lambda m: seating.rename(m, seat, question.field.value))

    def _let_in(self) -> Script[None]:
        names = self._match.header.names
        name = distinct_name(words.SOMEBODY.format(number=len(names) + 1), names)
        question = NameQuestion(words.ASK_LATECOMER, self._match.ranks, name, names)
        yield from self._change(question, lambda m: seating.add_seat(m, Seat(question.field.value)))
        if question.answer:
            self._list.select(len(names))

    def _give_head_start(self) -> Script[None]:
        seat, match, text = self._seat, self._match, self._about(words.ASK_HEAD_START)
        score, allowed = seating.score_of(match, seat), seating.head_starts(match.rules)
        question = ScoreQuestion(text, match.ranks, score, allowed)
        return self._change(question, lambda m: seating.give_head_start(m, seat, question.score))

    def _hand_over(self) -> Script[None]:
        seat, seats, ranks = self._seat, self._match.header.seats, self._match.ranks
        if seats[seat].level:
            question = Question(self._about(words.ASK_TO_PERSON), ranks)
            return self._change(question, lambda m: seating.hand_over(m, seat, None))
        usual = next((each.level for each in seats if each.level), self._default_level)
        choice = LevelQuestion(self._about(words.ASK_TO_COMPUTER), ranks, usual)
        return self._change(choice, lambda m: seating.hand_over(m, seat, choice.level.value))

    def _go_or_come(self) -> Script[None]:
        seat, is_away = self._seat, self._seat in seating.away(self._match)
        text = self._about(words.ASK_COME_BACK if is_away else words.ASK_GO_HOME)
        change = seating.join if is_away else seating.leave
        return self._change(Question(text, self._match.ranks), lambda m: change(m, seat))

    def _change(self, question: Question, change: Callable[[Match[Any]], object]) -> Script[None]:
        """It is tried on a copy first, so that nobody answers a question in vain."""
        try:
            change(self._match.prefix(len(self._match.steps)))
        except IllegalMoveError as error:
            yield from self.ask(Alert(STOP, words.REFUSED.format(reason=error)))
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
            state = words.AWAY if number in away else seat.level or ""
            right = f"{state} {seating.score_of(self._match, number):>5}"
            room = _COLUMNS - len(right) - 1
            lines.append(f"{fit(seat.name, room):<{room}} {right}")
        self._list.lines = lines
        self._name_buttons()

    def _name_buttons(self) -> None:
        is_computers = self._match.header.seats[self._seat].level
        self._who.label = words.TO_PERSON if is_computers else words.TO_COMPUTER
        is_away = self._seat in seating.away(self._match)
        self._where.label = words.COME_BACK if is_away else words.GO_HOME

    def _in_full(self, control: Control) -> Control:
        if control.role != "item":
            return control
        number = int(control.key.rpartition("/")[2])
        seat, score = self._match.header.seats[number], seating.score_of(self._match, number)
        kind = "computer" if seat.level else "person"
        template = words.SEAT["away" if number in seating.away(self._match) else kind]
        return control._replace(label=template.format(score=score, **vars(seat)))
