"""Standard output and error, either of which may be closed, full or a broken pipe."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO

from game.commands.common import CommandError


@contextmanager
def guarded_output() -> Iterator[None]:
    """Within it, printing that fails raises CommandError."""
    _plug_closed_descriptors()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name need not fit the terminal's encoding
    output: Any = _Output(sys.stdout)
    with redirect_stdout(output):
        try:
            yield
        finally:
            output.flush()


def complain(line: str) -> None:
    """Say it on standard error. If that fails too, the exit status is all that is left."""
    from game.core.header import printable

    if line and sys.stderr:
        try:
            print(printable(line), file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


class _Output:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if not self._stream:
            raise CommandError("dice-st: cannot write to standard output: it is closed", status=1)
        with _explained(self._stream):
            return self._stream.write(text)

    def flush(self) -> None:
        if self._stream:
            with _explained(self._stream):
                self._stream.flush()


@contextmanager
def _explained(stream: TextIO) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        _discard(stream)
        line = f"dice-st: cannot write to standard output: {error.strerror}"
        reader_is_done = isinstance(error, BrokenPipeError)  # as `head` is, which is no news
        raise CommandError("" if reader_is_done else line, status=1) from None


def _discard(stream: TextIO) -> None:
    """Or Python would try its buffer again as it ends, and report that."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def _plug_closed_descriptors() -> None:
    """Or the next file to be opened would take such a number, and a driver's chatter with it."""
    with suppress(OSError):
        while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
            os.set_inheritable(descriptor, True)
        os.close(descriptor)
