"""The hall of fame's pages. Each is drawn for the screen, and put in words for the panel."""

import math
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import NamedTuple

import pyxel

from game.core.header import Level, Seat
from game.core.language import short_date, tr, tr_count
from game.core.move import FACES
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE, palette
from game.gem.text import CELL, CHECK_MARK, SMALL, SYSTEM, draw_wrapped, fit, fit_apart, wrap
from game.shell.dice.model import DieColours
from game.shell.dice.resting import Die
from game.shell.options import LEVEL_NAMES
from game.store.standings import PLACES, Best, Figures, Place, Standings

PALETTE = palette("777 774 760 640 420 666 555 333 531 001 113 225 447 667 600 000")
GLEAM, GOLD, DARK_GOLD, BROWN, PALE, SILVER, GREY, BRONZE = range(1, 9)
NIGHT, NAVY, BLUE, SKY, STRIPE, RED = range(9, 15)
DIE = DieColours((GREY, SILVER, WHITE, WHITE), shadow=SILVER)
MEDALS = (GOLD, SILVER, BRONZE)

HEADING, ROW, LINE = 9, 11, 8
RANK_X, NAME_X, NAME_COLUMNS, DATE_COLUMNS = 20, 28, 15, 10
TURNS_X, FEAT_X, DATE_X = 168, 218, 286
SCORE_X, THROWS_X, WON_X = 188, 246, 286
BESIDE_LIST = 121
ENOUGH_DICE = 5 * len(FACES)
"""The chi-squared test wants five of each face to be expected."""
HEADROOM = 1.25
"""The chart is at least this many times as high as a fair share."""


class Page(NamedTuple):
    draw: Callable[[Rect], None]
    words: Callable[[], list[str]]


def notice(text: str) -> Page:
    """What stands in the place of a page that has nothing on it."""

    def draw(box: Rect) -> None:
        draw_wrapped(Rect(box.x + 32, box.y + 40, box.w - 64, 60), text, align=0.5, leading=4)

    return Page(draw, text.splitlines)


# The lists of ten.


def best(places: list[Best], fresh: Container[int] = ()) -> Page:
    """The quickest wins, or else the longest runs. The `fresh` places, from 1, stand out."""

    def draw(box: Rect) -> None:
        if any(each.turns for each in places):
            headings = {TURNS_X: tr("TURNS"), FEAT_X: tr("THROWS")}
            rows = [(each.name, each.turns, each.throws) for each in places]
            _draw_table(box, tr("QUICKEST WINS"), headings, rows, fresh)
        else:
            runs = [(each.name, each.run) for each in places]
            _draw_table(box, tr("MOST WINS"), {FEAT_X: tr("IN A ROW")}, runs, fresh)
        SMALL.draw_right(box.x + DATE_X, box.y + 1, tr("DATE"), NAVY)
        for rank, each in enumerate(places):
            y = box.y + HEADING + rank * ROW + 3
            SMALL.draw_right(box.x + DATE_X, y, fit(short_date(each.date), DATE_COLUMNS), NAVY)

    def feat(each: Best) -> str:
        if each.turns:
            text = tr_count("a win in {n} turn.", "a win in {n} turns.", each.turns)
        else:
            text = tr_count("{n} win.", "{n} wins in a row.", each.run)
        return f"{text} {short_date(each.date)}".rstrip()

    return Page(draw, lambda: _numbered((each.name, feat(each)) for each in places))


def scores(places: list[Place]) -> Page:
    """The best single games. A game without scores is ranked by the quickest wins alone."""

    def draw(box: Rect) -> None:
        if any(place.score for place in places):
            headings = {SCORE_X: tr("SCORE"), THROWS_X: tr("THROWS"), WON_X: tr("WON")}
            rows = [(each.name, each.score, each.throws, CHECK_MARK * each.won) for each in places]
            _draw_table(box, tr("HIGHEST SCORES"), headings, rows)
        else:
            throws = [(place.name, place.throws) for place in places]
            _draw_table(box, tr("QUICKEST WINS"), {THROWS_X: tr("THROWS")}, throws)

    def outcome(each: Place) -> str:
        n, score = each.throws, each.score
        if not score:
            return tr_count("won in {n} throw.", "won in {n} throws.", n)
        if each.won:
            return tr_count(
                "won with {score}, in {n} throw.",
                "won with {score}, in {n} throws.",
                n,
                score=score,
            )
        return tr_count(
            "lost with {score}, in {n} throw.", "lost with {score}, in {n} throws.", n, score=score
        )

    return Page(draw, lambda: _numbered((each.name, outcome(each)) for each in places))


def losses(people: Sequence[tuple[str, int, int]]) -> Page:
    def outcome(games: int, lost: int) -> str:
        return tr_count("lost {lost} of {n} game.", "lost {lost} of {n} games.", games, lost=lost)

    return _shares(tr("FEWEST LOSSES"), tr("LOST"), people, outcome)


def family(standings: Standings, first: int) -> Page:
    def outcome(games: int, won: int) -> str:
        return tr_count("won {won} of {n} game.", "won {won} of {n} games.", games, won=won)

    everybody = ((seat.name, standings.players[seat]) for seat in ranking(standings))
    people = [(name, figures.games, figures.wins) for name, figures in everybody]
    return _shares(tr("WITH REAL DICE"), tr("WON"), people, outcome, first)


def _shares(
    title: str,
    heading: str,
    people: Sequence[tuple[str, int, int]],
    outcome: Callable[[int, int], str],
    first: int = 0,
) -> Page:
    """Each person has a name, a number of games, and how many of them went one way."""
    headings = {SCORE_X: tr("GAMES"), THROWS_X - CELL: heading, WON_X: "%"}
    rows = [(name, games, part, round(100 * part / max(games, 1))) for name, games, part in people]
    return Page(
        lambda box: _draw_table(box, title, headings, rows, first=first),
        lambda: _numbered((name, outcome(games, part)) for name, games, part in people),
    )


def _numbered(lines: Iterable[tuple[str, str]]) -> list[str]:
    return [f"{place}. {name}: {text}" for place, (name, text) in enumerate(lines, start=1)]


def _draw_table(
    box: Rect,
    title: str,
    headings: Mapping[int, str],
    rows: Sequence[Sequence[object]],
    fresh: Container[int] = (),
    first: int = 0,
) -> None:
    """Each row is a name, and a value for each heading. A heading's key is its right edge."""
    SMALL.draw(box.x + CELL, box.y + 1, title, NAVY)
    for x, heading in headings.items():
        SMALL.draw_right(box.x + x, box.y + 1, heading, NAVY)
    names = fit_apart([str(row[0]) for row in rows], NAME_COLUMNS)
    for rank in range(first, first + PLACES):
        top = box.y + HEADING + (rank - first) * ROW
        y = top + (ROW - CELL + 1) // 2
        if rank % 2 == 0 or rank + 1 in fresh:
            pyxel.rect(box.x, top, box.w, ROW, GLEAM if rank + 1 in fresh else STRIPE)
        if rank < min(len(MEDALS), len(rows)):
            medal = (box.x + RANK_X - CELL // 2 - 1, top + ROW // 2, ROW // 2)
            pyxel.circ(*medal, MEDALS[rank])
        SYSTEM.draw_right(box.x + RANK_X, y, str(rank + 1), BLACK)
        if rank < len(rows):
            SYSTEM.draw(box.x + NAME_X, y, names[rank])
            for x, value in zip(headings, rows[rank][1:], strict=True):
                SYSTEM.draw_right(box.x + x, y, str(value))


# One player's figures.


def ranking(standings: Standings) -> list[Seat]:
    """People before computers, and the most wins first."""

    def order(seat: Seat) -> tuple[bool, int, int]:
        figures = standings.players[seat]
        return seat.level is not None, -figures.wins, figures.games

    return sorted(standings.players, key=order)


def seat_labels(seats: Sequence[Seat], columns: int) -> list[str]:
    """A computer's name makes room for its level."""
    labels: dict[Seat, str] = {}
    for level in (None, *Level):
        alike = [seat for seat in seats if seat.level is level]
        suffix = f" {tr(LEVEL_NAMES[level])}" if level else ""
        names = fit_apart([seat.name for seat in alike], max(columns - len(suffix), 3))
        labels |= {seat: name + suffix for seat, name in zip(alike, names, strict=True)}
    return [labels[seat] for seat in seats]


def player(figures: Figures, feat_names: tuple[str, str]) -> Page:
    share = round(100 * figures.wins / max(figures.games, 1))
    names = (tr("Games"), tr("Wins ({share}%)", share=share), *map(tr, feat_names))
    values = (figures.games, figures.wins, figures.best_turn, figures.busts)
    totals, against = list(zip(names, map(str, values), strict=True)), _against(figures)

    def draw(box: Rect) -> None:
        box = box._replace(x=box.x + BESIDE_LIST, w=box.w - BESIDE_LIST)
        for row, (name, value) in enumerate(totals):
            SYSTEM.draw(box.x, box.y + row * (LINE + 1), name)
            SYSTEM.draw_right(box.right, box.y + row * (LINE + 1), value)
        y = box.y + len(totals) * (LINE + 1) + 2
        for row, (name, value) in enumerate(against):
            SMALL.draw(box.x, y + row * LINE, name, NAVY)
            SMALL.draw_right(box.right, y + row * LINE, value or "-", NAVY)
        top = y + len(Level) * LINE + 2
        _draw_chart(Rect(box.x, top, box.w, box.bottom - top), figures.faces, die_size=14)

    def words() -> list[str]:
        rows = [(what, value) for what, value in (*totals, *against) if value]
        sentences = (tr("{what}: {value}.", what=what, value=value) for what, value in rows)
        return [" ".join(sentences), _faces_in_words(figures.faces)]

    return Page(draw, words)


def _against(figures: Figures) -> list[tuple[str, str]]:
    """Each level, with the games against it if there were any."""
    rows = []
    for level in Level:
        wins, losses = figures.against.get(level, (0, 0))
        outcome = tr("{wins} won, {losses} lost", wins=wins, losses=losses)
        name = tr("v {level}", level=tr(LEVEL_NAMES[level]))
        rows.append((name, outcome if wins + losses else ""))
    return rows


# The faces rolled, and what they say about the dice.


def stray_chance(counts: Sequence[int]) -> float:
    """How often fair dice stray at least this far from equal counts: Pearson's chi-squared test."""
    expected = sum(counts) / len(FACES)
    chi_squared = sum((count - expected) ** 2 for count in counts) / expected
    # With five degrees of freedom the tail has this closed form.
    bulge = math.sqrt(2 * chi_squared / math.pi) * (1 + chi_squared / 3)
    return math.erfc(math.sqrt(chi_squared / 2)) + bulge * math.exp(-chi_squared / 2)


def verdict(counts: Sequence[int]) -> str:
    if sum(counts) < ENOUGH_DICE:
        return tr("That is too few to judge them by.")
    if percent := round(100 * stray_chance(counts)):
        return tr("Fair dice stray this far in {percent}% of trials.", percent=percent)
    return tr("Fair dice stray this far in under 1% of trials.")


def _faces_in_words(counts: Sequence[int]) -> str:
    return tr(
        "Ones {a}, twos {b}, threes {c}, fours {d}, fives {e}, sixes {f}.",
        **dict(zip("abcdef", counts, strict=True)),
    )


def dice(counts: Sequence[int]) -> Page:
    thrown = tr_count(
        "{n} die thrown. The dashes mark one in six.",
        "{n} dice thrown. The dashes mark one in six.",
        sum(counts),
    )

    def draw(box: Rect) -> None:
        lines = wrap(f"{thrown}\n{verdict(counts)}", box.w // SMALL.cell)
        _draw_chart(box._replace(h=box.h - len(lines) * LINE - 3).grown(-1), counts, die_size=19)
        for row, line in enumerate(lines):
            SMALL.draw_centred(box.centre[0], box.bottom + (row - len(lines)) * LINE, line, NAVY)

    return Page(draw, lambda: [_faces_in_words(counts), verdict(counts)])


def _draw_chart(box: Rect, counts: Sequence[int], die_size: int) -> None:
    """Bars from zero, each with its count above and its face below."""
    die, column = Die(die_size, DIE), box.w // len(FACES)
    floor = box.bottom - die.box(0, 0).h - 4
    fair = sum(counts) / len(FACES)
    scale = (floor - box.y - LINE) / max(*counts, fair * HEADROOM, 1)
    fair_y = floor - round(fair * scale)
    for face, count in zip(FACES, counts, strict=True):
        middle, height = box.x + column * face - column // 2, round(count * scale)
        bar = Rect(middle - column // 3, floor - height, column // 3 * 2, height + 1)
        pyxel.rect(*bar, SKY)
        pyxel.rect(bar.right - 3, bar.y, 2, bar.h, BLUE)
        pyxel.rectb(*bar, BLACK)
        SMALL.draw_centred(middle, min(bar.y, fair_y) - LINE + 1, _short(count, column))
        die.draw(middle, (floor + box.bottom + 1) // 2, face)
    pyxel.rect(box.x, floor, column * len(FACES), 1, BLACK)
    for x in range(box.x, box.x + column * len(FACES), 6) if fair else ():
        pyxel.rect(x, fair_y, 3, 1, RED)


def _short(count: int, width: int) -> str:
    """The count, in thousands or millions if the width demands it."""
    forms = (str(count), f"{count // 1000}k", f"{count // 1000**2}M")
    return next((form for form in forms if SMALL.width(form) < width), "")
