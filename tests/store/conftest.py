import pytest

from game.store.memory import MemoryStorage
from game.store.store import Store


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def store(storage):
    return Store(storage)
