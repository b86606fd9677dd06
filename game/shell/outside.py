"""The world outside the machine, as far as its host can reach: clipboard, files and links."""

from collections.abc import Callable, Mapping

from game.core.language import tr
from game.gem.scenes.alert import NOTE, Alert
from game.gem.scenes.scene import Scene
from game.gem.script import Script, at_once


class Outside:
    """The scripts talk to the player themselves, since a browser has to show a real button."""

    has_files = False
    """Whether `save` and `choose` can be offered."""
    wishes: Mapping[str, str] = {}
    """The parameters of the link that the game was opened by."""

    def __init__(self, copy: Callable[[str], bool] = lambda text: False) -> None:
        """`copy` puts text on the clipboard, and says whether that worked."""
        self._copy = copy

    def link(self, **wishes: str) -> str:
        """A link to this web game with these parameters. Empty where there is no such page."""
        return ""

    def share(self, scene: Scene, text: str) -> Script[None]:
        if self._copy(text):
            told = tr("Copied, ready to paste:\n\n{text}", text=text)
        else:
            told = tr("Pass this on:\n\n{text}", text=text)
        yield from scene.ask(Alert(NOTE, told))

    def save(self, scene: Scene, name: str, text: str) -> Script[bool]:
        """Hand the player a file. False if they did not take it."""
        return at_once(False)

    def choose(self, scene: Scene) -> Script[bytes | None]:
        """A file of the player's choice, or None if they chose none."""
        return at_once(None)
