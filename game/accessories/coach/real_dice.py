"""Real dice: every throw is made on a real table, and entered here."""

from collections import deque
from functools import partial
from typing import Any

from game.accessories.coach.entry import TURN, Entry, Escape, FaceEntry, PointsEntry, why_not
from game.core.language import tr
from game.core.match import Match, Step, is_throw
from game.core.move import Move
from game.core.play import Mode
from game.core.rules import Throw, requested_throw, spell
from game.gem.input import Input, Key
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.script import Action, Script, carry_out
from game.gem.text import fit
from game.shell.table.scene import Table

NAME_COLUMNS = 10
_MOST_TYPED_AHEAD = 16


class RealDice(Mode[Table[Any]]):
    def __init__(self) -> None:
        self._confirmed: Step[Any] | None = None
        """The last step of an ending that the players have agreed to."""
        self._by_points: bool | None = None
        """Turns are written down whole. None until the record has been asked."""
        self._longest: list[Step[Any]] = []
        """The game as it was before anything was taken back."""
        self._typed: deque[str | Key] = deque()

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
        match = table.match
        if not (throw := requested_throw(match.rules, match.state, move)):
            match.play(move)
            return
        while True:
            back = table.taking_back()
            answer = yield from table.ask(self._dialog(table, throw, bool(back)))
            if not isinstance(answer, Escape):
                by_points = isinstance(answer, int)
                match.play(Move(TURN, (answer,)) if by_points else Move(throw.verb, answer))
                return
            if back and answer is Escape.CORRECT:
                yield from carry_out(back)
                return
            if answer is Escape.TABLE:
                yield from _stand_aside(table)
            else:
                self._by_points = answer is Escape.POINTS

    def finish(self, table: Table[Any]) -> Script[None]:
        """A slip of the finger must not decide a game."""
        match, entry = table.match, _last_entry(table.match)
        if entry is None or self._confirmed is match.steps[-1]:
            yield from super().finish(table)
            return
        text, buttons = _ending(match.steps[entry].move), {"yes": tr("Yes"), "no": tr("No")}
        alert = Alert(QUESTION, text, buttons, cancelled="yes", area=table.verdict_area)
        alert.unbidden = True
        if (yield from table.ask(alert)) == "yes":
            self._confirmed = match.steps[-1]
        elif correct := correction(table):
            correct()

    def overhear(self, table: Table[Any], frame: Input) -> Input:
        """Keep what is typed while the dice still move, and pass it on to the next entry."""
        steps = table.match.steps
        if steps and self._longest[len(steps) - 1 : len(steps)] != steps[-1:]:
            self._longest = steps[:]
        top, typed = table.stage.top, self._typed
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

    def _dialog(self, table: Table[Any], throw: Throw, may_go_back: bool) -> Entry[Any]:
        match, area = table.match, table.entry_area
        if self._by_points is None:
            self._by_points = any(step.move.verb == TURN for step in match.steps)
        back, name = [Escape.CORRECT] * may_go_back, _throwers(match)
        # The computer has to see its faces.
        has_scorepad = not (table.play.level or why_not(match, 0))
        if has_scorepad and self._by_points:
            escapes = [*back, Escape.DICE, Escape.TABLE]
            return PointsEntry(tr("{name}'s turn", name=name), match, escapes, area)
        heading = name if match.state.to_move is None else tr("Throw for {name}", name=name)
        escapes = [*back, *[Escape.POINTS] * has_scorepad, Escape.TABLE]
        return FaceEntry(heading, throw.dice, escapes, self._taken_back(match, throw), area)

    def _taken_back(self, match: Match[Any], throw: Throw) -> tuple[int, ...]:
        """The faces that were entered here before, if the players have come back to this throw."""
        for step in self._longest[len(match.steps) :][:1]:
            if (step.before, step.move.verb) == (match.state, throw.verb):
                return step.move.numbers
        return ()


def correction(table: Table[Any]) -> Action | None:
    """The action that opens the last entry again, if there is one."""
    entry = _last_entry(table.match)
    return None if entry is None else partial(_reopen, table, entry)


def _last_entry(match: Match[Any]) -> int | None:
    for index in reversed(range(len(match.steps))):
        if match.steps[index].move.verb == TURN or is_throw(match.rules, match.steps[index]):
            return index
    return None


def _reopen(table: Table[Any], entry: int) -> None:
    match = table.match
    match.rewind(entry)
    table.play.seek()
    if throw := match.rules.next_throw(match.state):
        table.play.decide((Move(throw.verb),))


def _ending(entered: Move) -> str:
    if entered.verb != TURN:
        return tr(
            "That ends the game. The last throw was {faces}. Is that right?",
            faces=spell(entered.numbers),
        )
    [points] = entered.numbers
    if points:
        return tr("That ends the game. The last turn was {points}. Is that right?", points=points)
    return tr("That ends the game. The last turn was a bust. Is that right?")


def _stand_aside(table: Table[Any]) -> Script[None]:
    """Leave the table and its menus free, until the next click or key."""
    table.say(tr("Press anywhere to enter the dice."))
    yield from table.pace.until_struck()
    table.say("")


def _throwers(match: Match[Any]) -> str:
    """When the move is nobody's, all throw, in their seats' order."""
    names, seat = match.header.names, match.state.to_move
    return ", ".join(fit(name, NAME_COLUMNS) for name in (names if seat is None else [names[seat]]))
