"""HallOfFame as a desk accessory."""

from game.shell.accessory import Accessory
from game.store.store import Store


class HallOfFame(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store
