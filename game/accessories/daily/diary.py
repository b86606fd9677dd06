"""daily.json: each day's result, and the first try for as long as it is unfinished."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from game.core import record
from game.core.match import Match
from game.core.record import Rulebooks
from game.store.document import Document
from game.store.store import Store

_DAY = timedelta(days=1)
_MOST_TURNS = 9999


class Result(NamedTuple):
    turns: int
    masters: int | None = None
    """What `master` took. None until he has played."""


class Diary:
    """Each call reads the file afresh, since another window or tab may be playing too."""

    def __init__(self, store: Store, rulebooks: Rulebooks) -> None:
        self._store = store
        self._document = Document(store, "daily")
        self._rulebooks = rulebooks

    def results(self) -> dict[date, Result]:
        results = {}
        for day, row in self._days().items():
            match row:
                case [int(turns), int() | None as masters] if 0 < turns <= _MOST_TURNS:
                    with suppress(ValueError):
                        results[date.fromisoformat(day)] = Result(turns, masters)
        return results

    def enter(self, day: date, result: Result) -> None:
        self._document.update(days=self._days() | {day.isoformat(): result})

    def unfinished(self) -> Match[Any] | None:
        self._document.reload()
        try:
            match = record.read(self._document.get("try", ""), self._rulebooks)
        except record.RecordError:
            return None
        return None if match.over or match.header.date in self.results() else match

    def keep(self, match: Match[Any]) -> None:
        self._document.update(**{"try": "" if match.over else record.write(match)})

    def catch_up(self) -> bool:
        """Write again what the storage has refused. True if it has all of it now."""
        stored = Document(self._store, "daily")

        def is_whole() -> bool:
            stored.reload()
            self._document.reload()
            empty = {"days": {}, "try": ""}.items()
            return all(stored.get(*each) == self._document.get(*each) for each in empty)

        if not is_whole():
            self._document.update()
        return is_whole()

    def _days(self) -> dict[str, Any]:
        self._document.reload()
        return self._document.get("days", dict[str, Any]())


def streak(results: dict[date, Result], today: date) -> int:
    """The days in a row up to today. Until today is over, yesterday keeps it alive."""
    day, days = today if today in results else today - _DAY, 0
    while day in results:
        day, days = day - _DAY, days + 1
    return days


def longest_streak(results: dict[date, Result]) -> int:
    longest = run = 0
    days = {day.toordinal() for day in results}
    for day in sorted(days):
        run = run + 1 if day - 1 in days else 1
        longest = max(longest, run)
    return longest
