"""The window that chooses a game, and the one that gives the answer."""

from collections.abc import Mapping
from typing import NamedTuple

from game.accessories.puzzles import words
from game.accessories.puzzles.streaks import Streak
from game.core.game import Choice
from game.core.odds import percent
from game.gem import paint
from game.gem.account import Account
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Device
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.window import SHADOW, TITLE_HEIGHT, Window
from game.gem.text import CELL, SMALL, SYSTEM, fit, wrap
from game.gem.widgets.button import Border, Button
from game.gem.widgets.widget import Label, Picture
from game.shell.cartridge import Cartridge
from game.shell.pad_strip import STRIP

_MARGIN = 6
_CHOOSER_WIDTH, _ROW = 272, 34
_WIDTH, _BUTTON_WIDTH = 316, 40
_CHANCE_COLUMNS = 6


class Progress(NamedTuple):
    streak: Streak
    own_errors: int


class Chooser(Dialog[Cartridge | None]):
    def __init__(self, progress: Mapping[Cartridge, Progress]) -> None:
        top = 58
        super().__init__(_CHOOSER_WIDTH, top + len(progress) * _ROW + 18, None)
        invitation = wrap(words.INVITATION, (_CHOOSER_WIDTH - 4 * _MARGIN) // CELL)
        self.add(
            Label(0, _MARGIN, words.TITLE.upper(), _CHOOSER_WIDTH),
            Label(2 * _MARGIN, 22, "\n".join(invitation)),
        )
        for row, (cartridge, (streak, own_errors)) in enumerate(progress.items()):
            y = top + row * _ROW
            button = self.button(cartridge.title, cartridge, not row, cartridge.name)
            lines = [words.STANDING.format(**streak._asdict())]
            lines += [words.WAITING.format(count=own_errors)] * bool(own_errors)
            standing = _Standing(88, y, "\n".join(lines), cartridge.title)
            self.add(button.at(2 * _MARGIN + 2, y + 1, 8 * CELL, 20), standing)
        cancel = self.button(words.CANCEL, None, key="cancel")
        self.add(cancel.at(self.middle - cancel.box.w // 2, self.box.h - 15))


class _Standing(Label):
    def __init__(self, x: int, y: int, text: str, title: str) -> None:
        super().__init__(x, y, text)
        self._title = title

    def reading(self) -> list[str]:
        return [f"{self._title}: {'. '.join(self.label.splitlines())}."]


class Answer(Window):
    """It lies along the foot of the screen, to leave the dice in view."""

    unbidden = True

    def __init__(
        self, title: str, best: Choice, other: tuple[str, Choice] | None, why: str
    ) -> None:
        """`other` is a move to compare with, after the template that names it."""
        reason = wrap(why, (_WIDTH - _BUTTON_WIDTH - 4 * _MARGIN) // CELL)
        best_y = TITLE_HEIGHT + 2
        reason_y = best_y + 2 * CELL + 7
        super().__init__(title, _WIDTH, reason_y + max(len(reason), 4) * CELL + 2)
        self.wants_more = False
        moves = [(words.BEST, best), *([other] if other else [])]
        self._text = [
            words.SPOKEN.format(move=name.format(move=each.words), chance=_chance(each))
            for name, each in moves
        ] + [why]
        for row, move in enumerate(moves):
            self.add(_line(best_y + row * (CELL + 3), *move))
        x = _WIDTH - _BUTTON_WIDTH - _MARGIN - 2
        more = Button(words.NEXT, self._go_on, Border.DEFAULT, key="next")
        self.add(
            Picture(Rect(1, best_y - 2, _WIDTH - 2, CELL + 3), paint.invert),
            Label(_MARGIN, reason_y, "\n".join(reason)),
            more.at(x, reason_y + 2, _BUTTON_WIDTH),
            self.button(words.QUIT, None, key="quit").at(x, reason_y + 20, _BUTTON_WIDTH),
        )

    def account(self) -> Account:
        return super().account()._replace(text=self._text)

    def opened(self) -> None:
        foot = STRIP.y if self.stage.input.device is Device.STICK else SCREEN.bottom
        self.move(0, foot - SHADOW - self.box.bottom)
        self.stage.announce(" ".join([self.heading, *self._text]))

    def _go_on(self) -> None:
        self.wants_more = True
        self.cancel()


def _chance(choice: Choice) -> str:
    return percent(choice.win_chance or 0)


def _line(y: int, name: str, choice: Choice) -> Label:
    """In the large font, if it fits."""
    text = name.format(move=choice.words)
    for face in (SYSTEM, SMALL):
        if len(text) <= (room := (_WIDTH - 2 * _MARGIN) // face.cell - _CHANCE_COLUMNS):
            break
    line = f"{fit(text, room):<{room}}{_chance(choice):>{_CHANCE_COLUMNS}}"
    return Label(_MARGIN, y, line, face=face)
