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
    """A bookmark of the game on the table, if any. It outlives a reload of this tab."""

    def start(self) -> None:
        """Pyxel has made its screen: let that fill the page."""

    def take_touch(self) -> str:
        """The oldest unread touch as JSON, [phase, x, y] in the game's pixels. Empty if none.

        The phase is "down", "move", "up", "cancel", or "late" for the lifting of a resting finger.
        """

    def take_motion(self) -> str:
        """The new readings as JSON, each [seconds, x, y, z]. Empty if there are none."""

    def report(self, fault: str) -> None:
        """Write to the browser's console."""


class PageExtras(Protocol):
    """What a page has around the picture. The game plays without."""

    panel_beside: bool
    can_fill_screen: bool
    full_screen: bool
    selection: str
    """A note on the decision in progress. It outlives a reload of this tab."""

    def show_panel(self, data: str) -> None:
        """Draw a Panel, given as JSON."""

    def take_request(self) -> str:
        """The oldest unread request as JSON, or nothing. Call it every frame: it shows life.

        ["press", number, key, text]  A control of the panel was used.
        ["back"]                      The browser's Back was pressed over a dialog.
        ["file", base64]              A file was chosen.
        ["blind"]                     WebGL is lost: from now on, `paint` every frame.
        """

    def paint(self, pixels: str, colours: str) -> None:
        """Show the screen, given as one character a pixel, and its palette as JSON."""

    def copy(self, text: str) -> None:
        """Put a line on the clipboard."""

    def download(self, name: str, text: str) -> None:
        """Hand the player a file."""

    def ask_for_file(self) -> None:
        """Open the browser's file picker."""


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
