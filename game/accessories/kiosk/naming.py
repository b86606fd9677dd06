"""Visitors play without names. Whoever earns a place in the top ten is asked for one."""

from typing import Any, Protocol

from game.accessories.accessory import Accessory
from game.accessories.kiosk import words
from game.accessories.kiosk.dialogs import NameForPlace
from game.gem.script import Script
from game.shell.table.scene import Table


class _Hall(Protocol):
    def new_places(self, table: Table[Any]) -> Script[dict[int, int]]: ...
    def name_seat(self, table: Table[Any], seat: int, name: str) -> Script[None]: ...


class Naming(Accessory):
    def __init__(self, hall: _Hall) -> None:
        self._hall = hall

    def before_result(self, table: Table[Any]) -> Script[None]:
        names = table.match.header.names
        nameless = {words.PLAYER.format(number=seat + 1) for seat in range(len(names))}
        for seat, place in (yield from self._hall.new_places(table)).items():
            # Players at a party, or across a network, have brought their names.
            if names[seat] in nameless and (
                name := (yield from table.ask(NameForPlace(names[seat], place)))
            ):
                yield from self._hall.name_seat(table, seat, name)
                table.reset()  # so that the table shows it too
