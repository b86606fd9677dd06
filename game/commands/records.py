"""The game records that a command is given: to read, or to write to."""

import argparse
import os
import sys
from pathlib import Path
from typing import Any

from game import CommandError
from game.cartridges import rulebooks
from game.commands import complain
from game.core import record
from game.core.header import printable
from game.core.match import Match
from game.host.desktop.text import WINDOWS, decode, in_utf8

_ASSUMED = "this is not UTF-8, so Windows-1252 was assumed; save as UTF-8 if a name looks wrong"


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print JSON, for a program")


def read_record(path: str) -> Match[Any]:
    name, findings = printable(path), record.Findings()
    try:
        found = decode(data := _read_start(path))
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
    if os.path.isdir(path):  # Path's own raises on a name that is too long
        raise CommandError(f"{path}: this is a folder, and --record takes a file")
    if not os.path.isdir(path.parent):
        raise CommandError(f"{path}: there is no folder {path.parent}")
    if not os.access(path if os.path.lexists(path) else path.parent, os.W_OK):
        raise CommandError(f"{path}: no permission to write here")
    try:
        if path.is_fifo() and not path.is_relative_to("/dev"):  # /dev/stdout has its reader
            raise CommandError(f"{path}: this is a pipe, and --record takes a file")
        if path.is_file() and (data := _read_start(str(path))).strip():
            record.read(in_utf8(data), rulebooks())
    except record.RecordError as error:
        cause = f"this is no game record (line {error.line}: {error.reason})"
        raise CommandError(f"{path}: {cause}, so --record will not replace it") from None
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror or error}") from None


def _read_start(path: str) -> bytes:
    """Enough to tell that it is too long for a record."""
    if path != "-":
        with Path(path).open("rb") as file:
            return file.read(record.MOST_BYTES + 1)
    if sys.stdin is None:
        raise OSError("standard input is closed")
    return sys.stdin.buffer.read(record.MOST_BYTES + 1)
