"""The window of Today's dice: the day's standing, the streak, and a month of results."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

import pyxel

from game.accessories.daily import Diary, Result, sprites
from game.core.language import mark, tr, tr_count
from game.gem import paint
from game.gem.geometry import Rect
from game.gem.input import Input
from game.gem.palette import BLACK
from game.gem.scenes.scene import Scene
from game.gem.scenes.window import Window
from game.gem.script import TICKS_A_SECOND, Script
from game.gem.text import CELL, LEFT, RIGHT, SMALL, SYSTEM
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.widget import Label, Paragraph, Picture, Widget

_WIDTH, _HEIGHT, _MARGIN = 316, 180, 7
_CELL_WIDTH, _CELL_HEIGHT, _HEAD, _WEEKS = 22, 18, 22, 6
_CALENDAR_WIDTH, _CALENDAR_HEIGHT = 7 * _CELL_WIDTH + 1, _HEAD + _WEEKS * _CELL_HEIGHT + 1
_CALENDAR_X, _TOP = _WIDTH - _CALENDAR_WIDTH - _MARGIN, 16
_COLUMNS = (_CALENDAR_X - 2 * _MARGIN) // CELL
_SCORES_Y, _STREAK_Y = _TOP + 42, _TOP + 114
_MONTHS = mark(
    "January February March April May June July August September October November December"
)


class DailyWindow(Window):
    """Its answer says why it was closed: "play", "refresh", or "" for nothing more.

    `turn` is where today's try stands, and `practice` the turns of a try that did not count.
    """

    def __init__(
        self,
        title: str,
        diary: Diary,
        day: date,
        today: date,
        extras: Mapping[str, Callable[[Scene], Script[None]]],
        is_stale: Callable[[], bool],
        turn: int,
        practice: int,
    ) -> None:
        super().__init__(tr("Today's dice"), _WIDTH, _HEIGHT)
        self._is_stale = is_stale
        self._calendar = _Calendar(_CALENDAR_X, _TOP, diary.days, today)
        result, played = diary.days.get(day), today in diary.days
        scores = {tr("You"): result.turns, tr("Master"): result.masters} if result else {}
        if practice:
            scores[tr("Practice")] = practice
        turns = {name: tr_count("{n} turn", "{n} turns", n) for name, n in scores.items() if n}
        streaks = {tr("Streak"): diary.streak(today), tr("Longest"): diary.longest_streak}
        news_y = _SCORES_Y + (len(turns) + bool(turns)) * CELL
        news = _news(title, result, turn, played)
        play = tr("Practise") if played else tr("Resume") if turn else tr("Play")
        labels = {"watch": tr("Watch master"), "share": tr("Share")}
        buttons = [
            self.button(play, "play", default=not result, key="play"),
            *(Button(labels[key], partial(extra, self), key=key) for key, extra in extras.items()),
            self.button(tr("Done"), "", default=bool(result), key="done"),
        ]
        ways = ((-1, tr("Earlier month"), "earlier"), (1, tr("Later month"), "later"))
        self._arrows = {
            months: _Arrow(label, partial(self._calendar.turn, months), Border.TOGGLE, key=key)
            for months, label, key in ways
        }
        self.add(
            Picture.of(sprites.ICON, _MARGIN, _TOP),
            Label(_MARGIN + 38, _TOP + 13, day_in_words(day)),
            Label(_MARGIN, _SCORES_Y, _columns(turns)),
            Paragraph(Rect(_MARGIN, news_y, _COLUMNS * CELL, _STREAK_Y - news_y - 2), news),
            Label(_MARGIN, _STREAK_Y, _columns(streaks)),
            self._calendar,
            *row(buttons, self.middle, _HEIGHT - 2 * CELL, gap=12, equal=False),
            self._arrows[-1].at(_CALENDAR_X + 1, _TOP, 14, 10),
            self._arrows[1].at(_CALENDAR_X + _CALENDAR_WIDTH - 15, _TOP, 14, 10),
        )

    @property
    def question(self) -> object:
        return self._calendar.month

    def handle(self, frame: Input) -> None:
        if self.stage.ticks % TICKS_A_SECOND == 0 and self._is_stale():
            self.close("refresh")
        else:
            super().handle(frame)

    def refresh(self) -> None:
        for direction, arrow in self._arrows.items():
            arrow.enabled = self._calendar.can_turn(direction)


class _Arrow(Button):
    @property
    def caption(self) -> str:
        return LEFT if self.key == "earlier" else RIGHT


class _Calendar(Widget):
    interactive = False

    def __init__(self, x: int, y: int, results: dict[date, Result], today: date) -> None:
        super().__init__(Rect(x, y, _CALENDAR_WIDTH, _CALENDAR_HEIGHT))
        self._results, self._today = results, today
        self.month = today.replace(day=1)

    def can_turn(self, months: int) -> bool:
        if months < 0:
            return any(day < self.month for day in self._results)
        return self.month < self._today.replace(day=1)

    def turn(self, months: int) -> None:
        """One month on, or back."""
        self.month = (self.month + timedelta(31 if months > 0 else -1)).replace(day=1)

    def reading(self) -> list[str]:
        lines = [self._name]
        for day in self._days:
            if result := self._results.get(day):
                lines.append(
                    tr_count(
                        "{day}: {n} turn, master {masters}.",
                        "{day}: {n} turns, master {masters}.",
                        result.turns,
                        day=day_in_words(day),
                        masters=result.masters,
                    )
                )
        return lines

    def draw(self) -> None:
        x, y = self.box[:2]
        SYSTEM.draw_centred(self.box.centre[0], y + 1, self._name)
        for column, weekday in enumerate(tr("MO TU WE TH FR SA SU").split()):
            SMALL.draw(x + column * _CELL_WIDTH + 6, y + _HEAD - 8, weekday)
        legend = tr("BLACK: AS FAST AS MASTER")
        spare = self.box.w - SMALL.width(legend)
        SMALL.draw(x + min(spare // 2, spare), self.box.bottom + 2, legend)
        for place, day in enumerate(self._days, start=self.month.weekday()):
            week, column = divmod(place, 7)
            corner = (x + column * _CELL_WIDTH, y + _HEAD + week * _CELL_HEIGHT)
            self._draw_day(day, Rect(*corner, _CELL_WIDTH + 1, _CELL_HEIGHT + 1))

    def _draw_day(self, day: date, cell: Rect) -> None:
        result = self._results.get(day)
        SMALL.draw(cell.x + 2, cell.y + 2, str(day.day))
        if result:
            SYSTEM.draw_right(cell.right - 2, cell.y + 9, str(min(result.turns, 99)))
            if result.masters and result.turns <= result.masters:
                paint.invert(cell)
        pyxel.rectb(*cell, BLACK)
        if day == self._today and not result:
            SYSTEM.draw_right(cell.right - 2, cell.y + 9, "?")

    @property
    def _name(self) -> str:
        return tr("{month} {year}", month=_month(self.month), year=self.month.year)

    @property
    def _days(self) -> list[date]:
        days = (self.month + timedelta(offset) for offset in range(31))
        return [day for day in days if day.month == self.month.month]


def day_in_words(day: date) -> str:
    return tr("{day} {month}", day=day.day, month=_month(day))


def _month(day: date) -> str:
    return tr(_MONTHS).split()[day.month - 1]


def _news(title: str, result: Result | None, turn: int, played_today: bool) -> str:
    if result and result.masters and result.turns < result.masters:
        return tr("You beat the master!")
    if result and result.turns == result.masters:
        return tr("You drew with the master!")
    if played_today:
        return tr("New dice tomorrow.")
    if turn:
        return tr("Your try waits in turn {turn}.", turn=turn)
    if result:
        return tr("Today's dice are waiting.")
    return tr(
        "Reach {title} in few turns. Everybody has the same dice today. The first try counts.",
        title=title,
    )


def _columns(rows: "dict[str, str] | dict[str, int]") -> str:
    lines = (f"{name} {value:>{max(_COLUMNS - len(name) - 1, 1)}}" for name, value in rows.items())
    return "\n".join(lines)
