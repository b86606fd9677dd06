"""The rules in force, as the Game menu shows them to the device in hand."""

from typing import Any

from game.cartridges.five_thousand.points_card import house_of
from game.cartridges.five_thousand.rules import RULES
from game.cartridges.five_thousand.rules.house import ORIGINAL, SETTINGS, SOLVED, HouseRules
from game.cartridges.five_thousand.rules.scoring import points_table
from game.core.rules import Rules
from game.gem.input import Device

_PAGES = """
Roll {dice} dice, set aside those that score, and bank before you bust. Reach {target} to end \
the game, and lead to win it.

POINTS
{points}

A TURN
Your first {dice} dice are rolled for you. {Use} at least one to set it aside, or All for every \
one that scores. Each die that you set aside must score.

Then {use} Roll to throw the rest, or Bank at the foot of the scorepad. Banking writes down the \
Points in roll and the Temporary points, which are those of the turn's earlier rolls.

Roll nothing that scores, and you bust: the dice pass on, and you get nothing for the turn.

{terms}THE END
{ending}

{rulings}

Scored with every die? Then you {may} pick up all {dice} and go on, with your points still at stake.

You cannot build a combination over several rolls. {alike}{straights}

You need not take all that scores. Undo returns the dice that you have just chosen, but a roll \
stands.

What is not banked at the end is worth nothing, and a tie at the top has several winners.

{solved}{controls}
"""
_OPENING = "OPENING\nYour first bank opens your score. It has to be worth {points}.\n\n"
_LEAST = "THE LEAST BANK\nNo bank can be smaller than {points}.\n\n"
_PENALTY = """THE PENALTY
A third bust in a row costs {points}, even if that leaves you below 0. Crosses in the scorepad's \
margin count the busts, and a bank wipes them out.

"""
_ENDINGS = {
    "round": "Banking {target} makes this round the last. Play stops after the last seat, so "
    "nobody gets an extra turn. Whoever leads then is the winner.",
    "last-turn": "Once somebody has banked {target}, everybody else has one more turn. Whoever "
    "leads then is the winner.",
    "first": "The first to bank {target} wins at once.",
}
_RULINGS = """OUR RULINGS
The game of 1988 left these open.

To open, collect 500 or more within a single turn. From then on no bank is too small."""
_HOUSE_RULES = "HOUSE RULES\nThese are not the rules of 1988."
_NO_MORE_ALIKE = "Dice beyond a triple count only if they are 1s or 5s."
_NO_HIGH_STRAIGHT = " There is no straight from 2 to 6."
_UNSOLVED = """BOB AND THE HINTS
These rules are not solved. Master plays to the score, and a hint gives no chance to win.

"""
_KEYS = """KEYS
  1 to {count}     The die in that place
  A          All dice that score
  R, Return  Roll
  B          Bank
  U          Undo
  P          The points table
  Arrows     Move the mark
  Space      Use what is marked
  F10        Menus
  Esc        Leave the table

A click on Points in roll shows the points table. Any click or key hurries the dice, or skips \
the rest of Bob's turn."""
_CONTROLS = {
    Device.TOUCH: """TAPS
Roll and Bank take a short tap on the box itself, so a swipe or a resting thumb makes no move.

A tap on Points in roll shows the points table. Any tap hurries the dice, or skips the rest of \
Bob's turn.""",
    Device.STICK: """THE STICK
It moves the mark, and button A uses what is marked. The mark goes by itself to where it is most \
often wanted, which is not always the best move. Button B opens the menus.

Points in roll shows the points table. A press hurries the dice, or skips the rest of Bob's \
turn.""",
}
_USE = {Device.TOUCH: "tap", Device.STICK: "choose"}
_NUMBERS = {5: "five", 6: "six"}
_LONE = "A lone 2, 3, 4 or 6"


def manual_for(rules: Rules[Any], device: Device) -> str:
    house, use = house_of(rules), _USE.get(device, "click")
    rows = [*((row.label, row.worth) for row in points_table(house)), (_LONE, "0")]
    meaning = SETTINGS["more-alike"].meaning(house.more_alike)
    return _PAGES.format(
        dice=_NUMBERS[house.dice],
        target=house.target,
        points="\n".join(f"  {label + ' ':.<26} {worth:>4}" for label, worth in rows),
        Use=use.capitalize(),
        use=use,
        terms=_terms(house),
        ending=_ENDINGS[house.ending].format(target=house.target),
        rulings=_RULINGS if house == ORIGINAL else _HOUSE_RULES,
        may="must" if house.hot_dice == "must" else "can",
        alike=_NO_MORE_ALIKE if house.more_alike == "none" else meaning,
        straights=_NO_HIGH_STRAIGHT if house.low_straight and not house.high_straight else "",
        solved="" if house in SOLVED else _UNSOLVED,
        controls=_CONTROLS.get(device, _KEYS.format(count=house.dice)),
    )


def _terms(house: HouseRules) -> str:
    opening = house.opening if house.opening > house.least else 0
    terms = ((_OPENING, opening), (_LEAST, house.least), (_PENALTY, house.penalty))
    return "".join(text.format(points=points) for text, points in terms if points)


MANUAL = manual_for(RULES, Device.MOUSE)
