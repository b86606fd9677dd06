"""The drive's window on one desktop, from opening to closing."""

from functools import partial

from game.accessories.disk import Layout
from game.accessories.disk.drive import Drive
from game.accessories.disk.files import File, in_order
from game.accessories.disk.frame import Frame
from game.accessories.disk.pane import Pane
from game.gem.geometry import Rect
from game.gem.script import Script
from game.shell.desktop import Desktop
from game.store.store import Store

_USUAL = Rect(76, 66, 242, 124)
"""It leaves the cartridges and the trash in view."""


class DriveWindow:
    def __init__(self, desktop: Desktop, drive: Drive, store: Store) -> None:
        self._desktop, self._drive, self._store = desktop, drive, store
        self._pane = Pane(drive.open, self._dropped)
        self._frame = Frame(self._pane, self.close, self._placed)

    @property
    def is_open(self) -> bool:
        return self._frame in self._desktop.form.widgets

    def open(self) -> Script[None]:
        desktop, was_open = self._desktop, self.is_open
        if not was_open:
            place = self._store.read(Layout).window
            self._frame.place(Rect(*place) if place else _USUAL)
        yield from self._list()
        if not was_open:
            yield from desktop.stage.grow(desktop.icons["drive"].picture, self._frame.box)
            desktop.add(*self._frame.widgets)
            self._cover_icons()
        desktop.form.focus, desktop.dismiss = self._pane, self.close

    def close(self) -> None:
        desktop, icon = self._desktop, self._desktop.icons["drive"]
        desktop.form.widgets = [w for w in desktop.form.widgets if w not in self._frame.widgets]
        desktop.form.focus, desktop.dismiss = icon, None
        desktop.stage.shrink(self._frame.box, icon.picture)
        self._cover_icons()

    def _list(self) -> Script[None]:
        layout = self._store.read(Layout)
        ordered = in_order((yield from self._drive.files()), layout.sort)
        self._pane.show(ordered, as_text=layout.view == "text")

    def show_info(self) -> Script[None]:
        if file := self.is_open and self._pane.selected:
            yield from self._drive.show_info(file)
            if self._desktop in self._desktop.stage.scenes:
                yield from self._list()
        else:
            yield from self._drive.show_disk_info()

    def covers(self, x: int, y: int) -> bool:
        return self.is_open and self._frame.box.contains(x, y)

    def _placed(self, box: Rect) -> None:
        if self.is_open:
            self._store.update(Layout, window=box)
            self._cover_icons()

    def _cover_icons(self) -> None:
        for icon in self._desktop.icons.values():
            icon.pointer_only = self.covers(*icon.box.centre)

    def _dropped(self, file: File, x: int, y: int) -> None:
        if self._desktop.icons["trash"].box.contains(x, y) and not self.covers(x, y):
            self._desktop.perform(partial(self._throw_away, file))

    def _throw_away(self, file: File) -> Script[None]:
        yield from self._drive.delete(file)
        yield from self._list()
