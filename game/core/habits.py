"""Errors by kind. The solver says that a move was wrong, and a cartridge says in what way."""

from dataclasses import dataclass
from typing import Any

from game.core.game import Choice, Coach

_TIMES = {1: "Once", 2: "Twice", 3: "Three times", 4: "Four times", 5: "Five times"}


@dataclass(frozen=True)
class Habit:
    kind: str
    """Errors of one kind have the same key, whatever the words."""
    deed: str
    """Such as "{times} {who} banked with five fresh dice."."""
    advice: str
    """What to do instead, and why. It fits the one position that it was made for."""

    def told(self, times: int, who: str = "you") -> str:
        return self.deed.format(times=_TIMES.get(times, f"{times} times"), who=who)


def habit_of(coach: Coach[Any], state: object, played: Choice, best: Choice) -> Habit:
    """A coach tells kinds apart with a method `habit` that takes the same arguments, if at all."""
    if classify := getattr(coach, "habit", None):
        habit: Habit = classify(state, played, best)
        return habit
    return Habit("other", "{times} {who} missed the best move.", best.reason)
