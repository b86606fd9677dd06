"""The drive, File > Open, the backup's two items, View, and icons that can be moved."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.accessories.disk import Layout
from game.core.language import mark, tr
from game.gem import sprites
from game.gem.geometry import WORK_AREA, Rect
from game.gem.scenes.alert import NOTE, Alert
from game.gem.scenes.menu import SEPARATOR, Item, Menus
from game.gem.script import Script
from game.gem.widgets.icon import Icon
from game.shell.desktop import Desktop
from game.shell.machine import Accessory, Machine
from game.shell.screen import Screen
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.disk.drive import Drive
    from game.accessories.disk.window import DriveWindow


class Disk(Accessory):
    def __init__(self, store: Store, unsaved: Callable[[], list[str]]) -> None:
        """`unsaved` gives the records that the storage has refused, for a backup."""
        self._store, self._unsaved = store, unsaved
        self._homes: dict[Icon, Rect] = {}
        self._made: DriveWindow | None = None

    def attach(self, machine: Machine) -> None:
        self._store.follow(Layout, self._place_icons)

    def desktop_icons(self) -> list[Icon]:
        return [Icon(sprites.FLOPPY, tr("Floppy disk"), self._open, key="drive")]

    def desktop_opened(self, desktop: Desktop) -> None:
        self._desktop, self._made = desktop, None
        self._homes = {icon: icon.box for icon in desktop.icons.values()}
        desktop.add_menu(mark("View"), after="File")
        for icon in self._homes:
            icon.dropped = self._dropped
        self._place_icons(self._store.read(Layout))

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        table = self.machine.table
        nobody_waits = not table or table.play.mode.resumable or table.match.over
        items = [Item(tr("Open..."), self._open if nobody_waits else None, key="open")]
        if isinstance(screen, Desktop):
            close = self._made.close if self._made and self._made.is_open else None
            items += [
                Item(tr("Show Info..."), lambda: self._window.show_info(), key="info"),
                Item(tr("Close Window"), close, key="close-window"),
            ]
            menus["View"] = self._view_menu()
        if self.machine.outside.has_files and nobody_waits:
            items += [
                SEPARATOR,
                Item(tr("Save backup"), lambda: self._drive.back_up(self._unsaved()), key="backup"),
                Item(tr("Restore backup..."), self._restore, key="restore"),
            ]
        menus["File"][:0] = [*items, SEPARATOR]

    @cached_property
    def _drive(self) -> "Drive":
        from game.accessories.disk.drive import Drive

        return Drive(self.machine, self._store)

    @property
    def _window(self) -> "DriveWindow":
        from game.accessories.disk.window import DriveWindow

        self._made = self._made or DriveWindow(self._desktop, self._drive, self._store)
        return self._made

    def _open(self) -> Script[None]:
        from game.accessories.disk.window import DriveDialog

        if isinstance(scene := self.machine.stage.top, Desktop):
            yield from self._window.open()
        else:
            yield from scene.ask(DriveDialog(self._drive, (yield from self._drive.files())))

    def _restore(self) -> Script[None]:
        yield from self._drive.restore()
        if self._made and self._made.is_open and not self.machine.table:
            yield from self._made.refresh()

    def _view_menu(self) -> list[Item]:
        layout = self._store.read(Layout)

        def choice(setting: str, key: str, label: str) -> Item:
            chosen = getattr(layout, setting) == key
            return Item(label, partial(self._set, setting, key), chosen, key=key)

        return [
            choice("view", "icons", tr("Show as Icons")),
            choice("view", "text", tr("Show as Text")),
            SEPARATOR,
            choice("sort", "name", tr("Sort by Name")),
            choice("sort", "date", tr("Sort by Date")),
            SEPARATOR,
            Item(tr("Tidy up"), self._tidy if layout.icons else None, key="tidy"),
        ]

    def _set(self, setting: str, value: str) -> Script[None]:
        self._store.update(Layout, **{setting: value})
        if self._window.is_open:
            self._window.arrange()
        else:
            yield from self._window.open()  # or the choice would seem to do nothing

    def _place_icons(self, layout: Layout) -> None:
        for icon, home in self._homes.items():
            x, y = layout.icons.get(icon.key, home[:2])
            icon.box = home._replace(x=x, y=y).kept_within(WORK_AREA)
        if self._made:
            self._made.cover_icons()

    def _dropped(self, icon: Icon, place: Rect) -> None:
        """No icon can be left where it hides another, or where the window hides it."""
        desktop, place = self._desktop, place.kept_within(WORK_AREA)
        others = (each for each in desktop.icons.values() if each is not icon)
        below = next((each for each in others if each.box.contains(*place.centre)), None)
        if self._made and self._made.covers(*place.centre):
            return
        if not below:
            moved = {icon.key: place[:2]}
            self._place_icons(
                self._store.change(Layout, lambda old: replace(old, icons=old.icons | moved))
            )
        elif below.key == "trash":
            refusal = Alert(NOTE, tr("Only a game can go into the trash."))
            desktop.perform(partial(desktop.ask, refusal))

    def _tidy(self) -> None:
        self._place_icons(self._store.update(Layout, icons={}))
