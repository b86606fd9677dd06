"""What the tests of the table do there."""

import math

from game.core.notation import read_move
from game.core.play import Phase

BARRING_CALL = "roll 2 2 2; roll 6 6 3; call more 123"
COMPUTER = "computer steady Maud"


def offered(app):
    return [widget.key for widget in app.top.form.widgets if widget.usable]


def made(app):
    """The moves since the table was opened, once it waits for a person again."""
    app.frame()
    app.until_ready()
    return [step.move for step in app.table.match.steps[app.loaded :]]


def verbs(app):
    return [move.verb for move in made(app)]


def play(app, line):
    """A move that comes from elsewhere, with the faces that the test wants."""
    match = app.table.match
    match.play(read_move(match.rules, line))
    app.table.play.phase = Phase.SHOWING


def shake(app, ticks=90):
    for tick in range(ticks):
        app.point(160 + round(30 * math.sin(tick / 2.5)), 100)
