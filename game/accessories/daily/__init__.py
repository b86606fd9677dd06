"""Today's dice: one game alone each day, with the same throws for everyone."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, NamedTuple, Self

from game.core.loader import Key, between
from game.store.documents import Document


class Result(NamedTuple):
    turns: Annotated[int, between(1, 9999)]
    masters: int | None = None
    """What `master` took. None until he has played."""


@dataclass(frozen=True)
class Diary(Document):
    """A try only ever grows, and a day's first result stands, whichever window has it."""

    FILE = "daily.json"
    days: dict[date, Result] = field(default_factory=dict)
    attempt: Annotated[str, Key("try")] = ""
    """The record of the try that counts, until it is finished."""

    @property
    def open_day(self) -> str:
        """The date of that try, unless there is none, or its day has a result."""
        found = re.search("^# date (.*)", self.attempt, re.MULTILINE)
        return found[1] if found and found[1] not in map(str, self.days) else ""

    def begun(self, day: date, record: str, in_place_of: str) -> Self:
        free = not self.open_day or self.attempt == in_place_of
        return replace(self, attempt="" if day in self.days else record) if free else self

    def played_on(self, record: str) -> Self:
        free = not self.open_day or record.startswith(self.attempt)
        return replace(self, attempt=record) if free else self

    def finished(self, day: date, turns: int) -> Self:
        diary = replace(self, days={day: Result(turns)} | self.days)
        return diary if diary.open_day else replace(diary, attempt="")

    def with_masters(self, day: date, turns: int) -> Self:
        if day not in self.days:
            return self
        return replace(self, days=self.days | {day: self.days[day]._replace(masters=turns)})

    def merged(self, theirs: Self) -> Self:
        diary = self.played_on(theirs.attempt)
        return diary if diary.open_day else self

    def streak(self, today: date) -> int:
        """The days in a row up to today. Until today is over, yesterday keeps it alive."""
        runs = self._runs()
        return runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)

    @property
    def longest_streak(self) -> int:
        return max(self._runs().values(), default=0)

    def _runs(self) -> dict[int, int]:
        """How many days in a row end on each day that was played."""
        runs: dict[int, int] = {}
        for day in sorted(map(date.toordinal, self.days)):
            runs[day] = runs.get(day - 1, 0) + 1
        return runs
