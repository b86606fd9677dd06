"""The page of the ten best results."""

import pyxel

from game.accessories.fame.colours import BRONZE, GOLD, NAVY, SILVER, STRIPE
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.text import CELL, CHECK_MARK, SMALL, SYSTEM, fit
from game.store.standings import PLACES, Place

HEADING, ROW = 9, 11
MEDALS = (GOLD, SILVER, BRONZE)
RANK_X, NAME_X, SCORE_X, THROWS_X, WON_X = 20, 28, 200, 252, 280
NAME_COLUMNS = 15


def draw_top_ten(box: Rect, places: list[Place]) -> None:
    """A game without scores is ranked by the quickest wins alone."""
    scored = any(place.score for place in places)
    SMALL.draw(box.x + NAME_X, box.y + 1, "PLAYER" if scored else "QUICKEST WINS", NAVY)
    for x, heading in ((SCORE_X, "SCORE" * scored), (THROWS_X, "THROWS"), (WON_X, "WON" * scored)):
        SMALL.draw_right(box.x + x, box.y + 1, heading, NAVY)
    for rank in range(PLACES):
        top = box.y + HEADING + rank * ROW
        y = top + (ROW - CELL + 1) // 2
        if rank % 2 == 0:
            pyxel.rect(box.x, top, box.w, ROW, STRIPE)
        if rank < min(len(MEDALS), len(places)):
            medal = (box.x + RANK_X - CELL // 2 - 1, top + ROW // 2, ROW // 2)
            pyxel.circ(*medal, MEDALS[rank])
        SYSTEM.draw_right(box.x + RANK_X, y, str(rank + 1), BLACK)
        if rank < len(places):
            place = places[rank]
            SYSTEM.draw(box.x + NAME_X, y, fit(place.name, NAME_COLUMNS))
            SYSTEM.draw_right(box.x + SCORE_X, y, str(place.score) * scored)
            SYSTEM.draw_right(box.x + THROWS_X, y, str(place.throws))
            SYSTEM.draw_right(box.x + WON_X - CELL // 2, y, CHECK_MARK * (scored and place.won))
