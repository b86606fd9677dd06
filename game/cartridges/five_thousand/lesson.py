"""How to play, on illustrated boards."""

from typing import Any

from game.cartridges.five_thousand.points_card import house_of
from game.cartridges.five_thousand.rules import RULES
from game.cartridges.five_thousand.rules.house import HouseRules
from game.cartridges.five_thousand.rules.scoring import points, points_table
from game.core.move import Faces
from game.core.rules import Rules
from game.shell.lessons.lesson import Board, Example, Lesson

_WHAT_SCORES = (
    "Roll {dice} dice, and set aside at least one that scores. Bank points, and race to {target}."
)
_MORE = "These score too, when they fall in a single roll."
_ROLL_OR_BANK = "Roll the other dice for more, or bank what you have. {terms}"
_TERMS = {
    "opening": "Your first bank takes {points} points in one turn.",
    "least": "Every bank takes {points} points in one turn.",
    "": "A roll with nothing that scores loses it.",
}
_PENALTY = (
    "A third bust in a row takes {points} points off your score. A bank starts the count again."
)
_MUST = "When every die has scored, you must roll all of them again before you may bank."
_NUMBERS = {5: "five", 6: "six"}
_BOARD_ROWS = 4


def lesson_for(rules: Rules[Any]) -> Lesson:
    house = house_of(rules)
    rare = [
        _worth(house, row.sample, (), "The straight" if row.kind == "low-straight" else row.label)
        for row in sorted(points_table(house), key=lambda row: not row.kind.endswith("straight"))
        if row.kind not in {"single", "triple"}
    ]
    text = _WHAT_SCORES.format(dice=_NUMBERS[house.dice], target=house.target)
    examples = (
        _worth(house, (1, 5), (2, 3, 6, 6), "1 is 100, 5 is 50"),
        _worth(house, (4, 4, 4), (2, 6, 3), "100 times the face"),
        _worth(house, (1, 1, 1), (3, 4, 6), "Three 1s"),
        *rare,
    )
    first, *others = (examples[n : n + _BOARD_ROWS] for n in range(0, len(examples), _BOARD_ROWS))
    return (
        Board("What scores", text, first),
        *(Board("What else scores", _MORE, more) for more in others),
        _roll_or_bank(house),
        *_strict_rules(house),
    )


def _worth(house: HouseRules, kept: Faces, others: Faces, remark: str) -> Example:
    return Example(
        kept, others[: house.dice - len(kept)], f"{points(kept, house)} points\n{remark}"
    )


def _roll_or_bank(house: HouseRules) -> Board:
    key = "opening" if house.opening > house.least else "least" if house.least else ""
    terms = _TERMS[key].format(points=house.least_bank(is_open=False))
    spare = (6,) * (house.dice - 5)
    choice = "Bank, or roll on?" if house.least_bank(is_open=False) <= 500 else "Not enough yet"
    return Board(
        "Roll or bank",
        _ROLL_OR_BANK.format(terms=terms),
        (
            Example((5, 5, 5), (2, 3, *spare), f"500 points\n{choice}"),
            Example((1,), (4, *spare), "100 points\n600 now. Once more?"),
            Example((), (3, *spare), "0 points: a bust!\nAll 600 are lost"),
        ),
    )


def _strict_rules(house: HouseRules) -> list[Board]:
    boards = []
    if house.hot_dice == "must":
        examples = (
            Example((1, 5), (), "The last two score\nYou must roll on"),
            Example((1,), (5,), "One is left behind\nYou may bank"),
        )
        boards.append(Board("Hot dice", _MUST, examples))
    if house.penalty:
        busts = (
            Example((), (2, 3, 6), "A bust\nOne cross"),
            Example((), (4, 6), "Another\nTwo crosses"),
            Example((), (3,), f"The third\nYou lose {house.penalty}"),
        )
        boards.append(Board("The penalty", _PENALTY.format(points=house.penalty), busts))
    return boards


LESSON = lesson_for(RULES)
