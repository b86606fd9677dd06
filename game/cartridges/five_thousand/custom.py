"""Every house rule as a family would say it, on pages of a few each."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

import pyxel

from game.cartridges.five_thousand.rules import house_of
from game.cartridges.five_thousand.rules.house import ORIGINAL, SETTINGS, STEP, HouseRules, Value
from game.core.language import mark, tr, tr_as
from game.core.move import FACES, Faces
from game.core.rules import Rules
from game.gem.account import Control
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.scenes.dialog import Dialog
from game.gem.script import Action, Script
from game.gem.text import CELL, draw_fitted
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.widget import Label
from game.shell.dice.model import PIPS


class Wording(NamedTuple):
    question: str
    answers: Mapping[Value, str]
    """For the values that are not simply so many points."""
    sample: Faces = ()


_NO_EXTRA: Mapping[Value, str] = {0: mark("Nothing special")}
_ANY: Mapping[Value, str] = {0: mark("Any points will do")}
PAGES: Mapping[str, Mapping[str, Wording]] = {
    mark("THE GAME"): {
        "dice": Wording(mark("We play with"), {5: mark("Five dice"), 6: mark("Six dice")}),
        "target": Wording(mark("We play to"), {}),
        "ending": Wording(
            mark("When somebody gets there"),
            {
                "round": mark("The round is played out"),
                "last-turn": mark("The rest get one more go"),
                "first": mark("They win at once"),
            },
        ),
        "overshoot": Wording(
            mark("Must you get there exactly?"),
            {"may": mark("No, more is fine"), "bust": mark("Yes, too much is a bust")},
        ),
    },
    mark("BANKING"): {
        "opening": Wording(mark("To get on the scorepad you need"), _ANY),
        "least": Wording(mark("Every bank needs"), _ANY),
        "hot-dice": Wording(
            mark("When all the dice have scored"),
            {"may": mark("You may bank or roll on"), "must": mark("You must roll on")},
            (1, 1, 1, 5, 5),
        ),
        "piggyback": Wording(
            mark("After a bank, the next player"),
            {"no": mark("Starts afresh"), "yes": mark("May carry on from there")},
        ),
        "penalty": Wording(mark("Three busts in a row cost"), {0: mark("Nothing")}),
    },
    mark("DICE ALIKE"): {
        "three-ones": Wording(mark("Three 1s are worth"), {}, (1, 1, 1)),
        "more-alike": Wording(
            mark("Each die beyond three alike"),
            {
                "none": mark("Brings nothing special"),
                "double": mark("Doubles the points"),
                "flat": mark("Makes 1000, 2000, 3000"),
                "add": mark("Adds the triple again"),
            },
            (4, 4, 4, 4),
        ),
        "all-alike": Wording(
            mark("All the dice alike in one roll"),
            {"scores": mark("Score as usual"), "wins": mark("Win the game at once")},
            (6, 6, 6, 6, 6, 6),
        ),
        "full-house": Wording(mark("A full house is worth"), _NO_EXTRA, (2, 2, 2, 3, 3)),
    },
    mark("STRAIGHTS"): {
        "low-straight": Wording(mark("From 1 to 5 is worth"), _NO_EXTRA, (1, 2, 3, 4, 5)),
        "high-straight": Wording(mark("From 2 to 6 is worth"), _NO_EXTRA, (2, 3, 4, 5, 6)),
        "long-straight": Wording(mark("From 1 to 6 is worth"), _NO_EXTRA, (1, 2, 3, 4, 5, 6)),
    },
    mark("WITH SIX DICE"): {
        "three-pairs": Wording(mark("Three pairs are worth"), _NO_EXTRA, (2, 2, 3, 3, 4, 4)),
        "four-and-pair": Wording(
            mark("Four alike and a pair"),
            {"yes": mark("Count as three pairs"), "no": mark("Are not three pairs")},
            (3, 3, 3, 3, 4, 4),
        ),
        "two-triples": Wording(mark("Two triples are worth"), _NO_EXTRA, (2, 2, 2, 3, 3, 3)),
        "nothing": Wording(
            mark("Six dice that score nothing"), {0: mark("Are a bust")}, (2, 2, 3, 3, 4, 6)
        ),
    },
}

_WIDTH, _HEIGHT = 312, 176
_FIRST_ROW, _ROW_PITCH = 27, 28
_ANSWER = Rect(98, 0, 206, 14)
_LEFT, _QUESTION_ABOVE = 8, 10
_DIE, _DIE_PITCH, _PIP_STEP = 12, 14, 3


class CustomDialog(Dialog[bool]):
    """It holds a value for every setting, also for those that five dice leave at rest."""

    def __init__(self, house: HouseRules, resting: Mapping[str, str]) -> None:
        super().__init__(_WIDTH, _HEIGHT, cancelled=False)
        self._values = {key: house[key] for key in SETTINGS}
        for key in self._values.keys() & resting.keys():
            known = (value for value in SETTINGS[key] if str(value) == resting[key])
            self._values[key] = next(known, house[key])
        self._heading = Label(0, 4, "", _WIDTH)
        self._pages = [
            [
                _SettingButton(key, wording, partial(self._change, key, wording), line)
                for line, (key, wording) in enumerate(page.items())
            ]
            for page in PAGES.values()
        ]
        self._back = Button(tr_as("page", "Back"), partial(self._turn, -1), key="back")
        self._next = Button(tr("Next"), partial(self._turn, 1), key="next")
        ok = self.button(tr("OK"), True, default=True, key="ok")
        cancel = self.button(tr("Cancel"), False, key="cancel")
        self.add(
            self._heading,
            *(button for page in self._pages for button in page),
            *row([self._back, self._next, ok, cancel], self.middle, _HEIGHT - 15),
        )
        self._page = 0
        self._turn(0)
        self.form.focus = self._pages[0][0]

    @property
    def house(self) -> HouseRules:
        plain = ORIGINAL.changed({"dice": self._values["dice"]})
        return plain.changed({key: self._values[key] for key in SETTINGS if _applies(key, plain)})

    @property
    def resting(self) -> dict[str, str]:
        """What six dice would bring back."""
        house = self.house
        return {key: str(value) for key, value in self._values.items() if value != house[key]}

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % len(PAGES)
        title = tr(list(PAGES)[self._page])
        self._heading.label = f"{title}  {self._page + 1}/{len(PAGES)}"
        self._show()

    def _change(self, key: str, wording: Wording) -> Script[None]:
        """A setting of a few values steps to the next, and one of many opens a dialog."""
        values, value = SETTINGS[key], self._values[key]
        if isinstance(values, range):
            self._values[key] = yield from self.ask(_PointsDialog(wording, values, int(value)))
        else:
            self._values[key] = values[(values.index(value) + 1) % len(values)]
        self._show()

    def _show(self) -> None:
        house = self.house
        for number, page in enumerate(self._pages):
            for button in page:
                button.visible = number == self._page
                button.show(house)


class _SettingButton(Button):
    """The answer, with its question above it and its dice beside it."""

    def __init__(self, key: str, wording: Wording, action: Action, line: int) -> None:
        super().__init__("", action, Border.TOGGLE, key=key)
        self.box = _ANSWER.moved(0, _FIRST_ROW + line * _ROW_PITCH)
        self._wording = wording
        self._sample: Faces = ()

    def show(self, house: HouseRules) -> None:
        self.enabled = _applies(self.key, house)
        answer = _answer(self._wording, house[self.key])
        self.label = answer if self.enabled else tr("Only with six dice")
        sample = tuple(FACES) if self.key == "dice" else self._wording.sample
        self._sample = sample[: house.dice] if self.enabled else sample

    def controls(self) -> list[Control]:
        return [each._replace(caption=tr(self._wording.question)) for each in super().controls()]

    def draw(self) -> None:
        super().draw()
        left, top = self.box.x - _ANSWER.x + _LEFT, self.box.y
        line = Rect(left, top - _QUESTION_ABOVE, _WIDTH - 2 * _LEFT, CELL)
        draw_fitted(line, tr(self._wording.question), align=0)
        for place, face in enumerate(self._sample):
            _draw_die(left + place * _DIE_PITCH, top + 1, face)


def differences(rules: Rules[Any]) -> list[str]:
    """From the rules of 1988."""
    house = house_of(rules)
    return [
        f"{tr(wording.question)} \u2192 {_answer(wording, house[key])}"
        for page in PAGES.values()
        for key, wording in page.items()
        if house[key] != ORIGINAL[key]
    ]


def _applies(key: str, house: HouseRules) -> bool:
    """A record may rule on four and a pair with five dice, where that means nothing."""
    return house.offers("three-pairs" if key == "four-and-pair" else key)


def _answer(wording: Wording, value: Value) -> str:
    if value in wording.answers:
        return tr(wording.answers[value])
    return tr("{points} points", points=value)


def _draw_die(x: int, y: int, face: int) -> None:
    """In black and white, which every palette has."""
    pyxel.rectb(x, y, _DIE, _DIE, BLACK)
    middle = _DIE // 2 - 1
    for across, up in PIPS[face]:
        pyxel.rect(x + middle + across * _PIP_STEP, y + middle - up * _PIP_STEP, 2, 2, BLACK)


class _PointsDialog(Dialog[int]):
    def __init__(self, wording: Wording, values: range, points: int) -> None:
        width = 288
        super().__init__(width, 84, cancelled=points)
        self._wording, self._values, self._points = wording, values, points
        self._figure = Label(0, 22, _answer(wording, points), width)
        leap = 1000 if values[-1] > 3000 else 500 if values[-1] > 1000 else 250
        steps = [
            Button(f"{step:+}", partial(self._add, step), Border.TOGGLE, key=f"{step:+}")
            for step in (-leap, -STEP, STEP, leap)
        ]
        self.add(
            Label(0, 6, tr(wording.question), width),
            self._figure,
            *row(steps, self.middle, 38, gap=6, size=(56, 18)),
            *self.exits(lambda: self.close(self._points), 67),
        )
        self.form.focus = steps[-1]

    def _add(self, step: int) -> None:
        self._points = min(max(self._points + step, self._values[0]), self._values[-1])
        self._figure.label = _answer(self._wording, self._points)
        self.stage.announce(self._figure.label)
