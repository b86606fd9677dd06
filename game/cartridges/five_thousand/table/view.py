"""All that is on the table at one instant, as plain data, and its picture."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import pyxel

from game.cartridges.five_thousand.art import backdrop, layout, notices
from game.cartridges.five_thousand.art.colours import CREAM, GOLD, PEWTER
from game.cartridges.five_thousand.art.moments import Moment
from game.cartridges.five_thousand.art.notices import Notice, Voice
from game.cartridges.five_thousand.art.scoreboard import Scorepad
from game.cartridges.five_thousand.rules import BANK, INHERIT
from game.cartridges.five_thousand.table.controls import Plate
from game.cartridges.five_thousand.table.dice import DIE, Spread, Worth
from game.core.language import spoken
from game.core.move import ROLL, Plan
from game.gem.geometry import Rect
from game.gem.paint import Still
from game.gem.palette import BLACK, WHITE, Palette
from game.gem.text import SMALL, SYSTEM
from game.shell.opponent import Face

BRACKET = 6


@dataclass
class View:
    pad: Scorepad
    spread: Spread
    headline: str = ""
    notice: Notice = Notice(Voice.QUIET, "")  # noqa: RUF009
    face: Face | None = None
    drip: int | None = None
    """How far a bead of sweat has run down it."""
    in_roll: int = 0
    temporary: int = 0
    worths: tuple[Worth, ...] = ()
    pad_lit: bool = False
    """A click would bank."""
    shows_keys: bool = False
    tip: str = ""
    """What a newcomer is told just now. It shows as the notice."""
    moment: Moment | None = None
    progress: float = 0.0
    """Of the moment."""
    advice: Plan = ()
    _still: Still = field(default_factory=Still)

    def draw(self, plates: Sequence[Plate], palette: Palette) -> None:
        """What lies still is painted once, and only what moves at every frame."""
        pad, spread, at_rest = self.pad, self.spread, self.spread.at_rest
        looks = (
            (pad.entries, pad.footnote, pad.writing, self.pad_lit),
            (self.headline, self.notice, self.face, self.drip, spoken()),
            (at_rest and spread.looks, self.worths, self.shows_keys, self.in_roll, self.temporary),
            [(each.visible, each.lit, each.label, each.note, each.pressed) for each in plates],
        )
        self._still.draw(looks, lambda: self._paint(plates, palette))
        if not at_rest:
            spread.draw()
        if self.moment:
            self.moment(self.progress)
        _draw_advice(self.advice, spread)

    def _paint(self, plates: Sequence[Plate], palette: Palette) -> None:
        dice = len(self.spread.slots)
        backdrop.draw(dice, self.shows_keys)
        if self.pad_lit:
            pyxel.pal(CREAM, GOLD)
            pyxel.pal(GOLD, WHITE)
            backdrop.draw_pad(dice)
        self.pad.draw()
        pyxel.pal()
        if self.face:
            notices.draw_portrait(self.face, palette, self.drip)
        notices.draw(self.headline, self.notice, with_portrait=bool(self.face))
        _draw_counter(layout.ROLL_POINTS, self.in_roll)
        _draw_counter(layout.TEMPORARY_POINTS, self.temporary)
        for plate in plates:
            plate.paint()
        for worth in self.worths:
            worth.draw()
        if self.spread.at_rest:
            self.spread.draw()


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
