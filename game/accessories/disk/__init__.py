"""The desktop as an ST's: icons that can be moved, and a drive with a window on the games."""

from dataclasses import dataclass, field
from typing import Literal

from game.store.documents import Document


@dataclass(frozen=True)
class Layout(Document):
    FILE = "desktop.json"
    icons: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The place of each that was moved, by its key."""
    window: tuple[int, int, int, int] | None = None
    view: Literal["icons", "text"] = "icons"
    sort: Literal["name", "date"] = "date"
