"""`--record FILE`: a copy of the game on the table, whole at every moment."""

import os
from itertools import count
from pathlib import Path
from typing import Any

from game.core import record
from game.core.language import tr
from game.core.match import Match
from game.gem.scenes.alert import STOP, Alert
from game.host.desktop.files import write_whole
from game.host.desktop.text import decode, in_utf8
from game.shell.machine import Accessory
from game.shell.table.scene import Table
from game.store.storage import encode

_MARK = "\ufeff"


class AnnotatedRecord:
    """Somebody's own record, to be brought up to date with its title, comments and encoding."""

    def __init__(self, data: bytes, rulebooks: record.Rulebooks) -> None:
        """Raises RecordError."""
        self._found = record.Findings()
        self.match = record.read(in_utf8(data), rulebooks, self._found)
        self._written = record.write(self.match).split("\n")[:-1]
        text, self._encoding = decode(data) or ("", "")
        self._mark = _MARK if text.startswith(_MARK) else ""
        self._line_end = first[0] if (first := record.LINE_END.search(text)) else "\n"
        self._lines = record.lines_of(text.removeprefix(_MARK))

    def rewritten(self, match: Match[Any]) -> bytes:
        """That match in this file's words. A line that has to go leaves its comment behind."""
        old, new, found = self._written, record.write(match).split("\n")[:-1], self._found
        old_header, header = (
            old[: len(old) - len(self.match.steps)],
            new[: len(new) - len(match.steps)],
        )
        pairs = enumerate(zip(self.match.steps, match.steps, strict=False))
        same = next((n for n, (a, b) in pairs if a.move != b.move), len(self.match.steps))
        same = min(same, len(match.steps))
        gone = set(
            range(found.move_lines[same], len(self._lines) + 1) if found.move_lines[same:] else ()
        )
        if header != old_header:
            gone.update(found.header_lines)
        lines = []
        for number, line in enumerate(self._lines, start=1):
            if number == found.header_lines[0] and number in gone:
                lines += header
            if number not in gone:
                lines.append(line)
            elif "#" in line and not (number in found.header_lines and _is_ours(line, old_header)):
                lines.append(line[line.index("#") :])
        text = self._line_end.join([*lines, *new[len(header) + same :], ""])
        try:
            return (self._mark + text).encode(self._encoding)
        except UnicodeEncodeError:  # a latecomer's name has other letters
            return encode(text)


def _is_ours(line: str, header: list[str]) -> bool:
    """Its `#` begins a comment that the header writes itself, or is part of a name."""
    return any(each.endswith(line[line.index("#") :].strip()) for each in header)


class Recorder(Accessory):
    """Another game that the file holds is first copied to NAME-1.txt, NAME-2.txt and so on."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._held: Match[Any] | None = None
        """The match that the file has been made ready for."""
        self._original: AnnotatedRecord | None = None
        """The file as it was, if this match goes on from it."""
        self._warned = False

    def table_opened(self, table: Table[Any]) -> None:
        self.game_changed(table)

    def game_changed(self, table: Table[Any]) -> None:
        match = table.match
        try:
            if match is not self._held:
                self._original, self._held = self._make_way(match), match
            text = self._original.rewritten(match) if self._original else record.write(match)
            write_whole(self._path, text)
        except OSError as error:
            self._warn(error.strerror or str(error))
        except record.RecordError:
            self._warn(tr("it is no game record"))

    def _make_way(self, match: Match[Any]) -> AnnotatedRecord | None:
        path = self._path
        if not (path.is_file() and (data := path.read_bytes()).strip()):
            return None
        old = AnnotatedRecord(data, self.machine.rulebooks)
        ours = data == record.write(old.match).encode()
        if match.continues(old.match):
            return None if ours else old
        if old.match.steps or not ours:
            copies = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
            write_whole(next(copy for copy in copies if not os.path.lexists(copy)), data)
        return None

    def _warn(self, cause: str) -> None:
        if not self._warned:
            text = tr(
                "{name} cannot be written: {cause}. Play goes on.",
                name=self._path.name,
                cause=cause,
            )
            self.machine.stage.push(Alert(STOP, text, unbidden=True))
        self._warned = True
