"""The window in which the solver speaks of one position: for a hint, or a puzzle's answer."""

from collections.abc import Mapping, Sequence

from game.core.game import Choice
from game.core.language import tr
from game.core.odds import percent
from game.gem import paint
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Device
from game.gem.scenes.window import SHADOW, TITLE_HEIGHT, Window
from game.gem.text import CELL, SMALL, SYSTEM, Typeface, fit, wrap
from game.gem.widgets.widget import Label, Picture
from game.shell.pad_strip import STRIP

WIDTH, MARGIN = 312, 6
OTHERS = 3
"""How many moves there is room for under the best."""
_BUTTON_WIDTH, _BUTTON_GAP = 40, 9


class AdviceWindow(Window):
    """It lies along the foot of the screen, to leave the dice and a stick's strip in view."""

    def __init__(
        self,
        title: str,
        best: Choice,
        reason: str,
        others: Sequence[Choice],
        buttons: Mapping[str, str],
    ) -> None:
        lines = wrap(reason, (WIDTH - 2 * MARGIN) // CELL)
        best_y = TITLE_HEIGHT + 3
        reason_y = best_y + CELL + 3
        others_y = reason_y + len(lines) * CELL + 3
        height = others_y + OTHERS * CELL + 2
        super().__init__(title, WIDTH, height)
        self.words = [tr("Best: {move}.", move=_spoken(best)), reason]
        self.words += [f"{_spoken(other)}." for other in others]
        exits, left = self.buttons(buttons), WIDTH
        for button in exits:
            width = max(button.box.w, _BUTTON_WIDTH)
            left -= width + _BUTTON_GAP
            button.at(left, height - 2 * CELL, width)
        room = WIDTH - 2 * MARGIN
        is_short = len(best.words) + len(chance_of(best)) < room // CELL
        face = SYSTEM if is_short else SMALL
        beside = left - 2 * MARGIN if others[1:] else room  # one line clears the buttons
        rest = "\n".join(_line(other, beside, SMALL) for other in others)
        self.add(
            Label(MARGIN, best_y, _line(best, room, face), face=face),
            Picture(Rect(1, best_y - 1, WIDTH - 2, CELL + 2), paint.invert),
            Label(MARGIN, reason_y, "\n".join(lines)),
            Label(MARGIN, others_y, rest or tr("There is no other move."), face=SMALL),
            *exits,
        )

    def opened(self) -> None:
        foot = STRIP.y if self.stage.input.device is Device.STICK else SCREEN.bottom
        self.move(0, foot - SHADOW - self.box.bottom)


def _spoken(choice: Choice) -> str:
    if choice.chance is None:
        return choice.words
    return f"{choice.words} ({chance_of(choice)})"


def _line(choice: Choice, width: int, face: Typeface) -> str:
    columns = width // face.cell
    if choice.chance is None:
        return fit(choice.words, columns)
    room = columns - len(figure := f" {chance_of(choice)}")
    return f"{fit(choice.words, room):<{room}}{figure}"


def chance_of(choice: Choice) -> str:
    return percent(choice.chance or 0, exact=choice.exact)
