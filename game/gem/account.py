"""A scene in words, for whoever cannot see the picture, or cannot hit its small controls."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.gem.palette import BLUE, GREEN, WHITE, Palette

_CYCLED = 12
"""A title cycles its colours from this place on, and a panel must not flash."""
_HEADING = re.compile(r"^[A-ZÀ-Þ][A-ZÀ-Þ ]+\n", re.MULTILINE)


class Control(NamedTuple):
    key: str
    role: Literal["button", "toggle", "die", "tag", "field", "item"]
    label: str
    enabled: bool = True
    on: bool | None = None
    """None for a control that is neither on nor off."""
    face: int = 0
    """What a die shows."""
    value: str = ""
    """A field's text, or a state in words, such as "five, set aside"."""
    group: str = ""
    """The key of the controls that belong together. It is never shown."""
    default: bool = False
    caption: str = ""
    """The words above a run of controls, such as the question that they answer."""
    picture: str = ""
    """An icon or a face, from `sprite.likeness`."""
    figure: str = ""
    """What a die is worth, in gold. `value` says it in words."""


class Standing(NamedTuple):
    name: str
    score: str
    to_move: bool = False
    seat: int = 0


class Trim(NamedTuple):
    """A panel's colours, by their places in a palette. The page finds an ink that shows on each."""

    case: int
    cloth: int
    """Under the dice and the latest sentence."""
    paper: int
    """Under the scores."""
    key: int
    action: int
    """The keys that make a move, and the default one."""


def trim_for(palette: Palette) -> Trim:
    """For a scene that has chosen none: its deepest shades, and its most vivid colour to press."""
    levels = [colour.to_bytes(3) for colour in palette]
    darkest_first = sorted(range(WHITE + 1, _CYCLED), key=lambda place: sum(levels[place]))

    def vividness(place: int) -> int:
        return max(levels[place]) - min(levels[place])

    cloth = max(darkest_first[1:5], key=vividness)
    return Trim(darkest_first[0], cloth, WHITE, WHITE, max(darkest_first[5:], key=vividness))


ON_THE_DESKTOP = Trim(case=GREEN, cloth=GREEN, paper=WHITE, key=WHITE, action=BLUE)


class Account(NamedTuple):
    kind: Literal["table", "dialog", "menu", "title", "desktop"] = "dialog"
    heading: str = ""
    sentence: str = ""
    """The latest thing that was said."""
    text: Sequence[str] = ()
    """Paragraphs. One with line breaks is a table in fixed columns."""
    standings: Sequence[Standing] = ()
    controls: Sequence[Control] = ()
    face: str = ""
    """Of whoever speaks, from `sprite.likeness`."""
    colours: Sequence[int] = ()
    """The panel fills these in, from the `trim` of the scene that has the screen."""


def paragraphs(text: str) -> list[str]:
    """Undo the breaks that made a text fit the screen. Indented lines and columns keep theirs."""
    blocks = (block.strip("\n") for block in _HEADING.sub(r"\g<0>\n", text).split("\n\n"))
    return [
        each if "  " in each or each[0] == " " else each.replace("\n", " ")
        for each in blocks
        if each.strip()
    ]
