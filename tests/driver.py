"""Plays a machine as a person would: by mouse, finger, keys or stick, one frame at a time."""

import os
from collections import deque
from functools import cache
from pathlib import Path

import pyxel
from PIL import Image

from game.core import record
from game.gem import focus
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Device, Input, Key
from game.gem.menu import DropDown
from game.gem.widget import Label
from game.host.assembly import assemble, load_art
from game.store.memory import MemoryStorage
from game.store.store import Store


@cache
def open_headless():
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    folder = Path.cwd()
    pyxel.init(SCREEN.w, SCREEN.h, headless=True, fps=10_000, capture_sec=0)
    os.chdir(folder)
    load_art()
    return pyxel.screen


def picture(scale=1):
    """What is on the screen, in its palette."""
    image = Image.frombytes("P", (SCREEN.w, SCREEN.h), bytes(pyxel.screen.data_ptr()))
    image.putpalette(b"".join(colour.to_bytes(3) for colour in list(pyxel.colors)[:16]))
    return image.resize((SCREEN.w * scale, SCREEN.h * scale), Image.Resampling.NEAREST)


class Driver:
    def __init__(self, machine, device=Device.MOUSE):
        self.machine = machine
        self.device = device
        self.x, self.y = SCREEN.centre
        self.draw_every = 1
        """Raise it to play long games faster."""

    @classmethod
    def assembled(cls, seed=1, device=Device.MOUSE, storage=None, connect=None, extras=(), **more):
        open_headless()
        machine = assemble(Store(storage or MemoryStorage()), connect, extras, seed, **more)
        machine.go_home()
        return cls(machine, device)

    @property
    def top(self):
        return self.machine.stage.top

    @property
    def table(self):
        return self.machine.table

    @property
    def text(self):
        """What the top dialog says, on one line."""
        labels = [widget.label for widget in self.top.form.widgets if isinstance(widget, Label)]
        return " ".join(" ".join(labels).split())

    def load(self, text):
        """As --load does."""
        self.machine.open_table(record.read(text, self.machine.rulebooks))
        self.frame()
        return self.table

    def frame(self, **happenings):
        self.machine.update(Input(self.device, self.x, self.y, **happenings))
        if self.machine.stage.ticks % self.draw_every == 0:
            self.machine.draw()

    def wait(self, ticks):
        for _ in range(ticks):
            self.frame()

    def until(self, condition, limit=5_000):
        for _ in range(limit):
            if condition():
                return
            self.frame()
        raise AssertionError(f"still waiting after {limit} frames, at {self.top} {self.text!r}")

    def until_ready(self, limit=50_000):
        """Until a person is wanted: by a dialog, or at a table."""
        self.until(lambda: self.top.listening and getattr(self.top, "awaiting", True), limit)

    def point(self, x, y):
        self.x, self.y = x, y
        self.frame(moved=True)

    def click(self, place):
        """Click or tap a point, or the middle of a rectangle."""
        self.x, self.y = place.centre if isinstance(place, Rect) else place
        self.frame(moved=True, pressed=True, held=True)
        self.frame(released=True)

    def press(self, *keys):
        for key in keys:
            self.frame(keys=(key,))

    def type(self, text):
        self.frame(text=text)

    def labels(self):
        return [widget.label for widget in self.top.form.widgets if widget.usable]

    def widget(self, label):
        for widget in self.top.form.widgets:
            if widget.usable and widget.label == label:
                return widget
        raise AssertionError(f"no {label!r} among {self.labels()}: {self.text!r}")

    def use(self, *targets):
        """Activate widgets, or the ones with these labels, with the device in hand."""
        for target in targets:
            self.until(lambda: self.top.listening)
            widget = self.widget(target) if isinstance(target, str) else target
            if self.device.points:
                self.click(widget.box)
            else:
                self.steer_to(widget)
                self.press(Key.FIRE)

    def steer_to(self, widget):
        """Move the focus there with the arrows alone."""
        form = self.top.form
        for _ in range(1_000):  # a list uses up arrows before it lets go
            if form.focus is widget:
                return
            self.press(self._first_step(form, widget))
        raise AssertionError(f"the focus never reached {widget.label!r}")

    def choose(self, menu, label):
        """Choose from a menu."""
        self.use(menu)
        dropped = self.top
        assert isinstance(dropped, DropDown)
        usable = {item.label: row for row, item in enumerate(dropped.items) if item.action}
        assert label in usable, f"no {label!r} among {list(usable)}"
        if self.device.points:
            self.click(dropped.row_box(usable[label]))
        else:
            while dropped.row != usable[label]:
                self.press(Key.DOWN)
            self.press(Key.FIRE)

    def snap(self, path, scale=3):
        self.machine.draw()
        picture(scale).save(path)

    def _first_step(self, form, goal):
        first_steps, queue = {form.focus: None}, deque([form.focus])
        while queue and goal not in first_steps:
            source = queue.popleft()
            for key in focus.DIRECTIONS:
                reached = form.neighbour(source, key, self.device)
                if reached not in first_steps:
                    first_steps[reached] = first_steps[source] or key
                    queue.append(reached)
        assert goal in first_steps, f"no arrows lead to {goal.label!r}"
        return first_steps[goal]
