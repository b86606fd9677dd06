"""The review: a verdict on a finished game, and behind it the figures and the costliest moves."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import ceil
from typing import Any

import pyxel

from game.accessories.coach.ladder import GRID_DOTS, grade_in_words
from game.core import verdict
from game.core.game import Choice, Coach
from game.core.language import tr
from game.core.match import Match
from game.core.odds import percent
from game.core.review import Mistake, Review
from game.core.skill import yardstick_of
from game.gem import paint
from game.gem.account import Account
from game.gem.geometry import MENU_BAR, SCREEN, Rect
from game.gem.input import Input
from game.gem.palette import BLACK, DESKTOP, GREEN, WHITE
from game.gem.scenes.scene import Scene
from game.gem.scenes.window import Window
from game.gem.script import Script
from game.gem.text import CELL, SMALL, SYSTEM, fit, set_in
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.widget import Label, Paragraph, Picture, Widget
from game.shell.machine import Machine
from game.shell.viewer import Viewer

WIDTH, HEIGHT, MARGIN = 316, 186, 7
GRAPH = Rect(30, 24, WIDTH - 30 - MARGIN, 53)
LEDGER_Y, MISTAKES_Y, MISTAKE_HEIGHT = 82, 125, 20
NAME_COLUMNS = 10
SHOW_WIDTH = 52
MISTAKE_COLUMNS = (WIDTH - SHOW_WIDTH - 3 * MARGIN) // SMALL.cell
SLICES_A_FRAME = 2
_TEXT = Rect(MARGIN, 0, WIDTH - 2 * MARGIN, 0)
_LESSON = Rect(1, 36, WIDTH - 2, 46)
_OVERVIEW = GRAPH._replace(y=95, h=45)
_GRADES_Y, _BUTTONS_Y = 146, 170
AHEAD, BEHIND, GRID = 12, 9, 7
"""The desktop's light blue, light red and light grey."""
FLAG, COLUMNS_A_FRAME = 9, 40


class _Sheet(Window):
    """What the review's two windows share."""

    palette = DESKTOP

    def __init__(self, title: str, machine: Machine, review: Review[Any], graph: Rect) -> None:
        super().__init__(title, WIDTH, HEIGHT)
        self.review = review
        self._machine = machine
        self._names = [fit(name, NAME_COLUMNS) for name in review.match.header.names]
        self._result = review.match.result()
        self._graph = Graph(graph, len(review.match.steps))
        self._legend = Label(graph.x, graph.y - 9, tr("Going through the game..."), face=SMALL)

    def account(self) -> Account:
        return super().account()._replace(sentence=self._result)

    def draw_frame(self) -> None:
        pyxel.cls(GREEN)
        paint.panel(MENU_BAR._replace(h=MENU_BAR.h - 1))
        SYSTEM.draw_centred(SCREEN.centre[0], 1, fit(self._result, SCREEN.w // CELL))
        super().draw_frame()

    def _complete_graph(self) -> None:
        while not self._graph.complete:
            self._graph.extend(self.review.chances)
        self._legend.label = self.review.heading(self._names)

    def _show(self, mistake: Mistake) -> Script[None]:
        viewer = Viewer(self._machine, self.review.match, mistake.moves)
        return viewer.watch(self, mistake.best.plan, caption(mistake.best, mistake.played))


class ReviewWindow(_Sheet):
    """The graph grows while the coach goes through the game. The verdict follows when it is done.

    `pupils` are the seats to advise, and `show_skill` opens the course of their grades.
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
        self._show_skill = show_skill
        self._comparison = Paragraph(_TEXT._replace(y=16, h=2 * CELL), "")
        self._lesson = Paragraph(_TEXT._replace(y=_LESSON.y + 3, h=_LESSON.h - 6), "")
        self._progress = self._fill()
        self.add(self._comparison, self._lesson, self._legend, self._graph)

    def handle(self, frame: Input) -> None:
        next(self._progress, None)
        super().handle(frame)

    def _fill(self) -> Script[None]:
        review, names = self.review, self._names
        work = review.work()
        while list(islice(work, SLICES_A_FRAME)):
            self._graph.extend(review.chances[:-1])  # the last may still await its throw
            yield
        self._complete_graph()
        self._comparison.label = "\n".join(verdict.comparison(review, names))
        self._lesson.label = "\n".join(verdict.lesson(review, names, self._pupils))
        self.stage.announce(" ".join([*self._comparison.reading(), *self._lesson.reading()]))
        _, line_height, lines = set_in(self._lesson.box, self._lesson.label)
        band = _LESSON._replace(h=len(lines) * line_height + 6)
        self.add(
            Picture(band, paint.invert),
            Paragraph(_TEXT._replace(y=_GRADES_Y, h=2 * CELL), "\n".join(self._grades())),
            *row(self._buttons(), self.middle, _BUTTONS_Y, gap=14, equal=False),
        )

    def _grades(self) -> list[str]:
        yardstick, lines = yardstick_of(self.review.coach), []
        for seat in self._pupils:
            if yardstick and (grade := yardstick.grade([self.review.showing(seat)])) is not None:
                name = self._names[seat]
                lines.append(
                    tr("{name}'s skill here: {grade}", name=name, grade=grade_in_words(grade))
                )
        return lines

    def _buttons(self) -> list[Button]:
        buttons = []
        if habit := verdict.worst_habit(self.review, self._pupils):
            self._graph.flag(habit.mistakes[0].moves, "!")
            buttons.append(
                Button(tr("Show me"), partial(self._show, habit.mistakes[0]), key="show")
            )
        if self._show_skill:
            buttons.append(Button(tr("Skill"), partial(self._show_skill, self), key="skill"))
        return [
            *buttons,
            Button(tr("Details"), self._show_details, key="details"),
            self.button(tr("OK"), None, default=True, key="ok").at(0, 0, 5 * CELL),
        ]

    def _show_details(self) -> Script[None]:
        return self.ask(_Details(self._machine, self.review))


class _Details(_Sheet):
    def __init__(self, machine: Machine, review: Review[Any]) -> None:
        super().__init__(tr("Details"), machine, review, GRAPH)
        self._complete_graph()
        self.add(self._legend, self._graph)
        ledger = review.ledger(self._names)
        self._text = [self._legend.label, "\n".join(ledger)]
        for place, line in enumerate(ledger):
            self.add(Label(0, LEDGER_Y + place * (CELL + 1), line, WIDTH))
        for place, mistake in enumerate(review.costliest):
            self._add_mistake(place, mistake)
        if not review.mistakes:
            self.add(Label(0, MISTAKES_Y + MISTAKE_HEIGHT, tr(verdict.FLAWLESS), WIDTH))
            self._text.append(tr(verdict.FLAWLESS))

    def account(self) -> Account:
        return super().account()._replace(text=self._text)

    def _add_mistake(self, place: int, mistake: Mistake) -> None:
        y, number = MISTAKES_Y + place * MISTAKE_HEIGHT, str(place + 1)
        self._graph.flag(mistake.moves, number)
        name, cost = self._names[mistake.seat], f"{mistake.cost * 100:.2f}"
        moves = {"played": mistake.played.words, "best": mistake.best.words}
        self._text.append(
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
        best = fit(tr("Best: {move}", move=mistake.best.words), MISTAKE_COLUMNS)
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
        best_chance=percent(best.win_chance or 0),
        played=played.words,
        played_chance=percent(played.win_chance or 0),
    )


class Graph(Widget):
    """It paints each column once, as soon as the review has come that far."""

    interactive = False

    def __init__(self, box: Rect, moves: int) -> None:
        super().__init__(box)
        self._moves = moves
        self._heights: list[int] = []
        self._flags: list[int] = []
        self._picture = pyxel.Image(box.w, box.h)
        self._picture.cls(WHITE)
        for x in range(0, box.w, GRID_DOTS):
            self._picture.pset(x, self._row(0.25), GRID)
            self._picture.pset(x, self._row(0.75), GRID)
        self._picture.line(0, self._row(0.5), box.w, self._row(0.5), BLACK)

    @property
    def complete(self) -> bool:
        return len(self._heights) == self.box.w

    def extend(self, chances: Sequence[float]) -> None:
        even = self._row(0.5)
        for x in range(len(self._heights), self.box.w)[:COLUMNS_A_FRAME]:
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
