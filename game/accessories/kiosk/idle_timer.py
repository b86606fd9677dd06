"""Notices that a visitor has come, and counts down when they seem to have gone."""

from game.gem.input import Input
from game.gem.script import TICKS_A_SECOND

TREMOR = 3
"""A trackball in a bar shakes and drifts by itself. This many pixels at a time are nobody."""
_DRIFT_TICKS = 10
_ROLL = 4 * TREMOR
"""A hand takes the pointer this far ahead of any drift."""


class IdleTimer:
    def __init__(self, countdown_seconds: int) -> None:
        self.quiet = 0
        """The ticks since the last sign of life."""
        self._countdown = countdown_seconds * TICKS_A_SECOND
        self._left: int | None = None
        self._pointer = self._trail = (0, 0)
        """The trail follows the pointer as fast as drift can go."""
        self._ticks = 0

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
        rolled = self._rolled(frame)
        self.quiet += 1
        if self._left:
            self._left -= 1
        return (frame.struck and not frame.repeated) or rolled or bool(frame.wheel)

    def quiet_for(self, seconds: int) -> bool:
        return self.quiet >= seconds * TICKS_A_SECOND

    def start_countdown(self) -> None:
        if self._left is None:
            self._left = self._countdown

    def reset(self) -> None:
        self.quiet, self._left = 0, None

    def _rolled(self, frame: Input) -> bool:
        if frame.moved or frame.pressed:
            self._pointer = (frame.x, frame.y)
        (x, y), (to_x, to_y) = self._trail, self._pointer
        self._ticks += 1
        if frame.pressed or max(abs(to_x - x), abs(to_y - y)) > _ROLL:
            self._trail = self._pointer
            return True
        if self._ticks % _DRIFT_TICKS == 0:
            self._trail = (_towards(x, to_x), _towards(y, to_y))
        return False


def _towards(here: int, there: int) -> int:
    return max(here - TREMOR, min(there, here + TREMOR))
