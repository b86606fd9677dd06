"""A scene that fills the screen below a menu bar: the desktop, or a table."""

from collections.abc import Collection
from functools import partial
from typing import Any, Protocol

from game import __version__
from game.core.language import mark, tr
from game.core.rules import Rules
from game.gem.account import Account, Control
from game.gem.geometry import MENU_BAR
from game.gem.input import Device, Input, Key
from game.gem.palette import DESKTOP
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.menu import DropDown, Item, MenuBar, Menus, Title
from game.gem.scenes.scene import Scene
from game.gem.script import Script, carry_out
from game.gem.text import CELL, SMALL, wrap
from game.gem.widgets.button import row
from game.gem.widgets.widget import Label, Picture, Widget
from game.shell.cartridge import Cartridge
from game.shell.options import options_menu
from game.shell.services import Services

MACHINE_GROUP = "machine"
"""On a panel, the controls that belong to no seat."""
_MENUS = (mark("Desk"), mark("File"), mark("Game"), mark("Options"))
_HOMAGE_COLUMNS = 44
_ABOUT_WIDTH, _FIRST_CREDIT, _CREDIT_HEIGHT = 288, 24, 36


def menu_control() -> Control:
    return Control("menu", "button", tr("Menu"), group=MACHINE_GROUP)


class ScreenHooks(Protocol):
    def edit_menus(self, menus: Menus, screen: "Screen") -> None: ...


class Screen(Scene):
    palette = DESKTOP
    button_hints = (mark("Choose"), mark("Menu"))

    def __init__(self, machine: Services[ScreenHooks]) -> None:
        super().__init__()
        self.machine = machine
        self.bar = MenuBar({key: tr(key) for key in _MENUS}, self._drop)
        self._room = MENU_BAR.w
        self.form.widgets += self.bar.titles

    def add_menu(self, key: str, after: str, room: int = MENU_BAR.w) -> None:
        """A further title in the bar, marked for translation. `edit_menus` gives its items."""
        keys, self._room = [title.key for title in self.bar.titles], room
        keys.insert(keys.index(after) + 1, key)
        self._set_bar(keys)

    def relabel(self) -> None:
        """The language has changed. A screen that keeps words of its own renews them too."""
        self._set_bar([title.key for title in self.bar.titles])
        if isinstance(self.form.focus, Title):
            self.form.focus = None

    def _set_bar(self, keys: list[str]) -> None:
        first_title = self.form.widgets.index(self.bar.titles[0])
        self.bar = MenuBar({key: tr(key) for key in keys}, self._drop, self._room)
        self.form.widgets[first_title:] = self.bar.titles

    def add(self, *widgets: Widget) -> None:
        """Tab follows this order, and reaches the menus last."""
        first_title = self.form.widgets.index(self.bar.titles[0])
        self.form.widgets[first_title:first_title] = widgets

    def own_menus(self) -> Menus:
        """The screen's File and Game menus."""
        raise NotImplementedError

    def draw_picture(self) -> None:
        """All that lies below the menu bar and behind the widgets."""
        raise NotImplementedError

    def menus(self) -> Menus:
        machine = self.machine
        menus = {
            "Desk": [Item(tr("About dice-st..."), self._show_about, key="about")],
            **self.own_menus(),
            "Options": options_menu(machine.options, machine.set_options),
        }
        for accessory in machine.accessories:
            accessory.edit_menus(menus, self)
        return menus

    def lesson_item(self, cartridge: Cartridge) -> Item:
        label = tr("How to play {title}...", title=cartridge.title)
        return Item(label, partial(self._show_lesson, cartridge), key=f"lesson-{cartridge.name}")

    def rules_in_force(self, cartridge: Cartridge) -> Rules[Any]:
        return self.machine.chosen_rules.get(cartridge.name, cartridge.game.rules)

    def account(self) -> Account:
        account = super().account()
        return account._replace(kind="desktop", controls=[*account.controls, menu_control()])

    def handle(self, frame: Input) -> None:
        hovers = frame.moved and frame.device is Device.MOUSE and not frame.held
        if hovers and (title := self.bar.title_at(frame.x, frame.y)):
            self.activate(title)
        elif frame.control == "menu":
            self.spare_key(Key.MENU)
        elif frame.shortcuts and (item := self._shortcut(frame.shortcuts)):
            self.perform(partial(self.choose, item))
        else:
            super().handle(frame)

    def spare_key(self, key: Key) -> None:
        if key in {Key.BACK, Key.MENU}:
            self.activate(self._title("File"))

    def draw(self) -> None:
        self.draw_picture()
        self.bar.draw()
        super().draw()

    def _title(self, key: str) -> Title:
        return next(title for title in self.bar.titles if title.key == key)

    def _shortcut(self, text: str) -> Item | None:
        items = (item for menu in self.menus().values() for item in menu)
        return next((item for item in items if item.shortcut and item.shortcut in text), None)

    def _drop(self, title: Title) -> Script[None]:
        item = yield from self.ask(DropDown(self.bar, self.menus(), title, self.stage.input.device))
        if item:
            yield from self.choose(item)
        self.bar.select(None)
        if self.form.focus in self.bar.titles:
            self.form.focus = None

    def choose(self, item: Item) -> Script[None]:
        if item.action:
            yield from carry_out(item.action)

    def _show_about(self) -> Script[None]:
        dialog = _about_dialog(self.machine.cartridges.values())
        return self.ask(dialog, origin=self._title("Desk").box)

    def _show_lesson(self, cartridge: Cartridge) -> Script[None]:
        from game.shell.lessons.blackboard import Pager

        lesson = cartridge.lesson(self.rules_in_force(cartridge), self.stage.input.device)
        return self.ask(Pager(lesson))


def _about_dialog(cartridges: Collection[Cartridge]) -> Dialog[None]:
    foot = _FIRST_CREDIT + len(cartridges) * _CREDIT_HEIGHT + 2
    homage = wrap(
        tr(
            "An independent homage to these games, and to the Atari ST. Their makers have no part "
            "in it. Code, pictures and music are our own."
        ),
        _HOMAGE_COLUMNS,
    )
    buttons_y = foot + (len(homage) + 1) * CELL
    dialog = Dialog(_ABOUT_WIDTH, buttons_y + 16, None)
    dialog.add(Label(0, 8, tr("dice-st {version}", version=__version__), _ABOUT_WIDTH))
    for place, cartridge in enumerate(cartridges):
        y = _FIRST_CREDIT + place * _CREDIT_HEIGHT
        dialog.add(
            Picture.of(cartridge.icon, 12, y),
            Label(
                52,
                y + 4,
                tr("{title}, after\n{credit}", title=cartridge.title, credit=tr(cartridge.credit)),
            ),
        )
    ok = dialog.button(tr("OK"), None, default=True, key="ok")
    dialog.add(
        Label(0, foot, "\n".join(homage), _ABOUT_WIDTH, SMALL),
        *row([ok.at(0, 0, 64)], dialog.middle, buttons_y),
    )
    return dialog
