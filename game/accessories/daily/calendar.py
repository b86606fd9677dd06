"""A month of results."""

from datetime import date, timedelta

import pyxel

from game.accessories.daily import words
from game.accessories.daily.diary import Result
from game.gem import paint
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.text import SMALL, SYSTEM
from game.gem.widgets.widget import Widget

_CELL_WIDTH, _CELL_HEIGHT, _HEAD, _WEEKS = 22, 18, 22, 6
WIDTH, HEIGHT = 7 * _CELL_WIDTH + 1, _HEAD + _WEEKS * _CELL_HEIGHT + 1


def day_in_words(day: date) -> str:
    return words.DAY.format(day=day.day, month=words.MONTHS[day.month - 1])


class Calendar(Widget):
    interactive = False

    def __init__(self, x: int, y: int, results: dict[date, Result], today: date) -> None:
        super().__init__(Rect(x, y, WIDTH, HEIGHT))
        self._results, self._today = results, today
        self.month = today.replace(day=1)

    def can_turn(self, months: int) -> bool:
        if months < 0:
            return any(day < self.month for day in self._results)
        return self.month < self._today.replace(day=1)

    def turn(self, months: int) -> None:
        """One month on, or back."""
        if self.can_turn(months):
            self.month = (self.month + timedelta(31 if months > 0 else -1)).replace(day=1)

    def reading(self) -> list[str]:
        lines = [self._name]
        for day in self._days:
            if result := self._results.get(day):
                template = words.DAY_RESULT_WITH_MASTER if result.masters else words.DAY_RESULT
                lines.append(template.format(day=day_in_words(day), **result._asdict()))
        return lines

    def draw(self) -> None:
        x, y = self.box[:2]
        SYSTEM.draw_centred(self.box.centre[0], y + 1, self._name)
        for column, weekday in enumerate(words.WEEKDAYS):
            SMALL.draw(x + column * _CELL_WIDTH + 6, y + _HEAD - 8, weekday)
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
        return words.MONTH.format(month=words.MONTHS[self.month.month - 1], year=self.month.year)

    @property
    def _days(self) -> list[date]:
        days = (self.month + timedelta(offset) for offset in range(31))
        return [day for day in days if day.month == self.month.month]
