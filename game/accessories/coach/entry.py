"""The dialogs in which real dice are entered: face by face, or as a whole turn's points."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar

from game.core.language import mark, tr, tr_as
from game.core.match import Match
from game.core.move import FACES, Faces, IllegalMoveError, Move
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
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Hotspot, Label, Paragraph
from game.shell import sounds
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
TURN = "turn"
_STEPS, _DIGITS = (50, 100, 500), 5
_WRITE_DOWN = mark("Enter the whole turn's points, or Bust.")


class Escape(StrEnum):
    """The ways to leave without an entry."""

    CORRECT = "correct"
    """Take a step back."""
    TABLE = "table"
    POINTS = "points"
    DICE = "dice"

    @property
    def label(self) -> str:
        labels = (tr("Back"), tr("Table"), tr("Points"), tr("Dice"))
        return dict(zip(Escape, labels, strict=True))[self]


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
            exits.append(self.button(escape.label, escape, key=escape))
            exits[-1].shortcut = "u" if escape is Escape.CORRECT else ""
        left = WIDTH if self._is_wide else 0
        centre, room = (left + self.box.w) // 2, self.box.w - left - MARGIN
        self.add(*row(exits, centre, self.box.h - CELL - 4, gap=12, equal=False, room=room))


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
            ).named(f"die-{place + 1}", tr("Die {number}", number=place + 1))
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
        self._ok = Button(tr("OK"), self._accept, Border.DEFAULT, key="ok")
        self._ok.at(self.box.w - 5 * CELL - MARGIN, top + 3, 5 * CELL, 10)
        self.add(self._caption, *self._keypad, *self._places, self._ok)
        self._add_escapes()
        self._refresh()

    @property
    def question(self) -> object:
        return tuple(self.faces)

    def account(self) -> Account:
        entered = tuple(face for face in self.faces if face != BLANK)
        sentence = tr("Entered: {faces}.", faces=spell(entered)) if entered else ""
        return super().account()._replace(sentence=sentence, text=[self._task])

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
        if missing:
            self._task = tr("Choose each face: {count} to go", count=missing)
        else:
            self._task = tr("Choose a die to change it")
        self._caption.label = self._task.upper()
        self._ok.enabled = not missing
        for key in self._keypad:
            key.enabled = bool(missing) or self._suggested
        for place, face in zip(self._places, self.faces, strict=True):
            place.enabled = face != BLANK


class _DieButton(Hotspot):
    def __init__(
        self, die: Die, corner: tuple[int, int], face: Callable[[], int], action: Action
    ) -> None:
        super().__init__(Rect(*corner, die.size, die.size + die.depth), "", action, key="")
        self._die, self._face = die, face

    def named(self, key: str, label: str, shortcut: str = "") -> "_DieButton":
        self.key, self.label, self.shortcut = key, label, shortcut
        return self

    def controls(self) -> list[Control]:
        face = self._face()
        label = tr("Enter a {face}", face=face)
        return [Control(self.key, "die", label, self.enabled, face=face, caption=tr("Faces"))]

    def draw(self) -> None:
        self._die.draw(*self.box.centre, self._face())
        if self.pressed:
            paint.invert(self.box.grown(-1))
        if not self.enabled:
            paint.grey_out(self.box)


class _Place(_DieButton):
    def controls(self) -> list[Control]:
        face = self._face()
        value = tr("empty") if face == BLANK else tr("shows {face}", face=face)
        die = Control(self.key, "die", self.label, self.enabled, face=face, value=value)
        return [die._replace(caption=tr("Dice thrown"))]


def why_not(match: Match[Any], points: int) -> str:
    """The rules' reason to refuse such a turn now, if they have one. A bust is 0."""
    try:
        match.rules.apply(match.state, Move(TURN, (points,)))
    except IllegalMoveError as error:
        reason = str(error)
        return f"{reason[0].upper()}{reason[1:]}."
    return ""


class PointsEntry(Entry[int]):
    def __init__(
        self, heading: str, match: Match[Any], escapes: Sequence[Escape], area: Rect
    ) -> None:
        super().__init__(heading, escapes, area)
        self._match = match
        self._field = Field(MARGIN, 17, tr("Points") + " ", _DIGITS, key="turn")
        self._note = Paragraph(Rect(MARGIN, 48, WIDTH - MARGIN, 3 * CELL), tr(_WRITE_DOWN))
        keypad = [
            Button(f"+{step}", partial(self._add, step), key=f"add-{step}") for step in _STEPS
        ]
        keypad.append(
            Button(tr_as("number", "Clear"), partial(self._field.suggest, ""), key="clear")
        )
        for button in keypad:
            button.border, button.takes_return = Border.TOGGLE, False
            button.at(0, 0, h=14)
        self.add(
            self._field,
            *row(keypad, WIDTH // 2, 31, gap=5, equal=False, room=WIDTH - MARGIN),
            self.button(tr("Bust"), 0, key="bust").at(112, 16, 36),
            Button(tr("OK"), self._accept, Border.DEFAULT, key="ok").at(157, 16, 3 * CELL),
            self._note,
        )
        self._add_escapes()

    @property
    def question(self) -> object:
        return self._field.text

    def _points(self) -> int | None:
        text = self._field.value
        return int(text) if text.isdecimal() else None

    def _add(self, step: int) -> None:
        self._field.suggest(str(min((self._points() or 0) + step, 10**_DIGITS - _STEPS[0])))
        self.stage.announce(self._field.text)

    def _accept(self) -> None:
        points = self._points()
        reason = tr(_WRITE_DOWN) if points is None else why_not(self._match, points)
        if points is None or reason:
            self.stage.speaker.play(sounds.REFUSE)
            self.stage.announce(reason)
            self._note.label = reason
            self._field.suggest(self._field.text)
        else:
            self.close(points)
