"""The dialogs in which real dice are entered: face by face, or as a whole turn's points."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.language import as_sentence, tr, tr_as
from game.core.move import FACES, TURN, Faces, Move
from game.core.rules import Throw, spell
from game.gem import paint
from game.gem.account import Account, Control
from game.gem.geometry import Rect
from game.gem.input import Device, Input, Key
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.menu import DropDown, Item, MenuBar, Title
from game.gem.script import Action, Script
from game.gem.text import CELL, SMALL
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Hotspot, Label, Paragraph
from game.shell import sounds
from game.shell.dice.model import DieColours
from game.shell.dice.resting import BLANK, Die
from game.shell.screen import Screen, menu_control

WIDTH, MARGIN, _TEXT_WIDTH = 190, 8, 180
DIE = Die(25, DieColours((BLACK, WHITE, WHITE, WHITE), shadow=WHITE))
_SMALL_DIE = Die(16, DIE.colours)
PITCH, _PLACE_PITCH, _PLACES_WIDTH = 30, 20, 120
_TALL, _WIDE = (WIDTH, 86), (312, 54)
"""The keypad has the rest below it, or beside it where the table's room is low."""
_FRAME = 3
_STEPS, _DIGITS, _BUST_X = (50, 100, 500), 5, 119


class Entry(Dialog[Move | Item | None]):
    """Its answer is the move that was entered, or else one of its `exits` or of the menus."""

    menus: Screen | None = None
    """The screen whose menus work while it is open."""

    def __init__(self, heading: str, exits: Sequence[Item], area: Rect) -> None:
        self._is_wide = area.h < _TALL[1] + 2 * _FRAME
        super().__init__(*(_WIDE if self._is_wide else _TALL), None, area)
        self.heading = heading
        self._title = Paragraph(Rect(MARGIN, 3, _TEXT_WIDTH, CELL), heading)
        self._exits = [self.button(each.label, each, key=each.key) for each in exits]
        for button, item in zip(self._exits, exits, strict=True):
            button.shortcut = item.shortcut
        self.add(self._title)

    def opened(self) -> None:
        if self.menus:
            self.button_hints = self.menus.button_hints

    def account(self) -> Account:
        account = super().account()
        controls = [*account.controls, *([menu_control()] if self.menus else [])]
        return account._replace(text=account.text[1:], controls=controls)  # not the heading again

    def handle(self, frame: Input) -> None:
        if self.menus and (title := _title_wanted(self.menus.bar, frame)):
            self.perform(partial(self._drop, self.menus, title))
        else:
            super().handle(frame)

    def spare_key(self, key: Key) -> None:
        if self.menus and key is Key.ESCAPE:
            self.close(Item("", partial(self.menus.spare_key, key), key="escape"))
        else:
            super().spare_key(key)

    def _drop(self, screen: Screen, title: Title) -> Script[None]:
        menu = DropDown(screen.bar, screen.menus(), title, self.stage.input.device)
        item = yield from self.ask(menu)
        screen.bar.select(None)
        if item:
            self.close(item)

    def _add_exits(self, *more: Button) -> None:
        left = WIDTH if self._is_wide else 0
        centre, room = (left + self.box.w) // 2, self.box.w - left - MARGIN
        y = self.box.h - CELL - 4
        self.add(*row([*self._exits, *more], centre, y, gap=12, equal=False, room=room))


def _title_wanted(bar: MenuBar, frame: Input) -> Title | None:
    if frame.control == "menu" or {Key.BACK, Key.MENU} & set(frame.keys):
        return next(title for title in bar.titles if title.key == "File")
    hovers = frame.moved and frame.device is Device.MOUSE and not frame.held
    return bar.title_at(frame.x, frame.y) if hovers or frame.pressed else None


class FaceEntry(Entry):
    """A face goes to the first empty place, and a click on a place empties it again.

    Faces that it starts with are a suggestion: entering another begins afresh.
    """

    def __init__(
        self, throwers: Sequence[str], exits: Sequence[Item], area: Rect, throw: Throw, faces: Faces
    ) -> None:
        """`throwers` has a name for each die."""
        super().__init__("", exits, area)
        self.faces = list(faces or [BLANK] * throw.dice)
        self._throwers, self._verb, self._suggested = throwers, throw.verb, bool(faces)
        left, top = (WIDTH, 12) if self._is_wide else (MARGIN, 52)
        pitch = min(_PLACE_PITCH, _PLACES_WIDTH // throw.dice)
        self._places = [
            _Place(self.faces, place, left + place * pitch, top, partial(self._put, place, BLANK))
            for place in range(throw.dice)
        ]
        self._keypad = [_Face(face, partial(self._enter, face)) for face in FACES]
        self._caption = Label(MARGIN, 13, "", face=SMALL)
        self._ok = Button(tr("OK"), self._accept, Border.DEFAULT, key="ok")
        self.add(self._caption, *self._keypad, *self._places)
        if self._is_wide:
            self._add_exits(self._ok.at(0, 0, 5 * CELL))
        else:
            self.add(self._ok.at(WIDTH - 5 * CELL - MARGIN, top + 3, 5 * CELL, 10))
            self._add_exits()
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
        if Key.RETURN in frame.keys and isinstance(self.form.focus, _Face | _Place):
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
        self.close(Move(self._verb, tuple(self.faces)))

    def _refresh(self) -> None:
        missing = self.faces.count(BLANK)
        name = self._throwers[self.faces.index(BLANK) if missing else -1]
        self.heading = self._title.label = tr("Throw for {name}", name=name)
        if missing:
            self._task = tr("Faces to enter: {count}", count=missing)
        else:
            self._task = tr("Pick a die to change")
        self._caption.label = self._task.upper()
        self._ok.enabled = not missing
        for key in self._keypad:
            key.enabled = bool(missing) or self._suggested
        for place, face in zip(self._places, self.faces, strict=True):
            place.enabled = face != BLANK


class _Face(Hotspot):
    def __init__(self, face: int, action: Action) -> None:
        box = Rect(MARGIN + (face - 1) * PITCH, 22, DIE.size, DIE.size + DIE.depth)
        super().__init__(
            box, tr("Enter a {face}", face=face), action, str(face), key=f"face-{face}"
        )
        self._face = face

    def controls(self) -> list[Control]:
        die = Control(self.key, "die", self.label, self.enabled, face=self._face)
        return [die._replace(caption=tr("Faces"))]

    def draw(self) -> None:
        _draw_die(self, DIE, self._face)


class _Place(Hotspot):
    def __init__(self, faces: list[int], place: int, x: int, y: int, action: Action) -> None:
        box, number = Rect(x, y, _SMALL_DIE.size, _SMALL_DIE.size + _SMALL_DIE.depth), place + 1
        super().__init__(box, tr("Die {number}", number=number), action, key=f"die-{number}")
        self._faces, self._place = faces, place

    def controls(self) -> list[Control]:
        face = self._faces[self._place]
        value = tr("empty") if face == BLANK else tr("shows {face}", face=face)
        die = Control(self.key, "die", self.label, self.enabled, face=face, value=value)
        return [die._replace(caption=tr("Dice thrown"))]

    def draw(self) -> None:
        _draw_die(self, _SMALL_DIE, self._faces[self._place])


def _draw_die(button: Hotspot, die: Die, face: int) -> None:
    die.draw(*button.box.centre, face)
    if button.pressed:
        paint.invert(button.box.grown(-1))
    if not button.enabled:
        paint.grey_out(button.box)


class PointsEntry(Entry):
    """`why_not` gives the rules' reason to refuse so many points, if any. A bust is 0."""

    def __init__(
        self, heading: str, exits: Sequence[Item], area: Rect, why_not: Callable[[int], str]
    ) -> None:
        super().__init__(heading, exits, area)
        self._why_not = why_not
        self.field = Field(MARGIN, 17, tr("Points") + " ", _DIGITS, key="turn")
        self.field.box = self.field.box.moved(min(_BUST_X - 3 - self.field.box.right, 0), 0)
        self._task = tr("Enter the whole turn's points, or Bust.")
        self._note = Paragraph(Rect(MARGIN, 48, _TEXT_WIDTH, 3 * CELL - 1), self._task)
        keypad = [
            Button(f"+{step}", partial(self._add, step), key=f"add-{step}") for step in _STEPS
        ]
        keypad.append(
            Button(tr_as("number", "Clear"), partial(self.field.suggest, ""), key="clear")
        )
        for button in keypad:
            button.border, button.takes_return = Border.TOGGLE, False
            button.at(0, 0, h=14)
        self.add(
            self.field,
            *row(keypad, WIDTH // 2, 31, gap=5, equal=False, room=WIDTH - MARGIN),
            self.button(tr("Bust"), Move(TURN, (0,)), key="bust").at(_BUST_X, 16, 36),
            Button(tr("OK"), self._accept, Border.DEFAULT, key="ok").at(161, 16, 3 * CELL),
            self._note,
        )
        self._add_exits()

    @property
    def question(self) -> object:
        return self.field.text

    def _points(self) -> int | None:
        text = self.field.value
        return int(text) if text.isdecimal() else None

    def _add(self, step: int) -> None:
        self.field.suggest(str(min((self._points() or 0) + step, 10**_DIGITS - _STEPS[0])))
        self.stage.announce(self.field.text)

    def _accept(self) -> None:
        points = self._points()
        reason = self._task if points is None else as_sentence(self._why_not(points))
        if points is None or reason:
            self.stage.speaker.play(sounds.REFUSE)
            self.stage.announce(reason)
            self._note.label = reason
            self.field.suggest(self.field.text)
        else:
            self.close(Move(TURN, (points,)))
