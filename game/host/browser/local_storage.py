"""Storage in a browser: each file is one key of localStorage."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from game.core.language import tr
from game.store.storage import StorageError, encode

PREFIX = "dice-st/"
"""Every page of an origin shares one localStorage, so ours are told apart by this."""


class LocalStorage:
    def __init__(self, window: Any = None) -> None:
        """`window` is JavaScript's global object; by default Pyodide's `js` module."""
        self._window = window or import_module("js")

    def read(self, name: str) -> bytes | None:
        with self._items() as items:
            text = items.getItem(PREFIX + name)
        # JavaScript's null arrives as a falsy object that is not None.
        return encode(text) if isinstance(text, str) else None

    def write(self, name: str, text: str) -> None:
        with self._items() as items:
            items.setItem(PREFIX + name, text)

    def move(self, name: str, new_name: str) -> bool:
        if self.read(new_name) is not None:
            return False
        if (data := self.read(name)) is None:
            raise StorageError(tr("the file is gone"))
        self.write(new_name, data.decode())
        self.delete(name)
        return True

    def delete(self, name: str) -> None:
        with self._items() as items:
            items.removeItem(PREFIX + name)

    def names(self, folder: str) -> Iterator[str]:
        with self._items() as items:
            # One long string crosses into Python far quicker than many short ones.
            keys: list[str] = self._window.Object.keys(items).join("\0").split("\0")
        for key in keys:
            if key.rpartition("/")[0] == PREFIX + folder:
                yield key.removeprefix(PREFIX)

    def claim(self, name: str) -> bool:
        """A page has no lock that answers at once. Saving notices another tab's writes instead."""
        return True

    def release(self, name: str) -> None:
        """Nothing was reserved."""

    @contextmanager
    def _items(self) -> Iterator[Any]:
        try:
            # Where storage is blocked, even looking at this attribute throws, or gives null.
            yield self._window.localStorage
        except Exception as error:
            full = getattr(error, "name", "") == "QuotaExceededError"
            cause = (
                tr("the browser's storage is full") if full else tr("the browser blocks storage")
            )
            raise StorageError(cause) from error
