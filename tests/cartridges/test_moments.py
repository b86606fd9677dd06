"""No throw, moment or fanfare of either table flashes, not even at the fastest speed."""

from functools import partial

import pytest
import pyxel

from game.cartridges.chigg.art import moments as fanfare
from game.cartridges.chigg.art.props import DIE
from game.cartridges.chigg.table.scene import ChiggTable
from game.cartridges.five_thousand.art import moments
from game.cartridges.five_thousand.table.animator import MOMENT_TICKS, WIN_TICKS
from game.cartridges.five_thousand.table.scene import FiveThousandTable
from game.gem.palette import BLACK
from game.shell.options import Options, Speed
from tests.flashes import block_luminances, luminances, worst_flashing
from tools.driver import Driver
from tools.hands import decide

FIVE, CHIGG = FiveThousandTable.palette, ChiggTable.palette
MOMENTS = {
    "bust": (FIVE, MOMENT_TICKS, partial(moments.bust, 1000)),
    "opened": (FIVE, MOMENT_TICKS, moments.opened),
    "straight": (FIVE, MOMENT_TICKS, moments.straight),
    "all five": (FIVE, MOMENT_TICKS, moments.all_five),
    "last round": (FIVE, MOMENT_TICKS, moments.last_round),
    "win": (FIVE, WIN_TICKS, partial(moments.win, True)),
    "chigg": (CHIGG, fanfare.TICKS, partial(fanfare.draw_chigg, die=DIE)),
    "toast": (
        CHIGG,
        fanfare.TICKS,
        partial(fanfare.draw_toast, names=["W" * 12] * 2, winners=(0,)),
    ),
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


class Photometer(Driver):
    def frame(self, **happenings):
        super().frame(**happenings)
        self.history.append(block_luminances(list(pyxel.colors)))


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.FAST])
@pytest.mark.parametrize(
    "game", ["5000\nstart 4000 4000", "5000\nrules farkle\nstart 9000 9000", "chigg\nstart 1 1"]
)
def test_nor_do_the_throws_of_a_game(speed, game):
    app = Photometer.assembled(seed=2)
    app.history = []
    app.machine.set_options(Options(speed=speed))
    app.load(f"game {game}\nplayer Ann\ncomputer steady Bob")
    app.until_ready()
    while app.top is app.table:
        decide(app, pondering=40)
        app.until_ready()
    assert 1 <= worst_flashing(app.history) <= 3
