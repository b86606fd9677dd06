"""The text of a record, in whichever encoding an editor saved it."""

import codecs
import re

from game.core.notation import LineError, Remarks

LINE_END = re.compile(r"\r\n|\r|\n")
END_OF_FILE = "\x1a"
"""DOS and the ST's own editors end a file with it."""

_WIDE = {
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
}
"""UTF-32 comes first: its byte order mark begins as UTF-16's does."""
_ENOUGH_TO_TELL = 4096
_ASSUMED = "this is not UTF-8, so Windows-1252 was assumed; save as UTF-8 if a name looks wrong"


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32: by its byte order mark, or else by a word that every record has."""
    start = data[:_ENOUGH_TO_TELL]
    marked = (each for each, mark in _WIDE.items() if data.startswith(mark))
    legible = (each for each in _WIDE if "game" in start.decode(each, "replace").lower())
    return next(marked, None) or (next(legible, None) if b"\0" in start else None)


def text_of(data: bytes, remarks: Remarks | None) -> str:
    """Raises LineError."""
    if encoding := wide_encoding(data):
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except UnicodeDecodeError as error:
            line = len(LINE_END.split(data[: error.start].decode(encoding, "replace")))
            raise LineError(line, f"this is not text in {encoding[:6].upper()}") from None
    if b"\0" in data[:4]:
        raise LineError(1, "this is not text")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _line_by_line(data, [] if remarks is None else remarks)


def _line_by_line(data: bytes, remarks: Remarks) -> str:
    """So that a stray byte in one line does not change how the names in the others are read."""
    lines, doubtful = [], []
    for number, line in enumerate(data.splitlines(keepends=True), start=1):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError as error:
            words, mark, comment = line.partition(b"#")
            if error.start > len(words):
                lines.append(words.decode() + (mark + comment).decode("windows-1252", "replace"))
                continue
            lines.append(line.decode("windows-1252", "replace"))
            if "\ufffd" in lines[-1][: len(words)]:
                raise LineError(number, "this is not text in UTF-8 or Windows-1252") from None
            doubtful.append(number)
    remarks += [(number, _ASSUMED) for number in doubtful[:1]]
    return "".join(lines)
