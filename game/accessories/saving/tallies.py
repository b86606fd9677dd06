"""In a game for exactly two, the same two names keep their tally until they clear it."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.accessories.accessory import Accessory
from game.accessories.saving import summary, words
from game.core.header import person
from game.core.match import Match
from game.core.notation import LARGEST_NUMBER
from game.gem.scenes.alert import COLUMNS, QUESTION, Alert
from game.gem.scenes.menu import Item, Menus
from game.gem.script import Script
from game.shell.screen import Screen
from game.shell.table.scene import Table
from game.store.document import Document
from game.store.store import Store

_MOST_PAIRS = 200


class Tallies(Accessory):
    """It comes before Autosave, which then saves a new game with its tally."""

    def __init__(self, store: Store) -> None:
        self._stored = Document(store, "tallies")
        self._winners: tuple[int, ...] = ()
        """Of the game on the table, as the stored tally has it."""

    def table_opened(self, table: Table[Any]) -> None:
        match = table.match
        self._winners = match.state.winners
        is_new = not (match.steps or match.header.tally)
        if is_new and _is_kept(table) and any(tally := self._read(match)):
            match.amend(replace(match.header, tally=tally))

    def game_changed(self, table: Table[Any]) -> None:
        match, before = table.match, self._winners
        self._winners = after = match.state.winners
        if before != after and _is_kept(table):
            # An old game that is played on knows less than the file. A loaded one may know more.
            known = zip(self._read(match), match.header.tally or (0, 0), strict=True)
            earlier = [max(kept - (seat in before), own) for seat, (kept, own) in enumerate(known)]
            self._write(match, [won + (seat in after) for seat, won in enumerate(earlier)])

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        if isinstance(screen, Table) and _is_kept(screen) and any(screen.match.header.tally or ()):
            item = Item(words.CLEAR_TALLY_ITEM, partial(self._clear, screen), key="clear-tally")
            menus["Game"].append(item)

    def _clear(self, table: Table[Any]) -> Script[None]:
        match = table.match
        text = words.CLEAR_TALLY.format(players=summary.players(match, COLUMNS))
        alert = Alert(QUESTION, text, words.CLEAR_TALLY_BUTTONS, default="cancel")
        if (yield from table.ask(alert)) == "clear":
            match.amend(replace(match.header, tally=None))
            self._write(match, list(match.tally))

    def _read(self, match: Match[Any]) -> tuple[int, ...]:
        self._stored.reload()  # another tab may have played
        pair = self._stored.get(match.rules.name, dict[str, Any]()).get(_key(match))
        wins = [pair.get(name) if isinstance(pair, dict) else 0 for name in _people(match)]
        return tuple(min(max(n, 0), LARGEST_NUMBER) if type(n) is int else 0 for n in wins)

    def _write(self, match: Match[Any], tally: list[int]) -> None:
        key, pairs = _key(match), self._stored.get(match.rules.name, dict[str, Any]())
        latest = [each for each in pairs.items() if each[0] != key][1 - _MOST_PAIRS :]
        latest.append((key, dict(zip(_people(match), tally, strict=True))))
        self._stored.update(**{match.rules.name: dict(latest)})


def _is_kept(table: Table[Any]) -> bool:
    match, mode = table.match, table.play.mode
    two_people = match.rules.seats == range(2, 3) and len(set(_people(match))) == 2
    return two_people and mode.resumable


def _people(match: Match[Any]) -> list[str]:
    return list(map(person, match.header.names))


def _key(match: Match[Any]) -> str:
    return "\n".join(sorted(_people(match)))
