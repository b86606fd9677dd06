"""The dialog in which the faces of real dice are clicked in."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial

from game.accessories.coach import words
from game.core.move import FACES, Faces
from game.gem import paint
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Key
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.dialog import Dialog
from game.gem.script import Action
from game.gem.text import CELL, SMALL, fit
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.widget import Hotspot, Label
from game.shell.dice.model import DieColours
from game.shell.dice.resting import BLANK, Die
from game.shell.pad_strip import STRIP

WIDTH, HEIGHT, MARGIN = 190, 114, 8
PLACES_Y, KEYPAD_Y, BUTTONS_Y, BUTTON_GAP = 24, 65, 101, 11
CAPTION_HEIGHT = 9
DIE = Die(25, DieColours((BLACK, WHITE, WHITE, WHITE), shadow=WHITE))
PITCH = 30
AREA = Rect(SCREEN.w - WIDTH - 4, STRIP.y - HEIGHT - 3, WIDTH, HEIGHT)
"""The lower right corner, which leaves the scores in view."""


class Escape(StrEnum):
    """The ways to leave without faces."""

    CORRECT = "Correct"
    TABLE = "Table"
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
                (MARGIN + place * PITCH, PLACES_Y),
                f"die-{place + 1}",
                words.DIE.format(number=place + 1),
                partial(self.faces.__getitem__, place),
                partial(self._put, place, BLANK),
            )
            for place in range(dice)
        ]
        self._keypad = [
            _DieButton(
                (MARGIN + (face - 1) * PITCH, KEYPAD_Y),
                f"face-{face}",
                str(face),
                partial(int, face),
                partial(self._enter, face),
                shortcut=str(face),
            )
            for face in FACES
        ]
        self._caption = Label(MARGIN, PLACES_Y - CAPTION_HEIGHT, "", face=SMALL)
        self._ok = Button(words.OK, self._accept, Border.DEFAULT, key="ok").at(0, 0, 5 * CELL)
        exits = {escape: self._exit(escape) for escape in escapes}
        if Escape.CORRECT in exits:
            exits[Escape.CORRECT].shortcut = "c"
        self.add(
            Label(MARGIN, 4, fit(heading, (WIDTH - MARGIN) // CELL)),
            self._caption,
            Label(MARGIN, KEYPAD_Y - CAPTION_HEIGHT, words.CHOOSE_FACES, face=SMALL),
            *self._keypad,
            *self._places,
            *row([*exits.values(), self._ok], self.middle, BUTTONS_Y, BUTTON_GAP, equal=False),
        )
        self._refresh()

    def spare_key(self, key: Key) -> None:
        entered = [place for place, face in enumerate(self.faces) if face != BLANK]
        if key is Key.ERASE and entered:
            self._put(entered[-1], BLANK)
        else:
            super().spare_key(key)

    def _exit(self, escape: Escape) -> Button:
        key = escape.name.lower()
        return self.button(words.ESCAPES[key], escape, key=key)

    def _enter(self, face: int) -> None:
        if BLANK in self.faces:  # one frame can bring more typed faces than there is room for
            self._put(self.faces.index(BLANK), face)

    def _put(self, place: int, face: int) -> None:
        self.faces[place] = face
        self._refresh()

    def _accept(self) -> None:
        self.close(tuple(self.faces))

    def _refresh(self) -> None:
        missing = self.faces.count(BLANK)
        self._caption.label = words.TO_GO.format(count=missing) if missing else words.CHOOSE_DIE
        self._ok.enabled = not missing
        for key in self._keypad:
            key.enabled = bool(missing)
        for place, face in zip(self._places, self.faces, strict=True):
            place.enabled = face != BLANK


class _DieButton(Hotspot):
    def __init__(
        self,
        corner: tuple[int, int],
        key: str,
        label: str,
        face: Callable[[], int],
        action: Action,
        shortcut: str = "",
    ) -> None:
        super().__init__(
            Rect(*corner, DIE.size, DIE.size + DIE.depth), label, action, shortcut, key
        )
        self._face = face

    def draw(self) -> None:
        DIE.draw(*self.box.centre, self._face())
        if self.pressed:
            paint.invert(self.box.grown(-1))
        if not self.enabled:
            paint.grey_out(self.box)
