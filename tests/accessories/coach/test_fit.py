"""The coach's words are never cut short, and never run over the room that they are given."""

from itertools import combinations_with_replacement

import pytest

from game.accessories.coach import review
from game.cartridges import chigg, five_thousand, games
from game.cartridges.chigg.art import layout as pub
from game.cartridges.five_thousand.art import notices
from game.core.game import think
from game.core.move import FACES
from game.gem.geometry import WORK_AREA
from game.gem.text import ELLIPSIS, SMALL, wrap
from game.gem.widgets.widget import Label
from game.shell.advice import AdviceWindow


def throws(dice):
    return combinations_with_replacement(FACES, dice)


POSITIONS = {
    "5000": [
        five_thousand.State((4950, 4950), temporary=14_000, roll=roll)
        for roll in throws(5)
        if 1 in roll
    ],
    "chigg": [chigg.State((0, 0), 0, throws=1, thrown=roll) for roll in throws(3)],
}
MESSAGE_ROOM = {
    "5000": (
        (notices.NOTICES.w - notices.INDENT) // SMALL.cell,
        notices.NOTICES.h // notices.TIGHT,
    ),
    "chigg": (pub.EDGE.w // SMALL.cell, 2),
}
"""The columns and the lines of each table's message."""


@pytest.fixture(scope="module", params=POSITIONS)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def wordiest(name):
    coach = games()[name].coach()
    choices = [choice for state in POSITIONS[name] for choice in think(coach.rank(state))]
    return max(choices, key=lambda choice: len(choice.words))


def test_the_hint_shows_the_longest_move_whole(screen, wordiest):
    window = AdviceWindow("", wordiest, wordiest.reason, [wordiest] * 3, {"ok": "OK"})
    text = " ".join(each.label for each in window.form.widgets if isinstance(each, Label))
    assert text.count(wordiest.words) == 4
    assert ELLIPSIS not in text
    assert window.box.h <= WORK_AREA.h / 2


def test_the_review_shows_the_longest_best_move_whole(wordiest):
    assert len(f"Best: {wordiest.words}") <= review.MISTAKE_COLUMNS


def test_the_table_has_room_for_the_longest_caption(name, wordiest):
    columns, lines = MESSAGE_ROOM[name]
    assert len(wrap(review.caption(wordiest, wordiest), columns)) <= lines
