"""The window of Today's dice: the day's standing, the streak and the calendar."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.accessories.daily import sprites, words
from game.accessories.daily.calendar import WIDTH, Calendar, day_in_words
from game.accessories.daily.diary import Result, longest_streak, streak
from game.gem.geometry import Rect
from game.gem.scenes.scene import Scene
from game.gem.scenes.window import Window
from game.gem.script import Script
from game.gem.text import CELL, LEFT, RIGHT, SMALL, wrap
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.widget import Label, Picture

_WIDTH, _HEIGHT, _MARGIN = 316, 180, 7
_COLUMNS = (_WIDTH - WIDTH - 3 * _MARGIN) // CELL
_CALENDAR_X, _TOP = _WIDTH - WIDTH - _MARGIN, 16


class DailyWindow(Window):
    """`wants_game` is set if it was closed by its first button.

    `turn` is where an unfinished try stands, and `practice` the turns of a try that did not count.
    """

    def __init__(
        self,
        title: str,
        results: dict[date, Result],
        day: date,
        today: date,
        extras: dict[str, Callable[[Scene], Script[object]]],
        turn: int = 0,
        practice: int = 0,
    ) -> None:
        super().__init__(words.TITLE, _WIDTH, _HEIGHT)
        self.wants_game = False
        self._calendar = Calendar(_CALENDAR_X, _TOP, results, today)
        result = results.get(day)
        scores = {words.YOURS: result.turns, words.MASTERS: result.masters} if result else {}
        if practice:
            scores[words.THIS_TRY] = practice
        figures = {words.STREAK: streak(results, today), words.LONGEST: longest_streak(results)}
        play = words.PRACTISE if day == today and result else words.RESUME if turn else words.PLAY
        buttons = [
            Button(play, self._play, Border.EXIT if result else Border.DEFAULT, key="play"),
            *(
                Button(words.EXTRAS[key], partial(extra, self), key=key)
                for key, extra in extras.items()
            ),
            self.button(words.DONE, None, default=bool(result), key="done"),
        ]
        turns = {name: words.TURNS.format(turns=each) for name, each in scores.items()}
        parts = [_columns(turns), "\n".join(wrap(_news(title, result, turn), _COLUMNS))]
        self._arrows = {
            months: _Arrow(label, partial(self._turn, months), Border.TOGGLE, key=key)
            for months, label, key in ((-1, words.EARLIER, "earlier"), (1, words.LATER, "later"))
        }
        self.add(
            Picture(Rect(_MARGIN, _TOP, 32, 32), lambda box: sprites.ICON.draw(box.x, box.y)),
            Label(_MARGIN + 38, _TOP + 13, day_in_words(day)),
            Label(_MARGIN, _TOP + 42, "\n\n".join(filter(None, parts))),
            Label(_MARGIN, _TOP + 114, _columns(figures)),
            self._calendar,
            Label(_CALENDAR_X, self._calendar.box.bottom + 2, words.LEGEND, WIDTH, SMALL),
            *row(buttons, self.middle, _HEIGHT - 2 * CELL, gap=12, equal=False),
            self._arrows[-1].at(_CALENDAR_X + 1, _TOP, 14, 10),
            self._arrows[1].at(_CALENDAR_X + WIDTH - 15, _TOP, 14, 10),
        )
        self._turn(0)

    @property
    def question(self) -> object:
        return self._calendar.month

    def _turn(self, months: int) -> None:
        if months:
            self._calendar.turn(months)
        for direction, arrow in self._arrows.items():
            arrow.enabled = self._calendar.can_turn(direction)

    def _play(self) -> None:
        self.wants_game = True
        self.cancel()


class _Arrow(Button):
    @property
    def caption(self) -> str:
        return LEFT if self.key == "earlier" else RIGHT


def _news(title: str, result: Result | None, turn: int) -> str:
    if not result:
        return words.UNDER_WAY.format(turn=turn) if turn else words.INVITATION.format(title=title)
    lead = (result.masters or 0) - result.turns
    return words.BEATEN if lead > 0 else words.BEHIND if lead else words.EQUALLED


def _columns(rows: "dict[str, str] | dict[str, int]") -> str:
    return "\n".join(f"{name}{value:>{_COLUMNS - len(name)}}" for name, value in rows.items())
