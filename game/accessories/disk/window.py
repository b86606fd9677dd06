"""The drive's window, from opening to closing: on the desktop, or over a table."""

from functools import partial

from game.accessories.disk import Layout
from game.accessories.disk.drive import PROGRAM, Drive, in_order
from game.accessories.disk.frame import FULL, Frame
from game.accessories.disk.pane import Pane
from game.core.language import mark, tr
from game.gem.geometry import Rect
from game.gem.scenes.scene import Modal
from game.gem.script import Script
from game.shell.desktop import Desktop
from game.store.catalogue import Entry
from game.store.store import Store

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
