"""Puzzles: a position on the real table, and the question what is best there."""

from dataclasses import dataclass, field
from typing import Annotated

from game.core.loader import REST, Count
from game.store.documents import Document
from game.store.shares import Pooled, Shares


@dataclass(frozen=True)
class Streak:
    now: Count = 0
    longest: Count = 0
    solved: Count = 0
    shares: Shares = field(default_factory=dict, compare=False)

    @property
    def pooled(self) -> Pooled:
        return Pooled(self.solved, self.shares)

    def merged(self, theirs: "Streak") -> "Streak":
        """The copy that has solved more is the later one, and so is one that has missed since."""
        later = max(self, theirs, key=lambda streak: (streak.solved, -streak.now))
        longest = max(self.longest, theirs.longest)
        return Streak(later.now, longest, *self.pooled.merged(theirs.pooled))


@dataclass(frozen=True)
class Streaks(Document):
    FILE, MERGES_ALL = "puzzles.json", True
    by_cartridge: Annotated[dict[str, Streak], REST] = field(default_factory=dict)

    def at(self, cartridge: str) -> Streak:
        return self.by_cartridge.get(cartridge, Streak())

    def after(self, cartridge: str, solved: bool, folder: str) -> "Streaks":
        before = self.at(cartridge)
        now = before.now + 1 if solved else 0
        streak = Streak(now, max(now, before.longest), *before.pooled.plus(solved, folder))
        return Streaks(self.by_cartridge | {cartridge: streak})

    def merged(self, theirs: "Streaks") -> "Streaks":
        both = theirs.by_cartridge.items()
        return Streaks(self.by_cartridge | {name: self.at(name).merged(s) for name, s in both})
