"""What every Storage promises, and what the one in a browser adds."""

from types import SimpleNamespace

import pytest

from game.host.browser.local_storage import LocalStorage
from game.host.desktop.files import FileStorage
from game.store.memory import MemoryStorage
from game.store.storage import StorageError


class JsError(Exception):
    def __init__(self, name):
        self.name = name


class JsNull:
    def __bool__(self):
        return False


class Window:
    """As much of a browser as LocalStorage touches."""

    def __init__(self):
        self.items, self.blocked, self.full = {}, False, False
        self.Object = SimpleNamespace(
            keys=lambda _: SimpleNamespace(join=lambda glue: glue.join(self.items))
        )

    @property
    def localStorage(self):  # noqa: N802
        if self.blocked:
            raise JsError("SecurityError")
        return SimpleNamespace(
            getItem=lambda key: self.items.get(key, JsNull()),
            setItem=self._set,
            removeItem=lambda key: self.items.pop(key, None),
        )

    def _set(self, key, text):
        if self.full:
            raise JsError("QuotaExceededError")
        self.items[key] = text


@pytest.fixture(params=["memory", "files", "browser"])
def storage(request, tmp_path):
    return {
        "memory": MemoryStorage(),
        "files": FileStorage(tmp_path / "not" / "yet"),
        "browser": LocalStorage(Window()),
    }[request.param]


def test_what_was_written_last_is_read(storage):
    assert storage.read("saved/a.txt") is None
    for text in ("Zoë\n", "Zoë\nИван\n", "Zoë\n", "x" * 5000, "x" * 9000, "y", ""):
        storage.write("saved/a.txt", text)
        assert storage.read("saved/a.txt") == text.encode()


def test_a_move_never_overwrites(storage):
    storage.write("a.txt", "a")
    storage.write("games/b.txt", "b")
    assert not storage.move("a.txt", "games/b.txt")
    assert storage.move("a.txt", "aside/c.txt")
    found = [storage.read(name) for name in ("a.txt", "games/b.txt", "aside/c.txt")]
    assert found == [None, b"b", b"a"]
    with pytest.raises(StorageError):
        storage.move("a.txt", "d.txt")


def test_a_folder_lists_only_its_own_files(storage):
    assert list(storage.names("games")) == []
    for name in ("games/a.txt", "games/b.txt", "games/more/c.txt", "gamesd.txt", "saved/e.txt"):
        storage.write(name, "")
    storage.delete("games/b.txt")
    storage.delete("games/b.txt")
    assert list(storage.names("games")) == ["games/a.txt"]


def test_the_browser_keeps_to_its_own_keys():
    window = Window()
    window.items["games/theirs.txt"] = ""
    storage = LocalStorage(window)
    storage.write("games/a.txt", "a")
    assert list(storage.names("games")) == ["games/a.txt"]
    assert window.items == {"games/theirs.txt": "", "dice-st/games/a.txt": "a"}


def test_a_blocked_or_full_browser_says_which():
    window = Window()
    storage = LocalStorage(window)
    storage.write("a.txt", "a")
    window.full = True
    with pytest.raises(StorageError, match="is full"):
        storage.move("a.txt", "b.txt")
    assert storage.read("a.txt") == b"a"
    window.blocked = True
    with pytest.raises(StorageError, match="blocks storage"):
        storage.read("a.txt")
