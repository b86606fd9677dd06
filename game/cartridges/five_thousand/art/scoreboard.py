"""The paper scorepad: a row for each player, as roomy as their number allows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

import pyxel

from game.cartridges.five_thousand.art import pencil, sprites
from game.cartridges.five_thousand.art.colours import CREAM, GOLD, GRAPHITE, PEWTER, RED, SKY
from game.cartridges.five_thousand.art.layout import PAD_FOOT, PAD_ROWS
from game.cartridges.five_thousand.rules import Banked, Busted, State
from game.cartridges.five_thousand.rules.house import BUSTS_TO_PENALTY, ORIGINAL, STEP, HouseRules
from game.core.language import tr
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.text import SMALL, SYSTEM, face_for, fit_apart, wrap

Turn = Banked | Busted

MARGIN = 10
LEFT, RIGHT = MARGIN + 3, PAD_ROWS.w - 3
TURN_GAP = 5
MOST_TURNS = 40
"""More than any row has room for."""
CROSS = "x"


@dataclass(frozen=True)
class Entry:
    """What the pad says about one player."""

    name: str
    score: int = 0
    turns: tuple[Turn, ...] = field(default=(), hash=False)  # too slow to hash every frame
    to_move: bool = False
    won: bool = False
    is_open: bool = False
    away: bool = False
    busts: int = 0
    """In a row, where they count towards a penalty."""
    tag: str = ""
    """Who plays the seat, where that is not plain."""
    everybody: tuple[str, ...] = ()
    """All the names, from which a shortened one has to differ."""
    house: HouseRules = field(default=ORIGINAL, hash=False)

    @property
    def status(self) -> str:
        if self.away:
            return tr("away")
        return tr("not open") if self.house.opening and not self.is_open else ""


class Ruling(NamedTuple):
    """How a row of at least this height is laid out."""

    least_height: int
    name_y: int
    total: pencil.Hand
    total_y: int
    gauge_y: int | None
    """The line that fills on the way to the target. With it, the name has a line to itself."""
    turns: pencil.Hand
    turns_y: int
    turns_ink: int = PEWTER


RULINGS = (
    Ruling(50, 3, pencil.LARGE, 14, 18, pencil.NEAT, 33, GRAPHITE),
    Ruling(30, 2, pencil.BOLD, 12, 13, pencil.TINY, 23),
    Ruling(18, 2, pencil.BOLD, 2, None, pencil.TINY, 11),
    Ruling(0, 1, pencil.BOLD, 1, None, pencil.TINY, 9),
)


class Scorepad:
    def __init__(self, names: Sequence[str], tags: Sequence[str]) -> None:
        seats = zip(names, tags, strict=True)
        self.entries = [Entry(name, tag=tag, everybody=tuple(names)) for name, tag in seats]
        """Replaced and never changed, so that the view can tell when to paint again."""
        self.footnote = ""
        self.writing: tuple[int, float] | None = None
        """The seat whose total is being pencilled in, and the progress."""

    def note(self, turn: Turn) -> None:
        entry = self.entries[turn.seat]
        gain = turn.points if isinstance(turn, Banked) else -turn.penalty
        turns, is_open = (*entry.turns, turn)[-MOST_TURNS:], entry.is_open or gain > 0
        noted = replace(entry, score=entry.score + gain, turns=turns, is_open=is_open)
        self.entries = [noted if each is entry else each for each in self.entries]

    def mark(self, state: State) -> None:
        self.footnote = _footnote(state)
        self.entries = [
            replace(
                entry,
                score=state.scores[seat],
                to_move=seat == state.to_move,
                won=seat in state.winners,
                is_open=state.is_open(seat),
                away=seat in state.away,
                busts=state.busts_of(seat),
                house=state.house,
            )
            for seat, entry in enumerate(self.entries)
        ]

    def row(self, seat: int) -> Rect:
        height = PAD_ROWS.h // len(self.entries)
        return PAD_ROWS._replace(y=PAD_ROWS.y + seat * height, h=height)

    def draw(self) -> None:
        writer, progress = self.writing or (None, 1)
        x, y, w, h = self.row(0)
        for seat, entry in enumerate(self.entries):
            picture = _row_picture(entry, h, seat != writer, entry.status)
            pyxel.blt(x, y + seat * h, picture, 0, 0, w, h)
        x, y = PAD_FOOT.centre
        lines = wrap(self.footnote, PAD_FOOT.w // SMALL.cell)
        for row, line in enumerate(lines):
            SMALL.draw_centred(x, y + (2 * row - len(lines)) * SMALL.cell // 2, line, GRAPHITE)
        if writer is not None:
            x, y = _write_total(pyxel.screen, self.row(writer), self.entries[writer], progress)
            sprites.PENCIL.draw(x, y - sprites.PENCIL.h + 1)


def _footnote(state: State) -> str:
    if state.winners:
        return tr("Game over")
    if state.last_round:
        return tr("{points} to beat", points=max(state.scores))
    if state.busts_of(state.mover) == BUSTS_TO_PENALTY - 1:
        return tr("A bust costs {points}", points=state.house.penalty)
    if state.has_to_open:
        return tr("Opening takes {points}", points=state.least_bank)
    if state.least_bank > STEP:
        return tr("A bank takes {points}", points=state.least_bank)
    if state.house.overshoot == "bust":
        return tr("Exactly {points}", points=state.house.target)
    return tr("Playing to {points}", points=state.house.target)


def _ruling(height: int) -> Ruling:
    return next(ruling for ruling in RULINGS if height >= ruling.least_height)


@lru_cache(maxsize=32)
def _row_picture(entry: Entry, height: int, with_total: bool, _status: str) -> pyxel.Image:
    """The status is part of the cache's key, because it changes with the language."""
    image, ruling = pyxel.Image(PAD_ROWS.w, height), _ruling(height)
    image.cls(CREAM)
    if entry.to_move or entry.won:
        image.rect(MARGIN, ruling.name_y - 1, PAD_ROWS.w, SYSTEM.cell + 1, GOLD)
    image.rect(0, height - 1, PAD_ROWS.w, 1, SKY if ruling.gauge_y is None else PEWTER)
    _write_turns(image, entry, ruling)
    image.rect(MARGIN, 0, 1, height, RED)
    if entry.won:
        sprites.CROWN.draw(1, ruling.name_y, image)
    elif entry.to_move:
        sprites.TURN_MARK.draw(2, ruling.name_y, image)
    for bust in range(entry.busts):
        pencil.TINY.write(image, bust * pencil.TINY.pitch, ruling.name_y + SYSTEM.cell, CROSS, RED)
    _write_name(image, entry, ruling)
    if ruling.gauge_y is not None:
        _draw_gauge(image, entry, ruling.gauge_y, _beside_total(entry, ruling) - TURN_GAP)
    if with_total:
        _write_total(image, Rect(0, 0, PAD_ROWS.w, height), entry, 1)
    return image


def _write_name(image: pyxel.Image, entry: Entry, ruling: Ruling) -> None:
    room = RIGHT - LEFT
    if ruling.gauge_y is None:
        room = _beside_total(entry, ruling) - TURN_GAP
    elif entry.tag:
        room = _draw_tag(image, entry.tag, RIGHT, ruling.name_y) - LEFT
    face = face_for(entry.name, room)
    y = ruling.name_y + (SYSTEM.cell - face.cell) // 2
    name = fit_apart(entry.everybody, room // face.cell)[entry.everybody.index(entry.name)]
    face.draw(LEFT, y, name, PEWTER if entry.away else BLACK, image)
    if entry.away:
        image.rect(LEFT - 1, ruling.name_y + 3, face.width(name) + 1, 1, RED)


def _beside_total(entry: Entry, ruling: Ruling) -> int:
    """The width that the total leaves, now and when it reaches the target."""
    widest = max(ruling.total.width(str(points)) for points in (entry.score, entry.house.target))
    return RIGHT - LEFT - widest


def _draw_tag(image: pyxel.Image, tag: str, right: int, y: int) -> int:
    """Gives where the room to its left ends."""
    chip = Rect(right - SMALL.width(tag), y, SMALL.width(tag) + 1, SMALL.cell + 1)
    image.rect(*chip, GRAPHITE)
    SMALL.draw(chip.x + 1, chip.y + 1, tag, CREAM, image)
    return chip.x - 1


def _write_total(image: pyxel.Image, row: Rect, entry: Entry, progress: float) -> tuple[int, int]:
    ruling, text = _ruling(row.h), str(entry.score)
    x, y = row.x + RIGHT - ruling.total.width(text), row.y + ruling.total_y
    ink = RED if entry.score < 0 else GRAPHITE if entry.score and not entry.away else PEWTER
    return ruling.total.write(image, x, y, text, ink, progress)


def _draw_gauge(image: pyxel.Image, entry: Entry, y: int, width: int) -> None:
    if entry.status:
        lines = wrap(entry.status, (width + TURN_GAP) // SMALL.cell)
        for row, line in enumerate(lines):
            SMALL.draw(LEFT, y + row * SMALL.cell - 2 * (len(lines) - 1), line, RED, image)
        return
    gauge, target = Rect(LEFT, y, width, 6), entry.house.target
    image.rectb(*gauge, PEWTER)
    filled = gauge.w * min(max(entry.score, 0), target) // target
    image.clip(*gauge._replace(w=filled))
    for x in range(gauge.x - gauge.h, gauge.right, 3):
        image.line(x, gauge.bottom - 1, x + gauge.h - 1, gauge.y, GRAPHITE)
    image.rectb(*gauge._replace(w=filled), GRAPHITE)
    image.clip()


def _write_turns(image: pyxel.Image, entry: Entry, ruling: Ruling) -> None:
    """The latest turns that fit, in order. What a bust lost is struck out."""
    hand, right = ruling.turns, RIGHT
    if ruling.gauge_y is None:
        if entry.tag:
            right = _draw_tag(image, entry.tag, right, ruling.turns_y - 1) - 2
        SMALL.draw_right(right + 1, ruling.turns_y, entry.status, RED, image)
        right -= SMALL.width(entry.status)
    tops = range(ruling.turns_y, image.height - hand.h, hand.h + 3)
    for y in tops[:-1]:
        image.rect(0, y + hand.h + 1, PAD_ROWS.w, 1, SKY)
    lines = _flow(entry.turns, hand, right - LEFT, len(tops))
    for y, line in zip(tops, lines, strict=False):
        for x, turn in line:
            text, is_bust = _figure(turn, hand), isinstance(turn, Busted)
            hand.write(image, LEFT + x, y, text, RED if is_bust else ruling.turns_ink)
            if is_bust and text.isdigit():
                image.rect(LEFT + x - 1, y + hand.h // 2, hand.width(text) + 1, 1, GRAPHITE)


def _flow(
    turns: Sequence[Turn], hand: pencil.Hand, width: int, most_lines: int
) -> list[list[tuple[int, Turn]]]:
    """Turns and their offsets, line by line. The oldest lines drop off the top."""
    lines: list[list[tuple[int, Turn]]] = [[]]
    x = 0
    for turn in turns:
        needed = hand.width(_figure(turn, hand))
        if x + needed > width:
            if most_lines == 1:
                return _flow(turns[1:], hand, width, most_lines)
            lines.append([])
            x = 0
        lines[-1].append((x, turn))
        x += needed + TURN_GAP
    return lines[-most_lines:]


def _figure(turn: Turn, hand: pencil.Hand) -> str:
    if isinstance(turn, Banked):
        return str(turn.points)
    if turn.penalty:
        return str(-turn.penalty)
    return str(turn.lost) if turn.lost and hand is not pencil.TINY else CROSS
