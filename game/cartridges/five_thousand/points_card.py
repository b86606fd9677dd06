"""What scores under the rules in force, for the table and for the choice of rules."""

from collections.abc import Sequence

from game.cartridges.five_thousand.rules.house import HouseRules
from game.cartridges.five_thousand.rules.scoring import PointsRow, points_table
from game.core.language import tr
from game.gem.geometry import Rect
from game.gem.scenes.window import TITLE_HEIGHT, Window
from game.gem.text import CELL, SMALL, SYSTEM, draw_fitted, wrap
from game.gem.widgets.widget import Label, Widget

_WIDTH, _MARGIN = 312, 6
_COLUMN, _PITCH = 144, 9


class PointsCard(Window):
    """It lies at the foot of the screen, to leave the dice in view."""

    def __init__(self, house: HouseRules) -> None:
        table = _Combinations(TITLE_HEIGHT + 3, points_table(house))
        lines = wrap(terms(house), table.box.w // SMALL.cell)
        super().__init__(tr("Points"), _WIDTH, table.box.bottom + 4 + len(lines) * CELL)
        self.add(table, Label(0, table.box.bottom + 2, "\n".join(lines), _WIDTH, SMALL))
        self.move(0, self.box.y - 8)


class _Combinations(Widget):
    interactive = False

    def __init__(self, y: int, rows: Sequence[PointsRow]) -> None:
        self._rows, self._a_column = rows, -(-len(rows) // 2)
        super().__init__(Rect(_MARGIN, y, _WIDTH - 2 * _MARGIN, self._a_column * _PITCH))

    def reading(self) -> list[str]:
        return ["\n".join(f"{row.label} = {row.worth}" for row in self._rows)]

    def draw(self) -> None:
        for number, row in enumerate(self._rows):
            column, line = divmod(number, self._a_column)
            x, y = self.box.x + column * (self.box.w - _COLUMN), self.box.y + line * _PITCH
            room = _COLUMN - SYSTEM.width(row.worth)
            draw_fitted(Rect(x, y, room, CELL), row.label, align=0)
            SYSTEM.draw(x + room, y, row.worth)


def terms(house: HouseRules) -> str:
    """All that the combinations leave unsaid, in a few words."""
    all_terms = (
        (True, tr("{count} dice", count=house.dice)),
        (house.overshoot == "may", tr("to {points}", points=house.target)),
        (house.overshoot == "bust", tr("to exactly {points}", points=house.target)),
        (house.opening, tr("open with {points}", points=house.opening)),
        (house.least, tr("bank {points} or more", points=house.least)),
        (house.penalty, tr("3 busts cost {points}", points=house.penalty)),
        (house.hot_dice == "must", tr("hot dice must roll")),
        (house.piggyback == "yes", tr("the next may carry on")),
        (house.all_alike == "wins", tr("all alike wins")),
        (house.ending == "last-turn", tr("one last turn each")),
        (house.ending == "first", tr("first there wins")),
        (house.three_pairs and house.four_and_pair == "no", tr("pairs must differ")),
        (house.more_alike in {"double", "add"}, tr("x2 is twice the triple")),
    )
    return ", ".join(term for holds, term in all_terms if holds) + "."
