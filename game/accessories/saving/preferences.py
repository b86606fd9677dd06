"""Remembers the options, who played each cartridge last, and its custom rules."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from game.accessories.accessory import Accessory
from game.core.header import Level, Seat
from game.core.rules import Rules, VariantError, variant_lines, with_variant
from game.gem.input import Input
from game.shell.machine import Machine
from game.shell.options import Options, Speed
from game.shell.table.scene import Table
from game.store.document import Document
from game.store.store import Store


class Preferences(Accessory):
    def __init__(self, store: Store) -> None:
        self._stored_options = Document(store, "options")
        self._stored_seats = Document(store, "players")
        self._stored_rules = Document(store, "rules")
        self._options = Options()
        self._rules: dict[str, Rules[Any]] = {}
        self._seats: dict[str, tuple[Seat, ...]] = {}

    def attach(self, machine: Machine) -> None:
        self._options = _read_options(self._stored_options)
        machine.set_options(self._options)
        for name, cartridge in machine.cartridges.items():
            seats = _read_seats(self._stored_seats.get(name, []))
            if len(seats) in cartridge.game.rules.seats:
                self._seats[name] = machine.last_seats[name] = seats
            if lines := list(map(str, self._stored_rules.get(name, []))):
                with suppress(VariantError):
                    self._rules[name] = with_variant(cartridge.game.rules, lines)
        machine.custom_rules.update(self._rules)

    def tick(self, frame: Input) -> Input:
        if self._rules != self.machine.custom_rules:
            self._rules = dict(self.machine.custom_rules)
            self._stored_rules.update(**{n: variant_lines(r) for n, r in self._rules.items()})
        return frame

    def options_changed(self) -> None:
        # Only what changed is saved, so that another copy's choices survive.
        before, self._options = asdict(self._options), self.machine.options
        if changes := dict(asdict(self._options).items() - before.items()):
            self._stored_options.update(**dict(sorted(changes.items())))

    def table_opened(self, table: Table[Any]) -> None:
        name = table.cartridge.name
        if (seats := self.machine.last_seats.get(name)) and seats != self._seats.get(name):
            self._seats[name] = seats
            self._stored_seats.update(**{name: list(map(asdict, seats))})


def _read_options(stored: Document) -> Options:
    values = {key: stored.get(key, default) for key, default in asdict(Options()).items()}
    speeds = {speed.value: speed for speed in Speed}
    values["speed"] = speeds.get(stored.get("speed", ""), Options.speed)
    return Options(**values)


def _read_seats(entries: list[Any]) -> tuple[Seat, ...]:
    """They are only suggestions, so a list with any fault is dropped."""
    try:
        return tuple(
            Seat(entry["name"], None if entry["level"] is None else Level(entry["level"]))
            for entry in entries
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        return ()
