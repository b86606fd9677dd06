"""Input with an aim. A dialog may open at any moment, so every aim can be missed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from game.accessories.coach.entry import Entry
from game.gem.input import Device, Input, Key
from game.gem.scenes.menu import DropDown
from game.gem.widgets.widget import Widget
from game.shell.panel import Panel
from game.shell.screen import Screen
from game.shell.table.scene import Table
from tools import hands
from tools.monkey.faults import FaultError
from tools.monkey.rig import Rig

MOST_ARROWS = 600
"""A list or a page uses up arrows before it lets the focus go."""
MOST_NUDGES = 1_000


def within(rig: Rig, frames: int, condition: Callable[[], object]) -> bool:
    for _ in range(frames):
        if condition():
            return True
        rig.frame()
    return bool(condition())


def reachable(rig: Rig) -> list[Widget]:
    """The widgets on top that the device in hand is meant to reach."""
    return [
        widget
        for widget in rig.top.form.widgets
        if widget.usable
        and (rig.device.points or not widget.pointer_only)
        and not (rig.device is Device.KEYS and widget.stands_in_for_keys)
    ]


def operate(rig: Rig, widget: Widget) -> None:
    within(rig, 80, lambda: not rig.top.deaf)
    if rig.device.points:
        rig.click(widget.outline if widget.final else widget.box)
        return
    scene = rig.top
    for _ in range(MOST_ARROWS):
        if rig.top is not scene or not (scene.listening and widget.usable):
            return
        if scene.form.focus is widget:
            rig.press(Key.FIRE)
            return
        try:
            arrow = rig._first_step_to(widget)
        except AssertionError as error:
            raise FaultError(f"in {type(scene).__name__}, {error}") from None
        rig.press(arrow)


def press_first(rig: Rig, keys: Sequence[str]) -> bool:
    """Operate the first of these that is on offer, if any is."""
    offered = {widget.key: widget for widget in reachable(rig)}
    key = next(filter(offered.__contains__, keys), None)
    if key is not None:
        operate(rig, offered[key])
    return key is not None


def pick(rig: Rig, menu: DropDown, row: int) -> None:
    if rig.device.points:
        rig.click(menu.row_box(row))
        return
    for _ in menu.items:
        if rig.top is menu and menu.row != row:
            rig.press(Key.DOWN)
    if rig.top is menu:
        rig.press(Key.FIRE)


def choose(rig: Rig, title: str, key: str) -> None:
    if isinstance(rig.top, Screen):
        press_first(rig, [title])
    elif isinstance(rig.top, Entry) and rig.top.menus and rig.device.points:
        for each in rig.top.menus.bar.titles:
            if each.key == title:
                rig.click(each.box)
    if isinstance(menu := rig.top, DropDown):
        rows = [row for row, item in enumerate(menu.items) if item.key == key and item.action]
        if rows:
            pick(rig, menu, rows[0])
        elif rig.device.points:
            rig.click((menu.box.right + 1, menu.box.bottom + 1))
        else:
            rig.press(Key.BACK if rig.device is Device.STICK else Key.ESCAPE)


def explore(rig: Rig) -> None:
    """Use something on top, and rather what has seldom been used."""
    within(rig, 80, lambda: rig.top.listening)
    scene = rig.top
    if isinstance(scene, DropDown):
        rows = [row for row, item in enumerate(scene.items) if item.action]
        if rows:
            pick(rig, scene, rows[_least_tried(rig, [scene.items[row].label for row in rows])])
        else:
            choose(rig, "", "")
    elif widgets := reachable(rig):
        labels = ["a letter" if each.stands_in_for_keys else each.label for each in widgets]
        operate(rig, widgets[_least_tried(rig, labels)])
    else:
        nudge(rig)


def drag(rig: Rig) -> None:
    """From somewhere on one widget to another, such as from a file to the trash."""
    if not (rig.device.points and (widgets := reachable(rig))):
        return
    source = rig.chance.choice(widgets).box
    target = next((each for each in widgets if each.key == "trash"), widgets[0])
    rig.x, rig.y = source.x + rig.chance.randint(0, source.w), source.centre[1]
    rig.frame(moved=True, pressed=True, held=True)
    rig.x, rig.y = rig.chance.choice((target, rig.chance.choice(widgets))).box.centre
    rig.frame(moved=True, held=True)
    rig.frame(released=True)


def use_the_panel(rig: Rig) -> None:
    """As a page does: by a control's key, and whether it is enabled or not."""
    panel = Panel(rig.machine)
    for _ in range(rig.chance.choice((1, 5))):
        panel.refresh()
        if controls := panel.data["controls"]:
            text = rig.chance.choice(("", "Ann", "<b>\n" * 30))
            panel.press(panel.number, rig.chance.choice(controls)["key"], text)
        rig.bench.step(rig, panel.feed(Input(rig.device, rig.x, rig.y)))


def nudge(rig: Rig) -> None:
    """A click or a key that means nothing, but hurries a table on."""
    if rig.device.points:
        rig.click((0, 0))
    else:
        rig.press(Key.UP)


def take_turn(rig: Rig) -> None:
    """Bring the game on the table one decision nearer to its end."""
    table = rig.top
    if not isinstance(table, Table):
        if "face-1" in rig.offered():  # real dice
            press_first(rig, [f"face-{rig.chance.choice('1123455566')}"])
        elif not press_first(rig, ("play", "bank", "yes", "wait", "ok", "stay")):
            explore(rig)
    elif table.play.awaiting and table.listening:
        with suppress(AssertionError):  # something came up between two of its clicks
            hands.decide(rig)
    elif table.play.mode.resumable:
        _await_progress(rig, table)
    else:
        nudge(rig)


def _await_progress(rig: Rig, table: Table[Any]) -> None:
    shown, patience = table.play.shown, rig.chance.choice((0, 0, 0, 60))
    for _ in range(MOST_NUDGES // 10 if patience else MOST_NUDGES):
        if within(rig, patience, lambda: rig.top is not table or table.play.awaiting):
            return
        if table.play.shown != shown:
            return
        nudge(rig)
    raise FaultError("the table has stalled")


def _least_tried(rig: Rig, labels: Sequence[str]) -> int:
    tried, scene = rig.bench.tried, rig.bench.census.name_of(rig.top)
    weights = [1 / ((1 + tried[scene, label]) ** 2 * labels.count(label)) for label in labels]
    [index] = rig.chance.choices(range(len(labels)), weights)
    tried[scene, labels[index]] += 1
    return index
