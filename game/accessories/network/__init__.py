"""Network play on screen."""

from dataclasses import dataclass

from game.store.documents import Document


@dataclass(frozen=True)
class Remembered(Document):
    FILE = "network.json"
    name: str = ""
    made_up: str = ""
    address: str = ""
    """Of a lobby, as it was last typed."""
