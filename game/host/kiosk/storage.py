"""A kiosk's data folder, where the till must be written even when the disk is full."""

import os
from contextlib import suppress

from game.accessories.kiosk import books
from game.host.desktop.files import FileStorage
from game.store.storage import StorageError, encode

_BLOCK = 4096


class TillStorage(FileStorage):
    def write(self, name: str, text: str) -> None:
        try:
            super().write(name, text)
        except StorageError:
            if not (name == books.FILE and self._overwrite(name, encode(text))):
                raise

    def _overwrite(self, name: str, data: bytes) -> bool:
        """A file that exists owns a block, and one block is written whole or not at all."""
        with suppress(OSError), (self.folder / name).open("r+b", buffering=0) as file:
            padded = data.ljust(os.fstat(file.fileno()).st_size)  # JSON may end in spaces
            if len(padded) <= _BLOCK and file.write(padded) == len(padded):
                os.fsync(file.fileno())
                return True
        return False
