"""The web page around the game. Its other half is game/export/page/page.js."""

from dataclasses import dataclass
from typing import Protocol


class WebPage(Protocol):
    query: str
    """What follows the question mark in the page's address."""
    touch: bool
    """A finger or a pen was used last, and not a mouse."""
    can_sense_motion: bool
    wants_motion: bool
    """While set, the page collects readings, and the next tap asks for permission to."""
    scanlines: bool
    playing: str
    """The file of the game on the table, if any. It outlives a reload of this tab."""

    def start(self) -> None:
        """Pyxel has made its screen: let that fill the page."""

    def take_touch(self) -> str:
        """The oldest unread touch as JSON, [phase, x, y] in the game's pixels. Empty if none.

        The phase is "down", "move", "up" or "cancel".
        """

    def take_motion(self) -> str:
        """The new readings as JSON, each [seconds, x, y, z]. Empty if there are none."""

    def report(self, fault: str) -> None:
        """Write to the browser's console."""


@dataclass
class NoPage:
    """Stands in when `pyxel play` runs the exported app outside a browser."""

    query: str = ""
    touch: bool = False
    can_sense_motion: bool = False
    wants_motion: bool = False
    scanlines: bool = False
    playing: str = ""

    def start(self) -> None:
        pass

    def take_touch(self) -> str:
        return ""

    def take_motion(self) -> str:
        return ""

    def report(self, fault: str) -> None:
        print(fault)
