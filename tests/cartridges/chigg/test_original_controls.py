"""Each control that comes from the original, hit where it is drawn, by a mouse and by a finger."""

import pytest

from game.cartridges.chigg.art import layout
from game.gem.input import Device
from tests.cartridges.chigg.playing import made, shake

THROW = layout.WAITING_DICE[1]
LOW_HALF_OF_TAG = [(box.centre[0] - 10, box.centre[1]) for box in layout.TAGS]


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH])
@pytest.mark.parametrize(
    ("moves", "places", "first_move"),
    [
        *(("", [die], "roll") for die in layout.WAITING_DICE),
        ("roll 6 2 1", [layout.DICE[0], layout.DICE[2], THROW], "hold 6 1"),
        ("roll 6 2 1", [layout.DICE[1], layout.DICE[1], THROW], "roll"),
        ("roll 6 2 1", [layout.MORE], "call more 162"),
        ("roll 6 2 1", [LOW_HALF_OF_TAG[0], layout.MORE], "call more 108"),
        ("roll 6 2 1", [LOW_HALF_OF_TAG[2], layout.MORE], "call more 63"),
        ("roll 3 4 5", [layout.LESS], "call less 12"),
        ("roll 6 6 2", [layout.FLIP], "flip"),
        ("roll 1 1 1", [layout.CALL_BAR], "call chigg"),
    ],
)
def test_a_click_or_a_tap(sit, device, moves, places, first_move):
    app = sit(moves, device=device)
    for place in places:
        app.pause()
        app.click(place)
    assert str(made(app)[0]).startswith(first_move)


def test_a_shake_throws_what_is_not_saved(sit):
    by_mouse, by_phone = sit("roll 6 2 1"), sit("roll 6 2 1", device=Device.TOUCH)
    for app in (by_mouse, by_phone):
        app.click(layout.DICE[0])
        app.pause()
        shake(app) if app is by_mouse else app.frame(shaken=True)
        held, thrown = made(app)
        assert (held.numbers, len(thrown.numbers)) == ((6,), 2)
