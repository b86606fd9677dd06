"""What a computer player makes of the game. Its chatter has a random stream of its own."""

import random
from typing import Generic, Protocol, TypeVar

REMARK_TICKS, TICKS_A_LETTER = 190, 2

_Mood = TypeVar("_Mood", covariant=True)


class _Occasion(Protocol[_Mood]):
    """The face to pull, and what may be said."""

    @property
    def mood(self) -> _Mood: ...
    @property
    def lines(self) -> tuple[str, ...]: ...


class Remarks(Generic[_Mood]):
    """What is being said now. No line comes twice before all for its occasion were heard."""

    def __init__(self, chatter: random.Random) -> None:
        self._chatter = chatter
        self._unsaid: dict[tuple[str, ...], list[str]] = {}
        self._age = 0
        self.line = ""
        self.mood: _Mood | None = None

    @property
    def talking(self) -> bool:
        return self._age < len(self.line) * TICKS_A_LETTER

    def remark(self, occasion: _Occasion[_Mood]) -> None:
        lines = occasion.lines
        if not self._unsaid.get(lines):
            self._unsaid[lines] = self._chatter.sample(lines, len(lines))
        self.line, self.mood, self._age = self._unsaid[lines].pop(), occasion.mood, 0

    def hush(self) -> None:
        self.line, self.mood = "", None

    def tick(self) -> None:
        self._age += 1
        if self._age == REMARK_TICKS:
            self.hush()
