"""No moment or fanfare of either table flashes, not even at the fastest speed."""

from functools import partial

import pytest
import pyxel

from game.cartridges.chigg.art import moments as fanfare
from game.cartridges.chigg.table.scene import ChiggTable
from game.cartridges.chigg.table.view import DIE
from game.cartridges.five_thousand.art import moments
from game.cartridges.five_thousand.table.animator import MOMENT_TICKS, WIN_TICKS
from game.cartridges.five_thousand.table.scene import FiveThousandTable
from game.gem.palette import BLACK
from game.shell.options import Speed
from tests.flashes import block_luminances, luminances, worst_flashing

FIVE, CHIGG = FiveThousandTable.palette, ChiggTable.palette
MOMENTS = {
    "bust": (FIVE, MOMENT_TICKS, partial(moments.bust, 1000)),
    "opened": (FIVE, MOMENT_TICKS, moments.opened),
    "straight": (FIVE, MOMENT_TICKS, moments.straight),
    "all five": (FIVE, MOMENT_TICKS, moments.all_five),
    "last round": (FIVE, MOMENT_TICKS, moments.last_round),
    "win": (FIVE, WIN_TICKS, partial(moments.win, True)),
    "chigg": (CHIGG, fanfare.TICKS, partial(fanfare.draw_chigg, die=DIE)),
    "toast": (CHIGG, fanfare.TICKS, partial(fanfare.draw_toast, name="W" * 12, seat=0)),
}


def frames(name, speed):
    """Draw a moment frame by frame, on black for the most contrast, and give its palette."""
    palette, ticks, draw = MOMENTS[name]
    length = speed.scale(ticks)
    for tick in range(1, length + 1):
        pyxel.cls(BLACK)
        draw(tick / length)
        yield palette


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.FAST])
@pytest.mark.parametrize("name", MOMENTS)
def test_nothing_flashes_more_than_three_times_a_second(screen, name, speed):
    assert worst_flashing([block_luminances(palette) for palette in frames(name, speed)]) <= 3


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.FAST])
def test_nor_does_a_square_of_the_chequered_flags(screen, speed):
    """A block of them keeps its brightness, so they are judged pixel by pixel."""
    row = moments.UPPER.y - 1
    history = [luminances(palette)[row] for palette in frames("last round", speed)]
    assert 1 <= worst_flashing(history) <= 3
