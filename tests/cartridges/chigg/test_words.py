"""What the table and the regulars say."""

from itertools import combinations_with_replacement, product

import pytest

from game.cartridges.chigg import regulars
from game.cartridges.chigg.art import portrait
from game.cartridges.chigg.rules import RoundEnded, State
from game.cartridges.chigg.rules.scoring import CHIGG, Call, Direction, judge, readings
from game.cartridges.chigg.table import commentary
from game.cartridges.chigg.table.decision import _LESSONS, Decision
from game.cartridges.chigg.table.dice import Hand
from game.cartridges.chigg.table.picture import typeset
from game.cartridges.chigg.table.scene import LONGEST_NAME
from game.core.header import Level
from game.core.move import FACES
from game.gem.input import Device
from game.gem.text import SYSTEM, wrap
from game.shell.opponent import Occasion

MORE, LESS = Direction.MORE, Direction.LESS
CALLED_CHIGG = Call(Direction.CHIGG, CHIGG, 2)


def verdict(call, answer, throws, names=("Ann", "Ben")):
    judged = judge(call, answer, throws)
    loser = 0 if judged.answer_wins else 1
    return commentary.verdict(RoundEnded(call, answer, throws, judged, loser), names)


@pytest.mark.parametrize(
    ("call", "answer", "throws", "line"),
    [
        (Call(MORE, (60, 60, 3), 1), (6, 6, 4), 1, "Ben wins: 124 is more than 123."),
        (Call(MORE, (60, 60, 3), 1), (6, 2, 5), 1, "Ann wins: 67 is not more than 123."),
        (Call(MORE, (60, 60, 3), 1), (6, 1, 5), 1, "Ann wins: With 100 barred, 66 is under 123."),
        (Call(LESS, (1, 2, 2), 1), (1, 1, 2), 1, "Ben wins: 4 is less than 5."),
        (Call(LESS, (1, 2, 2), 1), (6, 1, 2), 1, "Ann wins: 9 is not less than 5."),
        (Call(MORE, (3, 4, 5), 2), (4, 4, 4), 1, "Ben wins: 12 too, in fewer throws."),
        (Call(MORE, (3, 4, 5), 2), (4, 4, 4), 2, "Ann wins: A tie at 12 goes to the caller."),
        (Call(MORE, (3, 4, 5), 2), CHIGG, 2, "Ben wins: A chigg beats any number."),
        (CALLED_CHIGG, CHIGG, 1, "Ben wins: A chigg too, in fewer throws."),
        (CALLED_CHIGG, CHIGG, 2, "Ann wins: A tie at chigg goes to the caller."),
        (CALLED_CHIGG, (1, 1, 6), 2, "Ann wins: No number beats a chigg."),
    ],
)
def test_it_says_who_won_and_why(call, answer, throws, line):
    assert verdict(call, answer, throws) == line


def test_all_that_the_table_says_fits_in_the_large_font():
    hands = list(combinations_with_replacement(FACES, 3))
    counts = {values for dice in hands for values in readings(dice).values()}
    calls = [CALLED_CHIGG, *(Call(way, values, 2) for way in (MORE, LESS) for values in counts)]
    names = ["W" * LONGEST_NAME] * 2
    said = set()
    for call, dice, throws in product(calls, hands, (1, 2)):
        ended = RoundEnded(call, dice, throws, judge(call, dice, throws), 0)
        said.add(commentary.verdict(ended, names))
        said.add(commentary.after_round(ended, State((throws, 0), 0), names))
    for call, throws in product([None, *calls], (0, 1)):
        state = State((0, 0), 0, call, throws, thrown=(2, 3, 4) * throws)
        said |= {commentary.prompt(state, names[0], True), commentary.throwing(names[0], state)}
        said |= {commentary.called(names[0], call)} if call else set()
        decision = Decision(state, Hand().after_throw((1, 1, 6)))
        said |= {decision.lesson(*each) for each in product(_LESSONS, Device)}
    assert [line for line in said if typeset(line)[0] is not SYSTEM] == []


@pytest.mark.parametrize("level", Level)
def test_each_regular_has_words_that_fit_the_bubble_for_every_occasion(level):
    remarks = regulars.REGULARS[level].remarks
    lines = [line for each in remarks.values() for line in each]
    own = {each.key for each in vars(regulars).values() if isinstance(each, Occasion) and each.like}
    assert remarks.keys() == {*own, "greeting", "wins", "loses"}
    assert len(set(lines)) == len(lines) >= 2 * len(remarks)
    for line in lines:
        assert len(wrap(line, portrait.BUBBLE_COLUMNS)) <= portrait.BUBBLE_LINES
        assert max(map(len, line.split())) <= portrait.BUBBLE_COLUMNS
