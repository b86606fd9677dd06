"""In a game for exactly two, the same two names keep their tally until they clear it."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.accessories.saving import PairTallies
from game.core.header import person
from game.core.language import tr
from game.core.match import Match
from game.core.notation import LARGEST_NUMBER
from game.gem.scenes.alert import COLUMNS, QUESTION, Alert
from game.gem.scenes.menu import Item, Menus
from game.gem.script import Script
from game.shell import summary
from game.shell.machine import Accessory
from game.shell.screen import Screen
from game.shell.table.scene import Table
from game.store.store import Store


class Tallies(Accessory):
    """It comes before Autosave, which then saves a new game with its tally."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._winners: tuple[int, ...] = ()
        """Of the game on the table, as the stored tally has it."""

    def table_opened(self, table: Table[Any]) -> None:
        match = table.match
        self._winners = match.state.winners
        is_new = not (match.steps or match.header.tally)
        if is_new and _is_kept(table):
            tally = self._store.read(PairTallies).wins(match.rules.name, _people(match))
            if any(tally):
                match.amend(replace(match.header, tally=tally))

    def game_changed(self, table: Table[Any]) -> None:
        match, before = table.match, self._winners
        self._winners = after = match.state.winners
        if before == after or not _is_kept(table):
            return
        game, people, own = match.rules.name, _people(match), match.header.tally or (0, 0)

        def count(tallies: PairTallies) -> PairTallies:
            wins = {}
            for seat, kept in enumerate(tallies.wins(game, people)):
                # An old game knows less than the file. A loaded one may know more.
                earlier = max(kept - (seat in before), own[seat])
                wins[people[seat]] = min(earlier + (seat in after), LARGEST_NUMBER)
            return tallies.with_wins(game, wins)

        self._store.change(PairTallies, count)

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        if isinstance(screen, Table) and _is_kept(screen) and any(screen.match.header.tally or ()):
            item = Item(tr("Clear tally..."), partial(self._clear, screen), key="clear-tally")
            menus["Game"].append(item)

    def _clear(self, table: Table[Any]) -> Script[None]:
        match = table.match
        text = f"{tr('Start again from 0:0?')}\n\n{summary.players(match, COLUMNS)}"
        alert = Alert(
            QUESTION, text, {"clear": tr("Clear"), "cancel": tr("Cancel")}, default="cancel"
        )
        if (yield from table.ask(alert)) == "clear":
            match.amend(replace(match.header, tally=None))
            game, wins = match.rules.name, dict(zip(_people(match), match.tally, strict=True))
            self._store.change(PairTallies, lambda tallies: tallies.with_wins(game, wins))


def _is_kept(table: Table[Any]) -> bool:
    match, mode = table.match, table.play.mode
    two_people = (
        match.rules.seats[0] == len(match.header.seats) == 2 and len(set(_people(match))) == 2
    )
    return two_people and mode.resumable and mode.tallied


def _people(match: Match[Any]) -> list[str]:
    return list(map(person, match.header.names))
