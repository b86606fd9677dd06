"""puzzles.json: how each cartridge's puzzles have gone."""

from typing import Any, NamedTuple

from game.store.document import Document
from game.store.store import Store

_MOST = 99_999


class Streak(NamedTuple):
    now: int = 0
    longest: int = 0
    solved: int = 0


class Streaks:
    def __init__(self, store: Store) -> None:
        self._document = Document(store, "puzzles")

    def of(self, game: str) -> Streak:
        self._document.reload()
        stored = self._document.get(game, dict[str, Any]())
        figures = (stored.get(key) for key in Streak._fields)
        return Streak(*(min(max(n, 0), _MOST) if type(n) is int else 0 for n in figures))

    def count(self, game: str, solved: bool) -> Streak:
        before = self.of(game)
        now = before.now + 1 if solved else 0
        after = Streak(now, max(now, before.longest), before.solved + solved)
        self._document.update(**{game: after._asdict()})
        return after
