"""An alert: an icon, up to five lines, and up to three buttons."""

from game.gem import sprites
from game.gem.account import Account, paragraphs
from game.gem.geometry import SCREEN, WORK_AREA, Rect
from game.gem.scenes.dialog import Dialog
from game.gem.sprite import Sprite
from game.gem.text import CELL, ELLIPSIS, SYSTEM, drawable, fit, wrap
from game.gem.widgets.button import row
from game.gem.widgets.widget import Label, Labels, Picture, keyed

NOTE, QUESTION, STOP = sprites.NOTE_ICON, sprites.QUESTION_ICON, sprites.STOP_ICON
MOST_LINES, COLUMNS = 5, 30
MOST_BUTTONS, BUTTON_COLUMNS = 3, 10
MARGIN, BUTTON_GAP = 8, 16
ICON_BOX = Rect(8, 8, 32, 32)
TEXT_X, TEXT_Y = 48, 3
BUTTONS_Y, HEIGHT = 48, 60


class Alert(Dialog[str]):
    """Its answer is a button's key. The first is the default, and the last is what Esc gives."""

    def __init__(
        self,
        icon: Sprite,
        text: str,
        buttons: Labels = ("OK",),
        default: str | None = None,
        cancelled: str | None = None,
        area: Rect = WORK_AREA,
    ) -> None:
        keys, labels = list(keyed(buttons)), list(keyed(buttons).values())
        if len(buttons) > MOST_BUTTONS or max(map(len, labels), default=0) > BUTTON_COLUMNS:
            raise ValueError(f"an alert has up to 3 buttons of 10 characters, not {buttons}")
        self.text = text
        lines = _lines(text)
        text_width = TEXT_X + max(map(SYSTEM.width, lines))
        widest = max(map(SYSTEM.width, labels), default=0) + CELL
        row_width = MARGIN + len(buttons) * (widest + BUTTON_GAP) - BUTTON_GAP
        width = max(text_width, row_width) + MARGIN
        super().__init__(width, HEIGHT, keys[-1] if cancelled is None else cancelled, area)
        self.box = self.box.kept_within(SCREEN.grown(-3))
        chosen = default or next(iter(buttons), None)
        exits = [
            self.button(label, key, key == chosen, key) for key, label in keyed(buttons).items()
        ]
        self.add(
            Picture(ICON_BOX, lambda box: icon.draw(box.x, box.y)),
            Label(TEXT_X, TEXT_Y, "\n".join(lines)),
            *row(exits, self.middle, BUTTONS_Y, BUTTON_GAP),
        )

    def account(self) -> Account:
        """All of the text, also what the box had no room for."""
        account = super().account()
        later = account.text[len(paragraphs("\n".join(_lines(self.text)))) :]
        return account._replace(text=[*paragraphs(self.text), *later])


def _lines(text: str) -> list[str]:
    lines = wrap("\n".join(map(drawable, text.split("\n"))), COLUMNS)
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = [fit(lines[MOST_LINES - 1] + ELLIPSIS, COLUMNS)]
    return lines
