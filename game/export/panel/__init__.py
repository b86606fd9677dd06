"""What the game's page and a guest's share: the panel, `tr`, the senses. They know no game."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

from game.shell.languages import ENGLISH, Catalogue, names

_FOLDER = Path(__file__).parent
_SCRIPTS = ("language.js", "elements.js", "shake.js", "awake.js", "controls.js", "panel.js")
_EMBEDDED = {"lettering.woff": "font/woff", "dice.png": "image/png"}
_SENTENCE = re.compile(r'\b(?:tr|mark)\(\s*("(?:[^"\\]|\\.)*")')
_FOR_READERS = re.compile(r"^ *(/\*[^*]*(\*(?!/)[^*]*)*\*/\n|//.*\n)?", re.MULTILINE)
"""Indentation, and comments that have lines of their own."""


def script(own: Iterable[Path] = ()) -> str:
    """The shared scripts and then a page's own, with their sentences in each language.

    A page speaks before there is any Python, and on a guest's phone there never is.
    """
    source = _joined([*(_FOLDER / name for name in _SCRIPTS), *own])
    sentences = sorted(set(map(json.loads, _SENTENCE.findall(source))))
    catalogues = {
        each.code: {sentence: each.gettext(sentence) for sentence in sentences}
        for each in map(Catalogue, sorted(names().keys() - {ENGLISH}))
    }
    data = json.dumps(catalogues, ensure_ascii=False)
    data = data.replace("<", "\\u003c")  # so that no sentence ends the element
    # In a function, since Pyxel's loader has names of its own.
    return f"(() => {{\nconst CATALOGUES = {data};\n{source}}})();"


def style(*own: Path) -> str:
    """The shared style sheet and then a page's own. It needs no other file."""
    sheet = _joined([_FOLDER / "panel.css", *own])
    for name, kind in _EMBEDDED.items():
        data = b64encode((_FOLDER / name).read_bytes()).decode()
        sheet = sheet.replace(f'url("{name}")', f'url("data:{kind};base64,{data}")')
    return sheet


def _joined(paths: Iterable[Path]) -> str:
    return _FOR_READERS.sub("", "\n".join(path.read_text(encoding="utf-8") for path in paths))
