"""The hint: the best move marked on the table, its reason, and the chances of the others."""

from collections.abc import Sequence
from typing import Any

from game.accessories.coach import words
from game.core.game import Choice
from game.core.header import Assistance
from game.core.odds import percent
from game.gem import paint
from game.gem.account import Account
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Device
from game.gem.scenes.window import SHADOW, TITLE_HEIGHT, Window
from game.gem.script import Script
from game.gem.text import CELL, SMALL, fit, wrap
from game.gem.widgets.widget import Label, Picture
from game.shell.pad_strip import STRIP
from game.shell.table.scene import Table

WIDTH, MARGIN = 312, 6
COLUMNS = (WIDTH - 2 * MARGIN) // CELL
SMALL_COLUMNS = (WIDTH - 2 * MARGIN) // SMALL.cell
CHANCE_COLUMNS = 7
ALTERNATIVES = 3
OK_WIDTH = 40


def give_hint(table: Table[Any], choices: Sequence[Choice]) -> Script[None]:
    table.match.mark_assisted(Assistance.HINT)
    table.mark(choices[0].plan)
    table.say(words.HINT_GIVEN.format(move=choices[0].words))
    yield from table.ask(HintWindow(choices))


class HintWindow(Window):
    """It lies along the foot of the screen, to leave the dice and a stick's strip in view."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        best, *others = choices[: 1 + ALTERNATIVES]
        self._best, self._others = best, others
        reason = wrap(best.reason, COLUMNS)
        best_y = TITLE_HEIGHT + 3
        reason_y = best_y + CELL + 3
        others_y = reason_y + len(reason) * CELL + 3
        height = others_y + ALTERNATIVES * CELL + 2
        exact = best.win_chance is not None
        super().__init__(words.HINT_WITH_CHANCES if exact else words.HINT, WIDTH, height)
        columns = SMALL_COLUMNS - (OK_WIDTH + 3 * MARGIN) // SMALL.cell
        alternatives = "\n".join(_line(other, columns) for other in others)
        best_row = Rect(1, best_y - 1, WIDTH - 2, CELL + 2)
        ok = self.button(words.OK, None, default=True, key="ok")
        self.add(
            Label(MARGIN, best_y, _line(best, COLUMNS)),
            Picture(best_row, paint.invert),
            Label(MARGIN, reason_y, "\n".join(reason)),
            Label(MARGIN, others_y, alternatives or words.NO_OTHER_MOVE, face=SMALL),
            ok.at(WIDTH - OK_WIDTH - MARGIN - 3, height - 2 * CELL, OK_WIDTH),
        )

    def account(self) -> Account:
        best = words.BEST_MOVE.format(move=_spoken(self._best))
        others = [words.OTHER_MOVE.format(move=_spoken(other)) for other in self._others]
        return super().account()._replace(text=[best, self._best.reason, *others])

    def opened(self) -> None:
        foot = STRIP.y if self.stage.input.device is Device.STICK else SCREEN.bottom
        self.move(0, foot - SHADOW - self.box.bottom)


def _spoken(choice: Choice) -> str:
    if choice.win_chance is None:
        return choice.words
    return words.WITH_CHANCE.format(move=choice.words, chance=percent(choice.win_chance))


def _line(choice: Choice, columns: int) -> str:
    if choice.win_chance is None:
        return fit(choice.words, columns)
    room = columns - CHANCE_COLUMNS
    return f"{fit(choice.words, room):<{room}}{percent(choice.win_chance):>{CHANCE_COLUMNS}}"
