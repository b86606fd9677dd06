"""What scores under the rules in force, for the table and for the choice of rules."""

from typing import Any

from game.cartridges.five_thousand.rules import FiveThousand
from game.cartridges.five_thousand.rules.house import HouseRules
from game.cartridges.five_thousand.rules.scoring import points_table
from game.core.language import tr
from game.core.rules import Rules
from game.gem.geometry import Rect
from game.gem.scenes.window import TITLE_HEIGHT, Window
from game.gem.text import SMALL, SYSTEM, wrap
from game.gem.widgets.widget import Widget

_WIDTH, _MARGIN = 312, 6
_COLUMNS, _PITCH, _TERMS_PITCH = 18, 9, 7


def house_of(rules: Rules[Any]) -> HouseRules:
    """The shell hands rules about without knowing whose they are."""
    assert isinstance(rules, FiveThousand)
    return rules.house


class PointsCard(Window):
    """It lies at the foot of the screen, to leave the dice in view."""

    def __init__(self, house: HouseRules) -> None:
        table = PointsTable(TITLE_HEIGHT + 3, house)
        super().__init__(tr("Points"), _WIDTH, table.box.bottom + 2)
        self.add(table)
        self.move(0, self.box.y - 8)


class PointsTable(Widget):
    """The combinations in two columns, and below them the terms of the game."""

    interactive = False

    def __init__(self, y: int, house: HouseRules) -> None:
        super().__init__(Rect(_MARGIN, y, _WIDTH - 2 * _MARGIN, 0))
        self.show(house)

    def show(self, house: HouseRules) -> None:
        self._lines = [
            row.label + row.worth.rjust(_COLUMNS - len(row.label)) for row in points_table(house)
        ]
        self._terms = wrap(_terms(house), self.box.w // SMALL.cell)
        self._rows = -(-len(self._lines) // 2)
        self.box = self.box._replace(h=self._rows * _PITCH + 2 + len(self._terms) * _TERMS_PITCH)

    def reading(self) -> list[str]:
        return ["\n".join(self._lines), " ".join(self._terms)]

    def draw(self) -> None:
        x, y, w, _ = self.box
        for number, line in enumerate(self._lines):
            column, row = divmod(number, self._rows)
            SYSTEM.draw(x + column * (w - SYSTEM.width(line)), y + row * _PITCH, line)
        for row, line in enumerate(self._terms):
            SMALL.draw_centred(x + w // 2, y + self._rows * _PITCH + 2 + row * _TERMS_PITCH, line)


def _terms(house: HouseRules) -> str:
    terms = (
        (True, tr("{count} dice", count=house.dice)),
        (True, tr("to {points}", points=house.target)),
        (house.opening, tr("open with {points}", points=house.opening)),
        (house.least, tr("bank {points} or more", points=house.least)),
        (house.penalty, tr("3 busts cost {points}", points=house.penalty)),
        (house.hot_dice == "must", tr("hot dice must roll")),
        (house.ending == "last-turn", tr("one last turn each")),
        (house.ending == "first", tr("first there wins")),
        (house.more_alike == "double", tr("x2 is twice the triple")),
    )
    return ", ".join(term for holds, term in terms if holds) + "."
