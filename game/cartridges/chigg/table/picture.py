"""The table's picture: what lies still is painted once, and only what moves at every frame."""

from collections.abc import Sequence
from functools import lru_cache

from game.cartridges.chigg.art import backdrop, layout
from game.cartridges.chigg.table.commentary import COLUMNS
from game.cartridges.chigg.table.controls import Controls
from game.cartridges.chigg.table.view import View
from game.core.language import spoken
from game.gem.geometry import SCREEN
from game.gem.paint import Still
from game.gem.palette import WHITE, Palette
from game.gem.text import SMALL, SYSTEM, Typeface, wrap


class TablePicture:
    def __init__(self, view: View, controls: Controls, palette: Palette) -> None:
        self._palette = palette
        self._view = view
        self._controls = controls
        self._still = Still()

    def draw(
        self, names: Sequence[str], tally: Sequence[int], message: str, lit: bool, tick: int
    ) -> None:
        """`tally` is the games won before this one. Controls are lit while they may be used."""
        view, controls = self._view, self._controls

        def paint() -> None:
            view.draw_still(names, tally)
            controls.draw_still(view, lit)
            _draw_message(message)

        looks = view.at_rest, controls.looks, names, tally, message, lit, spoken()
        self._still.draw(looks, paint)
        backdrop.draw_life(tick)
        controls.draw_moving(view, lit, tick)
        view.draw_moving(names, self._palette)


@lru_cache(maxsize=4)
def typeset(message: str) -> tuple[Typeface, list[str]]:
    """Two lines fit the table's edge. Only what is too long for that gets small print."""
    lines = wrap(message, COLUMNS)
    if len(lines) == 2 and "\n" not in message:  # about as long as each other
        widths = range(len(message) // 2, COLUMNS + 1)
        lines = next((even for each in widths if len(even := wrap(message, each)) == 2), lines)
    return (SYSTEM, lines) if len(lines) <= 2 else (SMALL, wrap(message, SCREEN.w // SMALL.cell))


def _draw_message(message: str) -> None:
    font, lines = typeset(message)
    pitch = font.cell + (2 if font is SYSTEM else 1)
    for row, line in enumerate(lines):
        font.draw_centred(layout.EDGE.centre[0], layout.EDGE.y + 3 + row * pitch, line, WHITE)
