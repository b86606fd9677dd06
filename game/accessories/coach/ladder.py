"""The window on skill: a person's grade, and its course beside the computer's levels."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import pyxel

from game.accessories.coach import words
from game.accessories.coach.graph import GRID_DOTS
from game.accessories.coach.passage import Passage
from game.core.skill import GRADES, RECENT_GAMES, RUNGS, rung
from game.gem.account import Account
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.scenes.window import Window
from game.gem.text import CELL, SMALL, fit
from game.gem.widgets.button import Button, row
from game.gem.widgets.widget import Picture

_WIDTH, _HEIGHT, _MARGIN = 316, 186, 8
_COLUMNS = (_WIDTH - 2 * _MARGIN) // CELL
_CHART = Rect(50, 42, _WIDTH - 50 - _MARGIN - 14, 96)
_MOST_GAMES, _NAME_COLUMNS = 50, 20
_TOP = max(GRADES.values())


def grade_in_words(grade: int) -> str:
    return words.GRADE.format(grade=grade, rung=words.RUNGS[rung(grade)])


class LadderWindow(Window):
    """`courses` has each person's grade after each game."""

    def __init__(
        self, title: str, courses: Mapping[str, Sequence[int]], recent: int = RECENT_GAMES
    ) -> None:
        super().__init__(words.SKILL_TITLE.format(title=title), _WIDTH, _HEIGHT)
        self._courses = [(name, course[-_MOST_GAMES:]) for name, course in courses.items()]
        self._recent = recent
        self._course: Sequence[int] = ()
        self._standing = Passage(_MARGIN, 17, words.UNGRADED, _COLUMNS)
        self._trend = Passage(_MARGIN, 28, "", _COLUMNS * CELL // SMALL.cell, SMALL)
        about = words.ABOUT_SKILL.format(recent=recent)
        buttons = [self.button(words.OK, None, default=True, key="ok").at(0, 0, 6 * CELL)]
        if len(courses) > 1:
            buttons.insert(0, Button(words.NEXT_PLAYER, self._turn_to_next, key="next"))
        self.add(
            self._standing,
            self._trend,
            Picture(_CHART, self._draw_chart),
            Passage(_MARGIN, _CHART.bottom + 7, about, _COLUMNS * CELL // SMALL.cell, SMALL),
            *row(buttons, self.middle, _HEIGHT - 2 * CELL, equal=False),
        )
        if courses:
            self._turn_to_next()

    @property
    def question(self) -> object:
        return self._standing.label

    def account(self) -> Account:
        account, grades = super().account(), ", ".join(map(str, self._course))
        course = [words.COURSE.format(grades=grades)] if grades else []
        return account._replace(text=[*account.text, *course])

    def _turn_to_next(self) -> None:
        name, self._course = self._courses[0]
        self._courses.append(self._courses.pop(0))
        first, last, games = self._course[0], self._course[-1], len(self._course)
        standing = {"name": fit(name, _NAME_COLUMNS), "grade": grade_in_words(last)}
        self._standing.write(words.STANDING.format(**standing))
        trend = (
            words.RISEN if last > first else words.FALLEN if last < first else words.LEVEL_COURSE
        )
        trend = trend if games > 1 else words.FIRST_GRADE
        figures = {"change": abs(last - first), "first": first, "games": games}
        self._trend.write(trend.format(**figures, recent=self._recent))

    def _draw_chart(self, box: Rect) -> None:
        def height(grade: float) -> int:
            return box.bottom - 1 - round(grade * (box.h - 1) / _TOP)

        if not self._course:
            return
        pyxel.rectb(*box.grown(3), BLACK)
        for low, high in pairwise([0, *RUNGS.values(), _TOP]):
            SMALL.draw_right(box.x - 5, height((low + high) / 2) - 3, words.RUNGS[rung(low)])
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
