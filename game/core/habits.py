"""Errors by kind. The solver says that a move was wrong, and a cartridge says in what way.

A computer player can be given such errors on purpose, as leanings.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, runtime_checkable

from game.core.game import Choice, Coach, Thinking
from game.core.language import mark, tr, tr_count


class Deed(NamedTuple):
    """What somebody did, as marked sentences that begin with how many `{times}`."""

    yours: str
    theirs: str


class Habit(NamedTuple):
    kind: str
    """Errors of one kind have the same key, whatever the words."""
    deed: Deed
    advice: str
    """What to do instead, and why. It fits the one position that it was made for."""
    degree: int = 0
    """Of two errors of one kind in one position, the higher shows it more plainly."""

    def told(self, times: int, name: str | None = None) -> str:
        """Without a name, the player is spoken to."""
        few = (tr("Once"), tr("Twice"), tr("Three times"), tr("Four times"), tr("Five times"))
        often = few[times - 1] if times <= len(few) else tr_count("{n} time", "{n} times", times)
        return tr(self.deed.theirs if name else self.deed.yours, times=often, name=name)


@runtime_checkable
class Teacher(Protocol):
    """A coach that tells kinds of error apart. That is optional, so ask through `habit_of`."""

    def habit(self, state: Any, played: Choice, best: Choice) -> Habit: ...


def habit_of(coach: Coach[Any], state: object, played: Choice, best: Choice) -> Habit:
    if isinstance(coach, Teacher):
        return coach.habit(state, played, best)
    deed = Deed(
        mark("{times} you missed the best move."), mark("{times} {name} missed the best move.")
    )
    return Habit("other", deed, best.reason)


@dataclass(frozen=True)
class Leaning:
    """A habit that a computer player keeps to, wherever it does not cost too much."""

    kind: str
    strength: float
    """From 0 to under 1: the share of the odds of winning that one such move may give up.

    Odds and not chances, so that the habit is the same whether the game goes well or badly.
    """

    def __post_init__(self) -> None:
        if not 0 <= self.strength < 1:
            raise ValueError(f"a leaning's strength is from 0 to under 1, not {self.strength}")

    def affords(self, choice: Choice, best: Choice) -> bool:
        left, most = choice.chance or 0, best.chance or 0
        return left < most and left * (1 - most) >= (1 - self.strength) * most * (1 - left)


def lean(
    coach: Coach[Any], state: object, leanings: Sequence[Leaning]
) -> Thinking[tuple[Choice, str]]:
    """The best move, or one that a leaning prefers, with its kind. Earlier leanings go first."""
    best, *others = yield from coach.rank(state)
    for leaning in leanings:
        within = (each for each in others if leaning.affords(each, best))
        habits = [(habit_of(coach, state, each, best), each) for each in within]
        if tempting := [pair for pair in habits if pair[0].kind == leaning.kind]:
            return max(tempting, key=lambda pair: pair[0].degree)[1], leaning.kind
    return best, ""
