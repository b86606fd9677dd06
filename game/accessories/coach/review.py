"""The review: the winning chance through a game, luck and errors, and the costliest moves."""

from functools import partial
from itertools import islice
from typing import Any

import pyxel

from game.accessories.coach import words
from game.accessories.coach.graph import Graph
from game.core.game import Choice, Coach
from game.core.match import Match
from game.core.odds import percent
from game.core.review import Mistake, Review
from game.gem import paint
from game.gem.geometry import MENU_BAR, SCREEN, Rect
from game.gem.input import Input
from game.gem.palette import DESKTOP, GREEN
from game.gem.scenes.window import Window
from game.gem.script import Script
from game.gem.text import CELL, SMALL, SYSTEM, fit
from game.gem.widgets.button import Border, Button
from game.gem.widgets.widget import Label
from game.shell.machine import Machine
from game.shell.viewer import Viewer

WIDTH, HEIGHT, MARGIN = 316, 186, 7
GRAPH = Rect(30, 24, WIDTH - 30 - MARGIN, 53)
LEDGER_Y, MISTAKES_Y, MISTAKE_HEIGHT = 82, 125, 20
NAME_COLUMNS = 10
SHOW_WIDTH = 52
MISTAKE_COLUMNS = (WIDTH - SHOW_WIDTH - 3 * MARGIN) // SMALL.cell
SLICES_A_FRAME = 2


class ReviewWindow(Window):
    """The graph grows while the coach goes through the game. The rest follows when it is done."""

    palette = DESKTOP

    def __init__(self, machine: Machine, match: Match[Any], coach: Coach[Any]) -> None:
        super().__init__(words.REVIEW, WIDTH, HEIGHT)
        self.review = Review(match, coach)
        self._machine = machine
        self._names = [fit(name, NAME_COLUMNS) for name in match.header.names]
        self._graph = Graph(GRAPH, len(match.steps))
        self._progress = self._fill()
        self._heading = Label(GRAPH.x, GRAPH.y - 9, words.REVIEWING, face=SMALL)
        self._result = fit(match.result(), SCREEN.w // CELL)
        self.add(self._heading, self._graph)

    def handle(self, frame: Input) -> None:
        next(self._progress, None)
        super().handle(frame)

    def draw_frame(self) -> None:
        pyxel.cls(GREEN)
        paint.panel(MENU_BAR._replace(h=MENU_BAR.h - 1))
        SYSTEM.draw_centred(SCREEN.centre[0], 1, self._result)
        super().draw_frame()

    def _fill(self) -> Script[None]:
        work = self.review.work()
        while list(islice(work, SLICES_A_FRAME)):
            self._graph.extend(self.review.chances[:-1])  # the last may still await its throw
            yield
        while not self._graph.complete:
            self._graph.extend(self.review.chances)
            yield
        self._heading.label = self.review.heading(self._names)
        for place, line in enumerate(self.review.ledger(self._names)):
            self.add(Label(0, LEDGER_Y + place * (CELL + 1), line, WIDTH))
        for place, mistake in enumerate(self.review.costliest):
            self._add_mistake(place, mistake)
        if not self.review.mistakes:
            self.add(Label(0, MISTAKES_Y + MISTAKE_HEIGHT, words.FLAWLESS, WIDTH))

    def _add_mistake(self, place: int, mistake: Mistake) -> None:
        y, number = MISTAKES_Y + place * MISTAKE_HEIGHT, str(place + 1)
        self._graph.flag(mistake.moves, number)
        cost = f" -{mistake.cost * 100:.2f}"
        room = MISTAKE_COLUMNS - len(cost)
        played = words.PLAYED_BY.format(name=self._names[mistake.seat], move=mistake.played.words)
        best = words.BEST.format(move=mistake.best.words)
        text = f"{fit(played, room):<{room}}{cost}\n{fit(best, MISTAKE_COLUMNS)}"
        label, action = words.SHOW.format(number=number), partial(self._show, mistake)
        show = Button(label, action, Border.EXIT, number, key=f"show-{number}")
        self.add(
            show.at(MARGIN, y + 3, SHOW_WIDTH),
            Label(SHOW_WIDTH + 2 * MARGIN, y, text, face=SMALL),
        )

    def _show(self, mistake: Mistake) -> Script[None]:
        viewer = Viewer(self._machine, self.review.match, mistake.moves)
        return viewer.watch(self, mistake.best.plan, caption(mistake.best, mistake.played))


def caption(best: Choice, played: Choice) -> str:
    """What the table says of a mistake."""
    return words.CAPTION.format(
        best=best.words,
        best_chance=percent(best.win_chance or 0),
        played=played.words,
        played_chance=percent(played.win_chance or 0),
    )
