"""How to play: a few pictures, and then the rest in words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.move import Faces

MOST_EXAMPLES = 4


class Example(NamedTuple):
    kept: Faces
    """The dice that the caption is about."""
    others: Faces
    caption: str


class Board(NamedTuple):
    heading: str
    text: str
    """Above examples, three lines of 36 characters. Without any, as many pages as it takes."""
    examples: Sequence[Example] = ()


Lesson = Sequence[Board]
