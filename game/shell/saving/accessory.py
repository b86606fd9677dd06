"""Saving as a desk accessory."""

from game.shell.accessory import Accessory
from game.store.store import Store


class Saving(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store
