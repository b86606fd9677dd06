"""The window at the end of a game: everybody's place, the games won, and what to do next."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.language import mark, tr
from game.gem.account import Account, Standing, paragraphs
from game.gem.geometry import Rect
from game.gem.input import Input
from game.gem.scenes.window import SHADOW, TITLE_HEIGHT, Window
from game.gem.text import CELL, SMALL, SYSTEM, fit_apart, wrap
from game.gem.widgets.button import row
from game.gem.widgets.widget import Label

_NARROWEST, _WIDEST, _MOST_LINES = 196, 280, 5
_MARGIN, _ROW, _BUTTONS_HEIGHT = 6, 9, 21
_FEW = 4
_PLACING = mark("place {place}, {score}, games won: {games_won}")


class Score(NamedTuple):
    """How one seat stands."""

    text: str
    merit: int
    """More is better. It decides the places."""


class Placing(NamedTuple):
    place: int
    seat: int
    name: str
    score: str
    games_won: int


def placings(names: Sequence[str], scores: Sequence[Score], tally: Sequence[int]) -> list[Placing]:
    """The best first. Equals share a place."""
    return sorted(
        Placing(1 + sum(other.merit > own.merit for other in scores), seat, name, own.text, won)
        for seat, (name, own, won) in enumerate(zip(names, scores, tally, strict=False))
    )


class ResultWindow(Window):
    unbidden = True

    def __init__(
        self, summary: str, places: Sequence[Placing], buttons: Mapping[str, str], area: Rect
    ) -> None:
        width = max(_NARROWEST, min(area.w - SHADOW, _WIDEST))
        columns = (width - 2 * _MARGIN) // CELL
        lines = wrap(summary, columns)[:_MOST_LINES]
        top = TITLE_HEIGHT + 5
        table_y = top + len(lines) * CELL + 2
        too_tall = table_y + (len(places) + 1) * _ROW + _BUTTONS_HEIGHT > area.h
        rows = (len(places) + 1) // 2 if too_tall and len(places) > _FEW else len(places)
        if rows < len(places):
            width = area.w - 2 * SHADOW - 2
        buttons_y = table_y + (rows + 1) * _ROW * bool(places) + 6
        super().__init__(tr("Result"), width, buttons_y + 15)
        self._summary, self._places = summary, places
        self.add(
            Label(0, top, "\n".join(lines), width),
            *row(self.buttons(buttons), self.middle, buttons_y, gap=9, equal=width == _WIDEST),
        )
        face, lists = (SMALL, 2) if rows < len(places) else (SYSTEM, 1)
        listed = _lines(places, (width // lists - 2 * _MARGIN) // face.cell)
        for number, line in enumerate(listed):
            side, down = divmod(number, rows)
            left, right = (width * edge // lists for edge in (side, side + 1))
            if not down:
                x = right - _MARGIN - SMALL.width(tr("WINS"))
                self.add(Label(x, table_y + 2, tr("WINS"), face=SMALL))
            self.add(Label(left + _MARGIN, table_y + (down + 1) * _ROW, line, face=face))
        spot = area.centred(*self.box[2:])
        self.move(spot.x - self.box.x, spot.y - self.box.y)

    def handle(self, frame: Input) -> None:
        if frame.pressed and not (
            self.box.contains(frame.x, frame.y) or self.form.widget_at(frame)
        ):
            self.cancel()
        else:
            super().handle(frame)

    def account(self) -> Account:
        standings = [
            Standing(each.name, tr(_PLACING, **each._asdict()), seat=each.seat)
            for each in self._places
        ]
        return super().account()._replace(text=paragraphs(self._summary), standings=standings)


def _lines(places: Sequence[Placing], columns: int) -> list[str]:
    """Each name gets whatever room the figures of its own line leave."""
    before = _aligned([f"{each.place}." for each in places])
    wins = _aligned([f" {each.games_won}" for each in places])
    names, lines = [each.name for each in places], []
    for number, each in enumerate(places):
        figures = f"{each.score} {wins[number]}"
        room = max(columns - len(f"{before[number]}  {figures}"), 2)
        lines.append(f"{before[number]} {fit_apart(names, room)[number]:<{room}} {figures}")
    return lines


def _aligned(cells: Sequence[str]) -> list[str]:
    return [cell.rjust(max(map(len, cells))) for cell in cells]
