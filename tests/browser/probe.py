"""Looks at a machine as a player would. This file runs inside the page, and on the desktop too."""

import random

from game.core import record
from game.gem.input import Device, Input
from game.gem.scenes.menu import DropDown
from game.gem.widgets.widget import Label


def hurry(machine, limit=50_000):
    for _ in range(limit):
        top = machine.stage.top
        if top.listening and (not hasattr(top, "play") or top.play.awaiting):
            return
        machine.update(machine.stage.input.idle())
        if machine.stage.ticks % 10 == 0:
            machine.draw()
    raise AssertionError(f"nobody is wanted at {top}")


def pause(machine):
    hurry(machine)
    for _ in range(35):
        machine.update(machine.stage.input.idle())


def text_of(machine):
    labels = [each.label for each in machine.stage.top.form.widgets if isinstance(each, Label)]
    return " ".join(" ".join(labels).split())


def record_of(machine):
    return record.write(machine.table.match)


def boxes_of(machine):
    """Whatever can be clicked, by its key."""
    top = machine.stage.top
    if isinstance(top, DropDown):
        return {item.key: top.row_box(row) for row, item in enumerate(top.items) if item.action}
    widgets = [each for each in reversed(top.form.widgets) if each.usable]
    return {each.key: each.outline if each.final else each.box for each in widgets}


def place_of(machine, key):
    boxes = boxes_of(machine)
    assert key in boxes, f"no {key!r} among {list(boxes)}: {text_of(machine)!r}"
    return boxes[key].centre


def next_key(machine):
    """What a plain player clicks next, or None when the game is over."""
    table, top = machine.table, machine.stage.top
    if table and table.match.over:
        return None
    if top is not table:
        if not top.form.default:  # a title
            return "start"
        return top.form.default.key
    if table.cartridge.name == "chigg":
        return table.form.focus.key  # the table puts the focus on the obvious thing
    if not table.decision.chosen:
        return table.form.focus.key  # a die that scores
    if table.decision.left_behind:
        return "all"
    return "roll" if table.decision.why_not_bank() else "bank"


def roam(machine, seed, taps):
    """Tap whatever is offered, and return the kinds of scene that were drawn on the way."""
    chance, seen = random.Random(seed), set()
    for _ in range(taps):
        boxes = [box for key, box in boxes_of(machine).items() if len(key) > 1]
        x, y = chance.choice(boxes).centre if boxes else (0, 0)
        machine.update(Input(Device.TOUCH, x, y, moved=True, pressed=True, released=True))
        for _ in range(30):
            machine.update(Input(Device.TOUCH, x, y))
        machine.draw()
        seen.add(type(machine.stage.top).__name__)
    return sorted(seen)
