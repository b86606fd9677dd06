"""The languages that ship, which tools/translate.py compiles from po/.

A language's file lists its sentences in the order of the checksums in index.json. In gettext's
own .mo each would repeat all the English, and the web page has no room for that.
"""

import json
import re
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from zlib import crc32

from game.core import language

ENGLISH = "en"
FOLDER = Path(__file__).parent


def checksum(sentence: str, context: str | None = None) -> int:
    return crc32(f"{context or ''}\x04{sentence}".encode(errors="replace"))


class Catalogue:
    """It is read when its first sentence is wanted. What it lacks stays English."""

    def __init__(self, code: str) -> None:
        self.code = code

    @cached_property
    def _forms(self) -> dict[int, list[str]]:
        sentences = zip(_index()["checksums"], _read(self.code), strict=True)
        return {number: text.split("\0") for number, text in sentences if text}

    @cached_property
    def _plural(self) -> Callable[[int], int]:
        from gettext import c2py

        return c2py(_index()["plurals"][self.code])

    def gettext(self, message: str, /) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str, /) -> str:
        return self._forms.get(checksum(message, context), [message])[0]

    def ngettext(self, one: str, many: str, n: int, /) -> str:
        forms = self._forms.get(checksum(one, many))
        return forms[self._plural(n)] if forms else one if n == 1 else many


def _read(name: str) -> Any:
    return json.loads((FOLDER / f"{name}.json").read_bytes())


@cache
def _index() -> Any:
    return _read("index")


def names() -> dict[str, str]:
    """What each language calls itself, by its code."""
    return {ENGLISH: "English", **_index()["names"]}


def code_of(wish: str) -> str | None:
    """The language that "de", "de-CH" or "de_DE.UTF-8" asks for, if it is one of ours."""
    code = re.split(r"[-_.@]", wish.strip().lower())[0]
    return code if code == ENGLISH or (code and code in names()) else None


def choose(*wishes: str) -> None:
    """Speak the first of these that is known, or else English."""
    code = next(filter(None, map(code_of, wishes)), ENGLISH)
    if code != chosen():
        language.speak(None if code == ENGLISH else Catalogue(code))


def chosen() -> str:
    return getattr(language.spoken(), "code", ENGLISH)
