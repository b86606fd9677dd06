"""A lesson on the screen: the picture of a page, and the two scenes that show it."""

from collections.abc import Iterator
from functools import partial

import pyxel

from game.core.language import mark, tr, tr_as
from game.core.rules import spell
from game.gem.account import Account, paragraphs
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Input, Key
from game.gem.palette import BLACK, WHITE, palette
from game.gem.scenes.scene import Modal, Scene
from game.gem.script import TICKS_A_SECOND
from game.gem.text import CELL, SMALL, draw_fitted, draw_wrapped, wrap
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.widget import Hotspot
from game.shell.dice.model import DieColours
from game.shell.dice.resting import Die
from game.shell.lessons.lesson import Board, Example, Lesson
from game.shell.titlefx.shading import gradient

PALETTE = palette("777 666 555 333 770 010 020 031 041 243 354 465 001 113 225 000")
PALE, SILVER, GREY, YELLOW, SHADE, DEEP, BAIZE, LIT = range(1, 9)
DUSK, MOSS, SAGE, NIGHT, NAVY, BLUE = range(9, 15)
KEPT = Die(21, DieColours((GREY, SILVER, WHITE, WHITE), shadow=SHADE))
OTHER = Die(21, DieColours((DUSK, DUSK, MOSS, SAGE), pip=SHADE, outline=SHADE, shadow=DEEP))

PANEL = Rect(8, 18, 304, 167)
COLUMNS, MOST_LINES, LINE_HEIGHT = 36, 3, 10
TEXT = Rect(PANEL.x + CELL, PANEL.y + 5, COLUMNS * CELL, MOST_LINES * LINE_HEIGHT)
PAGE = TEXT._replace(h=PANEL.h - 7)
CLOTH = Rect(PANEL.x + 4, TEXT.bottom + 3, PANEL.w - 8, PANEL.bottom - TEXT.bottom - 7)
DIE_PITCH, GROUP_GAP, MARGIN = 24, 4, 6
READING_TICKS, EXAMPLE_TICKS = 5 * TICKS_A_SECOND, 3 * TICKS_A_SECOND // 2
DROP_TICKS = 8


class Blackboard(Scene):
    """A page that nobody turns: it shows its examples slowly, and is read after `length` ticks."""

    palette = PALETTE

    def __init__(self, page: Board, banner: str) -> None:
        super().__init__()
        self.page = page
        self.length = READING_TICKS + EXAMPLE_TICKS * len(page.examples)
        self._picture = BoardPicture(page, banner)

    def draw(self) -> None:
        self._picture.draw(self.ticks_run, EXAMPLE_TICKS, self.stage.calm)


class BoardPicture:
    def __init__(self, page: Board, banner: str = "", heading_room: int = PANEL.w) -> None:
        self._page = page
        self._backdrop = _backdrop(page, banner, heading_room)
        self._caption_x = caption_x(page)
        self._pitch = _pitch(page)
        shrink = DIE_PITCH - self._pitch
        self._dice = [Die(die.size - shrink, die.colours) for die in (KEPT, OTHER)]

    def draw(self, age: int, example_ticks: int, calm: bool) -> None:
        pyxel.blt(0, 0, self._backdrop, *SCREEN)
        examples = self._page.examples
        for place, example in enumerate(examples):
            if (since := age - place * example_ticks) >= 0:
                y = CLOTH.y + CLOTH.h * (2 * place + 1) // (2 * len(examples))
                self._draw_example(example, y, 0 if calm else max(DROP_TICKS - since, 0))

    def _draw_example(self, example: Example, y: int, lift: int) -> None:
        x = CLOTH.x + MARGIN + self._dice[0].size // 2
        for die, faces in zip(self._dice, (example.kept, example.others), strict=True):
            for face in faces:
                die.draw(x, y, face, lift)
                x += self._pitch
            x += GROUP_GAP if faces else 0
        room = CLOTH.right - self._caption_x
        lines = wrap(example.caption, room // SMALL.cell)
        top = y - len(lines) * LINE_HEIGHT // 2 + 1
        for place, line in enumerate(lines):
            box = Rect(self._caption_x, top + place * LINE_HEIGHT, room, CELL)
            draw_fitted(box.moved(1, 1), line, SHADE, align=0)
            draw_fitted(box, line, WHITE if place else YELLOW, align=0)


def pages(lesson: Lesson) -> Iterator[Board]:
    """A long text goes on over the page, between paragraphs where it can."""
    rows = PAGE.h // LINE_HEIGHT
    for board in lesson:
        page: list[str] = []
        for paragraph in board.text.strip().split("\n\n"):
            if page and len(wrap("\n\n".join([*page, paragraph]), COLUMNS)) > rows:
                yield board._replace(text="\n\n".join(page))
                page = []
            while len(lines := wrap(paragraph, COLUMNS)) > rows:
                yield board._replace(text="\n".join(lines[:rows]))
                paragraph = "\n".join(lines[rows:])
            page.append(paragraph)
        yield board._replace(text="\n\n".join(page))


def caption_x(page: Board) -> int:
    return CLOTH.x + 2 * MARGIN + GROUP_GAP + _most_dice(page) * _pitch(page)


def _most_dice(page: Board) -> int:
    return max((len(each.kept + each.others) for each in page.examples), default=0)


def _pitch(page: Board) -> int:
    """Six dice shrink into the room of five, so that the captions keep theirs."""
    return min(DIE_PITCH, 5 * DIE_PITCH // max(_most_dice(page), 1))


def _backdrop(page: Board, banner: str, heading_room: int) -> pyxel.Image:
    image = pyxel.Image(SCREEN.w, SCREEN.h)
    gradient(image, SCREEN, (NIGHT, NAVY, BLUE, NAVY, NIGHT))
    heading = Rect(PANEL.x, 5, heading_room - len(banner) * CELL - GROUP_GAP, CELL)
    if SMALL.width(page.heading) <= heading.w:
        draw_fitted(heading, page.heading.upper(), YELLOW, 0, image)
    else:
        draw_wrapped(heading._replace(y=1, h=14), page.heading.upper(), YELLOW, onto=image)
    draw_fitted(heading._replace(w=heading_room), banner, WHITE, 1, image)
    image.rect(*PANEL.grown(1), BLACK)
    image.rect(*PANEL, WHITE)
    draw_wrapped(TEXT if page.examples else PAGE, page.text, leading=LINE_HEIGHT - CELL, onto=image)
    if page.examples:
        gradient(image, CLOTH, (BAIZE, LIT, BAIZE))
        image.rectb(*CLOTH, BLACK)
    return image


_BUTTONS_RIGHT, _BUTTONS_Y, _GAP = 311, 5, 6
_BUTTONS_ROOM = 132
_EXAMPLE_TICKS = 6
_STEPS = {Key.LEFT: -1, Key.RIGHT: 1}


class Pager(Modal[None]):
    """Show it with `ask`. It fills the screen, and a click on the board turns the page too."""

    palette = PALETTE
    button_hints = (mark("Choose"), mark("Close"))

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(SCREEN, None)
        self._lesson = list(pages(lesson))
        back = tr_as("page", "Back")
        self._back = Button(back, partial(self._turn, -1), Border.TOGGLE, key="back")
        self._next = Button(tr("Next"), partial(self._turn, 1), Border.TOGGLE, key="next")
        self._done = Button(tr("Done"), self.cancel, Border.TOGGLE, key="done")
        board = Hotspot(PANEL, "", partial(self._turn, 1), key="board")
        board.pointer_only = True
        buttons = row([self._back, self._next, self._done], 0, _BUTTONS_Y, _GAP, room=_BUTTONS_ROOM)
        row(buttons, _BUTTONS_RIGHT - self._done.box.right, _BUTTONS_Y, _GAP, room=_BUTTONS_ROOM)
        self.form.widgets += [*buttons, board]
        self._open_at(0)

    def handle(self, frame: Input) -> None:
        if step := sum(_STEPS.get(key, 0) for key in frame.keys):
            self._turn(step)
        else:
            super().handle(frame)

    @property
    def question(self) -> object:
        return self.page

    def account(self) -> Account:
        board = self._lesson[self.page]
        place = {"number": self.page + 1, "count": len(self._lesson)}
        heading = tr("{heading}, page {number} of {count}", heading=board.heading, **place)
        text = [*paragraphs(board.text), *map(_in_words, board.examples)]
        return super().account()._replace(heading=heading, text=text)

    def draw(self) -> None:
        self._picture.draw(self.ticks_run, _EXAMPLE_TICKS, self.stage.calm)
        super().draw()

    def _turn(self, step: int) -> None:
        if self.page + step in range(len(self._lesson)):
            self._open_at(self.page + step)

    def _open_at(self, page: int) -> None:
        self.page, self.ticks_run = page, 0
        number, room = f"{page + 1}/{len(self._lesson)}", self._back.box.x - _GAP - PANEL.x
        self._picture = BoardPicture(self._lesson[page], number, room)
        self._back.enabled = page > 0
        self._next.enabled = page + 1 < len(self._lesson)
        self.form.focus = self.form.default = self._next if self._next.enabled else self._done


def _in_words(example: Example) -> str:
    lines = (line if line[-1:] in ".!?" else f"{line}." for line in example.caption.splitlines())
    parts = {"dice": spell(example.kept or example.others), "caption": " ".join(lines)}
    if example.kept and example.others:
        return tr("{dice}, beside {others}: {caption}", others=spell(example.others), **parts)
    return tr("{dice}: {caption}", **parts)
