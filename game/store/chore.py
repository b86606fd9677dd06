"""Sliced work that goes on from frame to frame."""

from itertools import islice

from game.core.game import Thinking


class Chore:
    def __init__(self) -> None:
        self._work: Thinking[None] | None = None

    @property
    def busy(self) -> bool:
        return self._work is not None

    def begin(self, work: Thinking[None]) -> None:
        """Drop whatever was under way, for this."""
        self._work = work

    def advance(self, slices: int = 1) -> None:
        if self._work and len(list(islice(self._work, slices))) < slices:
            self._work = None
