"""The hall of fame on screen. game/store works out its figures."""

from dataclasses import dataclass

from game.store.documents import Document


@dataclass(frozen=True)
class LastPlayed(Document):
    FILE = "desktop.json"
    hall: tuple[str, str] = ("", "")
    """The cartridge and the hall of the last game that counted."""
