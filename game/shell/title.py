"""A cartridge's title screen, over which its set-up dialogs open."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

import pyxel

from game.core.header import Assistance, Header, Seat
from game.core.language import mark, tr
from game.core.rules import Rules, presets_of
from game.gem.account import Account
from game.gem.geometry import Rect
from game.gem.input import Device, Input, Key
from game.gem.palette import BLACK, WHITE, Palette
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND, Action, Script
from game.gem.text import CELL, SMALL, SYSTEM, fit, fit_apart
from game.gem.widgets.widget import Hotspot
from game.shell import summary
from game.shell.cartridge import Cartridge
from game.shell.services import Services
from game.shell.setup import Setup, SetupHooks

PATIENCE = 60 * TICKS_A_SECOND
_CHOOSING = {Key.UP, Key.DOWN, Key.NEXT, Key.PREVIOUS, Key.RETURN, Key.FIRE}
"""With two plaques these choose between them. Any other key starts, as in 1988."""
_COLUMNS, _NAME_COLUMNS, _LINES_Y = 48, 14, 13


class _TitleHooks(SetupHooks, Protocol):
    def title_opened(self, title: "TitleScreen") -> None: ...


class TitleScreen(Scene):
    button_hints = (mark("Start"), "")

    def __init__(self, machine: Services[_TitleHooks], cartridge: Cartridge) -> None:
        super().__init__()
        self.machine = machine
        self.cartridge = cartridge
        self.heading, self.tune = cartridge.title, cartridge.program.tune
        self._setup = Setup(self, cartridge)
        self._told_of = self._setup.rules
        self._art = cartridge.program.title_art(self._told_of)
        self.plaque = Hotspot(self._art.plaque, tr("Start"), lambda: self.start(), key="start")
        self.start: Action = self.set_up
        """What Start does. An accessory may have something to ask first."""
        self._shortcut: Shortcut | None = None
        self._touched = False
        self._opened_at = machine.stage.ticks
        self.form.widgets.append(self.plaque)

    @property
    def age(self) -> int:
        return self.stage.ticks - self._opened_at

    def colours(self) -> Palette:
        return self._art.palette(self.age, self.stage.calm)

    def opened(self) -> None:
        setup = self._setup
        if any(not seat.level for seat in setup.seats) and not self.machine.public:
            header = Header(setup.seats, assisted=frozenset(setup.assisted))
            self.offer(tr("Play again"), setup.rules, header, partial(self._play_again, setup))
        for accessory in self.machine.accessories:
            accessory.title_opened(self)

    def offer(self, deed: str, rules: Rules[Any], header: Header, action: Action) -> None:
        """A second plaque, by which a returning player is one click from this game."""
        lines = [summary.in_a_line(fit_apart(header.names, _NAME_COLUMNS))]
        terms = [tr("Rules: {name}", name=self.machine.name_of(rules))] * bool(presets_of(rules))
        terms += [tr("Real dice")] * (Assistance.REAL_DICE in header.assisted)
        lines += [" \u00b7 ".join(terms)] * bool(terms)
        self._shortcut = self.form.default = Shortcut(self.plaque.box, deed, lines, action)
        self.form.widgets[:] = [self._shortcut, self.plaque]

    def _play_again(self, setup: Setup) -> Script[bool]:
        return self.machine.begin(setup.match(setup.seats))

    def handle(self, frame: Input) -> None:
        aims = self._shortcut and self.form.widget_at(frame) is self._shortcut
        self._touched |= frame.pressed and frame.device is Device.TOUCH and not aims
        tapped = self._touched and frame.released
        choosing = self._shortcut and frame.keys and _CHOOSING.issuperset(frame.keys)
        typed = (frame.keys or frame.text) and not (frame.repeated or choosing)
        if typed or tapped or frame.right_click or self.age >= PATIENCE:
            self._touched = False
            self.form.let_go()
            self.perform(self.start)
        elif not frame.repeated:
            super().handle(frame)

    def account(self) -> Account:
        return super().account()._replace(kind="title")

    def draw(self) -> None:
        if self._setup.rules != self._told_of:  # in the dialogs, below which the scroller runs on
            self._told_of = self._setup.rules
            self._art = self.cartridge.program.title_art(self._told_of)
        self._art.draw(self.age, self.stage.calm, self.plaque.pressed or self.busy)
        if self._shortcut and self.stage.top is self:
            super().draw()

    def set_up(
        self, ask: Callable[[Setup], Script[tuple[Seat, ...] | None]] | None = None
    ) -> Script[None]:
        """Ask who plays, in the cartridge's way or this one, and begin. Cancelling leads home."""
        setup = self._setup = Setup(self, self.cartridge)
        while seats := (yield from (ask or self.cartridge.program.setup)(setup)):
            if (yield from self.machine.begin(setup.match(seats))):
                return
        self.machine.go_home()


class Shortcut(Hotspot):
    """It stands above Start, and names a game's players and rules."""

    def __init__(self, start: Rect, deed: str, lines: Sequence[str], action: Action) -> None:
        self._deed, self._lines = deed, [fit(line, _COLUMNS) for line in lines]
        width = max(start.w, CELL + max(SYSTEM.width(deed), *map(SMALL.width, self._lines)))
        height = _LINES_Y + len(lines) * CELL
        box = start.centred(width, height)._replace(y=start.y - height - CELL)
        super().__init__(box, f"{deed}: {'. '.join(lines)}", action, key="again")

    def draw(self) -> None:
        box = self.box.moved(0, 2) if self.pressed else self.box
        pyxel.rect(*self.box.grown(2).moved(0, 2), BLACK)
        pyxel.rect(*box.grown(2), BLACK)
        pyxel.rectb(*box.grown(1), WHITE)
        SYSTEM.draw_centred(box.centre[0], box.y + 2, self._deed, WHITE)
        for row, line in enumerate(self._lines):
            SMALL.draw_centred(box.centre[0], box.y + _LINES_Y + row * CELL, line, WHITE)
