"""The sheet of a game with real dice: every turn, a column a player, and any can be corrected."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pyxel

from game.accessories.coach.entry import PointsEntry
from game.core import seating
from game.core.game import Game
from game.core.language import as_sentence, tr, tr_count
from game.core.match import Match, Step
from game.core.move import TURN, IllegalMoveError, Move
from game.core.rules import require
from game.gem import paint
from game.gem.account import Account, Control
from game.gem.geometry import WORK_AREA, Rect
from game.gem.input import Key
from game.gem.palette import BLACK
from game.gem.scenes.alert import confirm
from game.gem.scenes.menu import Item
from game.gem.scenes.window import TITLE_HEIGHT, Window
from game.gem.script import Script
from game.gem.text import SMALL, SYSTEM, draw_fitted, fit_apart
from game.gem.widgets.form import DIRECTIONS
from game.gem.widgets.scrolling import BAR_WIDTH, TextPane, scroll_bar
from game.gem.widgets.widget import Paragraph
from game.shell.table.scene import Table

_WIDTH, _HEIGHT, _ROW, _GUTTER = 316, 178, 13, 16
_GRID = Rect(1, TITLE_HEIGHT + _ROW, _WIDTH - BAR_WIDTH - 1, 9 * _ROW)
_WIDEST_COLUMN, _ROOM_FOR_TOTALS = 144, 70
_OFFERED = 40


@dataclass(frozen=True, eq=False)
class Part:
    """Moves that belong together: a turn, or one change of seats."""

    moves: Sequence[Move]
    round: int
    """From 1."""
    seat: int | None = None
    """Whose turn it is. None for a change of seats."""
    gain: int | None = None
    """What a finished turn did to the score."""
    total: int = 0


def parts_of(game: Game[Any], match: Match[Any]) -> list[Part]:
    """A change of seats in the middle of a turn is put before it, where it has the same effect."""
    parts: list[Part] = []
    turn: list[Step[Any]] = []
    number, last_seat = 1, -1
    for step in match.steps:
        seat, moves = step.before.to_move, [each.move for each in turn]
        if step.move.verb in seating.VERBS:
            if turn and step.after.to_move != seat:
                parts, turn = [*parts, Part(moves, number, seat)], []
            parts.append(Part([step.move], number))
            continue
        if not turn:
            number, last_seat = number + (seat <= last_seat), seat
        turn.append(step)
        if game.ends_turn and game.ends_turn(step):
            before, total = step.before.scores[seat], step.after.scores[seat]
            parts.append(Part([*moves, step.move], number, seat, total - before, total))
            turn = []
    return [*parts, Part([each.move for each in turn], number, last_seat)] if turn else parts


def corrected(
    match: Match[Any], parts: Sequence[Part], wrong: Part, points: int
) -> tuple[Match[Any], list[tuple[Part, str]]]:
    """The game with other points for one turn, and each part that then cannot stand, with why.

    A turn whose throws no longer fit keeps its points, if it can. Otherwise it counts as a bust,
    and what cannot be even that is left out.
    """
    mended, faults = match.prefix(0), []
    for part in parts:
        moves = [Move(TURN, (points,))] if part is wrong else part.moves
        reason = _play(mended, moves, part.seat)
        if reason and part is not wrong and part.gain is not None:
            reason = _play(mended, [Move(TURN, (max(part.gain, 0),))], part.seat)
        if reason:
            faults.append((part, reason))
            if part.gain is not None:
                _play(mended, [Move(TURN, (0,))], part.seat)
    return mended, faults


def _play(match: Match[Any], moves: Sequence[Move], seat: int | None) -> str:
    """All of the moves, or none and the reason."""
    before = len(match.steps)
    try:
        for move in moves:
            in_turn = match.over or seat in {None, match.state.to_move}
            require(in_turn, tr("it is somebody else's turn"))
            match.play(move)
    except IllegalMoveError as error:
        match.rewind(before)
        return str(error)
    return ""


class Sheet(Window):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__(tr("Score sheet"), _WIDTH, _HEIGHT)
        self._table, self._match = table, table.match
        self.grid = _Grid(self._match.header.names, self._correct)
        foot = _GRID.bottom + _ROW + 3
        done = self.button(tr("Done"), "", default=True, key="done")
        self.add(
            self.grid,
            *scroll_bar(self.grid),
            Paragraph(Rect(6, foot + 4, 234, 15), tr("Choose a turn to correct it.")),
            done.at(_WIDTH - 68, foot + 3, 60, 11),
        )
        self._read_match()
        self.grid.select(next(reversed(self.grid.cells), (1, 0)))
        self.form.focus = self.grid

    @property
    def question(self) -> object:
        return self._match.state

    def account(self) -> Account:
        return super().account()._replace(standings=self._table.account().standings)

    def _read_match(self) -> None:
        self._parts = parts_of(self._table.cartridge.game, self._match)
        self.grid.fill(self._parts, self._match.state.scores)

    def _correct(self, turn: Part) -> Script[None]:
        name, cancel = self._match.header.names[turn.seat or 0], Item(tr("Cancel"), key="cancel")
        heading = tr("{name}, round {round}", name=name, round=turn.round)
        entry = PointsEntry(heading, [cancel], WORK_AREA, partial(self._why_not, turn))
        entry.field.suggest(str(max(turn.gain or 0, 0)))
        answer = yield from self.ask(entry)
        if not isinstance(answer, Move) or answer.numbers[0] == max(turn.gain or 0, 0):
            return
        match = self._match
        mended, faults = corrected(match, self._parts, turn, answer.numbers[0])
        warning = self._consequences(faults) if faults else ""
        if warning and not (yield from confirm(self, warning, "correct", tr("Correct it"))):
            return
        if match.over:  # whoever has filed its ending must see that go, before another comes
            match.rewind(len(match.steps) - 1)
        match.replay(match.header, [step.move for step in mended.steps])
        self._table.play.seek()
        self._read_match()

    def _why_not(self, turn: Part, points: int) -> str:
        so_far = self._parts[: self._parts.index(turn) + 1]
        _, faults = corrected(self._match, so_far, turn, points)
        return faults[0][1] if faults else ""

    def _consequences(self, faults: Sequence[tuple[Part, str]]) -> str:
        (part, reason), more = faults[0], len(faults) - 1
        where = {"round": part.round, "reason": as_sentence(reason)}
        if part.seat is None:
            text = tr("Then the change of players in round {round} cannot stand. {reason}", **where)
        else:
            name = self._match.header.names[part.seat]
            text = tr(
                "Then {name}'s turn in round {round} cannot stand. {reason}", name=name, **where
            )
        if not more:
            return f"{text} {tr('It will be struck out.')}"
        rest = tr_count(
            "It will be struck out, with {n} later entry.",
            "It will be struck out, with {n} later entries.",
            more,
        )
        return f"{text} {rest}"


class _Grid(TextPane):
    """A line for each round. The names stand above its box, and the totals below."""

    takes_return = True

    def __init__(self, names: Sequence[str], correct: Callable[[Part], Script[None]]) -> None:
        super().__init__(_GRID, [], _ROW)
        self.key = "turns"
        self.cells: dict[tuple[int, int], Part] = {}
        """The finished turns, by round and seat."""
        self._names, self._correct = names, correct
        self._totals: Sequence[int] = ()
        self._selected, self._hit = (1, 0), True
        self._gutter = _GUTTER if len(names) < 10 else 0
        self._column = min((self.box.w - self._gutter) // len(names), _WIDEST_COLUMN)
        self._face = SYSTEM if self._column >= SYSTEM.width("-10000") else SMALL
        self._headings = fit_apart(names, (self._column - 1) // self._face.cell)

    def fill(self, parts: Sequence[Part], totals: Sequence[int]) -> None:
        self.cells = {(p.round, p.seat or 0): p for p in parts if p.gain is not None}
        self.lines = [""] * max((number for number, _ in self.cells), default=0)
        self._totals = totals
        self.scroll(0)

    def cell_box(self, number: int, seat: int) -> Rect:
        x = self.box.x + self._gutter + seat * self._column
        return self.row_box(number - 1)._replace(x=x, w=self._column)

    def select(self, cell: tuple[int, int]) -> None:
        self._selected, self._hit = cell, True
        self.reveal(cell[0] - 1)

    def press(self, x: int, y: int) -> None:
        super().press(x, y)
        cell = (self._grip + 1, (x - self.box.x - self._gutter) // self._column)
        self._hit = cell in self.cells and self.box.contains(x, y)
        if self._hit:
            self._selected = cell

    def drag(self, x: int, y: int) -> None:
        self._hit &= not self.scroll(self._grip - self._line_at(y))

    def take_key(self, key: Key) -> bool:
        """An arrow goes to the next turn that way, over any gaps."""
        self._hit = True
        (number, seat), (across, down) = self._selected, DIRECTIONS.get(key, (0, 0))
        for far in range(1, len(self.lines) + len(self._names)) if down or across else ():
            if (cell := (number + far * down, seat + far * across)) in self.cells:
                self.select(cell)
                return True
        return False

    def activate(self) -> object:
        turn = self.cells.get(self._selected)
        return self._correct(turn) if turn and self._hit else None

    def controls(self) -> list[Control]:
        """The rounds around the selected turn."""
        reach = _OFFERED // len(self._names)
        return [
            Control(
                f"turns/{number}/{seat}",
                "item",
                f"{self._names[seat]}: {turn.gain or tr('Bust')}",
                caption=tr("Round {round}", round=number),
            )
            for (number, seat), turn in self.cells.items()
            if abs(number - self._selected[0]) <= reach
        ]

    def take_control(self, key: str, entry: str) -> bool:
        _, number, seat = key.split("/")
        self.select((int(number), int(seat)))
        return True

    def reading(self) -> list[str]:
        return []

    def draw(self) -> None:
        box = self.box
        for y in (box.y - 1, box.bottom, box.bottom + _ROW):
            pyxel.rect(box.x, y, _WIDTH - 2, 1, BLACK)
        for seat, (name, total) in enumerate(zip(self._headings, self._totals, strict=True)):
            column = self.cell_box(1, seat)
            pyxel.rect(column.right, box.y - _ROW, 1, box.h + 2 * _ROW, BLACK)
            self._write(column._replace(y=box.y - _ROW), name)
            self._write(column._replace(y=box.bottom), str(total))
        for line in range(self.first, min(self.first + self.rows, len(self.lines))):
            if self._gutter:
                SMALL.draw_right(box.x + _GUTTER - 2, self.row_box(line).y + 4, str(line + 1))
            for seat in range(len(self._names)):
                if turn := self.cells.get((line + 1, seat)):
                    self._draw_turn(self.cell_box(line + 1, seat), turn)

    def _draw_turn(self, box: Rect, turn: Part) -> None:
        """Where there is room, the score so far stands beside it."""
        points = box
        if box.w >= _ROOM_FOR_TOTALS:
            points = box._replace(w=box.w - SMALL.width("10000") - 2)
            SMALL.draw_right(box.right - 1, box.y + 5, str(turn.total))
        self._write(points, str(turn.gain or "-"))
        if (turn.round, turn.seat) == self._selected:
            paint.invert(box._replace(x=box.x + 1, w=box.w - 1))

    def _write(self, box: Rect, text: str) -> None:
        if self._face.width(text) > box.w:
            draw_fitted(box, text)
        else:
            self._face.draw_centred(
                box.centre[0] + 1, box.y + (box.h - self._face.cell + 1) // 2, text
            )
