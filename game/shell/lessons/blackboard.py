"""One page of a lesson on the screen. Its examples are laid out one after another."""

from collections.abc import Iterator

import pyxel

from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK, WHITE, palette
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND
from game.gem.text import CELL, SMALL, draw_fitted, draw_wrapped, wrap
from game.shell.dice.model import DieColours
from game.shell.dice.resting import Die
from game.shell.lessons.lesson import Board, Example, Lesson
from game.shell.titlefx.shading import gradient

PALETTE = palette("777 666 555 333 770 010 020 031 041 243 354 465 001 113 225 000")
PALE, SILVER, GREY, YELLOW, SHADE, DEEP, BAIZE, LIT, DUSK, MOSS, SAGE, NIGHT, NAVY, BLUE = range(
    1, 15
)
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
        self._dice = [
            Die(die.size - shrink, die.colours) if shrink else die for die in (KEPT, OTHER)
        ]

    def draw(self, age: int, example_ticks: int, calm: bool) -> None:
        pyxel.blt(0, 0, self._backdrop, *SCREEN)
        examples = self._page.examples
        for row, example in enumerate(examples):
            if (since := age - row * example_ticks) >= 0:
                y = CLOTH.y + CLOTH.h * (2 * row + 1) // (2 * len(examples))
                self._draw_example(example, y, 0 if calm else max(DROP_TICKS - since, 0))

    def _draw_example(self, example: Example, y: int, lift: int) -> None:
        x = CLOTH.x + MARGIN + self._dice[0].size // 2
        for die, faces in zip(self._dice, (example.kept, example.others), strict=True):
            for face in faces:
                die.draw(x, y, face, lift)
                x += self._pitch
            x += GROUP_GAP if faces else 0
        lines = wrap(example.caption, (CLOTH.right - self._caption_x) // SMALL.cell)
        top = y - len(lines) * LINE_HEIGHT // 2 + 1
        for row, line in enumerate(lines):
            box = Rect(
                self._caption_x, top + row * LINE_HEIGHT, CLOTH.right - self._caption_x, CELL
            )
            draw_fitted(box.moved(1, 1), line, SHADE, align=0)
            draw_fitted(box, line, WHITE if row else YELLOW, align=0)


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
