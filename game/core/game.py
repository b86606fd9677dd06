"""A game without its pictures: all that the command line, the network and the tools need."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

from game.core.header import Level
from game.core.language import mark
from game.core.match import Match, Step
from game.core.move import Plan
from game.core.rules import Rules, S, State

T = TypeVar("T")
_Key = TypeVar("_Key")
Position = TypeVar("Position", bound=State, contravariant=True)

Thinking = Generator[None, None, T]
"""Work cut into slices short enough for one frame. It yields after each, and returns its result."""


def think(thinking: Thinking[T]) -> T:
    """Do all the slices at once."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result


def in_strides(thinking: Thinking[T], slices: Callable[[], int]) -> Thinking[T]:
    """Do several slices at a time, asking before each stride how many."""
    try:
        while True:
            for _ in range(slices()):
                next(thinking)
            yield
    except StopIteration as done:
        result: T = done.value
        return result


def remembered(
    most: int,
) -> Callable[[Callable[[_Key], Thinking[T]]], Callable[[_Key], Thinking[T]]]:
    """`functools.cache` for thinking about one thing. It keeps the latest few results."""

    def decorate(work: Callable[[_Key], Thinking[T]]) -> Callable[[_Key], Thinking[T]]:
        results: dict[_Key, T] = {}

        @wraps(work)
        def recall(key: _Key) -> Thinking[T]:
            if key not in results:
                results[key] = yield from work(key)
                if len(results) > most:
                    del results[next(iter(results))]
            return results[key]

        return recall

    return decorate


class Computer(Protocol[Position]):
    def choose(self, state: Position, level: Level) -> Thinking[Plan]:
        """The mover's next plan, from any position in which a seat is to move."""


class Choice(NamedTuple):
    """One plan, as the coach judges it."""

    plan: Plan
    win_chance: float | None
    """The mover's, with best play from here; None where it is not exact."""
    words: str
    """The plan as advice, such as "Keep the 1, roll 4 dice"."""
    reason: str
    estimate: float | None = None
    """What stands in for `win_chance` where that is not known."""
    rough: bool = False
    """The estimate is known to be poor in positions like this."""

    @property
    def exact(self) -> bool:
        return self.win_chance is not None

    @property
    def chance(self) -> float | None:
        return self.win_chance if self.exact else self.estimate

    @property
    def doubt(self) -> float:
        """A plan that is less than this behind may be as good, and is not worth a word."""
        return 0.0005 if self.exact else 0.03 if self.rough else 0.005

    def lead_over(self, other: "Choice") -> float:
        return (self.chance or 0) - (other.chance or 0)


class Coach(Protocol[Position]):
    def rank(self, state: Position) -> Thinking[list[Choice]]:
        """Every plan that the mover has, the best first."""

    def first_seat_chance(self, state: Position) -> Thinking[float | None]:
        """Seat 0's chance to win with best play, a shared win counting half; None if not exact."""


@runtime_checkable
class Estimator(Protocol[Position]):
    """A coach that has a chance for any rules and seats. Its choices have an `estimate`."""

    def chances(self, state: Position) -> Thinking[Sequence[float]]:
        """Each seat's share of the win: exact where that is known, and estimated elsewhere."""


class Feats(NamedTuple):
    """What one seat did in a finished game, for the hall of fame."""

    score: int
    peak: int
    """The hall keeps the highest of all a player's games."""
    setbacks: int
    """The hall adds these up."""


@dataclass(frozen=True)
class Game(Generic[S]):
    """The computer and the coach are factories, so that nothing loads before it is needed."""

    rules: Rules[S]
    computer: Callable[[], Computer[S]]
    coach: Callable[[], Coach[S]] | None = None
    feats: Callable[[Match[S]], Sequence[Feats]] | None = None
    feat_names: tuple[str, str] = (mark("Best turn"), mark("Busts"))
    """What the hall of fame calls `peak` and `setbacks`."""
    ends_turn: Callable[[Step[S]], bool] | None = None
    """Set for a game that one can play alone, to finish in the fewest turns."""
    rules_for: Callable[[int], Rules[S]] | None = None
    """Set where the usual rules go by the number of seats, and not by what was chosen last."""
    estimates: bool = False
    """Its coach is an `Estimator`."""
