"""In a game for exactly two, the same two names keep their tally until they clear it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.accessories.saving import PairTallies
from game.core.header import person
from game.core.language import tr
from game.core.match import Match
from game.gem.scenes.alert import COLUMNS, confirm
from game.gem.scenes.menu import Item, Menus
from game.gem.script import Script
from game.shell import summary
from game.shell.machine import Accessory
from game.shell.screen import Screen
from game.shell.table.scene import Table
from game.store.shares import Pooled, folder_id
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
            wins = self._store.read(PairTallies).wins(match.rules.name, _people(match))
            if any(tally := tuple(won.total for won in wins.values())):
                match.amend(replace(match.header, tally=tally))

    def game_changed(self, table: Table[Any]) -> None:
        match, before = table.match, self._winners
        self._winners = after = match.state.winners
        if before == after or not _is_kept(table):
            return
        own, here = match.header.tally or (0, 0), folder_id(self._store)

        def counted(seat: int, kept: Pooled) -> Pooled:
            won = kept.plus((seat in after) - (seat in before), here)
            # An old game knows less than the file. A loaded one may know more.
            return won.set_to(max(won.total, own[seat] + (seat in after)))

        self._count(match, counted)

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        if isinstance(screen, Table) and _is_kept(screen) and any(screen.match.header.tally or ()):
            item = Item(tr("Clear tally..."), partial(self._clear, screen), key="clear-tally")
            menus["Game"].append(item)

    def _clear(self, table: Table[Any]) -> Script[None]:
        match = table.match
        text = f"{tr('Start again from 0:0?')}\n\n{summary.players(match, COLUMNS)}"
        if (yield from confirm(table, text, "clear", tr("Clear"))):
            match.amend(replace(match.header, tally=None))
            left = match.tally
            self._count(match, lambda seat, kept: kept.set_to(left[seat]))

    def _count(self, match: Match[Any], how: Callable[[int, Pooled], Pooled]) -> None:
        game, people = match.rules.name, _people(match)

        def change(tallies: PairTallies) -> PairTallies:
            kept = enumerate(tallies.wins(game, people).items())
            return tallies.with_wins(game, {name: how(seat, won) for seat, (name, won) in kept})

        self._store.change(PairTallies, change)


def _is_kept(table: Table[Any]) -> bool:
    match, mode = table.match, table.play.mode
    two_people = (
        match.rules.seats[0] == len(match.header.seats) == 2 and len(set(_people(match))) == 2
    )
    return two_people and mode.resumable and mode.tallied


def _people(match: Match[Any]) -> list[str]:
    return list(map(person, match.header.names))
