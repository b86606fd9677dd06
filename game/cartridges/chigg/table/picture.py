"""The table's picture: what lies still is painted once, and only what moves at every frame."""

from collections.abc import Sequence

from game.cartridges.chigg.art import backdrop, layout
from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.table.controls import Controls
from game.cartridges.chigg.table.view import View
from game.gem.still import Still
from game.gem.text import SMALL, SYSTEM, wrap


class TablePicture:
    def __init__(self, view: View, controls: Controls) -> None:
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

        self._still.draw((view.at_rest, controls.looks, names, tally, message, lit), paint)
        backdrop.draw_life(tick)
        controls.draw_moving(view, lit, tick)
        view.draw_moving(names)


def _draw_message(message: str) -> None:
    """One line on the table's edge, or else two in small print."""
    x, y = layout.EDGE.centre
    if "\n" not in message and SYSTEM.width(message) < layout.EDGE.w:
        SYSTEM.draw_centred(x, y - 3, message, c.CREAM)
        return
    lines = wrap(message, layout.EDGE.w // SMALL.cell)
    top = y - 2 if len(lines) == 1 else layout.EDGE.y + 2
    for row, line in enumerate(lines):
        SMALL.draw_centred(x, top + row * (SMALL.cell + 1), line, c.CREAM)
