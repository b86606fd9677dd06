"""The dialog in which the faces of real dice are clicked in."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import TypeVar

from game.accessories.coach import words
from game.core.move import FACES, Faces
from game.core.rules import spell
from game.gem import paint
from game.gem.account import Account, Control
from game.gem.geometry import WORK_AREA, Rect
from game.gem.input import Input, Key
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.dialog import Dialog
from game.gem.script import Action
from game.gem.text import CELL, SMALL, fit
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.widget import Hotspot, Label
from game.shell.dice.model import DieColours
from game.shell.dice.resting import BLANK, Die

_T = TypeVar("_T")

WIDTH, MARGIN = 190, 8
DIE = Die(25, DieColours((BLACK, WHITE, WHITE, WHITE), shadow=WHITE))
PITCH = 30
_PLACE, _PLACE_PITCH = Die(16, DIE.colours), 20
_TALL, _WIDE = (WIDTH, 86), (312, 54)
"""The keypad has the rest below it, or beside it where the table's room is low."""
_FRAME = 3


class Escape(StrEnum):
    """The ways to leave without an entry."""

    CORRECT = "Correct"
    """Take a step back."""
    TABLE = "Table"
    CANCEL = "Cancel"
    POINTS = "Points"
    DICE = "Dice"


class Entry(Dialog[_T | Escape]):
    """A heading, and a row of escapes at the foot. Esc gives the last of them."""

    def __init__(self, heading: str, escapes: Sequence[Escape], area: Rect) -> None:
        self._is_wide = area.h < _TALL[1] + 2 * _FRAME
        super().__init__(*(_WIDE if self._is_wide else _TALL), escapes[-1], area)
        self.heading = heading
        self.add(Label(MARGIN, 3, fit(heading, (WIDTH - MARGIN) // CELL)))
        self._escapes = escapes

    def account(self) -> Account:
        account = super().account()
        return account._replace(text=account.text[1:])  # without the heading again

    def _add_escapes(self) -> None:
        exits = []
        for escape in self._escapes:
            key = escape.name.lower()
            exits.append(self.button(words.ESCAPES[key], escape, key=key))
            exits[-1].shortcut = "u" if escape is Escape.CORRECT else ""
        centre = (WIDTH + self.box.w) // 2 if self._is_wide else self.middle
        self.add(*row(exits, centre, self.box.h - CELL - 4, gap=12, equal=False))


class FaceEntry(Entry[Faces]):
    """A face goes to the first empty place, and a click on a place empties it again.

    Faces that it starts with are a suggestion: entering another begins afresh.
    """

    def __init__(
        self,
        heading: str,
        dice: int,
        escapes: Sequence[Escape],
        faces: Faces = (),
        area: Rect = WORK_AREA,
    ) -> None:
        super().__init__(heading, escapes, area)
        self.faces = list(faces or [BLANK] * dice)
        self._suggested = bool(faces)
        left, top = (WIDTH + 4, 12) if self._is_wide else (MARGIN, 52)
        self._places = [
            _Place(
                _PLACE,
                (left + place * _PLACE_PITCH, top),
                partial(self.faces.__getitem__, place),
                partial(self._put, place, BLANK),
            ).named(f"die-{place + 1}", words.DIE.format(number=place + 1))
            for place in range(dice)
        ]
        self._keypad = [
            _DieButton(
                DIE,
                (MARGIN + (face - 1) * PITCH, 22),
                partial(int, face),
                partial(self._enter, face),
            ).named(f"face-{face}", str(face), shortcut=str(face))
            for face in FACES
        ]
        self._caption = Label(MARGIN, 13, "", face=SMALL)
        self._ok = Button(words.OK, self._accept, Border.DEFAULT, key="ok")
        self._ok.at(self.box.w - 5 * CELL - MARGIN, top + 3, 5 * CELL, 10)
        self.add(self._caption, *self._keypad, *self._places, self._ok)
        self._add_escapes()
        self._refresh()

    @property
    def question(self) -> object:
        return tuple(self.faces)

    def account(self) -> Account:
        entered = tuple(face for face in self.faces if face != BLANK)
        sentence = words.ENTERED.format(faces=spell(entered)) if entered else ""
        account = super().account()
        return account._replace(sentence=sentence, text=[*map(str.capitalize, account.text)])

    def handle(self, frame: Input) -> None:
        # While OK is disabled, Return would enter whichever face has the focus.
        if Key.RETURN in frame.keys and isinstance(self.form.focus, _DieButton):
            super().handle(frame._replace(keys=()))
            if self._ok.enabled and self.listening:
                self._accept()
        else:
            super().handle(frame)

    def spare_key(self, key: Key) -> None:
        entered = [place for place, face in enumerate(self.faces) if face != BLANK]
        if key is Key.ERASE and entered:
            self._put(entered[-1], BLANK)
        else:
            super().spare_key(key)

    def _enter(self, face: int) -> None:
        if self._suggested:
            self.faces[:] = [BLANK] * len(self.faces)
        if BLANK in self.faces:  # one frame can bring more typed faces than there is room for
            self._put(self.faces.index(BLANK), face)

    def _put(self, place: int, face: int) -> None:
        self.faces[place], self._suggested = face, False
        self._refresh()
        if BLANK not in self.faces:
            self.stage.announce(self.account().sentence)

    def _accept(self) -> None:
        self.close(tuple(self.faces))

    def _refresh(self) -> None:
        missing = self.faces.count(BLANK)
        self._caption.label = (
            words.CHOOSE_FACES.format(count=missing) if missing else words.CHOOSE_DIE
        )
        self._ok.enabled = not missing
        for key in self._keypad:
            key.enabled = bool(missing) or self._suggested
        for place, face in zip(self._places, self.faces, strict=True):
            place.enabled = face != BLANK


class _DieButton(Hotspot):
    def __init__(
        self, die: Die, corner: tuple[int, int], face: Callable[[], int], action: Action
    ) -> None:
        super().__init__(Rect(*corner, die.size, die.size + die.depth), "", action)
        self._die, self._face = die, face

    def named(self, key: str, label: str, shortcut: str = "") -> "_DieButton":
        self.key, self.label, self.shortcut = key, label, shortcut
        return self

    def controls(self) -> list[Control]:
        face = self._face()
        label = words.FACE.format(face=face)
        return [Control(self.key, "die", label, self.enabled, face=face, caption=words.FACES)]

    def draw(self) -> None:
        self._die.draw(*self.box.centre, self._face())
        if self.pressed:
            paint.invert(self.box.grown(-1))
        if not self.enabled:
            paint.grey_out(self.box)


class _Place(_DieButton):
    def controls(self) -> list[Control]:
        face = self._face()
        value = words.EMPTY if face == BLANK else words.SHOWS.format(face=face)
        return [Control(self.key, "die", self.label, self.enabled, None, face, value, words.THROWN)]
