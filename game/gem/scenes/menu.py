"""The menu bar, and the menus that drop from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

import pyxel

from game.core.language import tr
from game.gem import paint
from game.gem.account import Account, Control
from game.gem.geometry import MENU_BAR, SCREEN, WORK_AREA, Rect
from game.gem.input import Device, Input, Key
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.scene import Modal
from game.gem.script import Action
from game.gem.text import CELL, CHECK_MARK, SYSTEM, Typeface, draw_fitted, face_for
from game.gem.widgets.widget import Hotspot, Labels

FIRST_TITLE_X = 16
INDENT = 16
FINGER_ROW = 16


@dataclass(frozen=True)
class Item:
    """Without an action it is disabled. Its shortcut is a letter."""

    label: str
    action: Action | None = None
    checked: bool = False
    shortcut: str = ""
    key: str = field(kw_only=True)
    """As a widget's."""

    @property
    def caption(self) -> str:
        return f"{self.label} [{self.shortcut.upper()}]" if self.shortcut else self.label


SEPARATOR = Item("", key="")

Menus = dict[str, list[Item]]
"""By the keys of their titles."""


class Title(Hotspot):
    takes_return = True
    selected = False

    def controls(self) -> list[Control]:
        return []  # a panel has one button for all the menus

    def draw(self) -> None:
        if self.selected:
            paint.invert(Rect(self.box.x + 1, 1, self.box.w - 2, MENU_BAR.h - 2))


class MenuBar:
    """Its titles are widgets like any other, so every device can reach them.

    To keep within `room` they move closer together, and then take the small font.
    """

    def __init__(
        self, names: Labels, drop: Callable[[Title], object], room: int = SCREEN.w
    ) -> None:
        self.titles: list[Title] = []
        roomy = FIRST_TITLE_X + SYSTEM.width("".join(f" {name} " for name in names.values()))
        spaces, x = (2, FIRST_TITLE_X) if roomy <= room else (1, 2)
        self._text = (" " * spaces).join(names.values())
        self._face = face = face_for(self._text, room - x - spaces * CELL)
        self._left = x + spaces * face.cell // 2
        for key, name in names.items():
            box = Rect(x, 0, face.width(name) + spaces * face.cell, MENU_BAR.h)
            title = Title(box, name, lambda: None, key=key)
            title.action = partial(drop, title)
            self.titles.append(title)
            x = title.box.right

    def title_at(self, x: int, y: int) -> Title | None:
        return next((title for title in self.titles if title.box.contains(x, y)), None)

    def select(self, chosen: Title | None) -> None:
        for title in self.titles:
            title.selected = title is chosen

    def draw(self) -> None:
        pyxel.blt(0, 0, _bar_picture(self._left, self._text, self._face), *MENU_BAR)


@cache
def _bar_picture(left: int, text: str, face: Typeface) -> pyxel.Image:
    image = pyxel.Image(MENU_BAR.w, MENU_BAR.h)
    image.cls(BLACK)
    image.rect(*MENU_BAR.moved(0, -1), WHITE)
    face.draw(left, (MENU_BAR.h - face.cell) // 2, text, onto=image)
    return image


class DropDown(Modal[Item | None]):
    """The open menu. It follows the pointer or the arrows from title to title."""

    def __init__(
        self, bar: MenuBar, menus: Mapping[str, Sequence[Item]], title: Title, device: Device
    ) -> None:
        super().__init__(SCREEN, None)
        self._bar = bar
        self._menus = menus
        self._device = device
        self._drop(title)

    def row_box(self, row: int) -> Rect:
        return Rect(self.box.x, self.box.y + row * self._row_height, self.box.w, self._row_height)

    def account(self) -> Account:
        """All the menus at once."""
        controls = [
            Control(key, "item", item.label, bool(item.action), item.checked or None, caption=title)
            for key, (title, item) in self._all_items.items()
        ]
        return Account(
            "menu", tr("Menu"), controls=[*controls, Control("close", "button", tr("Close"))]
        )

    @property
    def _all_items(self) -> dict[str, tuple[str, Item]]:
        return {
            f"{title.key}/{item.key}": (title.label, item)
            for title in self._bar.titles
            for item in self._menus[title.key]
            if item is not SEPARATOR
        }

    def handle(self, frame: Input) -> None:
        if frame.control:
            _, item = self._all_items.get(frame.control, ("", None))
            if not item or item.action:
                self.close(item)
            return
        if frame.moved or frame.pressed or frame.released:
            self._point(frame)
        for key in frame.keys:
            if self.listening:
                self._press(key)

    def draw(self) -> None:
        paint.panel(self.box)
        for row, item in enumerate(self.items):
            box = self.row_box(row)
            y = box.y + (box.h - CELL) // 2
            if item is SEPARATOR:
                SYSTEM.draw(box.x, y, "-" * (box.w // CELL))
            SYSTEM.draw(box.x + 2, y, CHECK_MARK * item.checked)
            draw_fitted(Rect(box.x + INDENT, y, box.w - INDENT, CELL), item.caption, align=0)
            if not item.action:
                paint.grey_out(box)
            elif row == self.row:
                paint.invert(box)

    def _drop(self, title: Title) -> None:
        self.title = title
        self._bar.select(title)
        self.items = self._menus[title.key]
        self._usable = [row for row, item in enumerate(self.items) if item.action]
        self.row = None if self._device.points else next(iter(self._usable), None)
        roomy = min(FINGER_ROW, (WORK_AREA.h - 1) // max(len(self.items), 1))
        self._row_height = roomy if self._device is Device.TOUCH else CELL
        width = INDENT + max((SYSTEM.width(item.caption) for item in self.items), default=0) + CELL
        box = Rect(
            title.box.x, MENU_BAR.h, min(width, SCREEN.w - 2), len(self.items) * self._row_height
        )
        self.box = box.kept_within(SCREEN.grown(-1))

    def _point(self, frame: Input) -> None:
        self._device = frame.device
        title = self._bar.title_at(frame.x, frame.y)
        if title and title is not self.title:
            self._drop(title)
        rows = (row for row in self._usable if self.row_box(row).contains(frame.x, frame.y))
        self.row = next(rows, None)
        if frame.released and self.row is not None:
            self.close(self.items[self.row])
        elif frame.pressed and not title and not self.box.contains(frame.x, frame.y):
            self.cancel()

    def _press(self, key: Key) -> None:
        self._device = self.stage.input.device
        if step := {Key.LEFT: -1, Key.PREVIOUS: -1, Key.RIGHT: 1, Key.NEXT: 1}.get(key):
            titles = self._bar.titles
            self._drop(titles[(titles.index(self.title) + step) % len(titles)])
        elif (step := {Key.UP: -1, Key.DOWN: 1}.get(key)) and self._usable:
            place = 0 if self.row is None else self._usable.index(self.row) + step
            self.row = self._usable[place % len(self._usable)]
        elif key in {Key.FIRE, Key.RETURN} and self.row is not None:
            self.close(self.items[self.row])
        elif key in {Key.ESCAPE, Key.BACK, Key.MENU}:
            self.cancel()
