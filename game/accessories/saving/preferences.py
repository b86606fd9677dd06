"""Remembers the options, who played each cartridge last, and by which rules."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.accessories.saving import ChosenOptions, CustomRules, LastSeats, NamedRules
from game.core.loader import dump, load
from game.core.rule_sets import RuleSet
from game.core.rules import VariantError, variant_lines, with_variant
from game.gem.input import Input
from game.shell.machine import Accessory, Machine
from game.shell.options import Options
from game.shell.table.scene import Table
from game.store.store import Store

Lines = tuple[str, ...]


class Preferences(Accessory):
    """Only what was changed here is stored, so that another window's choices survive."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._options = Options()
        self._own_rules: dict[str, list[RuleSet]] = {}
        self._last_rules: dict[str, Lines] = {}

    def attach(self, machine: Machine) -> None:
        self._store.follow(ChosenOptions, self._take_options)
        self._store.follow(LastSeats, self._take_seats)
        self._store.follow(CustomRules, lambda _: self._take_rules())
        self._store.follow(NamedRules, lambda _: self._take_rules())

    def tick(self, frame: Input) -> Input:
        if self._own_rules != self.machine.own_rules:
            before, self._own_rules = self._own_rules, dict(self.machine.own_rules)
            for game, sets in self._own_rules.items():
                old = {each.name: each.lines for each in before.get(game, ())}
                new = dict.fromkeys(old, ()) | {each.name: each.lines for each in sets}
                self._store_sets(game, dict(new.items() - old.items()))
        return frame

    def options_changed(self) -> None:
        before, self._options = dump(self._options), self.machine.options
        if new := {key: now for key, now in dump(self._options).items() if now != before[key]}:
            self._store.change(ChosenOptions, lambda old: ChosenOptions(old.values | new))

    def table_opened(self, table: Table[Any]) -> None:
        game = table.cartridge.name
        if seats := self.machine.last_seats.get(game):
            self._store.change(LastSeats, lambda old: LastSeats(old.by_game | {game: seats}))
        if table.match.rules == self.machine.chosen_rules.get(game):
            last = {game: tuple(variant_lines(table.match.rules))}
            self._last_rules |= last
            self._store.change(NamedRules, lambda old: replace(old, last=old.last | last))

    def _take_options(self, chosen: ChosenOptions) -> None:
        self._options = load(Options, chosen.values, lenient=True)
        self.machine.set_options(self._options)

    def _take_seats(self, last: LastSeats) -> None:
        for game, rules in self.machine.rulebooks.items():
            if len(seats := last.by_game.get(game, ())) in rules.seats:
                self.machine.last_seats[game] = seats

    def _store_sets(self, game: str, changes: Mapping[str, Lines]) -> None:
        """A set without lines has been deleted."""

        def changed(old: NamedRules) -> NamedRules:
            both = {**old.named.get(game, {}), **changes}
            sets = {name: lines for name, lines in both.items() if name and lines}
            return replace(old, named=old.named | {game: sets})

        if changes.keys() - {""}:
            self._store.change(NamedRules, changed)
        if "" in changes:
            self._store.change(
                CustomRules, lambda old: CustomRules(old.by_game | {game: changes[""]})
            )

    def _take_rules(self) -> None:
        machine = self.machine
        self.tick(machine.stage.input)  # or a set that was made in this frame would be lost
        custom, kept = self._store.read(CustomRules), self._store.read(NamedRules)
        for game, rules in machine.rulebooks.items():
            stored, sets = {"": custom.by_game.get(game, ()), **kept.named.get(game, {})}, []
            for name, lines in stored.items():
                with suppress(VariantError):
                    sets += [RuleSet.of(name, lines, rules)] if lines else []
            self._own_rules[game] = machine.own_rules[game] = sets
            if kept.last.get(game) != self._last_rules.get(game):
                with suppress(VariantError):
                    machine.chosen_rules[game] = with_variant(rules, kept.last.get(game, ()))
        self._last_rules = dict(kept.last)
