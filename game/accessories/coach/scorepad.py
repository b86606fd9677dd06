"""The dialog in which a turn with real dice is written down whole, without its faces."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.accessories.coach import words
from game.accessories.coach.entry import MARGIN, WIDTH, Entry, Escape
from game.accessories.coach.passage import Passage
from game.core.match import Match
from game.core.move import IllegalMoveError, Move
from game.gem.geometry import Rect
from game.gem.text import CELL
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.field import Field
from game.shell import sounds

TURN = "turn"
_STEPS = (50, 100, 500)
_DIGITS = 5
_NOTE_COLUMNS = (WIDTH - MARGIN) // CELL


def why_not(match: Match[Any], points: int) -> str:
    """The rules' reason to refuse such a turn now, if they have one. A bust is 0."""
    try:
        match.rules.apply(match.state, Move(TURN, (points,)))
    except IllegalMoveError as error:
        reason = str(error)
        return f"{reason[0].upper()}{reason[1:]}."
    return ""


class PointsEntry(Entry[int]):
    def __init__(
        self, heading: str, match: Match[Any], escapes: Sequence[Escape], area: Rect
    ) -> None:
        super().__init__(heading, escapes, area)
        self._match = match
        self._field = Field(MARGIN, 17, words.POINTS, _DIGITS, key="points")
        self._note = Passage(MARGIN, 48, words.WRITE_DOWN, _NOTE_COLUMNS)
        keypad = [
            Button(words.ADD.format(points=step), partial(self._add, step), key=f"add-{step}")
            for step in _STEPS
        ]
        keypad.append(Button(words.CLEAR, partial(self._field.suggest, ""), key="clear"))
        for button in keypad:
            button.border, button.takes_return = Border.TOGGLE, False
            button.at(0, 0, h=14)
        self.add(
            self._field,
            *row(keypad, WIDTH // 2, 31, gap=5, equal=False),
            self.button(words.BUST, 0, key="bust").at(112, 16, 36),
            Button(words.OK, self._accept, Border.DEFAULT, key="ok").at(157, 16, 3 * CELL),
            self._note,
        )
        self._add_escapes()

    @property
    def question(self) -> object:
        return self._field.text

    def _points(self) -> int | None:
        text = self._field.value
        return int(text) if text.isdecimal() else None

    def _add(self, step: int) -> None:
        self._field.suggest(str(min((self._points() or 0) + step, 10**_DIGITS - _STEPS[0])))
        self.stage.announce(self._field.text)

    def _accept(self) -> None:
        points = self._points()
        reason = words.WRITE_DOWN if points is None else why_not(self._match, points)
        if points is None or reason:
            self.stage.speaker.play(sounds.REFUSE)
            self.stage.announce(reason)
            self._note.write(reason)
            self._field.suggest(self._field.text)
        else:
            self.close(points)
