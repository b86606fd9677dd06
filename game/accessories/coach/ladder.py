"""The window on skill: a person's grade, and its course beside the computer's levels."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import pyxel

from game.core.language import tr
from game.core.skill import GRADES, RECENT_GAMES, RUNGS, rung
from game.gem.account import Account
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.scenes.window import Window
from game.gem.text import CELL, SMALL, draw_fitted, fit
from game.gem.widgets.button import Button, row
from game.gem.widgets.widget import Paragraph, Picture
from game.shell.options import LEVEL_NAMES

GRID_DOTS = 3
_WIDTH, _HEIGHT, _MARGIN = 316, 186, 8
_LINE = Rect(_MARGIN, 17, _WIDTH - 2 * _MARGIN, CELL)
_CHART = Rect(50, 42, _WIDTH - 50 - _MARGIN - 14, 96)
_MOST_GAMES, _NAME_COLUMNS = 50, 20
_TOP = max(GRADES.values())


def grade_in_words(grade: int) -> str:
    return f"{grade}, {_rung_name(grade)}"


def _rung_name(grade: int) -> str:
    return tr(LEVEL_NAMES[level]) if (level := rung(grade)) else tr("Novice")


class LadderWindow(Window):
    """`courses` has each person's grade after each game."""

    def __init__(self, title: str, courses: Mapping[str, Sequence[int]], recent: int) -> None:
        super().__init__(tr("Skill at {title}", title=title), _WIDTH, _HEIGHT)
        self._courses = [(name, course[-_MOST_GAMES:]) for name, course in courses.items()]
        self._recent = recent
        self._course: Sequence[int] = ()
        nobody = tr("Nobody has a grade yet. Finish a game without hints, tutor or taking back.")
        self._standing = Paragraph(_LINE._replace(h=4 * CELL), nobody)
        self._trend = Paragraph(_LINE._replace(y=27, h=2 * CELL - 2), "")
        about = tr(
            "It grades the choices of the last {recent} games, and never the throws.", recent=recent
        )
        buttons = [self.button(tr("OK"), "", default=True, key="ok").at(0, 0, 6 * CELL)]
        if len(courses) > 1:
            buttons.insert(0, Button(tr("Next player"), self._turn_to_next, key="next"))
        self.add(
            self._standing,
            self._trend,
            Picture(_CHART, self._draw_chart),
            Paragraph(_LINE._replace(y=_CHART.bottom + 7, h=22), about),
            *row(buttons, self.middle, _HEIGHT - 2 * CELL, equal=False),
        )
        if courses:
            self._turn_to_next()

    @property
    def question(self) -> object:
        return self._standing.label

    def account(self) -> Account:
        account, grades = super().account(), ", ".join(map(str, self._course))
        course = [tr("The grade after each game: {grades}.", grades=grades)] if grades else []
        return account._replace(text=[*account.text, *course])

    def _turn_to_next(self) -> None:
        name, self._course = self._courses[0]
        self._courses.append(self._courses.pop(0))
        self._standing.label = f"{fit(name, _NAME_COLUMNS)}: {grade_in_words(self._course[-1])}"
        self._trend.label = self._trend_in_words()

    def _trend_in_words(self) -> str:
        first, last, games = self._course[0], self._course[-1], len(self._course)
        figures = {"change": abs(last - first), "first": first, "games": games}
        if games == 1:
            return tr("After one game. The grade settles over {recent}.", recent=self._recent)
        if last > first:
            return tr("Up {change} from {first}, over {games} games.", **figures)
        if last < first:
            return tr("Down {change} from {first}, over {games} games.", **figures)
        return tr("The same as {games} games ago.", games=games)

    def _draw_chart(self, box: Rect) -> None:
        def height(grade: float) -> int:
            return box.bottom - 1 - round(grade * (box.h - 1) / _TOP)

        if not self._course:
            return
        pyxel.rectb(*box.grown(3), BLACK)
        for low, high in pairwise([0, *RUNGS.values(), _TOP]):
            name = Rect(box.x - 48, height((low + high) / 2) - 3, 43, SMALL.cell)
            draw_fitted(name, _rung_name(low), align=1)
        for least in RUNGS.values():
            SMALL.draw(box.right + 6, height(least) - 3, str(least))
            for x in range(box.x, box.right, GRID_DOTS):
                pyxel.pset(x, height(least), BLACK)
        pitch = (box.w - 1) / max(len(self._course) - 1, RECENT_GAMES - 1)
        dots = [(box.x + round(n * pitch), height(grade)) for n, grade in enumerate(self._course)]
        for start, end in pairwise(dots):
            pyxel.line(*start, *end, BLACK)
        for x, y in dots:
            pyxel.rect(x - 1, y - 1, 3, 3, BLACK)
