"""The drive's window, from opening to closing: on the desktop, or over a table."""

from collections.abc import Callable
from functools import partial

import pyxel

from game.accessories.disk import Layout, sprites
from game.accessories.disk.drive import PROGRAM, Drive, in_order
from game.accessories.disk.pane import Pane
from game.core.language import mark, tr, tr_count
from game.gem import paint
from game.gem.geometry import WORK_AREA, Rect
from game.gem.palette import BLACK
from game.gem.scenes.scene import Modal
from game.gem.scenes.window import TITLE_HEIGHT
from game.gem.script import Action, Script
from game.gem.sprites import CLOSER
from game.gem.text import CELL, draw_fitted
from game.gem.widgets.scrolling import ARROW_HEIGHT, BAR_WIDTH, ScrollBar
from game.gem.widgets.widget import Picture, Widget
from game.gem.widgets.window_parts import SHADOW, Corner, Handle, TitleBar, draw_outline
from game.shell.desktop import Desktop
from game.store.catalogue import Entry
from game.store.store import Store

FULL = WORK_AREA._replace(w=WORK_AREA.w - SHADOW, h=WORK_AREA.h - SHADOW)
_PATH, _INFO_HEIGHT = "A:\\*.*", 10
_LEAST = (92, 80)
_USUAL = Rect(76, 66, 242, 124)
"""It leaves the cartridges and the trash in view."""


class DriveDialog(Modal[None]):
    """Over a table there is no trash and no View menu, so it is all lines, the newest first."""

    button_hints = (mark("Open"), mark("Close"))

    def __init__(self, drive: Drive, files: list[Entry]) -> None:
        super().__init__(FULL, None)
        self.heading, pane = tr("Floppy disk"), Pane(drive, lambda *drop: None)
        frame = Frame(pane, self.cancel, lambda box: None)
        frame.place(FULL)
        pane.show(
            [file for file in in_order(files, "date") if file.folder != PROGRAM], as_text=True
        )
        self.form.widgets += frame.widgets
        self.form.focus = pane


class DriveWindow:
    """It is made of the desktop's own widgets, so the rest stays within reach."""

    def __init__(self, desktop: Desktop, drive: Drive, store: Store) -> None:
        self._desktop, self._drive, self._store = desktop, drive, store
        self._pane = Pane(drive, self._dropped)
        self._files: list[Entry] = []
        self._frame = Frame(self._pane, self.close, self._placed)

    @property
    def is_open(self) -> bool:
        return self._frame in self._desktop.form.widgets

    def open(self) -> Script[None]:
        desktop, was_open = self._desktop, self.is_open
        if not was_open:
            place = self._store.read(Layout).window
            self._frame.place(Rect(*place) if place else _USUAL)
        yield from self.refresh()
        if not was_open:
            yield from desktop.stage.grow(desktop.icons["drive"].picture, self._frame.box)
            desktop.add(*self._frame.widgets)
            self.cover_icons()
        desktop.form.focus, desktop.dismiss = self._pane, self.close

    def close(self) -> None:
        desktop, icon = self._desktop, self._desktop.icons["drive"]
        desktop.form.widgets = [w for w in desktop.form.widgets if w not in self._frame.widgets]
        desktop.form.focus, desktop.dismiss = icon, None
        desktop.stage.shrink(self._frame.box, icon.picture)
        self.cover_icons()

    def refresh(self) -> Script[None]:
        self._files = yield from self._drive.files()
        yield
        self.arrange()

    def arrange(self) -> None:
        layout = self._store.read(Layout)
        self._pane.show(in_order(self._files, layout.sort), as_text=layout.view == "text")

    def show_info(self) -> Script[None]:
        if file := self.is_open and self._pane.selected:
            yield from self._drive.show_info(file)
            if self._desktop in self._desktop.stage.scenes:
                yield from self.refresh()
        else:
            yield from self._drive.show_disk_info()

    def covers(self, x: int, y: int) -> bool:
        return self.is_open and self._frame.box.contains(x, y)

    def _placed(self, box: Rect) -> None:
        if self.is_open:
            self._store.update(Layout, window=box)
            self.cover_icons()

    def cover_icons(self) -> None:
        for icon in self._desktop.icons.values():
            icon.pointer_only = self.covers(*icon.box.centre)

    def _dropped(self, file: Entry, x: int, y: int) -> None:
        if self._desktop.icons["trash"].box.contains(x, y) and not self.covers(x, y):
            self._desktop.perform(partial(self._throw_away, file))

    def _throw_away(self, file: Entry) -> Script[None]:
        yield from self._drive.delete(file)
        yield from self.refresh()


class Frame(Widget):
    """As a widget it is the sheet that the rest lies on, and keeps clicks from what it covers."""

    pointer_only = True

    def __init__(self, pane: Pane, close: Action, placed: Callable[[Rect], None]) -> None:
        super().__init__(FULL, _PATH)
        self._pane, self._placed = pane, placed
        self._before_full = FULL.grown(-32)
        self._closer = Corner(CLOSER, tr("Close"), close, "close")
        self._fuller = Corner(sprites.FULLER, tr("Full size"), self._switch_full, "full")
        self._title = TitleBar(FULL, _PATH, self._move, "title")
        self._sizer = Handle(FULL, tr("Sizer"), self._resize, "sizer")
        self._bars = (ScrollBar(pane.down), ScrollBar(pane.across, lying=True))
        self.widgets = [
            *(self, pane, self._title, self._closer, self._fuller, self._sizer),
            *(widget for bar in self._bars for widget in bar.widgets),
            Picture(FULL, lambda _: self._draw_outlines()),
        ]

    @property
    def info(self) -> str:
        if chosen := self._pane.selected:
            return self._pane.about(chosen)
        size, files = self._pane.used, len(self._pane.files)
        return tr_count("{size} bytes in {n} item.", "{size} bytes in {n} items.", files, size=size)

    def place(self, wanted: Rect) -> None:
        x, y, w, h = self.box = _fitted(wanted)
        top, right, foot = y + TITLE_HEIGHT + _INFO_HEIGHT, x + w - BAR_WIDTH, y + h - ARROW_HEIGHT
        self._closer.box = Rect(x, y, BAR_WIDTH, TITLE_HEIGHT)
        self._fuller.box = Rect(right, y, BAR_WIDTH, TITLE_HEIGHT)
        self._title.box = Rect(x + BAR_WIDTH - 1, y, w - 2 * BAR_WIDTH + 2, TITLE_HEIGHT)
        self._sizer.box = Rect(right, foot, BAR_WIDTH, ARROW_HEIGHT)
        self._bars[0].place(Rect(right, top - 1, BAR_WIDTH, foot - top + 2))
        self._bars[1].place(Rect(x, foot, right - x + 1, ARROW_HEIGHT))
        self._pane.box = Rect(x + 1, top, right - x - 1, foot - top)
        self._pane.measure()
        self._placed(self.box)

    def reading(self) -> list[str]:
        return [self.info]

    def draw(self) -> None:
        x, y, w, _ = self.box
        draw_outline(self.box)
        draw_fitted(Rect(x + 3, y + TITLE_HEIGHT + 1, w - 4, CELL), self.info, align=0)
        pyxel.rect(x, self._pane.box.y - 1, w, 1, BLACK)
        sprites.SIZER.draw(*self._sizer.box[:2])

    def _draw_outlines(self) -> None:
        self._pane.draw_drag()
        if (ghost := self._sized(*self._sizer.pull).moved(*self._title.pull)) != self.box:
            paint.invert_dotted(*_fitted(ghost).edges)

    def _sized(self, across: int, down: int) -> Rect:
        x, y, w, h = self.box
        return Rect(x, y, min(w + across, FULL.right - x), min(h + down, FULL.bottom - y))

    def _move(self, across: int, down: int) -> None:
        self.place(self.box.moved(across, down))

    def _resize(self, across: int, down: int) -> None:
        self.place(self._sized(across, down))

    def _switch_full(self) -> None:
        if self.box == FULL:
            self.place(self._before_full)
        else:
            self._before_full = self.box
            self.place(FULL)


def _fitted(box: Rect) -> Rect:
    width, height = min(max(box.w, _LEAST[0]), FULL.w), min(max(box.h, _LEAST[1]), FULL.h)
    return box._replace(w=width, h=height).kept_within(FULL)
