"""The small dialogs that ask for a name, a level or a score, or only for a yes."""

from collections.abc import Sequence
from functools import partial

from game.accessories.players import words
from game.core.header import Level, same_person
from game.gem.input import Device
from game.gem.scenes.dialog import Dialog
from game.gem.text import CELL
from game.gem.widgets import keyboard
from game.gem.widgets.button import Border, Button, Radio, row
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label
from game.shell.words import LEVELS

_WIDTH, _CHOICE_HEIGHT = 304, 18
_LONGEST_NAME = 16
_STEPS = (-500, -50, 50, 500)


class Question(Dialog[bool]):
    """`room` is left under its text, from `top` on, for a subclass to fill."""

    def __init__(self, text: str, unranks: bool, room: int = 0) -> None:
        self.top = 6 + (text.count("\n") + 1) * CELL + 6
        super().__init__(_WIDTH, self.top + room + 30, cancelled=False)
        self._remark = Label(0, self.top + room + 2, words.WILL_NOT_RANK * unranks, _WIDTH)
        exits = [
            Button(words.OK, self.accept, Border.DEFAULT, key="ok"),
            self.button(words.CANCEL, False, key="cancel"),
        ]
        self.add(Label(0, 6, text, _WIDTH), self._remark, *row(exits, self.middle, self.box.h - 14))

    def accept(self) -> None:
        self.close(True)


class NameQuestion(Question):
    def __init__(self, text: str, unranks: bool, name: str, taken: Sequence[str]) -> None:
        super().__init__(text, unranks, room=14 + keyboard.HEIGHT + 2)
        self._taken = taken
        self.field = Field(0, 0, words.NAME, _LONGEST_NAME, name, name, key="name")
        keys = keyboard.Keyboard((_WIDTH - keyboard.WIDTH) // 2, self.top + 14, self.form)
        self.add(*row([self.field], self.middle, self.top), *keys.widgets)

    def opened(self) -> None:
        if self.stage.input.device is Device.STICK:  # fire again agrees, and types no "1111"
            self.form.focus = self.form.default

    def accept(self) -> None:
        if any(same_person(self.field.value, other) for other in self._taken):
            self._remark.label = words.TAKEN
            self.stage.announce(words.TAKEN)
        else:
            super().accept()


class LevelQuestion(Question):
    def __init__(self, text: str, unranks: bool, level: Level) -> None:
        super().__init__(text, unranks, room=_CHOICE_HEIGHT + 4)
        self.level = Radio({each: LEVELS[each] for each in Level}, level)
        buttons = [button.at(0, 0, 62, _CHOICE_HEIGHT) for button in self.level.buttons]
        self.add(*row(buttons, self.middle, self.top, gap=3))


class ScoreQuestion(Question):
    def __init__(self, text: str, unranks: bool, score: int, allowed: Sequence[int]) -> None:
        super().__init__(text, unranks, room=_CHOICE_HEIGHT + 4)
        self._allowed = allowed
        self._figure = Label(self.middle - 24, self.top + 5, "", 48)
        self._show(next((each for each in allowed if each >= max(score, 1)), allowed[-1]))
        buttons = [
            Button(f"{step:+}", partial(self._step, step), Border.TOGGLE).at(
                0, 0, 44, _CHOICE_HEIGHT
            )
            for step in _STEPS
        ]
        self.add(
            *row(buttons[:2], self.middle - 76, self.top, gap=4),
            self._figure,
            *row(buttons[2:], self.middle + 76, self.top, gap=4),
        )

    def _step(self, step: int) -> None:
        """To the first score that is allowed, at least that far away."""
        order = self._allowed if step > 0 else self._allowed[::-1]
        self._show(next((n for n in order if (n - self.score) / step >= 1), order[-1]))

    def _show(self, score: int) -> None:
        self.score, self._figure.label = score, str(score)
