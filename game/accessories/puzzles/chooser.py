"""The dialog that chooses a game, and says how its puzzles have gone."""

from collections.abc import Mapping
from typing import NamedTuple

from game.accessories.puzzles import Streak
from game.core.language import tr
from game.gem.scenes.dialog import Dialog
from game.gem.text import CELL, wrap
from game.gem.widgets.widget import Label
from game.shell.cartridge import Cartridge

_MARGIN = 6
_WIDTH, _ROW = 272, 34


class Progress(NamedTuple):
    streak: Streak
    own_errors: int


class Chooser(Dialog[Cartridge | None]):
    def __init__(self, progress: Mapping[Cartridge, Progress]) -> None:
        text = tr(
            "A position on the table: what is best here? Make your move, and the solver answers."
        )
        invitation = wrap(text, (_WIDTH - 4 * _MARGIN) // CELL)
        top = 34 + len(invitation) * CELL
        super().__init__(_WIDTH, top + len(progress) * _ROW + 18, None)
        self.add(
            Label(0, _MARGIN, tr("Puzzles").upper(), _WIDTH),
            Label(2 * _MARGIN, 22, "\n".join(invitation)),
        )
        for row, (cartridge, (streak, own_errors)) in enumerate(progress.items()):
            y = top + row * _ROW
            button = self.button(cartridge.title, cartridge, not row, key=cartridge.name)
            lines = [
                tr(
                    "Streak {now}, longest {longest}\nSolved {solved}",
                    now=streak.now,
                    longest=streak.longest,
                    solved=streak.solved,
                )
            ]
            lines += [tr("Your own errors: {count}", count=own_errors)] * bool(own_errors)
            standing = _Standing(88, y, "\n".join(lines), cartridge.title)
            self.add(button.at(2 * _MARGIN + 2, y + 1, 8 * CELL, 20), standing)
        cancel = self.button(tr("Cancel"), None, key="cancel")
        self.add(cancel.at(self.middle - cancel.box.w // 2, self.box.h - 15))


class _Standing(Label):
    def __init__(self, x: int, y: int, text: str, title: str) -> None:
        super().__init__(x, y, text)
        self._title = title

    def reading(self) -> list[str]:
        return [f"{self._title}: {'. '.join(self.label.splitlines())}."]
