"""A table of Chigg in any position."""

import pytest

from game.gem.input import Device


@pytest.fixture
def sit(start):
    """A table at which Ann has won the roll-off, after these moves."""

    def sit_down(moves="", second="player Ben", device=Device.MOUSE, tips=False):
        app = start(device=device)
        app.machine.set_options(app.machine.options.with_tips("chigg", tips))
        app.load(f"game chigg; player Ann; {second}; rolloff 6 1; {moves}".replace(";", "\n"))
        app.loaded = 1 + sum(bool(move.strip()) for move in moves.split(";"))
        return app

    return sit_down
