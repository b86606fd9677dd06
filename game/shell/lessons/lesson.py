"""How to play, in a few pictures. A cartridge's `lesson.py` has a LESSON of these pages."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.move import Faces


class Example(NamedTuple):
    kept: Faces
    """The dice that the caption is about."""
    others: Faces
    caption: str


class Board(NamedTuple):
    heading: str
    text: str
    """Up to three lines of 36 characters."""
    examples: Sequence[Example]
    """Up to four."""


Lesson = Sequence[Board]
