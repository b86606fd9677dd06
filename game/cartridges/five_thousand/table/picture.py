"""The table's picture: what lies still is painted once, and only what moves at every frame."""

from game.cartridges.five_thousand.art import backdrop, layout, notices
from game.cartridges.five_thousand.table.controls import draw_advice, draw_counter
from game.cartridges.five_thousand.table.view import View
from game.gem.still import Still


class TablePicture:
    def __init__(self, view: View) -> None:
        self._view = view
        self._painted = view.snapshot()
        self._still = Still()

    def draw(self) -> None:
        view = self._view
        if view != self._painted:
            self._painted = view.snapshot()
        self._still.draw((self._painted,), self._paint)  # a tuple tries identity first
        if not view.lying:
            view.spread.draw()
        if view.moment:
            view.moment(view.progress)
        draw_advice(view.advice, view.spread)

    def _paint(self) -> None:
        view = self._painted
        backdrop.draw(len(view.spread.slots))
        if view.bob:
            view.bob.draw()
        notices.draw(view.headline, view.notice, with_bob=bool(view.bob))
        draw_counter(layout.ROLL_POINTS, view.in_roll)
        draw_counter(layout.TEMPORARY_POINTS, view.temporary)
        view.pad.draw()
        for things in (view.plates, view.worths, view.lying):
            for thing in things:
                thing.draw()
