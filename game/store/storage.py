"""The one interface to whatever keeps data: a folder, a browser's localStorage, or memory."""

from collections.abc import Iterator
from typing import Protocol


class StorageError(Exception):
    """The storage refused. The message is the cause in a few words, such as "the disk is full"."""


class Storage(Protocol):
    """Files named like `saved/5000.txt`. Every method is quick, and may raise StorageError."""

    def read(self, name: str) -> bytes | None:
        """None if there is no such file. Bytes, because an editor may have chosen the encoding."""

    def write(self, name: str, text: str) -> None:
        """Whenever the program dies, the file holds all of the old text or all of the new."""

    def move(self, name: str, new_name: str) -> bool:
        """Rename a file. False, and nothing changes, if the new name is taken."""

    def delete(self, name: str) -> None:
        """Remove a file, if it is there."""

    def names(self, folder: str) -> Iterator[str]:
        """The full names of the files directly in a folder, in any order."""

    def claim(self, name: str) -> bool:
        """Reserve a name until `release` or the program's end. False if another copy has it."""

    def release(self, name: str) -> None:
        """Give up a claim. A name that was claimed twice is released twice."""


def encode(text: str) -> bytes:
    """Text as `Storage.read` returns it after `Storage.write`."""
    return text.encode(errors="replace")
