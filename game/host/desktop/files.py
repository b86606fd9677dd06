"""Storage in a folder.

A change reaches the operating system before the call returns, so a killed process loses nothing.
Waiting for the disk itself can take many frames, and is left to a thread.
"""

import errno
import os
import stat
import sys
import threading
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue

from game.core import record
from game.core.language import mark, tr
from game.host.desktop.text import in_utf8
from game.store.storage import StorageError, encode

LOCK_FILE = ".lock"
MOST_BYTES = 16_000_000
"""Of a JSON file. None of ours comes near it, so the rest could only be damage."""
PAGE = 4096
"""The kernel copies a page at a time, and a kill can fall between two."""

_CAUSES = {
    errno.ENOSPC: mark("the disk is full"),
    errno.EDQUOT: mark("the disk quota is used up"),
    errno.EROFS: mark("the disk is read-only"),
    errno.EACCES: mark("the data folder is read-only or locked"),
    errno.EPERM: mark("the data folder is read-only or locked"),
    errno.EEXIST: mark("a file is in a folder's place"),
    errno.ENOTDIR: mark("a file is in a folder's place"),
    errno.EISDIR: mark("a folder is in a file's place"),
}


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("dice-st", appauthor=False)


def read_start(path: Path, most: int) -> bytes:
    """One byte more than that, if it has more. A pipe or a device is empty. Raises OSError."""
    with open(path, "rb", opener=_without_waiting) as file:
        return file.read(min(os.fstat(file.fileno()).st_size, most + 1))


def write_whole(path: Path, text: str | bytes) -> None:
    """Give a file new text: at every instant it holds the old or the new. Raises OSError."""
    data = encode(text) if isinstance(text, str) else text
    if path.exists() and not path.is_file():  # a device or a pipe, which must not be replaced
        with open(path, "wb", opener=_without_waiting) as file:
            file.write(data)
    elif not _extend(path, data):
        _replace(path.resolve() if path.is_symlink() else path, data)


def _without_waiting(path: str, flags: int) -> int:
    """Opening a pipe would wait for its other end."""
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


def _extend(path: Path, data: bytes) -> bool:
    """Append, if that is all there is to do: a power cut cannot harm bytes that stay put."""
    try:
        file = path.open("r+b", buffering=0)
    except FileNotFoundError:
        return False
    with file:
        old = file.read(len(data) + 1)
        if not data.startswith(old) or len(old) // PAGE != (len(data) - 1) // PAGE:
            return False
        if file.write(data[len(old) :]) < len(data) - len(old):
            file.truncate(len(old))
            return False
    return True


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


class FileStorage:
    """Creates nothing until something is written or claimed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()  # Pyxel changes the working directory
        self._locks: int | None = None
        self._claims: Counter[str] = Counter()
        """The system does not count: one release would end all our claims on a name."""
        self._unflushed: SimpleQueue[Path] = SimpleQueue()
        self._flusher: threading.Thread | None = None
        self._flushing = threading.Lock()
        """Held while the flusher has a file open."""

    def read(self, name: str) -> bytes | None:
        path = self._path(name)
        with (
            _explained(),
            suppress(FileNotFoundError),
            open(path, "rb", opener=_without_waiting) as file,
        ):
            status = os.fstat(file.fileno())
            if stat.S_ISFIFO(status.st_mode):
                raise StorageError(tr("{name} is a pipe, not a file", name=name))
            if name.lower().endswith(".txt"):  # it may have been through an editor
                return in_utf8(file.read(min(status.st_size, record.MOST_BYTES + 1)))
            return file.read(min(status.st_size, MOST_BYTES))
        return None

    def write(self, name: str, text: str) -> None:
        self._change(name, lambda path: write_whole(path, text))

    def move(self, name: str, new_name: str) -> bool:
        # The claim keeps another copy from slipping in between the look and the rename.
        if not self.claim(new_name):
            return False
        try:
            if free := not os.path.lexists(self._path(new_name)):
                self._change(new_name, self._path(name).rename)
            return free
        finally:
            self.release(new_name)

    def delete(self, name: str) -> None:
        self._change(name, lambda path: path.unlink(missing_ok=True))

    def names(self, folder: str) -> Iterator[str]:
        with _explained(), suppress(FileNotFoundError), os.scandir(self._path(folder)) as entries:
            for entry in entries:
                if entry.is_file() and not entry.name.startswith("."):
                    yield f"{folder}/{entry.name}"

    def claim(self, name: str) -> bool:
        try:
            if not self._claims[name]:
                self._lock(name, held=True)
        except OSError as error:
            # Only a lock that is held elsewhere says no. A folder that cannot be locked, such as
            # a read-only one, still has games to resume.
            return self._locks is None or error.errno not in {errno.EACCES, errno.EAGAIN}
        self._claims[name] += 1
        return True

    def release(self, name: str) -> None:
        self._claims -= Counter([name])
        if not self._claims[name]:
            with suppress(OSError):
                self._lock(name, held=False)

    def _lock(self, name: str, held: bool) -> None:
        """Each name has one byte of the lock file. The system frees it when the process dies."""
        if self._locks is None:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._locks = os.open(self.folder / LOCK_FILE, os.O_RDWR | os.O_CREAT, 0o666)
        os.lseek(self._locks, zlib.crc32(encode(name)) >> 2, os.SEEK_SET)
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(self._locks, msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)
        else:
            os.lockf(self._locks, os.F_TLOCK if held else os.F_ULOCK, 1)

    def _path(self, name: str) -> Path:
        path = Path(name)  # on Windows it may also have backslashes, or a drive
        if "" in name.split("/") or ".." in path.parts or path.anchor:
            raise StorageError(tr("that name is outside the data folder"))
        return self.folder / path

    def _change(self, name: str, change: Callable[[Path], object]) -> None:
        path = self._path(name)
        with _explained():
            if not path.parent.is_dir():
                path.parent.mkdir(parents=True, exist_ok=True)
            try:
                change(path)
            except PermissionError:  # Windows renames and deletes no file that is open
                with self._flushing:
                    change(path)
        self._unflushed.put(path)
        if not self._flusher:
            self._flusher = threading.Thread(target=self._flush, daemon=True)
            self._flusher.start()

    def _flush(self) -> None:
        """Push each changed file, and the folder that names it, through to the disk."""
        while True:
            path = self._unflushed.get()
            for target, mode in ((path, os.O_RDWR), (path.parent, os.O_RDONLY)):
                # It may have moved on since, and Windows will not open a folder.
                with self._flushing, suppress(OSError):
                    descriptor = os.open(target, mode)
                    try:
                        os.fsync(descriptor)
                    finally:
                        os.close(descriptor)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = tr(_CAUSES.get(error.errno or 0, "")) or error.strerror or tr("the disk failed")
        raise StorageError(cause) from error
