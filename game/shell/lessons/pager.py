"""A lesson to page through."""

from functools import partial

from game.core.language import mark, tr, tr_as
from game.core.rules import spell
from game.gem.account import Account, paragraphs
from game.gem.geometry import SCREEN
from game.gem.input import Input, Key
from game.gem.scenes.scene import Modal
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.widget import Hotspot
from game.shell.lessons.blackboard import PALETTE, PANEL, BoardPicture, pages
from game.shell.lessons.lesson import Example, Lesson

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
        self._age += 1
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
        self._picture.draw(self._age, _EXAMPLE_TICKS, self.stage.calm)
        super().draw()

    def _turn(self, step: int) -> None:
        if self.page + step in range(len(self._lesson)):
            self._open_at(self.page + step)

    def _open_at(self, page: int) -> None:
        self.page, self._age = page, 0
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
