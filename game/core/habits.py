"""Errors by kind. The solver says that a move was wrong, and a cartridge says in what way."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, runtime_checkable

from game.core.game import Choice, Coach
from game.core.language import mark, tr, tr_count


class Deed(NamedTuple):
    """What somebody did, as marked sentences that begin with how many `{times}`."""

    yours: str
    theirs: str


@dataclass(frozen=True)
class Habit:
    kind: str
    """Errors of one kind have the same key, whatever the words."""
    deed: Deed
    advice: str
    """What to do instead, and why. It fits the one position that it was made for."""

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
