"""A grade from 0 to 100 for the chance that a player gives up at each decision.

Throws play no part in it. The scale is logarithmic, because each of the computer's levels gives up
about a tenth of what the one below it does.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import log
from typing import Any, NamedTuple, Protocol, runtime_checkable

from game.core.header import Level

GRADES = {Level.EASY: 40, Level.STEADY: 75, Level.MASTER: 100}
"""Where each of the computer's levels lies."""
RUNGS = {Level.EASY: 20, Level.STEADY: 58, Level.MASTER: 90}
"""The least grade that earns each name."""
RECENT_GAMES = 10
"""A player's grade is that of so many games together, unless its yardstick says otherwise."""


class Showing(NamedTuple):
    """How one player decided in one game."""

    given_up: float
    decisions: int


@dataclass(frozen=True)
class Yardstick:
    """What two of a cartridge's levels give up at a decision, as tools/calibrate.py measures it."""

    easy: float
    steady: float
    length: Callable[[Any], float] = lambda opening: 1
    """Of a game from this position, against the usual. In a short game a move weighs more."""
    most: float = 1
    """No error counts for more, since how much hangs on one move is luck too."""
    recent: int = RECENT_GAMES

    def weigh(self, costs: Iterable[float], opening: object) -> float:
        """Errors together, scaled to a game of the usual kind, so that all share one ladder."""
        length = self.length(opening)
        return sum(min(cost * length, self.most) for cost in costs)

    def grade(self, showings: Iterable[Showing]) -> int | None:
        """Of these games together; None if there was nothing to decide in them."""
        given_up, decisions = map(sum, zip(Showing(0, 0), *showings, strict=True))
        if not decisions:
            return None
        easy, steady, master = GRADES.values()
        ratio = given_up / decisions / self.steady
        if ratio <= 1:
            return round(master - (master - steady) * ratio)
        return max(0, round(steady - (steady - easy) * log(ratio, self.easy / self.steady)))

    def course(self, showings: Sequence[Showing]) -> list[int]:
        """A player's grade after each of their games."""
        ends = range(1, len(showings) + 1)
        grades = (self.grade(showings[max(0, end - self.recent) : end]) for end in ends)
        return [grade for grade in grades if grade is not None]


@runtime_checkable
class Grader(Protocol):
    """A coach that can grade. That is optional, so ask through `yardstick_of`."""

    yardstick: Yardstick


def yardstick_of(coach: object) -> Yardstick | None:
    return coach.yardstick if isinstance(coach, Grader) else None


def rung(grade: int) -> Level | None:
    """The level that this grade plays like; None below them all."""
    return next((level for level, least in reversed(RUNGS.items()) if grade >= least), None)
