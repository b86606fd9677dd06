"""The choice of rules: a preset, or a set of one's own, which is made, named and handed on here."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.cartridges.five_thousand.custom import CustomDialog
from game.cartridges.five_thousand.points_card import PointsCard, terms
from game.cartridges.five_thousand.rules import RULES, FiveThousand, house_of
from game.cartridges.five_thousand.rules.house import PRESETS
from game.core import rule_sets
from game.core.language import tr
from game.core.rule_sets import RuleSet
from game.core.rules import CUSTOM, Rules, presets_of, variant_name
from game.gem.geometry import Rect
from game.gem.scenes.alert import QUESTION, Alert, confirm
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.prompt import Typing
from game.gem.script import Script
from game.gem.widgets.button import Button, Toggle, row
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label, Paragraph
from game.shell.services import Services

_WIDTH = 304
_COLUMNS, _CELLS = 3, 12
_CELL, _GAP = Rect(5, 17, 96, 15), 3
_ABOUT_HEIGHT = 50


def choose_rules(machine: Services[Any], rules: Rules[Any]) -> Script[Rules[Any]]:
    """One's own sets are kept as soon as they are made, whatever is then chosen."""
    shown, answer = rules, ""
    while answer not in {"ok", "cancel"}:
        dialog = RulesDialog(machine, shown)
        answer, shown = (yield from machine.stage.top.ask(dialog)), dialog.rules
        if answer == "custom":
            shown = yield from _customise(machine, _set_of(machine, shown))
        elif answer == "delete" and (yield from _delete(machine, shown)):
            shown, rules = RULES, RULES if rules == shown else rules
    return shown if answer == "ok" else rules


class RulesDialog(Dialog[str]):
    """Its answer is a button's key."""

    def __init__(self, machine: Services[Any], rules: Rules[Any]) -> None:
        self._machine, self.rules = machine, rules
        choices = _choices(machine, rules)
        rows = -(-min(len(choices), _CELLS) // _COLUMNS)
        about = Rect(8, _CELL.y + rows * (_CELL.h + _GAP) + 2, _WIDTH - 16, _ABOUT_HEIGHT)
        super().__init__(_WIDTH, about.bottom + 38, "cancel")
        self._about = Paragraph(about, "", align=0.5)
        self._choices = [self._choice(key, each) for key, each in choices.items()]
        self._a_page = _CELLS if len(choices) <= _CELLS else _CELLS - 1
        self._page = list(choices.values()).index(rules) // self._a_page
        for number, button in enumerate(self._choices):
            button.box = _cell(number % self._a_page)
        others = Button(tr("Others"), self._turn, key="others").at(*_cell(_CELLS - 1).grown(-1))
        others.visible = len(choices) > _CELLS
        self._for_own = [
            Button(tr("Share..."), self._share, key="share"),
            self.button(tr("Delete"), "delete", key="delete"),
        ]
        tools = [
            Button(tr("Points"), self._show_points, key="points"),
            self.button(tr("Custom..."), "custom", key="custom"),
            *self._for_own,
        ]
        self.add(
            Label(0, 5, tr("RULES"), _WIDTH),
            *self._choices,
            others,
            self._about,
            *row(tools, self.middle, about.bottom + 3, gap=8, equal=False, room=_WIDTH - 10),
            *self.exits(partial(self.close, "ok"), about.bottom + 22),
        )
        self._show(rules)
        self.form.focus = next(button for button in self._choices if button.selected)

    def _choice(self, key: str, rules: Rules[Any]) -> Toggle:
        name = self._machine.name_of(rules)
        return Toggle(name, lambda: self.rules == rules, partial(self._show, rules), key=key)

    def _show(self, rules: Rules[Any]) -> None:
        self.rules, presets = rules, presets_of(rules)
        key = variant_name(rules) or next(iter(presets))
        about = presets.get(key) or tr("Your own. Custom changes them.")
        self._about.label = f"{about}\n\n{terms(house_of(rules))}"
        for button in self._for_own:
            button.enabled = key == CUSTOM
        for number, choice in enumerate(self._choices):
            choice.visible = number // self._a_page == self._page

    def _turn(self) -> None:
        self._page = (self._page + 1) % -(-len(self._choices) // self._a_page)
        self._show(self.rules)

    def _show_points(self) -> Script[str]:
        return self.ask(PointsCard(house_of(self.rules)))

    def _share(self) -> Script[None]:
        outside, chosen = self._machine.outside, _set_of(self._machine, self.rules)
        answer = "file"
        if link := outside.link(**rule_sets.link_parameters(chosen)):
            text = tr("Hand these rules on as a link to this game, or as a file for --rules?")
            buttons = {"link": tr("Link"), "file": tr("File"), "cancel": tr("Cancel")}
            answer = yield from self.ask(Alert(QUESTION, text, buttons))
        if answer == "link":
            yield from outside.share(self, link)
        elif answer == "file":
            yield from outside.save(self, rule_sets.file_name(chosen), rule_sets.file_text(chosen))


def _cell(number: int) -> Rect:
    line, column = divmod(number, _COLUMNS)
    return _CELL.moved(column * (_CELL.w + _GAP), line * (_CELL.h + _GAP))


def _own(machine: Services[Any]) -> Sequence[RuleSet]:
    return machine.own_rules.get(FiveThousand.name, ())


def _choices(machine: Services[Any], shown: Rules[Any]) -> dict[str, Rules[Any]]:
    """By their buttons' keys. The rules in force are among them, even if nobody has kept them."""
    choices: dict[str, Rules[Any]] = {key: FiveThousand(house) for key, house in PRESETS.items()}
    for rules in (*(each.rules for each in _own(machine)), shown):
        if rules not in choices.values():
            choices[f"own-{len(choices) - len(PRESETS) + 1}"] = rules
    return choices


def _set_of(machine: Services[Any], rules: Rules[Any]) -> RuleSet:
    return next((each for each in _own(machine) if each.rules == rules), RuleSet("", rules))


def _customise(machine: Services[Any], old: RuleSet) -> Script[Rules[Any]]:
    """Under its old name a set is changed, and under a new one it is kept beside the old."""
    dialog = CustomDialog(house_of(old.rules), dict(old.resting))
    while (yield from machine.stage.top.ask(dialog)):
        rules = FiveThousand(dialog.house)
        if variant_name(rules) != CUSTOM:
            return rules
        known = _set_of(machine, rules).name or old.name
        field = Field(0, 0, "", rule_sets.LONGEST_NAME, known, tr("Custom"), key="name")
        question = tr("A name for these rules, if you like")
        if (
            yield from machine.stage.top.ask(Typing(question, field, capitalises=True))
        ) is not None:
            new = RuleSet(field.text.strip(), rules, tuple(dialog.resting.items()))
            if new.name == old.name:
                _forget(machine, old.rules)
            machine.keep_rules(new)
            return rules
    return old.rules


def _delete(machine: Services[Any], rules: Rules[Any]) -> Script[bool]:
    text = tr("Delete the rules {name}? Their games are kept.", name=machine.name_of(rules))
    if sure := (yield from confirm(machine.stage.top, text, "delete", tr("Delete"))):
        _forget(machine, rules)
    return sure


def _forget(machine: Services[Any], rules: Rules[Any]) -> None:
    machine.own_rules[rules.name] = [each for each in _own(machine) if each.rules != rules]
