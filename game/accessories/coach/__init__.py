"""The coach: hint, tutor, review and skill, and the keeping of the score for real dice."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from game.core.loader import REST, Check, Count
from game.store.documents import Document

MOST_ROWS = 600


class Row(NamedTuple):
    """How one person decided in one game."""

    game: int
    """A checksum of its moves, so that it counts once."""
    name: str
    given_up: float
    decisions: Count
    """None of a helped game's count."""


_Possible = Annotated[Row, Check("a share of 1", lambda row: 0 <= row.given_up <= row.decisions)]


@dataclass(frozen=True)
class Grades(Document):
    FILE = "skill.json"
    rows: Annotated[dict[str, list[_Possible]], REST] = field(default_factory=dict)
    """For each cartridge, the latest last."""

    def with_rows(self, cartridge: str, game: int, rows: list[Row]) -> "Grades":
        """In place of any that this game had."""
        others = [row for row in self.rows.get(cartridge, ()) if row.game != game]
        return Grades(self.rows | {cartridge: [*others, *rows][-MOST_ROWS:]})

    def merged(self, theirs: "Grades") -> "Grades":
        """Games that only they have count as older than ours, unless they follow one of ours."""
        merged = {}
        for cartridge, ours in self.rows.items():
            known, rows = {row.game for row in ours}, theirs.rows.get(cartridge, [])
            shared = next((at for at, row in enumerate(rows) if row.game in known), len(rows))
            later = [row for row in rows[shared:] if row.game not in known]
            merged[cartridge] = [*rows[:shared], *ours, *later][-MOST_ROWS:]
        return Grades(merged)
