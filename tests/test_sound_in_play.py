"""Sound accompanies the game, and never changes it."""

import pytest

from tools.driver import picture
from tools.hands import decide


def play_a_little(app, cartridge):
    app.use(cartridge)
    app.until_ready()
    while not app.table:
        app.use("ok" if "ok" in app.offered() else "start")
    for _ in range(3):
        app.until_ready()
        decide(app)
    return app.machine.stage.ticks, app.table.match.steps, picture().tobytes()


@pytest.mark.parametrize("cartridge", ["5000", "chigg"])
def test_the_table_has_no_music_and_is_the_same_when_muted(start, cartridge):
    aloud, muted = start(), start()
    muted.machine.speaker.muted = True
    assert play_a_little(aloud, cartridge) == play_a_little(muted, cartridge)
    assert aloud.machine.speaker.last_effect
    assert aloud.machine.speaker.tune is None
