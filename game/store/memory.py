"""Storage that lasts as long as the program: for tests and demonstrations."""

from collections.abc import Iterator

from game.core.language import tr
from game.store.storage import StorageError, encode


class MemoryStorage:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.refusal: str | None = None
        """Set this to a cause, and every change fails with it, as on a full disk."""

    def read(self, name: str) -> bytes | None:
        return self.files.get(name)

    def write(self, name: str, text: str) -> None:
        self._allow_change()
        self.files[name] = encode(text)

    def move(self, name: str, new_name: str) -> bool:
        self._allow_change()
        if new_name in self.files:
            return False
        if name not in self.files:
            raise StorageError(tr("the file is gone"))
        self.files[new_name] = self.files.pop(name)
        return True

    def delete(self, name: str) -> None:
        self._allow_change()
        self.files.pop(name, None)

    def names(self, folder: str) -> Iterator[str]:
        return (name for name in list(self.files) if name.rpartition("/")[0] == folder)

    def claim(self, name: str) -> bool:
        return True

    def release(self, name: str) -> None:
        """No other program can reach this memory, so nothing was reserved."""

    def _allow_change(self) -> None:
        if self.refusal:
            raise StorageError(self.refusal)
