"""Dragging as GEM does it: only a dotted outline moves, until the pointer lets go."""

_SLACK = 8
"""A hand that strays no further than this has clicked."""


class Drag:
    def __init__(self, slack: int = _SLACK) -> None:
        self.began = False
        """Since the latest press. It is still set when the widget is activated."""
        self.pull = (0, 0)
        self._slack = slack
        self._grip = (0, 0)

    @property
    def pointer(self) -> tuple[int, int]:
        return self._grip[0] + self.pull[0], self._grip[1] + self.pull[1]

    def press(self, x: int, y: int) -> None:
        self._grip, self.began = (x, y), False

    def follow(self, x: int, y: int) -> None:
        pull = (x - self._grip[0], y - self._grip[1])
        self.began |= max(map(abs, pull)) > self._slack
        self.pull = pull if self.began else (0, 0)

    def end(self) -> tuple[int, int]:
        """How far it went."""
        pull, self.pull = self.pull, (0, 0)
        return pull
