"""Remembers the options, who played each cartridge last, and its custom rules."""

from contextlib import suppress
from typing import Any

from game.accessories.saving import ChosenOptions, CustomRules, LastSeats
from game.core.loader import dump, load
from game.core.rules import Rules, VariantError, variant_lines, with_variant
from game.gem.input import Input
from game.shell.machine import Accessory, Machine
from game.shell.options import Options
from game.shell.table.scene import Table
from game.store.store import Store


class Preferences(Accessory):
    """Only what was changed here is stored, so that another window's choices survive."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._options = Options()
        self._rules: dict[str, Rules[Any]] = {}

    def attach(self, machine: Machine) -> None:
        self._store.follow(ChosenOptions, self._take_options)
        self._store.follow(LastSeats, self._take_seats)
        self._store.follow(CustomRules, self._take_rules)

    def tick(self, frame: Input) -> Input:
        if self._rules != self.machine.custom_rules:
            before, self._rules = self._rules, dict(self.machine.custom_rules)
            new = {
                game: tuple(variant_lines(rules))
                for game, rules in self._rules.items()
                if rules != before.get(game)
            }
            self._store.change(CustomRules, lambda old: CustomRules(old.by_game | new))
        return frame

    def options_changed(self) -> None:
        before, self._options = dump(self._options), self.machine.options
        if new := {key: now for key, now in dump(self._options).items() if now != before[key]}:
            self._store.change(ChosenOptions, lambda old: ChosenOptions(old.values | new))

    def table_opened(self, table: Table[Any]) -> None:
        game = table.cartridge.name
        if seats := self.machine.last_seats.get(game):
            self._store.change(LastSeats, lambda old: LastSeats(old.by_game | {game: seats}))

    def _take_options(self, chosen: ChosenOptions) -> None:
        self._options = load(Options, chosen.values, lenient=True)
        self.machine.set_options(self._options)

    def _take_seats(self, last: LastSeats) -> None:
        for game, rules in self.machine.rulebooks.items():
            if len(seats := last.by_game.get(game, ())) in rules.seats:
                self.machine.last_seats[game] = seats

    def _take_rules(self, custom: CustomRules) -> None:
        for game, rules in self.machine.rulebooks.items():
            if lines := custom.by_game.get(game):
                with suppress(VariantError):
                    self._rules[game] = with_variant(rules, list(lines))
        self.machine.custom_rules.update(self._rules)
