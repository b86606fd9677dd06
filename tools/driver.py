"""Plays a machine as a person would: by mouse, finger, keys or stick, one frame at a time."""

import os
from collections import deque
from collections.abc import Callable
from datetime import date
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import pyxel

from game.core import record
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Device, Input, Key
from game.gem.scenes.menu import DropDown
from game.gem.scenes.scene import Scene
from game.gem.widgets.form import DIRECTIONS
from game.gem.widgets.widget import Label, Paragraph, Widget
from game.host.assembly import assemble
from game.host.screen import load_art
from game.link.network import Network
from game.shell.machine import Machine
from game.shell.table.scene import Table
from game.store.storage import Storage
from game.store.store import Store

if TYPE_CHECKING:
    from PIL.Image import Image

TODAY = date(1988, 6, 15)


@cache
def open_headless() -> pyxel.Image:
    """Pyxel without a window. It can be started only once in a process."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    folder = Path.cwd()
    pyxel.init(SCREEN.w, SCREEN.h, headless=True, fps=10_000, capture_sec=0)
    os.chdir(folder)
    load_art()
    return pyxel.screen


def picture(scale: int = 1) -> "Image":
    """What is on the screen, in its palette."""
    from PIL import Image

    image = Image.frombytes("P", (SCREEN.w, SCREEN.h), bytes(pyxel.screen.data_ptr()))
    image.putpalette(b"".join(colour.to_bytes(3) for colour in list(pyxel.colors)[:16]))
    return image.resize((SCREEN.w * scale, SCREEN.h * scale), Image.Resampling.NEAREST)


class Driver:
    def __init__(self, machine: Machine, device: Device = Device.MOUSE) -> None:
        self.machine = machine
        self.device = device
        self.x, self.y = SCREEN.centre
        self.draw_every = 1
        """Raise it to play long games faster."""

    @classmethod
    def assembled(
        cls,
        seed: int = 1,
        device: Device = Device.MOUSE,
        storage: Storage | None = None,
        connect: Callable[[], Network] | None = None,
        **more: Any,
    ) -> Self:
        """A whole machine, on its desktop. `more` goes to `assemble`."""
        from game.store.memory import MemoryStorage

        open_headless()
        machine = assemble(Store(storage or MemoryStorage()), connect, seed=seed, **more)
        machine.seeded = False  # the seed stands in for chance, so its games rank like any
        machine.today = lambda: TODAY
        machine.go_home()
        return cls(machine, device)

    @property
    def top(self) -> Scene:
        return self.machine.stage.top

    @property
    def table(self) -> Table[Any] | None:
        return self.machine.table

    @property
    def text(self) -> str:
        """What the top dialog says, on one line."""
        labels = [w.label for w in self.top.form.widgets if isinstance(w, Label | Paragraph)]
        return " ".join(" ".join(labels).split())

    def load(self, text: str) -> Table[Any]:
        """As --load does."""
        table = self.machine.open_table(record.read(text, self.machine.rulebooks))
        self.frame()
        return table

    def frame(self, **happenings: Any) -> None:
        self.machine.update(Input(self.device, self.x, self.y, **happenings))
        if self.machine.stage.ticks % self.draw_every == 0:
            self.machine.draw()

    def wait(self, ticks: int) -> None:
        for _ in range(ticks):
            self.frame()

    def until(self, condition: Callable[[], object], limit: int = 5_000) -> None:
        for _ in range(limit):
            if condition():
                return
            self.frame()
        raise AssertionError(f"still waiting after {limit} frames, at {self.top} {self.text!r}")

    def until_ready(self, limit: int = 50_000) -> None:
        """Until a person is wanted: by a dialog, or at a table."""
        self.until(lambda: self.top.listening and self._wants_a_person, limit)

    @property
    def _wants_a_person(self) -> bool:
        return not isinstance(self.top, Table) or self.top.play.awaiting

    def point(self, x: int, y: int) -> None:
        self.x, self.y = x, y
        self.frame(moved=True)

    def click(self, place: Rect | tuple[int, int]) -> None:
        """Click or tap a point, or the middle of a rectangle."""
        self.x, self.y = place.centre if isinstance(place, Rect) else place
        self.until(lambda: not self.machine.stage.is_echo(self.x, self.y))
        self.frame(moved=True, pressed=True, held=True)
        self.frame(released=True)

    def press(self, *keys: Key) -> None:
        for key in keys:
            self.frame(keys=(key,))

    def type(self, text: str) -> None:
        self.frame(text=text)

    def offered(self) -> list[str]:
        """The keys of what can be used now."""
        return [widget.key for widget in self.top.form.widgets if widget.usable]

    def labels(self) -> list[str]:
        return [widget.label for widget in self.top.form.widgets if widget.usable]

    def widget(self, key: str) -> Widget:
        for widget in self.top.form.widgets:
            if widget.usable and widget.key == key:
                return widget
        raise AssertionError(f"no {key!r} among {self.offered()}: {self.text!r}")

    def use(self, *targets: Widget | str) -> None:
        """Activate widgets, or the ones with these keys, with the device in hand."""
        for target in targets:
            self.until(lambda: self.top.listening)
            widget = self.widget(target) if isinstance(target, str) else target
            if widget.final:
                self.pause()
            if self.device.points:
                self.click(widget.outline if widget.final else widget.box)
            else:
                self.steer_to(widget)
                self.press(Key.FIRE)

    def pause(self) -> None:
        """Wait until the next press cannot be taken for drumming."""
        stage = self.machine.stage
        self.until(lambda: not stage.rhythm.drumming_since_before(stage.ticks))

    def steer_to(self, widget: Widget) -> None:
        """Move the focus there with the arrows alone."""
        form = self.top.form
        for _ in range(1_000):  # a list uses up arrows before it lets go
            if form.focus is widget:
                return
            self.press(self._first_step_to(widget))
        raise AssertionError(f"the focus never reached {widget.label!r}")

    def choose(self, menu: str, key: str) -> None:
        """Choose from a menu."""
        self.use(menu)
        dropped = self.top
        assert isinstance(dropped, DropDown)
        usable = {item.key: row for row, item in enumerate(dropped.items) if item.action}
        assert key in usable, f"no {key!r} among {list(usable)}"
        if self.device.points:
            self.click(dropped.row_box(usable[key]))
        else:
            while dropped.row != usable[key]:
                self.press(Key.DOWN)
            self.press(Key.FIRE)

    def snap(self, path: Path | str, scale: int = 3) -> None:
        self.machine.draw()
        picture(scale).save(path)

    def _first_step_to(self, goal: Widget) -> Key:
        form = self.top.form
        assert form.focus
        first_steps: dict[Widget, Key] = {}
        queue = deque([form.focus])
        while queue and goal not in first_steps:
            source = queue.popleft()
            for key in DIRECTIONS:
                reached = form.neighbour(source, key, self.device)
                if reached not in first_steps and reached is not form.focus:
                    first_steps[reached] = first_steps.get(source, key)
                    queue.append(reached)
        assert goal in first_steps, f"no arrows lead to {goal.label!r}"
        return first_steps[goal]
