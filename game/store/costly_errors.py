"""The positions in which people gave most away. The coach finds them, and Puzzles sets them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated
from zlib import crc32

from game.core.loader import REST
from game.store.documents import Document
from game.store.storage import encode

_MOST_KEPT, _MOST_SOLVED = 20, 500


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

    @property
    def checksum(self) -> int:
        return crc32(encode(self.record))


@dataclass(frozen=True)
class CostlyErrors(Document):
    FILE = "errors.json"
    kept: Annotated[dict[str, list[CostlyError]], REST] = field(default_factory=dict)
    """For each cartridge, the latest last."""
    solved: tuple[int, ...] = ()
    """Their checksums, so that an older backup does not bring them back."""

    def waiting(self, cartridge: str) -> list[CostlyError]:
        """The costliest first."""
        return sorted(self.kept.get(cartridge, ()), key=lambda error: -error.cost)

    def with_more(self, cartridge: str, errors: Iterable[CostlyError]) -> "CostlyErrors":
        """The oldest make room."""
        by_record = {error.record: error for error in (*self.kept.get(cartridge, ()), *errors)}
        return replace(self, kept=self.kept | {cartridge: [*by_record.values()][-_MOST_KEPT:]})

    def without(self, error: CostlyError) -> "CostlyErrors":
        return self.merged(CostlyErrors(solved=(error.checksum,)))

    def merged(self, theirs: "CostlyErrors") -> "CostlyErrors":
        """What either has solved goes. Theirs take the places that ours leave free."""
        solved = dict.fromkeys((*self.solved, *theirs.solved))
        kept = {}
        for cartridge, ours in self.kept.items():
            new = [each for each in theirs.kept.get(cartridge, ()) if each not in ours]
            kept[cartridge] = [e for e in (*new, *ours) if e.checksum not in solved][-_MOST_KEPT:]
        return CostlyErrors(kept, tuple(solved)[-_MOST_SOLVED:])
