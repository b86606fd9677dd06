"""The positions in which people gave most away. The coach finds them, and Puzzles sets them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass

from game.store.document import Document
from game.store.store import Store

_MOST_KEPT = 20


@dataclass(frozen=True)
class CostlyError:
    name: str
    """Who made it."""
    record: str
    """The game up to the decision. It is stored text, so reading it may fail."""
    cost: float
    """The chance to win that it gave up."""
    kind: str
    """The key of its habit."""


class CostlyErrors:
    """One cartridge's share of errors.json."""

    def __init__(self, store: Store, game: str) -> None:
        self._document = Document(store, "errors")
        self._game = game

    def waiting(self) -> list[CostlyError]:
        """The costliest first."""
        return sorted(self._read(), key=lambda error: -error.cost)

    def add(self, errors: Iterable[CostlyError]) -> None:
        """The oldest make room."""
        by_record = {error.record: error for error in (*self._read(), *errors)}
        self._write(list(by_record.values())[-_MOST_KEPT:])

    def solved(self, error: CostlyError) -> None:
        self._write([other for other in self._read() if other.record != error.record])

    def _read(self) -> list[CostlyError]:
        self._document.reload()
        errors = []
        for entry in self._document.get(self._game, list[dict[str, str]]()):
            with suppress(KeyError, TypeError, ValueError, OverflowError):
                name, record, kind = (str(entry[key]) for key in ("name", "record", "kind"))
                errors.append(CostlyError(name, record, float(entry["cost"]), kind))
        return errors

    def _write(self, errors: list[CostlyError]) -> None:
        self._document.update(**{self._game: list(map(asdict, errors))})
