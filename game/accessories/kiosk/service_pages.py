"""What opens from the service menu."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import TypeVar

from game.accessories.kiosk import books, words
from game.accessories.kiosk.audit import Audit, summary
from game.gem.geometry import Rect
from game.gem.input import Input, Key
from game.gem.scenes.dialog import Dialog
from game.gem.script import TICKS_A_SECOND
from game.gem.text import CELL
from game.gem.widgets.button import row
from game.gem.widgets.scrolling import ListBox, scroll_bar
from game.gem.widgets.widget import Label
from game.shell.cartridge import Cartridge

T = TypeVar("T")

_WIDTH, _HEIGHT = 304, 166
"""The menu's size too, so that a page covers it."""
_PATIENCE = 6 * TICKS_A_SECOND
_DAYS_SHOWN, _PRESSES_SHOWN = 31, 12
_MEANINGS = {Key.FIRE: "a", Key.BACK: "b", Key.RETURN: "start"}


def audit_text(audit: Audit, cartridges: Collection[Cartridge]) -> str:
    names = [each.name for each in cartridges]

    def begun(figures: Counter[str]) -> int:
        return sum(figures[books.BEGUN.format(name)] for name in names)

    total = summary(audit.total, names)
    total["credits_left"] = audit.balance.credits
    counts = {label: total[key] for key, label in words.FIGURES.items()}
    for each in cartridges:
        for key, count in total["games"][each.name].items():
            counts[words.GAMES[key].format(title=each.title)] = count
    lines = [f" {label:<24}{count:>10}" for label, count in counts.items()]
    rows = [
        (day, figures[books.COINS], begun(figures), summary(figures, ())["minutes"])
        for day, figures in reversed(audit.days.items())
    ]
    table = [" {:<10}{:>8}{:>8}{:>8}".format(*each) for each in (words.BY_DAY, *rows[:_DAYS_SHOWN])]
    return "\n".join([*lines, "", *table])


class Choice(Dialog[int | None]):
    """Its answer is the number of a line."""

    def __init__(self, question: str, lines: Sequence[str], selected: int = 0) -> None:
        super().__init__(_WIDTH, _HEIGHT, None)
        box = ListBox(Rect(CELL, 20, _WIDTH - 28, 120), lines, lambda: self.close(box.selected))
        box.key = "list"
        box.select(selected)
        done = self.button(words.DONE, None, key="done")
        self.add(
            Label(0, 6, question, _WIDTH), box, *scroll_bar(box), *row([done], self.middle, 149)
        )
        self.form.focus = box


class Listener(Dialog[T]):
    """Every key is what it is here to hear, so it can only end by itself."""

    button_hints = ("", "")

    def __init__(self, height: int, cancelled: T) -> None:
        super().__init__(_WIDTH, height, cancelled)
        self._left = _PATIENCE
        self._clock = Label(0, height - 14, "", _WIDTH)
        self.add(self._clock)

    def hear(self, pressed: Sequence[str], frame: Input) -> None:
        """Called every frame, with the names of the keys that went down."""
        self._left -= 1
        self._clock.label = words.CLOSING_IN.format(seconds=-(-self._left // TICKS_A_SECOND))
        if not self._left:
            self.cancel()


class InputTest(Listener[None]):
    def __init__(self) -> None:
        super().__init__(_HEIGHT, None)
        self._heard: list[str] = []
        self._list = Label(2 * CELL, 24, "")
        self._pointer = Label(2 * CELL, 132, "")
        self.add(Label(0, 6, words.PRESS_ANYTHING, _WIDTH), self._list, self._pointer)

    def hear(self, pressed: Sequence[str], frame: Input) -> None:
        self._pointer.label = words.POINTER.format(x=frame.x, y=frame.y)
        if frame.struck and not frame.repeated:
            clicked = frame.pressed or frame.right_click
            other = words.CLICK if clicked else words.NAMELESS
            roles = (
                words.ROLES.get(_MEANINGS.get(key, key.name.lower()), "") for key in frame.keys
            )
            self._heard.append(
                f"{' '.join(filter(None, pressed)) or other:<20.20} {' '.join(roles):.11}"
            )
            self._list.label = "\n".join(self._heard[-_PRESSES_SHOWN:])
            self._left = _PATIENCE
        super().hear(pressed, frame)


class KeyWanted(Listener[str]):
    """Its answer is a key's name, or empty."""

    def __init__(self, role: str) -> None:
        super().__init__(56, "")
        self._remark = Label(0, 24, "", _WIDTH)
        self.add(Label(0, 8, words.PRESS_FOR.format(role=role), _WIDTH), self._remark)

    def hear(self, pressed: Sequence[str], frame: Input) -> None:
        if name := next(filter(None, pressed), ""):
            self.close(name)
            return
        if pressed:
            self._remark.label = words.CANNOT_BE_MAPPED
        super().hear(pressed, frame)
