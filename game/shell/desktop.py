"""The green GEM desktop, which is the cartridge menu."""

from functools import partial
from typing import Protocol

import pyxel

from game.core.language import mark, tr
from game.gem import sprites
from game.gem.account import ON_THE_DESKTOP, Account
from game.gem.geometry import SCREEN, WORK_AREA, Rect
from game.gem.input import Key
from game.gem.palette import GREEN
from game.gem.scenes.alert import NOTE, Alert, confirm
from game.gem.scenes.menu import SEPARATOR, Item, Menus
from game.gem.script import Action, Script, wait
from game.gem.widgets.icon import Icon
from game.shell.cartridge import Cartridge
from game.shell.screen import Screen, ScreenHooks
from game.shell.services import Services

LOADING_TICKS = 12
GRID_X, GRID_Y, GRID_STEP = 4, 22, 80
BOTTOM_ROW_Y = 146
_MIDDLE_Y, _AT_THE_FOOT = 84, 2


class _DesktopHooks(ScreenHooks, Protocol):
    def desktop_icons(self) -> list[Icon]: ...
    def desktop_opened(self, desktop: "Desktop") -> None: ...


class Desktop(Screen):
    button_hints = (mark("Open"), mark("Menu"))
    trim = ON_THE_DESKTOP
    dismiss: Action | None = None
    """What closes the window that lies on it, if one does."""

    def __init__(self, machine: Services[_DesktopHooks]) -> None:
        super().__init__(machine)
        self.heading = tr("Desktop")
        self._icons = {
            each: Icon(each.icon, each.title, partial(self._open, each), key=each.name)
            for each in machine.cartridges.values()
        }
        others = [icon for accessory in machine.accessories for icon in accessory.desktop_icons()]
        trash = Icon(sprites.TRASH, tr("Trash"), self._look_into_trash, key="trash")
        trash.group = "trash"
        for icon in self._icons.values():
            icon.group = "cartridges"
        games = [icon for icon in others if icon.group == "cartridges"]
        tools = [icon for icon in others if icon not in games]
        foot, rest = [trash, *tools[:_AT_THE_FOOT]], tools[_AT_THE_FOOT:]
        for y, icons in (
            (GRID_Y, [*self._icons.values(), *games]),
            (_MIDDLE_Y, rest),
            (BOTTOM_ROW_Y, foot),
        ):
            for column, icon in enumerate(icons):
                icon.box = icon.box.moved(GRID_X + column * GRID_STEP, y)
                self.add(icon)
        self.icons = {icon.key: icon for icon in (*self._icons.values(), trash, *others)}
        for accessory in machine.accessories:
            accessory.desktop_opened(self)

    def relabel(self) -> None:
        self.machine.go_home()

    def own_menus(self) -> Menus:
        opening = [
            Item(tr("Play {title}", title=each.title), partial(self._open, each), key=each.name)
            for each in self._icons
        ]
        leaving = [SEPARATOR, Item(tr("Quit"), self._quit, key="quit")] * bool(
            self.machine.power_off
        )
        reading = [self.lesson_item(each) for each in self._icons]
        return {"File": opening + leaving, "Game": reading}

    def account(self) -> Account:
        """The icons, with the Trash last. An open window has the whole panel."""
        account = super().account()
        if self.dismiss:
            inside = [each for each in account.controls if each.key not in self.icons]
            return account._replace(kind="dialog", heading=tr("Floppy disk"), controls=inside)
        in_order = sorted(account.controls, key=lambda each: each.group == "trash")
        return account._replace(controls=in_order)

    def spare_key(self, key: Key) -> None:
        if self.dismiss and key in {Key.ESCAPE, Key.BACK}:
            self.perform(self.dismiss)
        elif key is Key.ESCAPE:
            self.perform(self._quit)
        else:
            super().spare_key(key)

    def draw_picture(self) -> None:
        pyxel.rect(*WORK_AREA, GREEN)
        self.machine.looks.draw_pattern(WORK_AREA)

    def draw(self) -> None:
        super().draw()
        for icon in self.icons.values():
            icon.draw_drag()

    def _open(self, cartridge: Cartridge) -> Script[None]:
        self._icons[cartridge].selected = True
        return self.launch(cartridge, self._icons[cartridge].picture)

    def launch(self, cartridge: Cartridge, origin: Rect) -> Script[None]:
        self.stage.bee = True
        yield from self.stage.grow(origin, SCREEN.grown(-1))
        yield from wait(LOADING_TICKS)
        self.machine.open_title(cartridge)

    def _look_into_trash(self) -> Script[str]:
        return self.ask(
            Alert(
                NOTE,
                tr("The trash holds two loaded dice. They were confiscated, and they stay there."),
                {"ok": tr("Pity")},
            )
        )

    def _quit(self) -> Script[None]:
        if power_off := self.machine.power_off:
            text = tr("Switch the ST off? It is only make-believe: your real computer stays on.")
            sure = yield from confirm(self, text, "off", tr("Switch off"), wary=False)
            if sure and (yield from self.machine.may_leave()):
                power_off()
