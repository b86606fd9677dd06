"""Desk > Control Panel: language, volume, key click, full screen and the desktop's colour."""

from dataclasses import dataclass
from typing import Annotated

from game.core.loader import between, matching
from game.store.documents import Document


@dataclass(frozen=True)
class Controls(Document):
    FILE = "desktop.json"
    volume: Annotated[int, between(0, 10)] = 10
    key_click: bool = True
    colour: Annotated[str, matching("[0-7]{3}", "three digits from 0 to 7")] = "070"
    """The desktop's red, green and blue."""
    language: str = ""
    """Its code. Empty for the system's."""
