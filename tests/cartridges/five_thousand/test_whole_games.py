"""5000 from the desktop to the winner, with one device alone."""

import pytest

from game.cartridges.five_thousand.rules import BANK
from game.core.header import Level, Seat
from game.gem.input import Device, Key


def decide(app):
    """Keep all that scores, and bank at 300."""
    table = app.table
    for slot in table.spread.showing(table.decision.all_that_score):
        app.use(f"die-{table.spread.slots.index(slot) + 1}")
    enough = table.decision.turn_points >= 300 and not table.decision.why_not_bank()
    app.use("bank" if enough else "roll")
    assert not table.play.awaiting, table.message


@pytest.mark.parametrize("device", Device)
def test_a_whole_game_against_bob_and_a_rematch(start, device):
    app = start(seed=device.value, device=device)
    app.draw_every = 23
    app.use("5000")
    app.until(lambda: app.labels() == ["Start"])
    if device.points:
        app.use("start")
    else:
        app.press(Key.FIRE)
    app.use("ok")
    if device is Device.KEYS:
        app.type("Al")
    else:
        app.use("name-1", "a", "l", "done")
    app.use("start")
    table = app.table
    assert table.match.header.seats == (Seat("Al"), Seat("Bob", Level.STEADY))
    app.until_ready()
    while app.top is table:
        decide(app)
        app.until_ready()
    match = table.match
    assert max(match.state.scores) >= 5000
    assert {step.before.mover for step in match.steps if step.move == BANK} == {0, 1}
    assert [entry.score for entry in table.view.pad.entries] == list(match.state.scores)
    assert match.header.names[match.state.winners[0]] in app.text
    app.use("rematch")
    header = app.table.match.header
    assert (header.names, header.tally) == (["Bob", "Al"], match.tally[::-1])
    assert app.table.state.scores == (0, 0)
