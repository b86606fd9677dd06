"""Walks the screens in some language, and finds words that are clipped or were not translated.

From each start it presses every control, and goes on wherever that opens something new. So a new
dialog needs no mention here. tests/test_languages.py has the starts.
"""

import math
import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from gettext import NullTranslations
from itertools import combinations
from pathlib import Path
from string import ascii_letters
from typing import Any
from unittest.mock import patch

import pyxel

from game.core.language import Translations, speak
from game.gem.account import Control
from game.gem.geometry import SCREEN, Rect
from game.gem.paint import Still
from game.gem.scenes.alert import Alert
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.scene import Scene
from game.gem.text import ELLIPSIS, Typeface
from game.gem.widgets.button import Button
from tools.driver import Driver, picture

PICTURES = "DICE_ST_PROOFS"
"""The variable that names a folder for a picture of each screen."""
LONGER = 1.4
_SOUNDS = "абцдефгхийклмнопщрстувшжыз"
_CYRILLIC = str.maketrans(ascii_letters, _SOUNDS + _SOUNDS.upper())
_BEFORE_ELLIPSIS = re.compile(rf"(\w*)\W*{ELLIPSIS}")
_MOST_PAGES, _PATIENCE = 16, 600


class MadeUp:
    """English in Cyrillic, with drawn-out words. So any Latin letter has not been translated."""

    def gettext(self, message: str, /) -> str:
        parts = re.split(r"(\{[^{}]*\})", message)
        letters = sum(char in ascii_letters for part in parts[::2] for char in part)
        extra = math.ceil(sum(map(len, parts[::2])) * (LONGER - 1) - 0.5)
        seen = iter(range(letters))

        def drawn_out(letter: re.Match[str]) -> str:
            place = next(seen)
            repeats = (place + 1) * extra // letters - place * extra // letters
            return letter[0].translate(_CYRILLIC) * (1 + repeats)

        parts[::2] = [re.sub("[A-Za-z]", drawn_out, part) for part in parts[::2]]
        return "".join(parts)

    def ngettext(self, one: str, many: str, n: int, /) -> str:
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context: str, message: str, /) -> str:
        return self.gettext(message)


class _Overheard:
    def __init__(self, language: Translations, trailing: set[str]) -> None:
        self._language, self._trailing = language, trailing

    def gettext(self, message: str, /) -> str:
        return self._heard(self._language.gettext(message))

    def ngettext(self, one: str, many: str, n: int, /) -> str:
        return self._heard(self._language.ngettext(one, many, n))

    def pgettext(self, context: str, message: str, /) -> str:
        return self._heard(self._language.pgettext(context, message))

    def _heard(self, sentence: str) -> str:
        self._trailing.update(_BEFORE_ELLIPSIS.findall(sentence))
        return sentence


class Proofreader:
    def __init__(self, language: Translations | None, names: str, verbatim: str) -> None:
        """`names` may be cut. They and the pattern `verbatim` are the same in any language."""
        self.faults: dict[str, str] = {}
        """Each with the place where it was first seen."""
        self.seen: set[object] = set()
        self._language, self._names = language, names.lower().split()
        self._verbatim = re.compile(verbatim)
        self._place = ""
        self._trailing: set[str] = set()
        """The last words of the sentences that end in an ellipsis of their own."""
        self._written: list[tuple[Rect, str]] = []

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Within it the language is spoken, and all that is drawn is read."""
        draw = Typeface.draw

        def read(face: Typeface, x: int, y: int, text: str, *more: Any, **named: Any) -> None:
            draw(face, x, y, text, *more, **named)
            onto = named.get("onto") or next(iter(more[1:]), None)
            indent = face.width(text) - face.width(text.lstrip())
            box = Rect(x + indent, y, face.width(text.strip()) - 1, face.cell - 1)
            if sum(map(str.isalpha, text)) > 1:
                self._read_drawn(box, text, onto)

        speak(_Overheard(self._language or NullTranslations(), self._trailing))
        try:
            with patch.object(Typeface, "draw", read):
                yield
        finally:
            speak(None)

    def explore(self, start: Callable[[], Driver]) -> None:
        """Every scene that some run of controls opens. Each run begins with a fresh `start`."""
        runs: deque[tuple[str, ...]] = deque([()])
        while runs:
            run, app = runs.popleft(), start()
            app.draw_every = 10**9
            self._place = " > ".join((start.__name__, *run))
            before = _settled(app)
            for key in run:
                before = app.top
                _press(app, key)
            if run and app.top is before:
                self._turn_pages(app, run[-1])
            elif (kind := _kind(app.top)) not in self.seen or not run:
                self.seen.add(kind)
                controls = app.top.account().controls
                runs += [(*run, c.key) for c in controls if _leads_on(c)]
                self.look(app)

    def look(self, app: Driver) -> None:
        """At the top scene, as it is now."""
        top = app.top
        with patch.object(Still, "draw", lambda still, looks, paint: paint()):
            self._written.clear()
            top.draw()
            written = list(self._written)
        for box, text in written:
            if isinstance(top, Dialog) and not top.palette and box.kept_within(top.box) != box:
                self._fault(f"outside its dialog: {text}")
        for (box, text), (other_box, other) in combinations(written, 2):
            if text != other and _overlap(box, other_box):  # the same text is its own shadow
                self._fault(f"overlapping: {text} | {other}")
        buttons = [each for each in top.form.widgets if isinstance(each, Button) and each.visible]
        for button, other_button in combinations(buttons, 2):
            if _overlap(button.box.grown(button.border - 1), other_button.box):
                self._fault(f"overlapping buttons: {button.key} | {other_button.key}")
        account = top.account()
        said = [part for each in account.controls for part in (each.label, each.caption)]
        for text in (account.heading, account.sentence, *account.text, *said):
            self._read(text)
        for _, news in app.machine.stage.news:
            self._read(news)
        app.machine.draw()
        if folder := os.environ.get(PICTURES):
            name = re.sub(r"\W+", "-", self._place)[-150:]
            picture().save(Path(folder) / f"{name}-{app.machine.stage.ticks}.png")

    def _turn_pages(self, app: Driver, key: str) -> None:
        """A control that stays in its scene is pressed for as long as that shows new words."""
        scene = app.top
        for _ in range(_MOST_PAGES):
            account = scene.account()
            words = re.sub(
                r"\d", "", " ".join([*account.text, *(c.label for c in account.controls)])
            )
            if app.top is not scene or words in self.seen:
                return
            self.seen.add(words)
            self.look(app)
            _press(app, key)

    def _read_drawn(self, box: Rect, text: str, onto: pyxel.Image | None) -> None:
        self._read(text)
        for cut in _BEFORE_ELLIPSIS.findall(text):
            if not (cut and self._is_name(cut)) and cut not in self._trailing:
                self._fault(f"cut short: {text}")
        width = onto.width if onto else SCREEN.w
        if box.x < 0 or box.right > width:
            self._fault(f"over the edge: {text}")
        if onto is None or onto is pyxel.screen:
            self._written.append((box, text))

    def _read(self, text: str) -> None:
        if isinstance(self._language, MadeUp):
            words = re.findall("[A-Za-z]{2,}", self._verbatim.sub("", text))
            if not all(map(self._is_name, words)):
                self._fault(f"not translated: {text[:80]}")

    def _is_name(self, word: str) -> bool:
        return any(name.startswith(word.lower()) for name in self._names)

    def _fault(self, fault: str) -> None:
        self.faults.setdefault(fault, self._place)


def _leads_on(control: Control) -> bool:
    return control.enabled and control.role != "field" and not control.key.startswith("language-")


def _kind(scene: Scene) -> object:
    """Scenes of one kind lead to the same places."""
    keys = frozenset(re.sub(r"\d", "", each.key) for each in scene.account().controls)
    return type(scene), keys, scene.heading, isinstance(scene, Alert) and scene.text[:20]


def _press(app: Driver, key: str) -> None:
    app.frame(control=key)
    _settled(app)


def _settled(app: Driver) -> Scene:
    for _ in range(_PATIENCE):
        if app.top.listening and (app.top is not app.table or app.top.account().controls):
            break
        app.frame()
    return app.top


def _overlap(a: Rect, b: Rect) -> bool:
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
