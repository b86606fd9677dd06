"""What the commands share: refusing in one line, and reading a record from a file."""

import argparse
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from game.core.match import Match

_ASSUMED = "this is not UTF-8, so Windows-1252 was assumed; save as UTF-8 if a name looks wrong"


class CommandError(Exception):
    """Ends the command with this one line on standard error."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


def complain(line: str) -> None:
    """Say it on standard error. If that fails too, the exit status is all that is left."""
    from game.core.header import printable

    try:
        print(printable(line), file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """For a stream that has failed, or Python would try its buffer again as it ends."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print JSON, for a program")


def read_record(path: str) -> "Match[Any]":
    from game.cartridges import rulebooks
    from game.core import record
    from game.core.header import printable
    from game.host.desktop.text import WINDOWS, decode

    name, findings = printable(path), record.Findings()
    try:
        found = decode(data := _read_start(path, record.MOST_BYTES + 1))
        match = record.read(found.text.encode() if found else data, rulebooks(), findings)
    except record.RecordError as error:
        raise CommandError(f"{name}:{error.line}: {error.reason}") from None
    except OSError as error:
        raise CommandError(f"{name}: {error.strerror or error}") from None
    if found and found.encoding == WINDOWS:
        lines = enumerate(record.lines_of(found.text), start=1)
        doubtful = [number for number, line in lines if not line.partition("#")[0].isascii()]
        findings.remarks += [(number, _ASSUMED) for number in doubtful[:1]]
    for line, remark in findings.remarks:
        complain(f"{name}:{line}: warning: {remark}")
    return match


def require_record_or_nothing(path: Path) -> None:
    """For a file that a game is to be written to: nothing else may be lost in it."""
    from game.cartridges import rulebooks
    from game.core import record
    from game.host.desktop.text import in_utf8

    try:
        if path.is_fifo() and not path.is_relative_to("/dev"):  # /dev/stdout has its reader
            raise CommandError(f"{path}: this is a pipe, and --record takes a file")
        if path.is_file() and (data := _read_start(str(path), record.MOST_BYTES + 1)).strip():
            record.read(in_utf8(data), rulebooks())
    except record.RecordError as error:
        cause = f"this is no game record (line {error.line}: {error.reason})"
        raise CommandError(f"{path}: {cause}, so --record will not replace it") from None
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror or error}") from None


def _read_start(path: str, most_bytes: int) -> bytes:
    if path != "-":
        with Path(path).open("rb") as file:
            return file.read(most_bytes)
    if sys.stdin is None:
        raise OSError("standard input is closed")
    return sys.stdin.buffer.read(most_bytes)
