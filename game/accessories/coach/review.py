"""The review: a verdict on a finished game, and behind it the figures and the costliest moves."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any

import pyxel

from game.accessories.coach.gradebook import was_helped
from game.accessories.coach.ladder import GRID_DOTS, grade_in_words
from game.core import verdict
from game.core.game import Choice, Coach, in_strides
from game.core.language import decimal, tr, tr_as
from game.core.match import Match
from game.core.review import Mistake, Review
from game.gem import paint
from game.gem.account import ON_THE_DESKTOP, Account
from game.gem.geometry import MENU_BAR, Rect
from game.gem.input import Input
from game.gem.palette import BLACK, DESKTOP, GREEN, WHITE
from game.gem.scenes.scene import Scene
from game.gem.scenes.window import TITLE_HEIGHT, Window
from game.gem.script import Script
from game.gem.text import CELL, RIGHT, SMALL, draw_fitted, fit, fit_apart, set_in
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.widget import Label, Paragraph, Picture, Widget
from game.shell.advice import chance_of
from game.shell.machine import Machine
from game.shell.viewer import Viewer

WIDTH, HEIGHT, MARGIN = 316, 186, 7
GRAPH = Rect(30, 28, WIDTH - 30 - MARGIN, 49)
LEDGER_BOTTOM, MISTAKES_Y, MISTAKE_HEIGHT = 118, 125, 20
NAME_COLUMNS = 10
SHOW_WIDTH = 52
MISTAKE_COLUMNS = (WIDTH - SHOW_WIDTH - 3 * MARGIN) // SMALL.cell
SLICES_A_FRAME, SLICES_WHEN_ESTIMATING = 2, 6
"""An estimate takes many more, and nothing but the graph moves meanwhile."""
_TEXT = Rect(MARGIN, 0, WIDTH - 2 * MARGIN, 2 * CELL)
_LESSON = _TEXT._replace(y=39, h=36)
_OVERVIEW = GRAPH._replace(y=96, h=44)
_GRADE_Y, _BUTTONS_Y = 146, 170
AHEAD, BEHIND, GRID = 12, 9, 7
"""The desktop's light blue, light red and light grey."""
FLAG = 9


class _Page(Window):
    """What the review's two windows share. Each graphs the chance of one seat."""

    palette, trim = DESKTOP, ON_THE_DESKTOP

    def __init__(self, title: str, machine: Machine, review: Review[Any], graph: Rect) -> None:
        super().__init__(title, WIDTH, HEIGHT)
        self.review = review
        self._machine = machine
        self._names = fit_apart(review.match.header.names, NAME_COLUMNS)
        self._result = review.match.result()
        self._graph = Graph(graph, len(review.match.steps), len(self._names))
        legend = _TEXT._replace(y=graph.y - 16, h=14)
        self._legend = Paragraph(legend, tr("Going through the game..."), align=0.5)

    def account(self) -> Account:
        return super().account()._replace(sentence=self._result)

    def draw_frame(self) -> None:
        pyxel.cls(GREEN)
        paint.panel(MENU_BAR._replace(h=MENU_BAR.h - 1))
        draw_fitted(MENU_BAR, self._result)
        super().draw_frame()

    def _graph_whole(self, seat: int) -> None:
        self._graph.clear()
        self._graph.extend(self.review.courses[seat])
        self._legend.label = self.review.heading(self._names, seat)

    def _show(self, mistake: Mistake) -> Script[None]:
        viewer = Viewer(self._machine, self.review.match, mistake.moves)
        return viewer.watch(self, mistake.best.plan, caption(mistake.best, mistake.played))


class ReviewWindow(_Page):
    """The graph grows while the coach goes through the game. The verdict follows when it is done.

    It speaks of one seat at a time: first the `pupils`, then the others. `show_skill` opens the
    course of their grades.
    """

    def __init__(
        self,
        machine: Machine,
        match: Match[Any],
        coach: Coach[Any],
        pupils: Sequence[int] = (),
        show_skill: Callable[[Scene], Script[None]] | None = None,
    ) -> None:
        super().__init__(tr("Review"), machine, Review(match, coach), _OVERVIEW)
        self._pupils = pupils or verdict.pupils(self.review)
        self._seats = deque(dict.fromkeys([*self._pupils, *range(len(self._names))]))
        self._show_skill = show_skill
        self._comparison = Paragraph(_TEXT._replace(y=16, h=20), "")
        self._lesson = Paragraph(_LESSON, "")
        self._grade = Paragraph(_TEXT._replace(y=_GRADE_Y), "")
        self._show_me = Button(tr("Show me"), self._show_habit, key="show")
        self._next = Button(tr_as("player", "Next"), self._turn_to_next, key="next")
        self._progress = self._fill()
        self.add(self._comparison, self._lesson, self._legend, self._graph, self._grade)

    @property
    def seat(self) -> int:
        return self._seats[0]

    @property
    def question(self) -> object:
        return self.seat

    def handle(self, frame: Input) -> None:
        next(self._progress, None)
        super().handle(frame)

    def _slices(self) -> int:
        """The first estimate may take a forecast, whose slices fill a frame each."""
        if self.review.exact:
            return SLICES_A_FRAME
        return SLICES_WHEN_ESTIMATING if self.review.chances else 1

    def _fill(self) -> Script[None]:
        for _ in in_strides(self.review.work(), self._slices):
            self._graph.extend(self.review.courses[self.seat][:-1])  # the last may await its throw
            yield
        self._comparison.label = "\n".join(verdict.comparison(self.review, self._names))
        buttons = [self._show_me, self._next] if len(self._seats) > 1 else [self._show_me]
        if self._show_skill:
            buttons.append(Button(tr("Skill"), partial(self._show_skill, self), key="skill"))
        buttons.append(Button(tr("Details"), self._show_details, key="details"))
        buttons.append(self.button(tr("OK"), "", default=True, key="ok"))
        self.add(
            Picture(_LESSON._replace(x=1, y=_LESSON.y - 3, w=WIDTH - 2), self._draw_band),
            *row(buttons, self.middle, _BUTTONS_Y, gap=14, equal=False),
        )
        self.stage.announce(self._comparison.label)
        self._speak_of_seat()

    def _turn_to_next(self) -> None:
        self._seats.rotate(-1)
        self._speak_of_seat()

    def _speak_of_seat(self) -> None:
        """A lone pupil is spoken to."""
        seat, name = self.seat, self._names[self.seat]
        pattern = verdict.worst_habit(self.review, [seat])
        if list(self._pupils) == [seat]:
            lesson = verdict.lesson(self.review, self._names, [seat])
        elif pattern:
            lesson = [pattern.habit.told(len(pattern.mistakes), name), pattern.habit.advice]
        else:
            lesson = [tr("{name} gave nothing away.", name=name)]
        self._lesson.label, self._grade.label = "\n".join(lesson), self._grade_in_words()
        self._graph_whole(seat)
        self._show_me.enabled = bool(pattern)
        if pattern:
            self._graph.flag(pattern.mistakes[0].moves, "!")
        self.stage.announce(self._lesson.label)

    def _grade_in_words(self) -> str:
        review, seat = self.review, self.seat
        if (grade := review.grade(seat)) is None:
            return ""
        parts = {"name": self._names[seat], "grade": grade_in_words(grade)}
        if review.exact:
            text = tr("{name}'s skill here: {grade}", **parts)
        else:
            text = tr("{name}'s skill here: about {grade}", **parts)
        if seat in self._pupils and was_helped(review.match):
            return f"{text}\n{tr('A game with help does not count.')}"
        return text

    def _draw_band(self, box: Rect) -> None:
        _, line_height, lines = set_in(_LESSON, self._lesson.label)
        paint.invert(box._replace(h=len(lines) * line_height + 6))

    def _show_habit(self) -> Script[None]:
        if pattern := verdict.worst_habit(self.review, [self.seat]):
            yield from self._show(pattern.mistakes[0])

    def _show_details(self) -> Script[str]:
        return self.ask(_Details(self._machine, self.review, self.seat))


class _Details(_Page):
    def __init__(self, machine: Machine, review: Review[Any], seat: int) -> None:
        title = tr("Details") if review.exact else tr("Details, as estimates")
        super().__init__(title, machine, review, GRAPH)
        self._graph_whole(seat)
        ledger = review.ledger(self._names)
        self.words: list[str] = [self._legend.label, "\n".join(ledger)]
        top = LEDGER_BOTTOM - len(ledger) * (CELL + 1)
        if top > GRAPH.bottom:
            self.add(self._legend, self._graph)
        else:  # a long ledger takes the graph's room
            top = (top + TITLE_HEIGHT + CELL) // 2
        for place, line in enumerate(ledger):
            self.add(Label(0, top + place * (CELL + 1), line, WIDTH))
        for place, mistake in enumerate(review.costliest):
            self._add_mistake(place, mistake)
        if not review.mistakes:
            self.add(Label(0, MISTAKES_Y + MISTAKE_HEIGHT, tr(verdict.FLAWLESS), WIDTH))
            self.words.append(tr(verdict.FLAWLESS))

    def _add_mistake(self, place: int, mistake: Mistake) -> None:
        y, number = MISTAKES_Y + place * MISTAKE_HEIGHT, str(place + 1)
        self._graph.flag(mistake.moves, number)
        name, cost = self._names[mistake.seat], decimal(mistake.cost * 100, 2)
        moves = {"played": mistake.played.words, "best": mistake.best.words}
        self.words.append(
            tr(
                "{number}. {name}: {played}. That cost {cost} points. Best: {best}.",
                number=number,
                name=name,
                cost=cost,
                **moves,
            )
        )
        room = MISTAKE_COLUMNS - len(f" -{cost}")
        played = fit(f"{name}: {mistake.played.words}", room)
        best = tr("Best: {move}", move=mistake.best.words)
        if len(best) > MISTAKE_COLUMNS:
            best = fit(RIGHT + mistake.best.words, MISTAKE_COLUMNS)
        label, action = tr("Show {number}", number=number), partial(self._show, mistake)
        show = Button(label, action, Border.EXIT, number, key=f"show-{number}")
        self.add(
            show.at(MARGIN, y + 3, SHOW_WIDTH),
            Label(SHOW_WIDTH + 2 * MARGIN, y, f"{played:<{room}} -{cost}\n{best}", face=SMALL),
        )


def caption(best: Choice, played: Choice) -> str:
    """What the table says of a mistake."""
    return tr(
        "Best: {best} ({best_chance}).\nPlayed: {played} ({played_chance}).",
        best=best.words,
        best_chance=chance_of(best),
        played=played.words,
        played_chance=chance_of(played),
    )


class Graph(Widget):
    """It paints each column once, as soon as the review has come that far."""

    interactive = False

    def __init__(self, box: Rect, moves: int, seats: int) -> None:
        super().__init__(box)
        self._moves, self._seats = moves, seats
        self._picture = pyxel.Image(box.w, box.h)
        self.clear()

    def clear(self) -> None:
        self._heights: list[int] = []
        self._flags: list[int] = []
        self._picture.cls(WHITE)
        for x in range(0, self.box.w, GRID_DOTS):
            for chance in (0.25, 0.5, 0.75):
                self._picture.pset(x, self._row(chance), GRID)

    def extend(self, chances: Sequence[float]) -> None:
        """Among several seats, ahead and behind are measured from the start."""
        even = self._row(chances[0] if chances and self._seats > 2 else 0.5)
        for x in range(len(self._heights), self.box.w):
            moment = x * self._moves // (self.box.w - 1)
            if moment >= len(chances):
                return
            y = self._row(chances[moment])
            self._picture.line(x, even, x, y, AHEAD if y < even else BEHIND)
            self._picture.pset(x, even, BLACK)
            self._picture.line(x, self._heights[-1] if x else y, x, y, BLACK)
            self._heights.append(y)

    def flag(self, moves: int, label: str) -> None:
        """Point at the position after so many moves. The graph must be complete."""
        x = ceil(moves * (self.box.w - 1) / self._moves)
        y, picture = self._heights[x], self._picture
        # On the empty side of the curve, and further in for each flag that is in the way.
        inset = FLAG * sum(abs(x - other) <= FLAG for other in self._flags)
        top = inset if y > self._row(0.5) else self.box.h - FLAG - inset
        sign = Rect(x - FLAG // 2, top, FLAG, FLAG).kept_within(Rect(0, 0, *self.box[2:]))
        self._flags.append(x)
        picture.line(x, y, x, sign.centre[1], BLACK)
        picture.rect(*sign, BLACK)
        SMALL.draw(sign.x + 2, sign.y + 2, label, WHITE, onto=picture)

    def draw(self) -> None:
        x, y, w, h = self.box
        pyxel.blt(x, y, self._picture, 0, 0, w, h)
        pyxel.rectb(*self.box.grown(1), BLACK)
        for chance in (1, 0.5, 0):
            top = min(max(self._row(chance) - 2, 0), h - 5)
            SMALL.draw_right(x - 2, y + top, f"{chance:.0%}")

    def _row(self, chance: float) -> int:
        return round((1 - chance) * (self.box.h - 1))
