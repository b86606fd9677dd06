"""How long things take at a table, given the options and the player's impatience."""

from collections.abc import Iterator

from game.core.game import T, Thinking, in_strides
from game.gem.script import Script
from game.shell.services import Services

_SLICES_WHILE_SKIPPING = 6


class Pace:
    def __init__(self, machine: Services[object]) -> None:
        self._machine = machine
        self.hurried = False
        """A click or a key has asked to skip what is going on."""
        self.skipping = False
        """That goes for the rest of the computer's turn, which is not shown at all."""

    def length(self, ticks: int) -> int:
        """How long a movement lasts. It may be faster than it was drawn, but never slower."""
        options = self._machine.options
        return 0 if options.reduced_motion else min(ticks, options.speed.scale(ticks))

    def animation(self, ticks: int) -> Iterator[float]:
        """The progress of a movement for each of its frames. It always ends on 1.0."""
        length = self.length(ticks)
        for tick in range(1, length):
            if self.hurried or self.skipping:
                break
            yield tick / length
        yield 1.0

    def pause(self, ticks: int, least: int = 0) -> Script[None]:
        """Time to look. It takes a click of its own to skip, and never less than `least`."""
        self.hurried = False
        for tick in range(max(least, self._machine.options.speed.scale(ticks))):
            if self.skipping or (self.hurried and tick >= least):
                break
            yield
        self.hurried = False

    def hasten(self, thinking: Thinking[T]) -> Thinking[T]:
        """The same thinking, with several slices to a frame while the turn is skipped."""
        return in_strides(thinking, lambda: _SLICES_WHILE_SKIPPING if self.skipping else 1)

    def until_struck(self) -> Script[None]:
        """Wait for a key or a whole click, so that a tap on a menu still drops it."""
        self.hurried = False
        while not self.hurried or self._machine.stage.input.held:
            yield
