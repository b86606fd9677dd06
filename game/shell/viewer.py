"""Watching a match again on its own table, step by step."""

from functools import partial
from typing import Any

import pyxel

from game.core.language import tr, tr_as
from game.core.match import Match
from game.core.move import Plan
from game.core.play import Mode
from game.gem.account import Account
from game.gem.geometry import MENU_BAR
from game.gem.input import Device, Input, Key
from game.gem.palette import WHITE
from game.gem.scenes.scene import Modal, Scene
from game.gem.script import Action, Script
from game.gem.text import LEFT, RIGHT, SYSTEM
from game.gem.widgets.button import Border, Button, Toggle, row
from game.shell.machine import Machine
from game.shell.table.scene import Table

BUTTONS_CENTRE = 208
STEP_WIDTH = 26
PAUSE_BETWEEN_STEPS = 20


class _Onlooker(Mode[Table[Any]]):
    def decides(self, seat: int | None) -> bool:
        return False

    def finish(self, table: Table[Any]) -> Script[None]:
        yield


class Viewer(Modal[None]):
    """Tape-deck buttons in the place of the menu bar. Show it with `watch`."""

    pauses_below = False

    def __init__(self, machine: Machine, match: Match[Any], moves: int = 0) -> None:
        super().__init__(MENU_BAR, None)
        self._whole = match
        self.table = machine.make_table(match.prefix(moves), _Onlooker())
        self._playing = False
        self._rest = 0
        steps: dict[str, tuple[str, Action]] = {
            "first": (f"|{LEFT}", partial(self._go_to, 0)),
            "back": (LEFT, lambda: self._go_to(max(self.position - 1, 0))),
            "forward": (RIGHT, self._step),
            "last": (f"{RIGHT}|", partial(self._go_to, len(match.steps))),
        }
        buttons = [
            Button(*step, Border.TOGGLE, key=key).at(0, 0, STEP_WIDTH)
            for key, step in steps.items()
        ]
        self._arrows = {Key.LEFT: steps["back"][1], Key.RIGHT: steps["forward"][1]}
        self.form.default = buttons[2]
        buttons.append(
            Toggle(
                tr_as("a recorded game", "Play"),
                lambda: self._playing,
                self._play_or_stop,
                key="play",
            )
        )
        buttons.append(Button(tr("Done"), self.cancel, Border.TOGGLE, key="done"))
        self.form.widgets += row(buttons, BUTTONS_CENTRE, 1, gap=6, equal=False)

    @property
    def position(self) -> int:
        return len(self.table.match.steps)

    def watch(self, caller: Scene, advice: Plan = (), caption: str = "") -> Script[None]:
        """Lay the table over the caller until Done, perhaps with a plan pointed out."""
        caller.stage.push(self.table)
        caller.stage.push(self)
        if advice:
            self.table.mark(advice)
        if caption:
            self.table.say(caption)
        while self.table in caller.stage.scenes:
            yield

    def close(self, answer: None) -> None:
        self.stage.remove(self.table)

    def handle(self, frame: Input) -> None:
        if frame.device is not Device.STICK:  # which needs its arrows to reach the buttons
            for key in frame.keys:
                if key in self._arrows:
                    self._arrows[key]()
            frame = frame._replace(keys=tuple(key for key in frame.keys if key not in self._arrows))
        super().handle(frame)
        self._rest = self._rest + 1 if self.table.play.caught_up else 0
        if self._playing and self._rest > PAUSE_BETWEEN_STEPS:
            self._step()
            self._playing = self.position < len(self._whole.steps)

    def account(self) -> Account:
        names = {
            "first": tr("First"),
            "back": tr("Back"),
            "forward": tr("Forward"),
            "last": tr("Last"),
        }
        controls = [
            each._replace(label=names.get(each.key, each.label))
            for each in super().account().controls
        ]
        table = self.table.account()
        dice = [each for each in table.controls if each.role == "die"]
        place = tr("Move {move} of {moves}", move=self.position, moves=len(self._whole.steps))
        return table._replace(kind="dialog", text=[place], controls=[*dice, *controls])

    def stamp(self) -> object:
        return self._playing, self.table.question, self.table.stamp()

    def draw(self) -> None:
        pyxel.rect(0, 0, MENU_BAR.w, MENU_BAR.h - 1, WHITE)
        SYSTEM.draw(8, 1, f"{self.position}/{len(self._whole.steps)}")
        super().draw()

    def _step(self) -> None:
        if not self.table.play.caught_up:
            self.table.play.seek()
        if self.position < len(self._whole.steps):
            self.table.match.play(self._whole.steps[self.position].move)

    def _go_to(self, moves: int) -> None:
        self._playing = False
        self.table.play.seek(self._whole.prefix(moves))

    def _play_or_stop(self) -> None:
        self._playing = not self._playing
