"""A game in progress: show what has happened, then get the next move from whoever has it.

From a click to the saved file:

1. The table turns the click into a plan, and has it checked and accepted: `check`, `decide`.
2. `tick` hands each move of the plan to `Mode.deal`, which gives a throw its faces and plays it.
3. The match calls `_changed`, which tells the keepers. Saving is the first of them.
4. Only then does `tick` have the step shown, so the match may be ahead of the screen, never behind.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from game.core import seating
from game.core.dice import Dice
from game.core.game import Coach, Computer, Game, Thinking
from game.core.habits import Leaning, lean
from game.core.header import Assistance, Header, Level
from game.core.language import tr
from game.core.match import Match, Step, is_throw
from game.core.move import TURN, Move, Plan
from game.core.rules import S, require_legal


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
    """What a game in progress needs of the table that shows it. `Table` explains each."""

    @property
    def match(self) -> Match[Any]: ...
    @property
    def dice(self) -> Dice: ...
    def reset(self) -> None: ...
    def present(self, step: Step[Any]) -> Thinking[None]: ...
    def presented(self, step: Step[Any]) -> None: ...
    def automatic(self) -> Plan: ...
    def leanings(self, seat: int) -> Sequence[Leaning]: ...
    def gives_way(self, seat: int) -> None: ...
    def ponder(self, thinking: Thinking[Plan]) -> Thinking[Plan]: ...
    def begin_decision(self) -> None: ...
    def end(self) -> Thinking[None]: ...
    def offer_rematch(self) -> Thinking[None]: ...


_Table = TypeVar("_Table", bound=Presenter)


class Mode(Generic[_Table]):
    """What kind of sitting this is. Here: every seat at this screen, with the machine's dice.

    Real dice, the network, a party, Today's dice, a puzzle and a replay each override a part.
    """

    resumable = True
    """Saving keeps it as its cartridge's game in progress. Any other mode keeps its own."""
    coached = True
    tallied = True
    """Its result goes into the lasting tally of a pair of players."""
    paid_for = False
    """A cabinet has charged for an earlier game of this sitting, and that covers it."""
    dice: Dice | None = None
    """Dice of its own, in place of the machine's."""

    @property
    def filed(self) -> bool:
        """Its record joins the finished games."""
        return True

    @property
    def unopposed(self) -> bool:
        """The game hangs on an opponent who has decided nothing yet."""
        return False

    def decides(self, seat: int | None) -> bool:
        """Whether this seat's moves are decided here. None is nobody's move, such as a roll-off.

        Once it is True for the seat to move, no move may appear in the match unasked.
        """
        return True

    def deal(self, table: _Table, move: Move) -> Thinking[None]:
        """Get a move that was decided here into the match. A throw comes without its faces."""
        match = table.match
        match.play((self.dice or table.dice).complete(match.rules, match.state, move))
        yield from ()

    def wait(self, table: _Table) -> Thinking[None]:
        """The move is decided elsewhere. Let at least one tick pass."""
        yield

    def opened(self, table: _Table) -> None:
        """Its game is on the table: new, resumed or loaded."""

    def changed(self, table: _Table) -> None:
        """A move was made or taken back, or the header was amended. None of it is shown yet."""

    def ended(self, table: _Table) -> None:
        """That change was the last move."""

    def closed(self, table: _Table) -> None:
        """The table has left the stage, or another mode has taken it over."""

    def badge(self, table: _Table) -> str:
        """For the menu bar's corner, in place of the word that the game does not rank."""
        return ""

    def price_of_help(self, table: _Table) -> str:
        """What a hint or the tutor would cost, if there is still something to lose."""
        warning = tr("With the coach's help, this game will not rank in the hall of fame.")
        return warning if table.match.ranks else ""

    def farewell(self, table: _Table) -> Thinking[bool] | None:
        """A question to ask before an unfinished game is left, in place of the usual one."""
        return None

    def gives_way(self, table: _Table, match: Match[Any]) -> Thinking[bool]:
        """Whether this stored game may take the table. It can ask."""
        yield from ()
        return True

    def finish(self, table: _Table) -> Thinking[None]:
        """The game is over, and all of it has been shown. It is called again when it returns."""
        return table.offer_rematch()

    def rematch(self, table: _Table) -> Thinking[Match[Any] | None]:
        """The next game. None if there is none, or if the mode begins it itself."""
        yield from ()
        return seating.rematch(table.match)


class Play(Generic[S, _Table]):
    def __init__(self, table: _Table, game: Game[S], match: Match[S], mode: Mode[_Table]) -> None:
        self._table = table
        self._game = game
        self.mode = mode
        self.bookmark = ""
        """Where the game is stored, for `Machine.go_to`. Whoever has stored it says so."""
        self.open_later_copy: Callable[[], bool] = lambda: False
        """Called before each move. True if there was one, which is now on another table."""
        self.shown: int
        self.state: S
        """The position after `shown` steps."""
        self._plan: list[Move] = []
        self._task: Thinking[None] | None = None
        self._tell_keepers: Callable[[bool], None] | None = None
        self._was_over = False
        self._stand_at_end_of(match)

    # How it stands.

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

    @property
    def thinking(self) -> bool:
        return self.phase is Phase.THINKING

    @property
    def by_hand(self) -> bool:
        """The faces are those of real dice."""
        return Assistance.REAL_DICE in self.match.header.assisted

    @property
    def people_here(self) -> set[int]:
        """The seats of people who play at this screen."""
        seats = enumerate(self.match.header.seats)
        return {number for number, seat in seats if not seat.level and self.mode.decides(number)}

    def is_bad_news(self, winners: tuple[int, ...]) -> bool:
        return bool(self.people_here) and self.people_here.isdisjoint(winners)

    def turn_so_far(self, ends_turn: Callable[[Step[S]], bool]) -> list[Step[S]]:
        """The steps of the turn whose last one has just been shown."""
        steps, first = self.match.steps, self.shown - 1
        while first and not ends_turn(steps[first - 1]):
            first -= 1
        return steps[first : self.shown]

    # The turn loop.

    def check(self, plan: Plan) -> None:
        """Raises IllegalMoveError, so that a plan is refused whole."""
        require_legal(self.match.rules, self.state, plan)

    def decide(self, plan: Plan) -> None:
        """A person's legal plan. The next tick deals its first move."""
        self._plan, self.phase = list(plan), Phase.DEALING

    def tick(self) -> None:
        """Go from phase to phase, until one needs more time or a person."""
        while not self.awaiting:
            task = self._task = self._task or self._next_task()
            for _ in task:
                return
            if self._task is task:  # or it has called `seek`
                self._task = None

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
            if self.open_later_copy():
                yield  # for good, since this table has left the stage
            yield from mode.deal(table, self._plan.pop(0))
        elif not mode.decides(self.state.to_move):
            self.phase = Phase.WAITING
            yield from mode.wait(table)
        elif plan := table.automatic():
            self._plan = list(plan)
        elif level := self.level:
            self.phase = Phase.THINKING
            self._plan = list((yield from table.ponder(self._think(level))))
        else:
            self.phase = Phase.DECIDING
            table.begin_decision()

    def _think(self, level: Level) -> Thinking[Plan]:
        seat = self.state.to_move or 0
        if not ((leanings := self._table.leanings(seat)) and self._coach):
            return (yield from self._computer.choose(self.state, level))
        choice, gave_way = yield from lean(self._coach, self.state, leanings)
        if gave_way:
            self._table.gives_way(seat)
        return choice.plan

    @cached_property
    def _coach(self) -> Coach[S] | None:
        return self._game.coach() if self._game.coach else None

    @cached_property
    def _computer(self) -> Computer[S]:
        return self._game.computer()

    # Keeping it. A replay or a demonstration is never opened, so nothing keeps it.

    def open(self, tell_keepers: Callable[[bool], None]) -> None:
        """From now on they hear of every change, and whether it has ended the game."""
        self._tell_keepers, self._was_over = tell_keepers, self.match.over
        self.mode.opened(self._table)
        self.match.watchers.append(self._changed)

    def close(self) -> None:
        if self._changed in self.match.watchers:
            self.match.watchers.remove(self._changed)
        self.mode.closed(self._table)

    def _changed(self, match: Match[S]) -> None:
        ended, self._was_over = match.over and not self._was_over, match.over
        if self._tell_keepers:
            self._tell_keepers(ended)
        self.mode.changed(self._table)
        if ended:
            self.mode.ended(self._table)

    # Changes from outside the turn loop.

    def seek(self, match: Match[S] | None = None) -> None:
        """Go straight to where this match or ours stands, dropping whatever was under way."""
        self._stand_at_end_of(match or self.match)
        self._table.reset()

    def hand_over(self, mode: Mode[_Table], header: Header | None = None) -> None:
        """Play on in another mode, and perhaps with other players in the seats."""
        earlier, self.mode = self.mode, mode
        self.match.amend(header or self.match.header)
        earlier.closed(self._table)
        self.seek()

    @property
    def can_take_back(self) -> bool:
        allowed = self.mode.coached and self.mode.resumable
        in_time = self.by_hand or not self.match.over
        return allowed and in_time and self._last_decision() is not None

    def take_back(self) -> None:
        """Return to a person's last decision. A wrong entry of real dice costs nothing."""
        match, moves = self.match, self._last_decision()
        if moves is None:
            return
        if not self.by_hand:
            match.mark_assisted(Assistance.TAKE_BACK)
        undone = match.steps[moves] if moves < len(match.steps) else None
        seating.rewind(match, moves)
        self.seek()
        if undone and self.by_hand and is_throw(match.rules, undone):
            self.decide((Move(undone.move.verb),))  # its entry opens again

    def _last_decision(self) -> int | None:
        """How many moves came before the last decision of a person, or the last entry by hand."""
        match, shown = self.match, self.state
        last = len(match.steps) - (self.phase is not Phase.DEALING)
        try:
            for moves in range(last, -1, -1):
                step = match.steps[moves] if moves < len(match.steps) else None
                if step and seating.is_arrival(step):
                    continue
                if step and step.move.verb in seating.VERBS:
                    break  # who has gone home is not fetched back
                entered = step and (is_throw(match.rules, step) or step.move.verb == TURN)
                if self.by_hand and entered:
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
