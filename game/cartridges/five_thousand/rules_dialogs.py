"""The dialogs behind the Rules button: a preset, or every setting by itself."""

from collections.abc import MutableMapping
from functools import partial
from typing import Any

from game.cartridges.five_thousand.points_card import PointsTable, house_of
from game.cartridges.five_thousand.rules import FiveThousand
from game.cartridges.five_thousand.rules.house import PRESETS, SETTINGS, STEP, HouseRules, Setting
from game.core.language import mark, tr
from game.core.rules import CUSTOM, Rules, presets_of, variant_name
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.text import CELL, SYSTEM, wrap
from game.gem.widgets.button import Border, Button, Radio, row
from game.gem.widgets.widget import Label

_WIDTH, _HEIGHT, _COLUMNS = 312, 181, 37
_SETTING_WIDTH, _SETTING_PITCH, _SETTING_ROWS, _SETTING_COLUMNS = 149, 15, 8, 18
_TITLES = {
    "quick": mark("Quick"),
    "farkle": mark("Farkle"),
    "zilch": mark("Zilch"),
    CUSTOM: mark("Custom"),
}


class RulesDialog(Dialog[FiveThousand | None]):
    """Custom rules go into `remembered` as soon as they are made."""

    def __init__(self, rules: Rules[Any], remembered: MutableMapping[str, Rules[Any]]) -> None:
        super().__init__(_WIDTH, _HEIGHT, None)
        self._house = house_of(rules)
        self._remembered = remembered
        self._descriptions = {
            **presets_of(rules),
            CUSTOM: tr("Your own. Choose Custom again to change them."),
        }
        self._shown = _key_of(rules)
        self._choice = Radio(
            {key: _title(key) for key in self._descriptions}, self._shown, self._choose
        )
        self._description = Label(0, 38, "", _WIDTH)
        self._table = PointsTable(58, self._house)
        for button in self._choice.buttons:
            button.at(0, 0, SYSTEM.width(button.label) + 6, 18)
        ok = Button(
            tr("OK"), lambda: self.close(FiveThousand(self._house)), Border.DEFAULT, key="ok"
        )
        self.add(
            Label(0, 4, tr("RULES"), _WIDTH),
            *row(self._choice.buttons, self.middle, 15, gap=3, equal=False),
            self._description,
            self._table,
            *row([ok, self.button(tr("Cancel"), None, key="cancel")], self.middle, _HEIGHT - 14),
        )
        self.form.focus = self._choice.buttons[list(self._descriptions).index(self._shown)]
        self._show()

    def _choose(self) -> Script[None]:
        if self._choice.value != CUSTOM:
            self._house, self._shown = PRESETS[self._choice.value], self._choice.value
        elif house := (yield from self.ask(_CustomDialog(self._last_custom))):
            self._house, self._shown = house, CUSTOM
            self._remembered[FiveThousand.name] = FiveThousand(house)
        self._show()

    @property
    def _last_custom(self) -> HouseRules:
        """The first custom rules start from the preset on show."""
        last = self._remembered.get(FiveThousand.name)
        return house_of(last) if last and self._shown != CUSTOM else self._house

    def _show(self) -> None:
        self._choice.value = self._shown
        self._description.label = _wrapped(self._descriptions[self._shown])
        self._table.show(self._house)


class _CustomDialog(Dialog[HouseRules | None]):
    """A setting of a few values steps to the next, and one of many opens a dialog."""

    def __init__(self, house: HouseRules) -> None:
        super().__init__(_WIDTH, _HEIGHT, None)
        self._house = house
        self._meaning = Label(0, 143, tr("Choose a rule to change it."), _WIDTH)
        self._buttons = {}
        for number, (key, setting) in enumerate(SETTINGS.items()):
            column, line = divmod(number, _SETTING_ROWS)
            button = Button("", partial(self._change, setting), Border.TOGGLE, key=key)
            x, y = 5 + column * (_SETTING_WIDTH + 4), 17 + line * _SETTING_PITCH
            self._buttons[key] = button.at(x, y, _SETTING_WIDTH, _SETTING_PITCH - 1)
        ok = Button(tr("OK"), lambda: self.close(self._house), Border.DEFAULT, key="ok")
        self.add(
            Label(0, 4, tr("CUSTOM RULES"), _WIDTH),
            *self._buttons.values(),
            self._meaning,
            *row([ok, self.button(tr("Cancel"), None, key="cancel")], self.middle, _HEIGHT - 14),
        )
        self.form.focus = self._buttons["dice"]
        self._show()

    def _change(self, setting: Setting) -> Script[None]:
        values, value = setting.values, self._house[setting.key]
        if isinstance(values, range):
            value = yield from self.ask(_PointsDialog(setting, values, int(value)))
        else:
            value = values[(values.index(value) + 1) % len(values)]
        self._house = self._house.changed(setting.key, value)
        self._meaning.label = _wrapped(setting.meaning(value))
        self._show()

    def _show(self) -> None:
        for key, button in self._buttons.items():
            name = tr("Four alike") if key == "more-alike" else SETTINGS[key].label
            value = str(self._house[key] or tr("off"))
            button.label = name + value.rjust(_SETTING_COLUMNS - len(name))
            button.enabled = self._house.offers(key)


class _PointsDialog(Dialog[int]):
    def __init__(self, setting: Setting, values: range, points: int) -> None:
        width = 288
        super().__init__(width, 92, cancelled=points)
        self._values = values
        self._points = points
        self._figure = Label(0, 48, "", width)
        leap = 1000 if values[-1] > 3000 else 500 if values[-1] > 1000 else 250
        less, more = (
            [
                Button(f"{step:+}", partial(self._add, step), Border.TOGGLE, key=f"{step:+}").at(
                    0, 0, 48, 18
                )
                for step in steps
            ]
            for steps in ((-leap, -STEP), (STEP, leap))
        )
        ok = Button(tr("OK"), lambda: self.close(self._points), Border.DEFAULT, key="ok")
        self.add(
            Label(0, 6, setting.label, width),
            Label(0, 20, "\n".join(wrap(setting.meaning(points), width // CELL - 2)), width),
            self._figure,
            *row(less, self.middle - 82, 43, gap=3),
            *row(more, self.middle + 82, 43, gap=3),
            *row([ok, self.button(tr("Cancel"), points, key="cancel")], self.middle, 75),
        )
        self.form.focus = more[-1]
        self._figure.label = str(points or tr("off"))

    def _add(self, step: int) -> None:
        self._points = min(max(self._points + step, self._values[0]), self._values[-1])
        self._figure.label = str(self._points or tr("off"))
        self.stage.announce(self._figure.label)


def _key_of(rules: Rules[Any]) -> str:
    return variant_name(rules) or next(iter(PRESETS))


def _title(key: str) -> str:
    return tr(_TITLES[key]) if key in _TITLES else key


def _wrapped(text: str) -> str:
    return "\n".join(wrap(text, _COLUMNS))
