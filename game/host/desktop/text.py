"""The text of a file that somebody's editor may have saved."""

from contextlib import suppress
from typing import NamedTuple

from game.core.record import MOST_BYTES

WINDOWS = "cp1252"
_WIDE = [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]
_END_OF_FILE = b"\x1a"
"""DOS and the ST's own editors end a file with it."""


class Text(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes) -> Text | None:
    """None if it is no text. What dice-st wrote is UTF-8, and any other file is the library's."""
    if len(data) > MOST_BYTES:  # its reader refuses it, by its size
        return None
    if b"\0" not in data[:2]:  # plain letters in UTF-16 are valid UTF-8 too
        with suppress(UnicodeDecodeError):
            return Text(data.decode(), "utf-8")
    try:
        from charset_normalizer import from_bytes
    except ImportError:  # in a .pyxapp
        return None
    best = from_bytes(data.removesuffix(_END_OF_FILE), cp_isolation=[*_WIDE, WINDOWS]).best()
    return None if best is None else Text(str(best), best.encoding)


def in_utf8(data: bytes) -> bytes:
    """What is no text stays as it is, so that its reader can name the faulty line."""
    return found.text.encode() if (found := decode(data)) else data
