"""Bringing somebody's own record up to date, with its title, comments and encoding kept."""

from typing import Any

from game.core import record
from game.core.decoding import END_OF_FILE, LINE_END, wide_encoding
from game.core.match import Match
from game.core.record import Findings, Rulebooks

_MARK = "\ufeff"


class AnnotatedRecord:
    def __init__(self, data: bytes, rulebooks: Rulebooks) -> None:
        """Raises RecordError."""
        self._found = Findings()
        self.match = record.read(data, rulebooks, self._found)
        self._written = record.write(self.match).split("\n")[:-1]
        # Bytes that are not UTF-8 go back into the file as they came.
        self._encoding = wide_encoding(data) or "utf-8"
        text = data.decode(self._encoding, "ignore" if wide_encoding(data) else "surrogateescape")
        self._mark = _MARK if text.startswith(_MARK) else ""
        self._line_end = first[0] if (first := LINE_END.search(text)) else "\n"
        self._lines = LINE_END.split(text.removeprefix(_MARK).rstrip(f"{END_OF_FILE}\r\n"))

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
        return (self._mark + text).encode(self._encoding, "surrogateescape")


def _is_ours(line: str, header: list[str]) -> bool:
    """Its `#` begins a comment that the header writes itself, or is part of a name."""
    return any(each.endswith(line[line.index("#") :].strip()) for each in header)
