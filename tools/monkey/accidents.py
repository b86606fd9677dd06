"""What hurried hands do without meaning anything by it. None of it may make a move."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import pyxel

from game.gem.geometry import SCREEN
from game.gem.input import Device, Key
from game.host.devices import Devices
from game.shell.table.scene import Table
from tools.monkey.errands import start_game
from tools.monkey.faults import FaultError
from tools.monkey.rig import Rig
from tools.monkey.steering import take_turn, within

_KEYS = "rbtsfa1 \r"
_HELD_FRAMES, _REPEAT_AFTER = 150, 15
_RESTING_FRAMES, _SWIPE, _NEAR = 180, 12, 10


def hold_a_key(rig: Rig) -> None:
    """Through the host's own reading of the keyboard. Its first stroke is meant."""
    if not (table := _deciding(rig)):
        return
    character, devices = rig.chance.choice(_KEYS), Devices()
    with _at_most(1, rig, table, "a held key"):
        try:
            for frame in range(_HELD_FRAMES):
                pyxel.flip()
                if not frame:
                    pyxel.set_btn(ord(character), True)
                types = character != "\r" and (not frame or frame > _REPEAT_AFTER)
                pyxel.set_input_text(character * types)
                rig.bench.step(rig, devices.read())
        finally:
            pyxel.set_btn(ord(character), False)
            pyxel.flip()


def mash(rig: Rig) -> None:
    """The same press, over and over, from a moment when there is only something to watch."""
    if not (table := _deciding(rig)):
        return
    take_turn(rig)
    if table.play.awaiting or not table.listening or table.form.focus in table.bar.titles:
        return
    chance = rig.chance
    place = chance.choice([widget.outline for widget in table.form.widgets if widget.final])
    key, beat = chance.choice((Key.FIRE, Key.RETURN)), chance.choice((2, 8, 20))
    with _at_most(0, rig, table, "mashing"):
        for _ in range(300 // beat):
            if rig.top is not table and not rig.top.deaf:
                return
            if rig.device.points:
                rig.x, rig.y = place.centre
                rig.frame(moved=True, pressed=True, released=True)
            else:
                rig.press(key)
            rig.wait(beat)


def graze(rig: Rig) -> None:
    """A finger that lands beside a control, swipes across it, or rests on it."""
    if not (table := _deciding(rig)):
        return
    chance, rig.device = rig.chance, Device.TOUCH
    finals = [widget.outline for widget in table.form.widgets if widget.final and widget.usable]
    with _at_most(0, rig, table, "a graze"):
        for box in finals * 3:
            if not table.listening:
                return
            near = box.grown(_NEAR).kept_within(SCREEN)
            x, y = chance.randrange(near.x, near.right), chance.randrange(near.y, near.bottom)
            rig.x, rig.y = x, y
            rig.frame(moved=True, pressed=True, held=True)
            on_one = any(each.contains(x, y) for each in finals)
            if on_one and chance.random() < 0.8:
                rig.x += _SWIPE if x < box.centre[0] else -_SWIPE
                rig.frame(moved=True, held=True)
            elif on_one:
                for _ in range(_RESTING_FRAMES):
                    rig.frame(held=True)
            rig.frame(released=True)


def _deciding(rig: Rig) -> Table[Any] | None:
    if not rig.table:
        start_game(rig)
    table = rig.table
    ready = table and within(rig, 300, lambda: table.listening and table.play.awaiting)
    return table if ready else None


@contextmanager
def _at_most(moves: int, rig: Rig, table: Table[Any], cause: str) -> Iterator[None]:
    play = table.play
    with patch.object(play, "decide", wraps=play.decide) as decide:
        yield
    rematched = rig.table not in {table, None} and play.mode.resumable
    if decide.call_count > moves or rematched:
        raise FaultError(f"{cause} made a move that nobody meant")
    rig.bench.counts[f"tries of {cause}"] += 1
