"""Dice keep their places, ticks and tags."""

from itertools import product

import pytest

from game.cartridges.chigg.rules.scoring import readings
from game.cartridges.chigg.table.view import Hand
from game.core.move import FACES


def thrown(*faces):
    return Hand().after_throw(faces)


def test_a_saved_die_keeps_its_place_tick_and_tag():
    hand = thrown(2, 6, 3).with_tick_switched(1).with_tag_switched(1).after_throw((1, 4))
    assert (hand.faces, hand.saved, hand.values(None)) == ((1, 6, 4), (6,), (100, 6, 4))


def test_holding_leaves_the_ticks_that_are_right():
    hand = thrown(6, 6, 6).with_tick_switched(2)
    assert hand.holding((6,)) == hand
    assert hand.holding((6, 6)).loose_places == [1]
    assert hand.holding(()).loose_places == [0, 1, 2]


def test_every_reading_of_every_throw_can_be_shown():
    for faces in product(FACES, repeat=3):
        for number, values in readings(faces).items():
            shown = thrown(*faces).with_tag_switched(0).counting(values[::-1])
            assert sum(shown.values(None)) == number


def test_a_six_from_an_earlier_throw_is_never_the_one_turned():
    hand = thrown(6, 2, 3).with_tick_switched(0).after_throw((6, 6)).holding(())
    assert hand.after_flip().faces == (6, 1, 6)


def test_a_ticked_six_is_turned_last():
    assert thrown(6, 6, 3).with_tick_switched(0).after_flip().faces == (6, 1, 3)


def test_another_screen_copies_ticks_and_tags_whatever_its_order():
    theirs = thrown(6, 1, 3).with_tick_switched(0).with_tag_switched(1)
    ours = thrown(3, 6, 1).like(theirs.codes)
    assert (ours.saved, ours.values(None)) == ((6,), (60, 1, 3))


@pytest.mark.parametrize("codes", [(), (25,), (-1, -1, -1), (10**9,) * 3, thrown(6, 6, 3).codes])
def test_codes_of_other_dice_are_ignored(codes):
    assert thrown(6, 1, 3).like(codes) == thrown(6, 1, 3)
