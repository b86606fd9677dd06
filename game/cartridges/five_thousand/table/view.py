"""All that is on the table at one instant, as plain data, and its picture."""

from copy import copy
from dataclasses import dataclass, field

import pyxel

from game.cartridges.five_thousand.art import backdrop, layout, notices
from game.cartridges.five_thousand.art.colours import CREAM, GOLD, PEWTER
from game.cartridges.five_thousand.art.moments import Moment
from game.cartridges.five_thousand.art.notices import Notice, Voice
from game.cartridges.five_thousand.art.plates import Lacquered
from game.cartridges.five_thousand.art.portrait import Framed
from game.cartridges.five_thousand.art.scoreboard import Scorepad
from game.cartridges.five_thousand.rules import BANK, INHERIT
from game.cartridges.five_thousand.table.dice import DIE, Lying, Spread, Worth
from game.core.language import spoken
from game.core.move import ROLL, Plan
from game.gem.geometry import Rect
from game.gem.paint import Still
from game.gem.palette import BLACK, WHITE
from game.gem.text import SMALL, SYSTEM

BRACKET = 6


@dataclass
class View:
    """Two views are equal if all that lies still looks the same, so a view is its own cache key."""

    pad: Scorepad
    spread: Spread = field(compare=False)
    lying: tuple[Lying, ...] = ()
    """The spread's dice while all of them are at rest."""
    headline: str = ""
    notice: Notice = Notice(Voice.QUIET, "")  # noqa: RUF009
    portrait: Framed | None = None
    in_roll: int = 0
    temporary: int = 0
    worths: tuple[Worth, ...] = ()
    plates: tuple[Lacquered, ...] = ()
    pad_lit: bool = False
    """A click would bank."""
    shows_keys: bool = False
    tip: str = field(default="", compare=False)
    """What a newcomer is told just now. It shows as the notice."""
    moment: Moment | None = field(default=None, compare=False)
    progress: float = field(default=0.0, compare=False)
    """Of the moment."""
    advice: Plan = field(default=(), compare=False)

    def snapshot(self) -> "View":
        """A copy that later changes leave alone."""
        view = copy(self)
        view.pad = copy(self.pad)
        return view


class TablePicture:
    """What lies still is painted once, and only what moves at every frame."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._painted = view.snapshot()
        self._still = Still()

    def draw(self) -> None:
        view = self._view
        if view != self._painted:
            self._painted = view.snapshot()
        self._still.draw((self._painted, spoken()), self._paint)  # a tuple tries identity first
        if not view.lying:
            view.spread.draw()
        if view.moment:
            view.moment(view.progress)
        _draw_advice(view.advice, view.spread)

    def _paint(self) -> None:
        view = self._painted
        backdrop.draw(len(view.spread.slots), view.shows_keys)
        if view.pad_lit:
            pyxel.pal(CREAM, GOLD)
            pyxel.pal(GOLD, WHITE)
            backdrop.draw_pad(len(view.spread.slots))
        view.pad.draw()
        pyxel.pal()
        if view.portrait:
            view.portrait.draw()
        notices.draw(view.headline, view.notice, with_portrait=bool(view.portrait))
        _draw_counter(layout.ROLL_POINTS, view.in_roll)
        _draw_counter(layout.TEMPORARY_POINTS, view.temporary)
        for things in (view.plates, view.worths, view.lying):
            for thing in things:
                thing.draw()


def _draw_counter(box: Rect, points: int) -> None:
    face = SYSTEM if points < 10_000 else SMALL
    y = box.y + (box.h - face.cell + 1) // 2
    face.draw_right(box.right - 2, y, str(points), GOLD if points else PEWTER)


def _draw_advice(plan: Plan, spread: Spread) -> None:
    if INHERIT in plan:
        _draw_brackets(layout.INHERIT_PLATE)
        return
    for move in plan:
        if move in {ROLL, BANK}:
            _draw_brackets(layout.ROLL_PLATE if move == ROLL else layout.PAD_FOOT.grown(-2))
        for slot in spread.showing(move.numbers):
            _draw_brackets(DIE.box(*slot.pose[:2]))


def _draw_brackets(box: Rect) -> None:
    """Four gold corners, to point something out."""
    x, y, w, h = box.grown(3)
    arms = [
        arm
        for left, right in ((x, x), (x + w - BRACKET, x + w - 2))
        for top, bottom in ((y, y), (y + h - BRACKET, y + h - 2))
        for arm in (Rect(left, bottom, BRACKET, 2), Rect(right, top, 2, BRACKET))
    ]
    for margin, ink in ((1, BLACK), (0, GOLD)):
        for arm in arms:
            pyxel.rect(*arm.grown(margin), ink)
