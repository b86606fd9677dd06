"""The two lists of ten: the feats that are worth beating, and the best single games."""

from collections.abc import Container, Mapping, Sequence

import pyxel

from game.accessories.fame import words
from game.accessories.fame.colours import BRONZE, GLEAM, GOLD, NAVY, SILVER, STRIPE
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.text import CELL, CHECK_MARK, SMALL, SYSTEM, fit
from game.store.standings import PLACES, Best, Place

HEADING, ROW = 9, 11
MEDALS = (GOLD, SILVER, BRONZE)
RANK_X, NAME_X, SCORE_X, THROWS_X, WON_X = 20, 28, 200, 252, 280
NAME_COLUMNS = 15
_TURNS_X, _BEST_THROWS_X, _DATE_X, _DATE_COLUMNS = 176, 218, 286, 10


def draw_best(box: Rect, places: list[Best], fresh: Container[int] = ()) -> None:
    """The quickest wins, or else the longest runs. The `fresh` places, from 1, stand out."""
    if any(best.turns for best in places):
        headings = {_TURNS_X: words.TURNS, _BEST_THROWS_X: words.THROWS}
        rows = [(best.name, best.turns, best.throws) for best in places]
        _draw_table(box, words.QUICKEST, headings, rows, fresh)
    else:
        runs = [(best.name, best.run) for best in places]
        _draw_table(box, words.LONGEST_RUNS, {_BEST_THROWS_X: words.IN_A_ROW}, runs, fresh)
    SMALL.draw_right(box.x + _DATE_X, box.y + 1, words.DATE, NAVY)
    for rank, best in enumerate(places):
        y = box.y + HEADING + rank * ROW + 3
        SMALL.draw_right(box.x + _DATE_X, y, fit(best.date, _DATE_COLUMNS), NAVY)


def draw_top_ten(box: Rect, places: list[Place]) -> None:
    """The best single games. A game without scores is ranked by the quickest wins alone."""
    if any(place.score for place in places):
        headings = {SCORE_X: words.SCORE, THROWS_X: words.THROWS, WON_X: words.WON}
        rows = [(each.name, each.score, each.throws, CHECK_MARK * each.won) for each in places]
        _draw_table(box, words.HIGHEST, headings, rows)
    else:
        throws = [(place.name, place.throws) for place in places]
        _draw_table(box, words.QUICKEST, {THROWS_X: words.THROWS}, throws)


def feat_of(best: Best) -> str:
    count = best.turns or best.run
    return (words.WIN_IN if best.turns else words.RUN)[count != 1].format(count=count)


def best_in_words(places: list[Best]) -> list[str]:
    return [
        words.BEST_LINE[not best.date].format(place=place, feat=feat_of(best), **vars(best))
        for place, best in enumerate(places, start=1)
    ]


def top_ten_in_words(places: list[Place]) -> list[str]:
    scored = any(place.score for place in places)
    kinds = (("won" if each.won else "lost") if scored else "unscored" for each in places)
    return [
        words.SCORE_LINES[kind].format(place=place, **vars(each))
        for place, (kind, each) in enumerate(zip(kinds, places, strict=True), start=1)
    ]


def _draw_table(
    box: Rect,
    title: str,
    headings: Mapping[int, str],
    rows: Sequence[Sequence[object]],
    fresh: Container[int] = (),
) -> None:
    """Each row is a name, and a value for each heading. A heading's key is its right edge."""
    SMALL.draw(box.x + NAME_X, box.y + 1, title, NAVY)
    for x, heading in headings.items():
        SMALL.draw_right(box.x + x, box.y + 1, heading, NAVY)
    for rank in range(PLACES):
        top = box.y + HEADING + rank * ROW
        y = top + (ROW - CELL + 1) // 2
        if rank % 2 == 0 or rank + 1 in fresh:
            pyxel.rect(box.x, top, box.w, ROW, GLEAM if rank + 1 in fresh else STRIPE)
        if rank < min(len(MEDALS), len(rows)):
            medal = (box.x + RANK_X - CELL // 2 - 1, top + ROW // 2, ROW // 2)
            pyxel.circ(*medal, MEDALS[rank])
        SYSTEM.draw_right(box.x + RANK_X, y, str(rank + 1), BLACK)
        if rank < len(rows):
            name, *values = map(str, rows[rank])
            SYSTEM.draw(box.x + NAME_X, y, fit(name, NAME_COLUMNS))
            for x, value in zip(headings, values, strict=True):
                SYSTEM.draw_right(box.x + x, y, value)
