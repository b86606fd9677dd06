"""Real dice: every throw is made on a real table, and its faces are clicked in."""

from functools import partial
from typing import Any

from game.accessories.coach import words
from game.accessories.coach.entry import Escape, FaceEntry
from game.core.match import is_throw
from game.core.move import Move
from game.core.rules import requested_throw
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.script import Action, Script
from game.gem.text import fit
from game.shell.table.dealer import Dealer
from game.shell.table.scene import Table

NAME_COLUMNS = 10


class RealDice(Dealer):
    def __init__(self) -> None:
        self._confirmed = False

    def play(self, table: Table[Any], move: Move) -> Script[None]:
        match = table.match
        if not (throw := requested_throw(match.rules, match.state, move)):
            match.play(move)
            return
        throwers = _throwers(table, len(match.steps))
        heading = throwers if match.state.to_move is None else words.THROW_FOR.format(name=throwers)
        while True:
            correct = correction(table)
            escapes = (Escape.CORRECT, Escape.TABLE) if correct else (Escape.TABLE,)
            answer = yield from table.ask(FaceEntry(heading, throw.dice, escapes))
            if not isinstance(answer, Escape):
                match.play(Move(throw.verb, answer))
                return
            if correct and answer is Escape.CORRECT:
                # As a script of the table's own, because a correction drops this one.
                table.perform(correct)
                yield
            else:
                yield from _stand_aside(table)

    def finish(self, table: Table[Any]) -> Script[None]:
        """A slip of the finger must not decide a game."""
        if self._confirmed or not (correct := correction(table)):
            yield from super().finish(table)
            return
        buttons = {"yes": words.YES, "no": words.NO}
        alert = Alert(QUESTION, words.ENDING, buttons, cancelled="yes", area=table.verdict_area)
        self._confirmed = (yield from table.ask(alert)) == "yes"
        if not self._confirmed:
            table.perform(correct)


def correction(table: Table[Any]) -> Action | None:
    """The action that corrects the last entry, if there is one."""
    match = table.match
    entries = (
        n for n in reversed(range(len(match.steps))) if is_throw(match.rules, match.steps[n])
    )
    last = next(entries, None)
    return None if last is None else partial(_correct, table, last)


def _correct(table: Table[Any], index: int) -> Script[None]:
    """Other faces undo the throw, and every move that was made on the strength of it."""
    match = table.match
    entered = match.steps[index].move
    heading = words.CORRECTION.format(name=_throwers(table, index))
    entry = FaceEntry(heading, len(entered.numbers), (Escape.CANCEL,), entered.numbers)
    answer = yield from table.ask(entry)
    if not isinstance(answer, Escape) and answer != entered.numbers:
        match.rewind(index)
        table.director.seek()
        match.play(Move(entered.verb, answer))


def _stand_aside(table: Table[Any]) -> Script[None]:
    """Leave the table and its menus free, until the next click or key."""
    table.say(words.STANDING_ASIDE)
    yield from table.pace.until_struck()
    table.say("")


def _throwers(table: Table[Any], moves: int) -> str:
    """Who throws after so many moves. When the move is nobody's, all do, in their seats' order."""
    names, seat = table.match.header.names, table.match.state_after(moves).to_move
    return ", ".join(fit(name, NAME_COLUMNS) for name in (names if seat is None else [names[seat]]))
