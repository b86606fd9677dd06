"""A throw at a table's pace, with the sound of its landing."""

from collections.abc import Iterator
from typing import Protocol

from game.gem.sound import Speaker
from game.shell import sounds
from game.shell.dice.motion import TOSS_TICKS, TOUCHDOWN


class _Pace(Protocol):
    def animation(self, ticks: int) -> Iterator[float]: ...


class _Machine(Protocol):
    speaker: Speaker


class _Table(Protocol):
    @property
    def pace(self) -> _Pace: ...
    @property
    def machine(self) -> _Machine: ...


def tossing(table: _Table) -> Iterator[float]:
    """The progress of a `Toss` for each of its frames."""
    in_the_air = True
    for progress in table.pace.animation(TOSS_TICKS):
        if in_the_air and progress >= TOUCHDOWN:
            in_the_air = False
            table.machine.speaker.play(sounds.LANDING)
        yield progress
