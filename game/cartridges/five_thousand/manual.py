"""How to play under the rules in force: first in pictures, then the fine print and the controls."""

from collections.abc import Iterator
from typing import Any

from game.cartridges.five_thousand.rules import house_of
from game.cartridges.five_thousand.rules.house import ORIGINAL, HouseRules
from game.cartridges.five_thousand.rules.scoring import points, points_table, wins_at_once
from game.core.language import mark, tr
from game.core.move import Faces
from game.core.rules import Rules
from game.gem.input import Device
from game.shell.lessons.lesson import MOST_EXAMPLES, Board, Example, Lesson

_ENDINGS = {
    "round": mark(
        "Banking {target} makes this round the last, so all have equal turns. Whoever leads then "
        "is the winner, and a tie has several."
    ),
    "last-turn": mark(
        "Once somebody has banked {target}, everybody else has one more turn. Whoever leads then "
        "is the winner, and a tie has several."
    ),
    "first": mark("The first to bank {target} wins at once."),
}
_MORE_ALIKE = {
    "none": mark("Dice beyond a triple count only if they are 1s or 5s."),
    "double": mark("Each die beyond a triple doubles it."),
    "flat": mark("Four, five and six alike are 1000, 2000 and 3000."),
    "add": mark("Each die beyond a triple adds the triple again."),
}
_KEYS = mark("""\
1 to {count}     The die in that place
A          All dice that score
R, Return  Roll
B          Bank
U          Undo
P          The points table
Arrows     Move the mark
Space      Use what is marked
F10        Menus
Esc        Leave the table""")
_CLICKS = mark(
    "Click a die to set it aside or put it back, or All for every die that scores. Then click "
    "Roll, or anywhere in the scorepad to bank. Points in roll shows the points table."
)
_TAPS = mark(
    "Tap a die to set it aside or put it back, or All for every die that scores. Then tap Roll, "
    "or the scorepad to bank. A swipe or a resting thumb makes no move. Points in roll shows the "
    "points table."
)
_STICK = mark(
    "The stick moves the mark, and button A uses what is marked. The mark goes by itself to where "
    "it is most often wanted, which is not always the best move. Button B opens the menus. Points "
    "in roll shows the points table."
)


def lesson(rules: Rules[Any], device: Device) -> Lesson:
    house = house_of(rules)
    return (
        *_what_scores(house),
        _roll_or_bank(house),
        *_house_rules(house),
        Board(tr("The fine print"), "\n\n".join(_fine_print(house))),
        Board(tr("At the table"), "\n\n".join(_controls(house, device))),
    )


def _what_scores(house: HouseRules) -> Iterator[Board]:
    def worth(kept: Faces, others: Faces, remark: str) -> Example:
        gain = tr("{points} points", points=points(kept, house))
        return Example(kept, others[: house.dice - len(kept)], f"{gain}\n{remark}")

    rare = [row for row in points_table(house) if row.kind not in {"single", "triple"}]
    examples = [
        worth((1, 5), (2, 3, 6, 6), tr("1 is 100, 5 is 50")),
        worth((4, 4, 4), (2, 6, 3), tr("100 times the face")),
        worth((1, 1, 1), (3, 4, 6), tr("Three 1s")),
        *(
            worth(row.sample, (), tr("A straight") if "straight" in row.kind else row.label)
            for row in sorted(rare, key=lambda row: "straight" not in row.kind)
            if not wins_at_once(row.sample, house)
        ),
    ]
    text = tr(
        "Roll {dice} dice, and set aside at least one that scores. Bank points, and race to "
        "{target}.",
        dice=house.dice,
        target=house.target,
    )
    yield Board(tr("What scores"), text, examples[:MOST_EXAMPLES])
    for first in range(MOST_EXAMPLES, len(examples), MOST_EXAMPLES):
        text = tr("Like a triple, each of these has to fall in a single roll.")
        yield Board(tr("More scores"), text, examples[first : first + MOST_EXAMPLES])


def _roll_or_bank(house: HouseRules) -> Board:
    least, spare = house.least_bank(is_open=False), (6,) * (house.dice - 5)
    if house.opening > house.least:
        terms = tr("Your first bank takes {points} points in one turn.", points=least)
    elif house.least:
        terms = tr("Every bank takes {points} points in one turn.", points=least)
    else:
        terms = tr("A roll with nothing that scores loses it.")
    first = (
        tr("500 points\nBank, or roll on?") if least <= 500 else tr("500 points\nNot enough yet")
    )
    return Board(
        tr("Roll or bank"),
        " ".join([tr("Roll the other dice for more, or bank what you have."), terms]),
        (
            Example((5, 5, 5), (2, 3, *spare), first),
            Example((1,), (4, *spare), tr("100 points\n600 now. Once more?")),
            Example((), (3, *spare), tr("0 points: a bust!\nAll 600 are lost")),
        ),
    )


def _house_rules(house: HouseRules) -> Iterator[Board]:
    if house.hot_dice == "must":
        yield Board(
            tr("Hot dice"),
            tr("When every die has scored, you must roll all of them again before you may bank."),
            (
                Example((1, 5), (), tr("The last two score\nYou must roll on")),
                Example((1,), (5,), tr("One is left behind\nYou may bank")),
            ),
        )
    if fine := house.penalty:
        yield Board(
            tr("The penalty"),
            tr(
                "A third bust in a row costs {points} points. A bank wipes the crosses out.",
                points=fine,
            ),
            (
                Example((), (2, 3, 6), tr("A bust\nOne cross")),
                Example((), (4, 6), tr("Another\nTwo crosses")),
                Example((), (3,), tr("The third\nYou lose {points}", points=fine)),
            ),
        )
    if house.piggyback == "yes":
        yield Board(
            tr("Carrying on"),
            tr(
                "Once you are open, you may take over a banked turn's points, and roll the dice "
                "it left."
            ),
            (
                Example((6, 6, 6), (2, 3), tr("600 are banked\nTwo dice are left")),
                Example((1,), (4,), tr("You roll those two\n700 now, for you")),
                Example((), (3, 6), tr("Or they are a bust\nYour turn is over")),
            ),
        )
    if house.overshoot == "bust":
        yield Board(
            tr("Exactly there"),
            tr("You must hit {target} exactly. Say that you are 100 short:", target=house.target),
            (
                Example((1,), (2, 3), tr("100 points\nBank, and you are there")),
                Example((5,), (2, 3), tr("50 points\n50 to go")),
                Example((), (4, 4, 4), tr("400 are too many\nA bust")),
            ),
        )
    if house.all_alike == "wins":
        yield Board(
            tr("All alike"),
            tr("Roll all {dice} dice alike, and the game is yours, open or not.", dice=house.dice),
            (Example((3,) * house.dice, (), tr("Any face will do\nYou win at once")),),
        )


def _fine_print(house: HouseRules) -> Iterator[str]:
    yield tr(
        "Banking writes down the Points in roll, and the Temporary points of the turn's earlier "
        "rolls."
    )
    yield tr(_ENDINGS[house.ending], target=house.target)
    if house.opening > house.least > 0:
        yield tr("No bank can be smaller than {points}.", points=house.least)
    if house.penalty:
        yield tr("The penalty can take a score below 0.")
    if house == ORIGINAL:
        yield tr("The game of 1988 left the rest open, and these are our rulings.")
    if house.hot_dice == "may":
        yield tr("When every die has scored, you can roll them all again, for more.")
    yield tr("A combination has to fall in a single roll.")
    yield tr(_MORE_ALIKE[house.more_alike])
    if house.three_pairs and house.four_and_pair == "yes":
        yield tr("Four alike and a pair count as three pairs.")
    if house.low_straight and not house.high_straight:
        yield tr("There is no straight from 2 to 6.")
    yield tr(
        "You need not take all that scores. Undo returns the dice that you have just chosen, but "
        "a roll stands."
    )


def _controls(house: HouseRules, device: Device) -> Iterator[str]:
    if device is not Device.KEYS:
        yield tr({Device.TOUCH: _TAPS, Device.STICK: _STICK}.get(device, _CLICKS))
    yield tr("Any press hurries the dice, or skips the rest of the computer's turn.")
    if device in {Device.MOUSE, Device.KEYS}:
        more = [tr("C          Carry on")] if house.piggyback == "yes" else []
        yield "\n".join([tr(_KEYS, count=house.dice), *more])
