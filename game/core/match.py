"""One game from its first move: the rules, the header and every step so far."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic

from game.core.header import Assistance, Header, printable
from game.core.language import listed, tr, tr_count
from game.core.move import RESIGN, SKIP, Move
from game.core.notation import LARGEST_NUMBER
from game.core.rules import Events, Rules, S, require, scorepad, throw_made_by


@dataclass(frozen=True, slots=True)
class Step(Generic[S]):
    before: S
    move: Move
    after: S
    events: Events


class Match(Generic[S]):
    def __init__(self, rules: Rules[S], header: Header) -> None:
        self.rules = rules
        self.header = header
        self.steps: list[Step[S]] = []
        self.watchers: list[Callable[[Match[S]], None]] = []
        """Called after every change, before anything can show it: saving listens here."""
        self.opening = rules.start(len(header.seats), header.handicap)

    @property
    def state(self) -> S:
        return self.state_after(len(self.steps))

    def state_after(self, moves: int) -> S:
        return self.steps[moves - 1].after if moves else self.opening

    @property
    def over(self) -> bool:
        return bool(self.state.winners)

    @property
    def tally(self) -> tuple[int, ...]:
        """The games that each seat has won, this one included."""
        before = self.header.tally or (0,) * len(self.header.seats)
        return tuple(won + (seat in self.state.winners) for seat, won in enumerate(before))

    @property
    def ranks(self) -> bool:
        """Whether the hall of fame will count it."""
        if self.header.assisted or any(self.header.handicap or ()):
            return False
        irregular = scorepad(self.rules).table_verbs.keys() - {SKIP}  # other seats, or no dice
        return irregular.isdisjoint(step.move.verb for step in self.steps)

    @property
    def finds_a_loser(self) -> bool:
        """All win but those who pay."""
        return scorepad(self.rules).finds_a_loser and len(self.header.seats) > 2

    def result(self) -> str:
        """Who won, or who pays, as a sentence. The game must be over."""
        if self.finds_a_loser:
            everybody = enumerate(map(printable, self.header.names))
            losers = [name for seat, name in everybody if seat not in self.state.winners]
            return tr_count("{names} pays.", "{names} pay.", len(losers), names=listed(losers))
        names = [printable(self.header.names[seat]) for seat in self.state.winners]
        if len(names) > 1:
            return tr("{names} share the win.", names=listed(names))
        return tr("{name} wins.", name=names[0])

    def play(self, move: Move) -> Step[S]:
        """Make a move. An illegal one raises IllegalMoveError and changes nothing."""
        before = self.state
        apply = self._resign if move.verb == RESIGN else self.rules.apply
        step = Step(before, move, *apply(before, move))
        self.steps.append(step)
        self._notify()
        return step

    def rewind(self, moves: int) -> None:
        """Keep only the first moves, to correct faces that were entered by hand."""
        del self.steps[moves:]
        self._notify()

    def amend(self, header: Header) -> None:
        """Change who sits in the seats, or how they are helped."""
        if header != self.header:
            self.header = header
            self._notify()

    def replay(self, header: Header, moves: Iterable[Move]) -> None:
        """Become this game, in one change. An illegal move raises, and changes nothing."""
        other = Match(self.rules, header)
        for move in moves:
            other.play(move)
        self.header, self.opening, self.steps[:] = header, other.opening, other.steps
        self._notify()

    def mark_assisted(self, assistance: Assistance) -> None:
        self.amend(replace(self.header, assisted=self.header.assisted | {assistance}))

    def prefix(self, moves: int) -> "Match[S]":
        """A separate match that stops after this many moves."""
        match = Match(self.rules, self.header)
        match.steps = self.steps[:moves]
        return match

    def continues(self, earlier: "Match[S]") -> bool:
        """Whether this is that game, with no move missing."""
        same_table = (self.rules, self.header.seats) == (earlier.rules, earlier.header.seats)
        return same_table and self.steps[: len(earlier.steps)] == earlier.steps

    def rematch(self) -> "Match[S]":
        """The next game of the same seats. Real dice stay on the table; hints do not carry over."""
        assisted = self.header.assisted & {Assistance.REAL_DICE}
        tally = tuple(min(won, LARGEST_NUMBER) for won in self.tally)  # or it could not be read
        return Match(self.rules, Header(self.header.seats, tally=tally, assisted=assisted))

    def _resign(self, state: Any, move: Move) -> tuple[Any, Events]:
        seats, loser = range(len(self.header.seats)), move.numbers[0] - 1
        gone = {loser, *scorepad(self.rules).away(state)}
        others = tuple(each for each in seats if each not in gone)
        require(not state.winners, tr("the game is over"))
        require(loser in seats, tr("there is no seat {seat}", seat=loser + 1))
        require(others, tr("there is nobody to resign to"))
        return replace(state, to_move=None, winners=others), ()

    def _notify(self) -> None:
        for watcher in tuple(self.watchers):
            watcher(self)


def is_throw(rules: Rules[S], step: Step[S]) -> bool:
    return bool(throw_made_by(rules, step.before, step.move))
