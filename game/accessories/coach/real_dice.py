"""Real dice: every throw is made on a real table, and entered here."""

from collections import deque
from dataclasses import replace
from functools import partial
from typing import Any

from game.accessories.coach.entry import Entry, FaceEntry, PointsEntry
from game.core import seating
from game.core.language import spoken, tr
from game.core.match import Match, Step, is_throw
from game.core.move import TURN, IllegalMoveError, Move
from game.core.play import Mode
from game.core.rules import Throw, requested_throw, scorepad, spell
from game.gem.input import Input, Key
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.scenes.menu import Item
from game.gem.script import Action, Script
from game.gem.text import fit_apart
from game.shell.table.scene import Table

_NAME_COLUMNS, _MOST_TYPED_AHEAD = 12, 16


class RealDice(Mode[Table[Any]]):
    def __init__(self) -> None:
        self._confirmed: Step[Any] | None = None
        """The last step of an ending that the players have agreed to."""
        self._by_points = False
        """Turns are written down whole."""
        self._longest: list[Step[Any]] = []
        """The game as it was before anything was taken back."""
        self._open: Entry | None = None
        """It outlasts a visit to the menus, with whatever was begun in it."""
        self._opened_in = spoken()
        self._typed: deque[str | Key] = deque()

    def opened(self, table: Table[Any]) -> None:
        written = any(step.move.verb == TURN for step in table.match.steps)
        self._by_points = written or table.machine.options.by_points
        self.changed(table)

    def changed(self, table: Table[Any]) -> None:
        steps, self._open = table.match.steps, None
        if steps and self._longest[len(steps) - 1 : len(steps)] != steps[-1:]:
            self._longest = steps[:]

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
        match = table.match
        if not (throw := requested_throw(match.rules, match.state, move)):
            match.play(move)
            return
        if not self._open or self._opened_in is not spoken():
            self._open, self._opened_in = self._entry(table, throw), spoken()
        answer = yield from table.ask(self._open)
        if isinstance(answer, Move):
            match.play(answer)
        elif answer:
            table.play.decide((move,))  # asked for again, unless the item moves the game on
            table.perform(partial(table.choose, answer))
            if table.busy or table is not table.stage.top:
                yield

    def finish(self, table: Table[Any]) -> Script[None]:
        """A slip of the finger must not decide a game."""
        match = table.match
        if (entry := self._in_doubt(match)) is None:
            yield from super().finish(table)
            return
        buttons, show_sheet = {"yes": tr("Yes"), "no": tr("No")}, sheet_of(table)
        if show_sheet:
            buttons["sheet"] = tr("Sheet")
        text = _ending(match.steps[entry].move)
        alert = Alert(QUESTION, text, buttons, area=table.verdict_area, unbidden=True)
        answer = yield from table.ask(alert)
        if answer == "yes":
            self._confirmed = match.steps[-1]
        elif answer == "no":
            table.perform(partial(_reopen, table, entry))
        elif show_sheet and answer == "sheet":
            table.perform(show_sheet)
        else:  # the players want a look at the table, or its menus
            yield from table.pace.until_struck()

    def overhear(self, table: Table[Any], frame: Input) -> Input:
        """Keep what is typed while the dice still move, and pass it on to the next entry."""
        top, typed = table.stage.top, self._typed
        if top is table and Key.ESCAPE in frame.keys and self._in_doubt(table.match) is not None:
            return frame._replace(keys=(Key.OTHER,))  # leaving would let the ending stand
        entering = isinstance(top, Entry)
        if table.play.awaiting or not (entering or top is table):
            typed.clear()
        elif (typed or not entering) and len(typed) < _MOST_TYPED_AHEAD and not frame.repeated:
            typed.extend(digit for digit in frame.shortcuts if digit.isdigit())
            # Before any face, Return only means "hurry up".
            typed.extend(key for key in frame.keys if typed and key in {Key.RETURN, Key.ERASE})
        if not (entering and typed):
            return frame
        if isinstance(first := typed.popleft(), Key):
            return frame._replace(keys=(first,), text="", commands="")
        return frame._replace(keys=(), text=first, commands=first)

    def _in_doubt(self, match: Match[Any]) -> int | None:
        """The entry that ended the game, until the players have agreed to it."""
        return _last_entry(match) if match.over and self._confirmed is not match.steps[-1] else None

    def _entry(self, table: Table[Any], throw: Throw) -> Entry:
        match, area, seat = table.match, table.entry_area, table.match.state.to_move
        names, why_not = fit_apart(match.header.names, _NAME_COLUMNS), partial(_why_not, match)
        takes_points = not (table.play.level or why_not(0))  # the computer has to see its faces
        other_way = tr("Dice") if self._by_points else tr("Points")
        switch = partial(self._switch, table) if takes_points else None
        exits = [
            Item(tr("Back"), table.taking_back(), shortcut="u", key="correct"),
            Item(other_way, switch, key="dice" if self._by_points else "points"),
            Item(tr("Sheet"), sheet_of(table), key="sheet"),
        ]
        exits = [each for each in exits if each.action]
        if takes_points and self._by_points:
            entry: Entry = PointsEntry(tr("{name}'s turn", name=names[seat]), exits, area, why_not)
        else:
            # When the move is nobody's, all throw, in their seats' order.
            throwers = names if seat is None else [names[seat]] * throw.dice
            entry = FaceEntry(throwers, exits, area, throw, self._taken_back(match, throw))
        entry.menus = table
        return entry

    def _switch(self, table: Table[Any]) -> None:
        self._by_points, self._open = not self._by_points, None
        table.machine.set_options(replace(table.machine.options, by_points=self._by_points))

    def _taken_back(self, match: Match[Any], throw: Throw) -> tuple[int, ...]:
        """The faces that were entered here before, if the players have come back to this throw."""
        for step in self._longest[len(match.steps) :][:1]:
            if (step.before, step.move.verb) == (match.state, throw.verb):
                return step.move.numbers
        return ()


def sheet_of(table: Table[Any]) -> Action | None:
    """What shows the sheet, in a game whose turns can be written down in points."""
    return partial(_show_sheet, table) if TURN in scorepad(table.match.rules).table_verbs else None


def _show_sheet(table: Table[Any]) -> Script[str]:
    from game.accessories.coach.sheet import Sheet

    return table.ask(Sheet(table))


def _why_not(match: Match[Any], points: int) -> str:
    try:
        match.rules.apply(match.state, Move(TURN, (points,)))
    except IllegalMoveError as error:
        return str(error)
    return ""


def _last_entry(match: Match[Any]) -> int | None:
    for index in reversed(range(len(match.steps))):
        if match.steps[index].move.verb == TURN or is_throw(match.rules, match.steps[index]):
            return index
    return None


def _reopen(table: Table[Any], entry: int) -> None:
    match = table.match
    seating.rewind(match, entry)
    table.play.seek()
    if throw := match.rules.next_throw(match.state):
        table.play.decide((Move(throw.verb),))


def _ending(entered: Move) -> str:
    if entered.verb != TURN:
        faces = spell(entered.numbers)
        return tr("That ends the game. The last throw was {faces}. Is that right?", faces=faces)
    [points] = entered.numbers
    if points:
        return tr("That ends the game. The last turn was {points}. Is that right?", points=points)
    return tr("That ends the game. The last turn was a bust. Is that right?")
