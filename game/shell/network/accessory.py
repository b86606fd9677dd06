"""Network play as a desk accessory."""

from collections.abc import Callable

from game.link.network import Network
from game.shell.accessory import Accessory
from game.store.store import Store


class Networking(Accessory):
    def __init__(self, connect: Callable[[], Network], store: Store) -> None:
        self._connect = connect
        self._store = store

    def join(self, game: str | None) -> None:
        """Go straight to the list of players. A scene is on stage already."""
