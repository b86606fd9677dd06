"""Notices that a visitor has come, and counts down when they seem to have gone."""

from game.gem.input import Input
from game.gem.script import TICKS_A_SECOND

TREMOR = 3
"""A trackball in a bar shakes by itself. Straying this many pixels is nobody."""


class IdleTimer:
    def __init__(self, countdown_seconds: int) -> None:
        self.quiet = 0
        """The ticks since the last sign of life."""
        self._countdown = countdown_seconds * TICKS_A_SECOND
        self._left: int | None = None
        self._place = (0, 0)

    @property
    def counting(self) -> bool:
        return self._left is not None

    @property
    def expired(self) -> bool:
        return self._left == 0

    @property
    def share_left(self) -> float:
        return (self._left or 0) / self._countdown

    @property
    def seconds_left(self) -> int:
        return -(-(self._left or 0) // TICKS_A_SECOND)

    def senses(self, frame: Input) -> bool:
        """Let a tick pass. True if somebody did something in it."""
        x, y = self._place
        rolled = frame.moved and max(abs(frame.x - x), abs(frame.y - y)) > TREMOR
        if rolled or frame.pressed:
            self._place = (frame.x, frame.y)
        self.quiet += 1
        if self._left:
            self._left -= 1
        return frame.struck or rolled or bool(frame.wheel)

    def quiet_for(self, seconds: int) -> bool:
        return self.quiet >= seconds * TICKS_A_SECOND

    def start_countdown(self) -> None:
        if self._left is None:
            self._left = self._countdown

    def reset(self) -> None:
        self.quiet, self._left = 0, None
