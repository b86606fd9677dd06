"""When and how the player has been pressing, to tell an answer from impatience."""

from game.gem.input import Input
from game.gem.script import TICKS_A_SECOND

PAUSE = TICKS_A_SECOND + 5
"""Whoever taps to hurry things along does so at least once a second."""
_GLANCE = TICKS_A_SECOND // 3
"""Nobody answers a question sooner than this after it appears."""
_BEAT = TICKS_A_SECOND // 2
"""The same press, again within this time, is part of one run."""
_SAME_PLACE = 12


class Rhythm:
    def __init__(self) -> None:
        self._now = 0
        self._last = Input()
        self._last_at = self._run_began = -PAUSE

    def hear(self, frame: Input, tick: int) -> None:
        self._now = tick
        if frame.struck and not frame.repeated:
            if not self.continues_run(frame):
                self._run_began = tick
            self._last, self._last_at = frame, tick

    def continues_run(self, frame: Input) -> bool:
        last = self._last
        near = max(abs(frame.x - last.x), abs(frame.y - last.y)) <= _SAME_PLACE
        return self._running and _press(frame) == _press(last) and (near or not frame.pressed)

    def paused_since(self, tick: int) -> bool:
        """Whether a press can now be meant for what appeared at that tick."""
        return self._now - tick >= _GLANCE and self._now - self._last_at >= PAUSE

    def drumming_since_before(self, tick: int) -> bool:
        """The latest press only repeats one that came before that tick."""
        return self._running and self._run_began <= tick

    @property
    def _running(self) -> bool:
        return self._now - self._last_at < _BEAT


def _press(frame: Input) -> object:
    return frame.pressed, frame.keys, frame.shortcuts, frame.control
