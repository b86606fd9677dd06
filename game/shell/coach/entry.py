"""The dialog in which the faces of real dice are clicked in."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial

from game.core.move import FACES, Faces
from game.gem import paint
from game.gem.button import Border, Button, row
from game.gem.dialog import Dialog
from game.gem.geometry import WORK_AREA, Rect
from game.gem.input import Key
from game.gem.palette import BLACK, WHITE
from game.gem.script import Action
from game.gem.text import CELL, SMALL, fit
from game.gem.widget import Hotspot, Label
from game.shell.dice.model import DieColours
from game.shell.dice.resting import BLANK, Die

WIDTH, HEIGHT, MARGIN = 308, 72, 8
CAPTIONS_Y, DICE_Y, BUTTONS_Y = 16, 25, 57
DIE = Die(21, DieColours((BLACK, WHITE, WHITE, WHITE), shadow=WHITE))
PITCH = 25
KEYPAD_X = WIDTH - MARGIN - len(FACES) * PITCH + PITCH - DIE.size
AREA = Rect(0, WORK_AREA.bottom - HEIGHT - 14, WORK_AREA.w, HEIGHT + 6)
"""At the foot of the screen, clear of the strip that names a stick's buttons."""


class Escape(StrEnum):
    """The ways to leave without faces, by their buttons' labels."""

    CORRECT = "Correct last"
    TABLE = "See table"
    CANCEL = "Cancel"


class FaceEntry(Dialog[Faces | Escape]):
    """A face goes to the first empty place, and a click on a place empties it again."""

    def __init__(
        self, heading: str, dice: int, escapes: Sequence[Escape], faces: Faces = ()
    ) -> None:
        super().__init__(WIDTH, HEIGHT, escapes[-1], AREA)
        self.faces = list(faces or [BLANK] * dice)
        self._places = [
            _DieButton(
                MARGIN + place * PITCH,
                f"Die {place + 1}",
                partial(self.faces.__getitem__, place),
                partial(self._put, place, BLANK),
            )
            for place in range(dice)
        ]
        self._keypad = [
            _DieButton(
                KEYPAD_X + (face - 1) * PITCH,
                str(face),
                partial(int, face),
                partial(self._enter, face),
                shortcut=str(face),
            )
            for face in FACES
        ]
        self._caption = Label(MARGIN, CAPTIONS_Y, "", face=SMALL)
        self._ok = Button("  OK  ", self._accept, Border.DEFAULT)
        self._ok.label = "OK"
        exits = {escape: self.button(escape, escape) for escape in escapes}
        if Escape.CORRECT in exits:
            exits[Escape.CORRECT].shortcut = "c"
        self.add(
            Label(MARGIN, 4, fit(heading, (WIDTH - MARGIN) // CELL)),
            self._caption,
            Label(KEYPAD_X, CAPTIONS_Y, "CLICK EACH FACE THROWN", face=SMALL),
            *self._keypad,
            *self._places,
            *row([*exits.values(), self._ok], self.middle, BUTTONS_Y, equal=False),
        )
        self._refresh()

    def spare_key(self, key: Key) -> None:
        entered = [place for place, face in enumerate(self.faces) if face != BLANK]
        if key is Key.ERASE and entered:
            self._put(entered[-1], BLANK)
        else:
            super().spare_key(key)

    def _enter(self, face: int) -> None:
        self._put(self.faces.index(BLANK), face)

    def _put(self, place: int, face: int) -> None:
        self.faces[place] = face
        self._refresh()

    def _accept(self) -> None:
        self.close(tuple(self.faces))

    def _refresh(self) -> None:
        missing = self.faces.count(BLANK)
        self._caption.label = f"{missing} TO GO" if missing else "CLICK TO CHANGE"
        self._ok.enabled = not missing
        for key in self._keypad:
            key.enabled = bool(missing)
        for place, face in zip(self._places, self.faces, strict=True):
            place.enabled = face != BLANK


class _DieButton(Hotspot):
    def __init__(
        self, x: int, label: str, face: Callable[[], int], action: Action, shortcut: str = ""
    ) -> None:
        super().__init__(Rect(x, DICE_Y, DIE.size, DIE.size + DIE.depth), label, action, shortcut)
        self._face = face

    def draw(self) -> None:
        DIE.draw(*self.box.centre, self._face())
        if self.pressed:
            paint.invert(self.box.grown(-1))
        if not self.enabled:
            paint.grey_out(self.box)
