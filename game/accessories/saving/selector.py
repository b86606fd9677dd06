"""GEM's item selector, over the records in the data folder."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

import pyxel

from game.accessories.saving import words
from game.accessories.saving.walk import TOP, Catalogue
from game.core.match import Match
from game.gem import paint, sprites
from game.gem.account import Account, Control
from game.gem.geometry import Rect
from game.gem.input import Input
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.dialog import Dialog
from game.gem.script import Action, Script
from game.gem.text import CELL, SMALL, SYSTEM, fit, wrap
from game.gem.widgets.button import Border, Button, Radio
from game.gem.widgets.field import Field
from game.gem.widgets.scrolling import BAR_WIDTH, ListBox, scroll_bar
from game.gem.widgets.widget import Hotspot, Label, Picture
from game.shell import summary
from game.shell.cartridge import Cartridge
from game.store.shelf import FINISHED
from game.store.store import Store

WIDTH, HEIGHT = 304, 168
ROWS, ROW_HEIGHT = 9, 10
TITLE_BAR = Rect(10, 42, 154, 11)
LIST = Rect(11, TITLE_BAR.bottom, TITLE_BAR.w - BAR_WIDTH - 1, ROWS * ROW_HEIGHT)
SIDE_X, SIDE_WIDTH = 174, 120
PREVIEW_Y, PREVIEW_COLUMNS = 148, 47
NAME_PLACES = SIDE_WIDTH // CELL
SLICES_A_FRAME = 4
_PANEL_COLUMNS = 400


class Use(StrEnum):
    WATCH = words.WATCH
    REVIEW = words.REVIEW
    CONTINUE = words.CONTINUE


class Selection(NamedTuple):
    use: Use
    name: str
    match: Match[Any]


class Selector(Dialog[Selection | None]):
    """It keeps its place when it is shown again."""

    heading = words.OLD_GAMES

    def __init__(
        self,
        store: Store,
        cartridges: Mapping[str, Cartridge],
        can_review: Callable[[Match[Any]], bool],
        only: str = "",
    ) -> None:
        """At first it lists only the games of the cartridge with that name, if one is given."""
        super().__init__(WIDTH, HEIGHT, None)
        self._catalogue = Catalogue(store, {name: c.game.rules for name, c in cartridges.items()})
        self._can_review = can_review
        self._typed = ""
        self._directory = Label(10, 31, "")
        self._preview = Label(10, PREVIEW_Y, "", face=SMALL)
        self.list = _Items(LIST, self._open, lambda: not self._catalogue.folder)
        self._field = Field(SIDE_X, LIST.y, "", NAME_PLACES, key="find")
        self.list.key, self.list.label = "file", words.FILES
        masks = {"": words.ALL} | {name: each.title for name, each in cartridges.items()}
        self._mask = Radio(masks, only, lambda: self._enter(self._catalogue.folder))
        self._mask.buttons[0].key = "all"
        self._shelf = Radio(words.SHELVES, FINISHED, lambda: self._enter(self._shelf.value))
        self._uses = {
            use: Button(use, partial(self._use, use), key=use.name.lower()) for use in Use
        }
        self._uses[Use.WATCH] = Button(Use.WATCH, self._open, Border.DEFAULT, key="watch")
        closer = TITLE_BAR._replace(w=sprites.CLOSER.w)
        self._lay_out_buttons()
        self.add(
            Label(10, 6, words.SELECTOR),
            Label(10, 21, words.DIRECTORY),
            self._directory,
            Label(SIDE_X, TITLE_BAR.y, words.SELECTION),
            Picture(TITLE_BAR, self._draw_title_bar),
            Hotspot(closer, words.CLOSE_FOLDER, partial(self._enter, TOP), key="close-folder"),
            self.list,
            *scroll_bar(self.list),
            self._field,
            *self._buttons,
            *self._mask.buttons,
            *self._shelf.buttons,
            self._preview,
        )
        self.form.focus = self.list
        self._enter(self._catalogue.folder)

    def opened(self) -> None:
        self.answer = None

    def handle(self, frame: Input) -> None:
        super().handle(frame)
        self._sync()

    def account(self) -> Account:
        account = super().account()
        return account._replace(
            text=[line for line in self._describe(_PANEL_COLUMNS) if line],
            controls=[each._replace(label=self._caption(each)) for each in account.controls],
        )

    def stamp(self) -> object:
        return super().stamp(), len(self._catalogue.glances)

    def _lay_out_buttons(self) -> None:
        self._buttons = [*self._uses.values(), self.button(words.CANCEL, None, key="cancel")]
        for row, button in enumerate(self._buttons):
            button.at(SIDE_X + 16, 72 + row * 20, SIDE_WIDTH - 32)
        for y, buttons in ((5, self._mask.buttons), (18, self._shelf.buttons)):
            x = WIDTH - 10
            for button in reversed(buttons):
                x = button.at(x - button.box.w, y).box.x - 5

    def _enter(self, folder: str) -> None:
        self._catalogue.enter(folder, self._mask.value)
        self._shelf.value = folder
        self._directory.label = "\\".join(filter(None, ("A:", folder, self._pattern))).upper()
        self.list.lines = []
        self.list.select(0)
        self._field.suggest("")
        self._typed = ""
        self._sync()

    @property
    def _pattern(self) -> str:
        return f"{self._mask.value}*.TXT".upper() if self._catalogue.folder else "*.*"

    def _sync(self) -> None:
        """Carry the selection from the field to the list, and from the list to all the rest."""
        catalogue = self._catalogue
        catalogue.chore.advance(SLICES_A_FRAME)
        self.list.lines = catalogue.labels
        typing = self._field.text != self._typed
        if typing and (line := catalogue.search(self._field.text)) is not None:
            self.list.select(line)
        if (line := self.list.selected) is not None and line != catalogue.selected:
            catalogue.select(line)
            if not typing:
                self._field.suggest(catalogue.labels[line])
        self._typed = self._field.text
        match = catalogue.found.match if catalogue.found else None
        self._uses[Use.WATCH].enabled = bool(match) or not catalogue.folder
        self._uses[Use.WATCH].label = Use.WATCH if catalogue.folder else words.OPEN
        self._uses[Use.REVIEW].enabled = bool(match and self._can_review(match))
        self._uses[Use.CONTINUE].enabled = bool(match and not match.over)
        lines = self._describe(PREVIEW_COLUMNS)
        self._preview.label = "\n".join(fit(line, PREVIEW_COLUMNS) for line in lines)

    def _describe(self, columns: int) -> list[str]:
        found = self._catalogue.found
        if not found:
            return wrap(self._catalogue.remark, columns)[:2]
        lines = []
        if match := found.match:
            lines = [summary.players(match, columns), summary.outcome(match)]
        if found.fault:
            lines[1:] = [words.DAMAGED.format(fault=found.fault)]
        return lines

    def _caption(self, control: Control) -> str:
        """A panel has room for what each file holds."""
        if control.role == "field":
            return words.FIND
        line = int(control.key.rpartition("/")[2]) if control.role == "item" else -1
        if not ((entry := self._catalogue.glances.get(line)) and entry.players):
            return control.label
        players, date = summary.in_a_line(entry.players), entry.date
        return words.ITEM[not date].format(players=players, date=date, file=control.label)

    def _open(self) -> Script[None]:
        self._sync()
        if self._catalogue.folder:
            yield from self._use(Use.WATCH)
        else:
            self._enter(self._catalogue.name)

    def _use(self, use: Use) -> Script[None]:
        while self._catalogue.chore.busy:
            yield
            self._sync()
        found = self._catalogue.found
        if found and found.match:
            self.close(Selection(use, self._catalogue.name, found.match))

    def _draw_title_bar(self, box: Rect) -> None:
        paint.dots(box, 2, 2)
        name = box._replace(x=box.x + sprites.CLOSER.w // 2).centred(
            SYSTEM.width(self._pattern) + CELL, box.h
        )
        pyxel.rect(*name, WHITE)
        pyxel.rectb(*box, BLACK)
        SYSTEM.draw_centred(name.centre[0], box.y + 2, self._pattern)
        sprites.CLOSER.draw(box.x, box.y)


class _Items(ListBox):
    """Folders carry GEM's mark, a diamond in a box."""

    def __init__(self, box: Rect, opened: Action, lists_folders: Callable[[], bool]) -> None:
        super().__init__(box, [], opened, ROW_HEIGHT)
        self._lists_folders = lists_folders

    def draw(self) -> None:
        super().draw()
        for line in range(len(self.lines) if self._lists_folders() else 0):
            ink, paper = (WHITE, BLACK) if line == self.selected else (BLACK, WHITE)
            mark = Rect(self.box.right - 10, self.row_box(line).y + 1, 7, 7)
            pyxel.rect(*mark, ink)
            x, y = mark.centre
            pyxel.tri(x - 2, y, x + 2, y, x, y - 2, paper)
            pyxel.tri(x - 2, y, x + 2, y, x, y + 2, paper)
