"""The turn loop: show what has happened, then get the next move from whoever has it.

A person's move goes `decide` -> `Dealing.play` -> `Match.play`, whose watchers save and send it.
Only then is it shown, so the match may be ahead of the screen, and never behind.
"""

from enum import Enum, auto
from typing import Any, Generic, Protocol, TypeVar

from game.core import seating
from game.core.game import Thinking
from game.core.header import Header, Level
from game.core.match import Match, Step, is_throw
from game.core.move import Move, Plan
from game.core.rules import S


class Phase(Enum):
    SHOWING = auto()
    """The screen catches up with the match, one step at a time."""
    DECIDING = auto()
    """A person at this screen has the move. Nothing happens until `decide`."""
    THINKING = auto()
    DEALING = auto()
    """The mode is getting a move of the plan into the match."""
    WAITING = auto()
    """The move is decided elsewhere."""
    OVER = auto()


class Presenter(Protocol):
    """What the turn loop needs of a table."""

    def reset(self) -> None: ...
    def present(self, step: Step[Any]) -> Thinking[None]: ...
    def presented(self, step: Step[Any]) -> None: ...
    def automatic(self) -> Plan: ...
    def ponder(self, level: Level) -> Thinking[Plan]: ...
    def begin_decision(self) -> None: ...
    def end(self) -> Thinking[None]: ...


_P = TypeVar("_P", bound=Presenter)
_Table = TypeVar("_Table", contravariant=True)


class Dealing(Protocol[_Table]):
    """Where moves come from. game/shell/table/mode.py is the ordinary one, and explains each."""

    resumable: bool
    coached: bool
    takes_back: bool

    def decides(self, seat: int | None) -> bool: ...
    def deal(self, table: _Table, move: Move) -> Thinking[None]: ...
    def wait(self, table: _Table) -> Thinking[None]: ...
    def finish(self, table: _Table) -> Thinking[None]: ...
    def rematch(self, table: _Table) -> Thinking[object]: ...


class Play(Generic[S, _P]):
    def __init__(self, table: _P, match: Match[S], mode: Dealing[_P]) -> None:
        self._table = table
        self.mode = mode
        self.state: S
        """The position after `shown` steps."""
        self._plan: list[Move] = []
        self._task: Thinking[None] | None = None
        self._stand_at_end_of(match)

    @property
    def level(self) -> Level | None:
        """Set while the move is a computer's."""
        seat = self.state.to_move
        return None if seat is None else self.match.header.seats[seat].level

    @property
    def caught_up(self) -> bool:
        return self.shown == len(self.match.steps)

    @property
    def awaiting(self) -> bool:
        return self.phase is Phase.DECIDING

    @awaiting.setter
    def awaiting(self, on: bool) -> None:
        self._switch(Phase.DECIDING, on)

    @property
    def thinking(self) -> bool:
        return self.phase is Phase.THINKING

    @thinking.setter
    def thinking(self, on: bool) -> None:
        self._switch(Phase.THINKING, on)

    @property
    def people_here(self) -> set[int]:
        """The seats of people who play at this screen."""
        seats = enumerate(self.match.header.seats)
        return {number for number, seat in seats if not seat.level and self.mode.decides(number)}

    def is_bad_news(self, winners: tuple[int, ...]) -> bool:
        return bool(self.people_here) and self.people_here.isdisjoint(winners)

    def tick(self) -> None:
        """Go from phase to phase, until one needs more time or a person."""
        while not self.awaiting:
            task = self._task = self._task or self._next_task()
            for _ in task:
                return
            if self._task is task:  # or it has called `seek`
                self._task = None

    def decide(self, plan: Plan) -> None:
        """A person's legal plan. The next tick deals its first move."""
        self._plan, self.phase = list(plan), Phase.DEALING

    def seek(self, match: Match[S] | None = None) -> None:
        """Go straight to where this match or ours stands, dropping whatever was under way."""
        self._stand_at_end_of(match or self.match)
        self._table.reset()

    def hand_over(self, mode: Dealing[_P], header: Header | None = None) -> None:
        """Play on with another mode, and perhaps with other players in the seats."""
        self.mode = mode
        self.match.amend(header or self.match.header)
        self.seek()

    def last_decision(self, by_hand: bool = False) -> int | None:
        """How many moves came before the last decision of a person, or the last entry by hand."""
        match, shown = self.match, self.state
        last = len(match.steps) - (self.phase is not Phase.DEALING)
        try:
            for moves in range(last, -1, -1):
                step = match.steps[moves] if moves < len(match.steps) else None
                if step and step.move.verb in seating.VERBS:
                    break  # a latecomer is not taken back
                if by_hand and step and (is_throw(match.rules, step) or step.move.verb == "turn"):
                    return moves
                self.state = match.state_after(moves)  # `automatic` looks here
                if self._within_plan(moves):
                    continue
                if self.state.to_move is not None and not (self.level or self._table.automatic()):
                    return moves
        finally:
            self.state = shown
        return None

    def _within_plan(self, moves: int) -> bool:
        """The move before only picked some dice out, for the one that followed."""
        step = self.match.steps[moves - 1] if moves else None
        if not step or is_throw(self.match.rules, step):
            return False
        return bool(step.move.numbers) and step.before.to_move == step.after.to_move

    def _stand_at_end_of(self, match: Match[S]) -> None:
        self.match = match
        self.shown = len(match.steps)
        self.state = match.state
        self.phase = Phase.SHOWING
        self._plan, self._task = [], None

    def _next_task(self) -> Thinking[None]:
        table, mode = self._table, self.mode
        if not self.caught_up:
            self.phase = Phase.SHOWING
            step = self.match.steps[self.shown]
            yield from table.present(step)
            self.shown, self.state = self.shown + 1, step.after
            table.presented(step)
        elif self.match.over:
            self.phase = Phase.OVER
            yield from table.end()
            while True:
                yield from self.mode.finish(table)
                yield
        elif self._plan:
            self.phase = Phase.DEALING
            yield from mode.deal(table, self._plan.pop(0))
        elif not mode.decides(self.state.to_move):
            self.phase = Phase.WAITING
            yield from mode.wait(table)
        elif plan := table.automatic():
            self._plan = list(plan)
        elif level := self.level:
            self.phase = Phase.THINKING
            self._plan = list((yield from table.ponder(level)))
        else:
            self.phase = Phase.DECIDING
            table.begin_decision()

    def _switch(self, phase: Phase, on: bool) -> None:
        if on != (self.phase is phase):
            self.phase = phase if on else Phase.SHOWING
