"""The review: a verdict on a finished game, and behind it the figures and the costliest moves."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Any

import pyxel

from game.accessories.coach import words
from game.accessories.coach.graph import Graph
from game.accessories.coach.ladder import grade_in_words
from game.accessories.coach.passage import Passage
from game.core import verdict
from game.core.game import Choice, Coach
from game.core.match import Match
from game.core.odds import percent
from game.core.review import Mistake, Review
from game.core.skill import yardstick_of
from game.gem import paint
from game.gem.account import Account
from game.gem.geometry import MENU_BAR, SCREEN, Rect
from game.gem.input import Input
from game.gem.palette import DESKTOP, GREEN
from game.gem.scenes.scene import Scene
from game.gem.scenes.window import Window
from game.gem.script import Script
from game.gem.text import CELL, SMALL, SYSTEM, fit
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.widget import Label, Picture
from game.shell.machine import Machine
from game.shell.viewer import Viewer

WIDTH, HEIGHT, MARGIN = 316, 186, 7
GRAPH = Rect(30, 24, WIDTH - 30 - MARGIN, 53)
LEDGER_Y, MISTAKES_Y, MISTAKE_HEIGHT = 82, 125, 20
NAME_COLUMNS = 10
SHOW_WIDTH = 52
MISTAKE_COLUMNS = (WIDTH - SHOW_WIDTH - 3 * MARGIN) // SMALL.cell
SLICES_A_FRAME = 2
_COLUMNS = (WIDTH - 2 * MARGIN) // CELL
_LESSON = Rect(1, 36, WIDTH - 2, 46)
_OVERVIEW = GRAPH._replace(y=95, h=45)
_GRADES_Y, _BUTTONS_Y = 146, 170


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
        self._legend = Label(graph.x, graph.y - 9, words.REVIEWING, face=SMALL)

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
        super().__init__(words.REVIEW, machine, Review(match, coach), _OVERVIEW)
        self._pupils = pupils or verdict.pupils(self.review)
        self._show_skill = show_skill
        self._comparison = Passage(MARGIN, 16, "", _COLUMNS)
        self._lesson = Passage(MARGIN, _LESSON.y + 3, "", _COLUMNS)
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
        self._comparison.write("\n".join(verdict.comparison(review, names)))
        self._lesson.write("\n".join(verdict.lesson(review, names, self._pupils)))
        self.stage.announce(" ".join([*self._comparison.reading(), *self._lesson.reading()]))
        band = _LESSON._replace(h=len(self._lesson.label.split("\n")) * CELL + 6)
        self.add(
            Picture(band, paint.invert),
            Passage(MARGIN, _GRADES_Y, "\n".join(self._grades()), _COLUMNS),
            *row(self._buttons(), self.middle, _BUTTONS_Y, gap=14, equal=False),
        )

    def _grades(self) -> list[str]:
        yardstick, lines = yardstick_of(self.review.coach), []
        for seat in self._pupils:
            if yardstick and (grade := yardstick.grade([self.review.showing(seat)])) is not None:
                name = self._names[seat]
                lines.append(words.GAME_GRADE.format(name=name, grade=grade_in_words(grade)))
        return lines

    def _buttons(self) -> list[Button]:
        buttons = []
        if habit := verdict.worst_habit(self.review, self._pupils):
            self._graph.flag(habit.mistakes[0].moves, "!")
            buttons.append(
                Button(words.SHOW_ME, partial(self._show, habit.mistakes[0]), key="show")
            )
        if self._show_skill:
            buttons.append(Button(words.SKILL, partial(self._show_skill, self), key="skill"))
        return [
            *buttons,
            Button(words.DETAILS, self._show_details, key="details"),
            self.button(words.OK, None, default=True, key="ok").at(0, 0, 5 * CELL),
        ]

    def _show_details(self) -> Script[None]:
        return self.ask(_Details(self._machine, self.review))


class _Details(_Sheet):
    def __init__(self, machine: Machine, review: Review[Any]) -> None:
        super().__init__(words.DETAILS, machine, review, GRAPH)
        self._complete_graph()
        self.add(self._legend, self._graph)
        ledger = review.ledger(self._names)
        self._text = [self._legend.label, "\n".join(ledger)]
        for place, line in enumerate(ledger):
            self.add(Label(0, LEDGER_Y + place * (CELL + 1), line, WIDTH))
        for place, mistake in enumerate(review.costliest):
            self._add_mistake(place, mistake)
        if not review.mistakes:
            self.add(Label(0, MISTAKES_Y + MISTAKE_HEIGHT, verdict.FLAWLESS, WIDTH))
            self._text.append(verdict.FLAWLESS)

    def account(self) -> Account:
        return super().account()._replace(text=self._text)

    def _add_mistake(self, place: int, mistake: Mistake) -> None:
        y, number = MISTAKES_Y + place * MISTAKE_HEIGHT, str(place + 1)
        self._graph.flag(mistake.moves, number)
        name, cost = self._names[mistake.seat], f"{mistake.cost * 100:.2f}"
        moves = {"played": mistake.played.words, "best": mistake.best.words}
        self._text.append(words.MISTAKE.format(number=number, name=name, cost=cost, **moves))
        room = MISTAKE_COLUMNS - len(f" -{cost}")
        played = fit(words.PLAYED_BY.format(name=name, move=mistake.played.words), room)
        best = fit(words.BEST.format(move=mistake.best.words), MISTAKE_COLUMNS)
        label, action = words.SHOW.format(number=number), partial(self._show, mistake)
        show = Button(label, action, Border.EXIT, number, key=f"show-{number}")
        self.add(
            show.at(MARGIN, y + 3, SHOW_WIDTH),
            Label(SHOW_WIDTH + 2 * MARGIN, y, f"{played:<{room}} -{cost}\n{best}", face=SMALL),
        )


def caption(best: Choice, played: Choice) -> str:
    """What the table says of a mistake."""
    return words.CAPTION.format(
        best=best.words,
        best_chance=percent(best.win_chance or 0),
        played=played.words,
        played_chance=percent(played.win_chance or 0),
    )
